"""pysat: one incremental SAT solver for all of a theory's questions, with premises as assumptions."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from pysat.solvers import Glucose4

from ankyra.backend import Declined, LimitReached, Limits, Open, Premise, Problem, Proved, Refutation, Session
from ankyra.language.formulas import Expr, negation
from ankyra.language.printer import show
from ankyra_encodings.cnf import Assignment, Encoder

MOST_CLAUSES = 500_000
SLICE = 200_000  # propagations between looks at the clock
MODELS_KEPT = 4


def _satisfiable(solver: Glucose4, assumptions: list[int], limits: Limits) -> bool:
    for spent in range(0, limits.steps, SLICE):
        limits.seconds_left()
        solver.prop_budget(min(SLICE, limits.steps - spent))
        if (answer := solver.solve_limited(assumptions)) is not None:
            return bool(answer)
    raise limits.out_of_steps()


class _Instance:
    """An encoder, and a solver that has its clauses."""

    def __init__(self, problem: Problem) -> None:
        self.limits = problem.limits
        self.encoder = Encoder(problem.signature, min(MOST_CLAUSES, problem.limits.steps))
        self.solver, self.loaded = Glucose4(), 0
        self.literals: dict[Premise, int] = {}
        self.models: dict[tuple[Premise, ...], deque[Assignment]] = {}

    def assumptions(self, premises: Sequence[Premise]) -> list[int]:
        for premise in premises:
            if premise not in self.literals:
                self.literals[premise] = self.encoder.assumption(premise.formula)
        return [self.literals[premise] for premise in premises]

    def model(self, assumptions: list[int]) -> Assignment | None:
        while True:
            self.solver.append_formula(self.encoder.clauses[self.loaded :])
            self.loaded = len(self.encoder.clauses)
            if not _satisfiable(self.solver, assumptions, self.limits):
                return None
            if not (model := Assignment(self.encoder, self.solver.get_model())).broken:
                return model
            self.encoder.reserve(len(model.broken))
            self.encoder.clauses += model.broken


class PysatSession(Session):
    """A step is a clause of the grounding, or a propagation."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._too_large: dict[tuple[Premise, ...], LimitReached] = {}
        self._instance = _Instance(problem)

    def _encode(self, goal: Expr, premises: tuple[Premise, ...]) -> tuple[list[int], int]:
        if self._too_large and premises in self._too_large:
            raise self._too_large[premises]
        instance, assumed = self._instance, None
        try:
            assumed = instance.assumptions(premises)
            return assumed, instance.encoder.assumption(negation(goal))
        except Exception as error:
            self._instance = _Instance(self.problem)  # a half-finished grounding is not exact
            if isinstance(error, LimitReached):
                if instance.loaded:
                    return self._encode(goal, premises)
                if assumed is None:
                    self._too_large[premises] = error
            raise

    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        for known in self._instance.models.get(premises, ()):
            if not known.value(goal):
                return Open(known)
        (assumed, denial), instance = self._encode(goal, premises), self._instance
        if model := instance.model([*assumed, denial]):
            if instance.loaded < MOST_CLAUSES // 10:  # else solving again is cheaper than evaluating
                instance.models.setdefault(premises, deque(maxlen=MODELS_KEPT)).appendleft(model)
            return Open(model)
        core = set(instance.solver.get_core() or ())
        return Proved([premise for premise, literal in zip(premises, assumed, strict=True) if literal in core])

    def _alone(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> tuple[Encoder, list[int], list[int]]:
        """Clauses for just these, with the laws of equality that they need; the premises' literals; the denials'."""
        instance = _Instance(self.problem)
        assumed, denials = instance.assumptions(premises), [instance.encoder.assumption(negation(g)) for g in goals]
        for denial in denials if instance.encoder.equalities else ():
            instance.model([*assumed, denial])
        return instance.encoder, assumed, denials

    def refutation(self, goal: Expr, premises: tuple[Premise, ...]) -> Refutation:
        encoder, assumed, denials = self._alone([goal], premises)
        clauses = encoder.clauses + [[literal] for literal in assumed + denials]
        with Glucose4(bootstrap_with=clauses, with_proof=True) as solver:
            if _satisfiable(solver, [], self.limits):
                raise Declined("a goal that does not follow")
            lines = [line.split() for line in solver.get_proof() if not line.startswith("d")]
        return Refutation(clauses, [list(map(int, line[:-1])) for line in lines if len(line) > 1])

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        encoder, assumed, denials = self._alone(goals, premises)
        notes = [
            f"c unsatisfiable with {d} assumed: {show(goal)} follows" for d, goal in zip(denials, goals, strict=True)
        ]
        notes += [f"c {literal} means {text}" for literal, text in encoder.legend()]
        clauses = [" ".join(map(str, [*clause, 0])) for clause in encoder.clauses + [[literal] for literal in assumed]]
        return "\n".join([*notes, f"p cnf {encoder.variables} {len(clauses)}", *clauses])


open_session = PysatSession
