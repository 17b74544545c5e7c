"""Evidence that a person can follow and a program can check, built from what the solvers found."""
