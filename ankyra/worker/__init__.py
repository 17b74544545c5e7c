"""The engine runs in a process of its own, so that a solver that hangs or crashes can be stopped."""
