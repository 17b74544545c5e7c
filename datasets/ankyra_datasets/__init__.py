"""Benchmarks: the catalogue, its loaders and slices, running rows, scoring and reports."""
