"""Asking the capable backends in turn whether a goal follows."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TypeVar

from ankyra.backend import Backend, Derivation, Limits, Open, Premise, Problem, Proved, Scenario, Session
from ankyra.errors import AnkyraError, Declined, LimitReached, SolverError
from ankyra.language.formulas import Expr
from ankyra.language.theory import Semantics, Signature

T = TypeVar("T")


def guarded_call(backend: str, call: Callable[[], T]) -> T:
    """Whatever goes wrong in a backend is a fault or a limit, and never passes for "no solution"."""
    try:
        return call()
    except (AnkyraError, MemoryError, RecursionError):
        raise
    except Exception as error:
        if any(sign in str(error) for sign in ("bad_alloc", "out of memory")):
            raise MemoryError from error
        raise SolverError(f"{backend} failed: {type(error).__name__}: {error}") from error


class Sessions:
    """A theory's session with each backend, opened on first use."""

    def __init__(self, signature: Signature, limits: Limits) -> None:
        self.signature, self.limits = signature, limits
        self._open: dict[tuple[str, Semantics], Session] = {}

    def get(self, backend: Backend, semantics: Semantics) -> Session:
        key = backend.name, semantics
        if key not in self._open:
            start = time.monotonic()
            self._open[key] = backend.open(Problem(self.signature, semantics, self.limits))
            self.limits.deadline += time.monotonic() - start  # importing a solver is not the question's time
        return self._open[key]


@dataclass(eq=False)
class Finding:
    """A goal, and what a backend found. `option` is set where it settles an option of a `choose`."""

    goal: Expr
    premises: tuple[Premise, ...]
    outcome: Proved | Open
    backend: str
    option: str | None = None
    about_all_models: bool = False  # more premises could change it, though the goal follows
    replaced: Premise | None = None

    @property
    def follows(self) -> bool:
        return isinstance(self.outcome, Proved)

    @property
    def scenario(self) -> Scenario | None:
        return self.outcome.scenario if isinstance(self.outcome, Open) else None

    @cached_property
    def derivation(self) -> Derivation | None:
        derive = self.outcome.derive if isinstance(self.outcome, Proved) else None
        return guarded_call(self.backend, derive) if derive else None

    @property
    def defeasible(self) -> bool:
        return isinstance(self.outcome, Proved) and self.outcome.defeasible

    @property
    def minimal(self) -> bool:
        return (isinstance(self.outcome, Proved) and self.outcome.minimal) or bool(
            self.derivation and self.derivation.minimal
        )

    def rests_on_absence(self, classical: bool) -> bool:
        """Could a further premise overturn it?"""
        if not self.follows or self.about_all_models or self.defeasible:
            return True
        if classical:
            return False
        return not self.derivation or self.derivation.closed or any(step.absent for step in self.derivation.inferences)


@dataclass(slots=True)
class Prover:
    """A backend that declines, or reaches a limit, hands the rest of the question to the next. All decide one logic."""

    sessions: Sessions
    backends: Sequence[Backend]
    semantics: Semantics
    premises: tuple[Premise, ...]
    question_names: Mapping[str, str] = field(default_factory=dict)
    current: int = 0
    goals: list[Expr] = field(default_factory=list)  # all that were asked

    @property
    def backend(self) -> str:
        return self.backends[self.current].name

    def _call(self, backend: Backend, work: Callable[[Session], T]) -> T:
        session = self.sessions.get(backend, self.semantics)
        session.question_names = self.question_names
        return work(session)

    def call(self, work: Callable[[Session], T]) -> T:
        failures: list[AnkyraError] = []
        for number in range(self.current, len(self.backends)):
            backend = self.backends[number]
            try:
                result = guarded_call(backend.name, partial(self._call, backend, work))
            except Declined as error:
                failures.append(Declined(f"it has {error}, which {backend.name} does not decide"))
            except LimitReached as error:
                failures.append(error)
                self.sessions.limits.seconds_left()
            else:
                self.current = number
                return result
        raise next((error for error in reversed(failures) if isinstance(error, LimitReached)), failures[-1])

    def prove(self, goal: Expr, premises: tuple[Premise, ...] | None = None) -> Finding:
        among = self.premises if premises is None else premises
        self.goals.append(goal)
        outcome = self.call(lambda session: session.prove(goal, among))
        if not isinstance(outcome, Proved | Open):
            raise SolverError(f"{self.backend} answered {outcome!r}, which is neither Proved nor Open")
        return Finding(goal, among, outcome, self.backend)
