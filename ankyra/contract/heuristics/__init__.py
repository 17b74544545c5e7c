"""Checks 2 to 4: whether a formula can be what its quote says. Everything that depends on a language is in here."""

from ankyra.contract.heuristics.checks import Heuristics
from ankyra.contract.heuristics.claims import Claim
from ankyra.contract.heuristics.coverage import draws_on, has_words_for, unread_clauses
from ankyra.contract.heuristics.definitions import computes, is_borrowed, states
from ankyra.contract.heuristics.enumerations import Enumerations
from ankyra.contract.heuristics.givens import asks_apart, unread_suppositions
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.heuristics.unspoken import is_presupposed, unpacks_phrase

__all__ = [
    "Claim",
    "Enumerations",
    "Heuristics",
    "Prose",
    "asks_apart",
    "computes",
    "draws_on",
    "has_words_for",
    "is_borrowed",
    "is_presupposed",
    "states",
    "unpacks_phrase",
    "unread_clauses",
    "unread_suppositions",
]
