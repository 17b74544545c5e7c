"""The interface to a solver. A backend is a `Backend`, registered in the entry-point group `ankyra.backends`."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from ankyra.errors import Declined, LimitReached
from ankyra.language.evaluate import Scenario
from ankyra.language.formulas import Expr, Number
from ankyra.language.sorts import Individual
from ankyra.language.theory import Semantics, Signature

__all__ = [
    "CLASSICAL", "Backend", "Capability", "Conflict", "Declined", "Derivation", "Feature", "Inference", "LimitReached",
    "Limits", "Open", "Premise", "Problem", "Proved", "Refutation", "Scenario", "Session",
]  # fmt: skip


class Feature(StrEnum):
    """What a theory and its question can need of a solver. The value is how a message names it."""

    PREDICATES = "predicates"
    DISJOINTNESS = "a disjointness constraint"
    NON_HORN = "a formula that is not a fact or a Horn rule"
    OPEN_SORTS = "individuals of an open sort"
    EQUALITY = "equality in an open sort"
    FUNCTIONS = "a function with values in an open sort"
    DEPENDENT_EXISTENTIAL = "an `exists` that depends on a `forall`"
    FINITE = "finite constraints"
    ALL_MODELS = "a question about all models"
    ARITHMETIC = "arithmetic"
    REALS = "real unknowns"
    INTEGERS = "integer unknowns"
    NUMERIC_FUNCTIONS = "a function with numeric values"
    NUMERIC_VARIABLES = "a variable that ranges over numbers"
    # Outside classical logic:
    DEFAULTS = "defaults"
    ABSENCE = "negation as failure"
    NON_RULE = "a statement that is neither a fact nor a rule"
    UNKNOWN_VALUES = "a function or an unknown value"
    UNSTRATIFIED = "negation that is not stratified"


CLASSICAL = frozenset(list(Feature)[: list(Feature).index(Feature.DEFAULTS)])
"""Every feature that a classical theory can have."""


@dataclass(frozen=True, slots=True)
class Capability:
    """A row of the matrix: under these semantics, any mix of these features is decided soundly."""

    logics: str  # for people
    features: frozenset[Feature]
    semantics: tuple[Semantics, ...] = ("classical",)
    rank: int = 100  # the capable backend with the lowest rank is asked first


@dataclass(frozen=True, slots=True)
class Backend:
    """Creating one must not import its solver; `open` does that."""

    name: str
    capabilities: tuple[Capability, ...]
    open: Callable[[Problem], Session]


@dataclass(slots=True)
class Limits:
    """`steps` bounds one call of `prove`, in the solver's own unit. `deadline` moves with each question."""

    steps: int
    seconds: float
    deadline: float = float("inf")

    def restart(self) -> None:
        self.deadline = time.monotonic() + self.seconds

    def seconds_left(self) -> float:
        """Raises `LimitReached` when there are none."""
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise self.out_of_time()
        return left

    def out_of_time(self) -> LimitReached:
        return LimitReached(f"the time limit of {self.seconds:g} s was reached")

    def out_of_steps(self) -> LimitReached:
        return LimitReached(f"the limit of {self.steps:,} steps was reached")


@dataclass(frozen=True, slots=True)
class Problem:
    signature: Signature
    semantics: Semantics
    limits: Limits


@dataclass(slots=True, eq=False)
class Premise:
    """A guarded formula with no free variable. The same object comes back in later calls, so encode it once."""

    label: str
    formula: Expr
    default: bool = False
    preference: tuple[str, ...] = ()  # of a `prefer` line, whose formula is `true`: the winner, then the losers


@dataclass(frozen=True, slots=True)
class Conflict:
    """Two rules with opposite conclusions. `rule` concludes `literal`."""

    literal: Expr
    rule: Premise
    rival: Premise
    reason: str = ""  # why `rule` wins, if it does


@dataclass(frozen=True, slots=True)
class Inference:
    """A ground literal, or `false`, and where it comes from. With no premise it is absent, supposed or a clash."""

    conclusion: Expr
    premise: Premise | None = None
    bindings: Mapping[str, Individual] = field(default_factory=dict)
    uses: tuple[Expr, ...] = ()  # conclusions of earlier inferences
    absent: bool = False  # it is `not p`, because nothing derives p
    beats: tuple[Conflict, ...] = ()


@dataclass(frozen=True, slots=True)
class Derivation:
    inferences: Sequence[Inference]
    minimal: bool = False  # no smaller set of premises proves the goal
    closed: bool = False  # it relies on there being no other names


@dataclass(frozen=True, slots=True)
class Proved:
    """The goal follows. `core` is a subset of the premises that suffices."""

    core: Sequence[Premise]
    derive: Callable[[], Derivation] | None = None  # needed outside classical logic
    defeasible: bool = False
    minimal: bool = False  # the backend knows that no premise of the core can be spared


@dataclass(frozen=True, slots=True)
class Open:
    """The goal does not follow. In classical logic `scenario` makes the premises true and the goal false."""

    scenario: Scenario | None = None
    conflicts: Sequence[Conflict] = ()  # undecided ones that stand in the way


@dataclass(frozen=True, slots=True)
class Refutation:
    """Clauses that say "the premises hold and the goal fails", and lemmas that each follow by unit propagation."""

    clauses: list[list[int]]
    lemmas: list[list[int]]


class Session(ABC):
    """A solver at work on one theory. It may raise `LimitReached` or `Declined`; any other exception is a fault."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.signature, self.limits = problem, problem.signature, problem.limits
        self.question_names: Mapping[str, str] = {}
        """Set before each call. Outside classical logic, variables range over these too; each has its sort."""

    @abstractmethod
    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        """Does the guarded formula follow from just these premises? The goal `false` asks whether they clash."""

    def infimum(self, term: Expr, premises: tuple[Premise, ...]) -> Number | None:
        """The greatest lower bound of a term over all models, or None if there is none. Optional."""
        raise Declined("the least value of a term")

    def refutation(self, goal: Expr, premises: tuple[Premise, ...]) -> Refutation:
        """For a goal that follows, evidence that can be checked with no solver. Optional."""
        raise Declined("writing out a refutation")

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        """The solver's input for these goals, for a person to read. Optional."""
        raise Declined("printing its input")
