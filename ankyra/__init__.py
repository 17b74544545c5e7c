"""A language model proposes a formalization of a text; established solvers decide."""

__version__ = "0.1.0"
