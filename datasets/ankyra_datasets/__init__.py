"""Public benchmarks: their loaders and their scoring."""
