"""Checks 2 to 4: whether a formula can be what its quote says. Everything that depends on a language is in here."""

from ankyra.contract.heuristics.checks import Heuristics
from ankyra.contract.heuristics.claims import Claim
from ankyra.contract.heuristics.coverage import draws_on, unread_clauses
from ankyra.contract.heuristics.enumerations import Enumerations
from ankyra.contract.heuristics.unspoken import is_presupposed, unpacks_phrase

__all__ = ["Claim", "Enumerations", "Heuristics", "draws_on", "is_presupposed", "unpacks_phrase", "unread_clauses"]
