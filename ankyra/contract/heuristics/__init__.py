"""Checks 2 to 4: whether a formula can be what its quote says. Everything that depends on a language is in here."""

from ankyra.contract.heuristics.checks import Heuristics

__all__ = ["Heuristics"]
