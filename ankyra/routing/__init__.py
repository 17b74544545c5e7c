"""From what a theory needs to the backends that decide it soundly."""
