"""The options of a run. Each has the same meaning as a flag and as a keyword."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from ankyra.errors import InputError
from ankyra.language.theory import SEMANTICS, Semantics

LOGICS = {
    "L0": "Horn rules",
    "L1": "disjointness, and negation in a closed world",
    "L2": "first-order logic",
    "L3": "finite constraints",
    "L4": "exact arithmetic",
    "D": "defaults",
}
MIXED = "mixed"
"""In a run's list of logics, it allows arithmetic together with any other."""
EVERY_BACKEND = "all"
DEFAULT_STEPS = 20_000_000
DEFAULT_TIMEOUT = 10.0
DEFAULT_REPAIRS = 2
DEFAULT_WAVES = 4


def labels(given: str | Iterable[str] | None) -> tuple[str, ...]:
    """Both "a,b" and ["a", "b"] name two."""
    items = [given] if isinstance(given, str) else given or ()
    return tuple(name.strip() for item in items for name in item.split(",") if name.strip())


@dataclass(frozen=True, slots=True)
class Options:
    backend: str | None = None
    logics: tuple[str, ...] = ()
    semantics: Semantics | None = None
    strict: bool = False
    without: tuple[str, ...] = ()
    steps: int = DEFAULT_STEPS
    timeout: float = DEFAULT_TIMEOUT
    proof: bool = True

    def __post_init__(self) -> None:
        if self.semantics not in (None, *SEMANTICS):
            raise InputError(f"there is no semantics `{self.semantics}`: choose from {', '.join(SEMANTICS)}")
        for logic in self.logics:
            if logic not in (*LOGICS, MIXED):
                raise InputError(f"there is no logic `{logic}`: choose from {', '.join(LOGICS)} and {MIXED}")
        if not isinstance(self.steps, int) or self.steps < 1:
            raise InputError("steps must be a whole number above 0")
        if not (math.isfinite(self.timeout) and 0 < self.timeout <= 10**6):
            raise InputError("timeout must be a number of seconds above 0, and at most a million")

    def for_reading(self) -> Options:
        """A reading is the same whichever hypotheses, statements and backends a run goes on to use."""
        return Options(semantics=self.semantics, steps=self.steps, timeout=self.timeout, proof=False)
