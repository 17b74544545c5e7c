"""pysat: one incremental SAT solver for all of a theory's questions, with premises as assumptions."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence

from pysat.solvers import Glucose4

from ankyra.backend import Declined, LimitReached, Open, Premise, Problem, Proved, Refutation, Session
from ankyra.language.formulas import Expr, negation
from ankyra.language.printer import show
from ankyra_encodings.cnf import Assignment, Encoder

MOST_CLAUSES = 500_000
SLICE = 200_000  # propagations between looks at the clock
MODELS_KEPT = 4


class PysatSession(Session):
    """A step is a clause of the grounding, or a propagation."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._too_large: dict[tuple[Premise, ...], LimitReached] = {}
        self._start()

    def _start(self) -> None:
        self.encoder = Encoder(self.signature, min(MOST_CLAUSES, self.limits.steps))
        self.solver = Glucose4()
        self._loaded = 0
        self._literals: dict[Premise, int] = {}
        self._models: dict[tuple[Premise, ...], deque[Assignment]] = {}

    def _encode(self, goal: Expr, premises: tuple[Premise, ...]) -> tuple[list[int], int]:
        if self._too_large and premises in self._too_large:
            raise self._too_large[premises]
        fresh, assumed = not self._loaded, []
        try:
            for premise in premises:
                if premise not in self._literals:
                    self._literals[premise] = self.encoder.assumption(premise.formula)
                assumed.append(self._literals[premise])
            return assumed, self.encoder.assumption(negation(goal))
        except (LimitReached, Declined) as error:
            self._start()  # a half-finished grounding is not exact
            if isinstance(error, LimitReached):
                if not fresh:
                    return self._encode(goal, premises)
                if len(assumed) < len(premises):
                    self._too_large[premises] = error
            raise

    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        for model in self._models.get(premises, ()):
            if not model.value(goal):
                return Open(model)
        assumed, denial = self._encode(goal, premises)
        self.solver.append_formula(self.encoder.clauses[self._loaded :])
        self._loaded = len(self.encoder.clauses)
        if self._solve(self.solver, [*assumed, denial]):
            model = Assignment(self.encoder, self.solver.get_model())
            if len(self.encoder.clauses) < MOST_CLAUSES // 10:  # else solving again is cheaper than evaluating
                self._models.setdefault(premises, deque(maxlen=MODELS_KEPT)).appendleft(model)
            return Open(model)
        core = set(self.solver.get_core() or ())
        return Proved([premise for premise, literal in zip(premises, assumed, strict=True) if literal in core])

    def _solve(self, solver: Glucose4, assumptions: list[int]) -> bool:
        for spent in range(0, self.limits.steps, SLICE):
            self.limits.seconds_left()
            solver.prop_budget(min(SLICE, self.limits.steps - spent))
            if (satisfiable := solver.solve_limited(assumptions)) is not None:
                return bool(satisfiable)
        raise self.limits.out_of_steps()

    def refutation(self, goal: Expr, premises: tuple[Premise, ...]) -> Refutation:
        encoder = Encoder(self.signature, MOST_CLAUSES)
        units = [[encoder.assumption(formula)] for formula in (*(p.formula for p in premises), negation(goal))]
        clauses = encoder.clauses + units
        with Glucose4(bootstrap_with=clauses, with_proof=True) as solver:
            if self._solve(solver, []):
                raise Declined("a goal that does not follow")
            lines = [line.split() for line in solver.get_proof() if not line.startswith("d")]
        return Refutation(clauses, [list(map(int, line[:-1])) for line in lines if len(line) > 1])

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        encoder = Encoder(self.signature, MOST_CLAUSES)
        units = [[encoder.assumption(premise.formula)] for premise in premises]
        notes = [f"c unsatisfiable with {encoder.assumption(negation(g))} assumed: {show(g)} follows" for g in goals]
        notes += [f"c {literal} means {text}" for literal, text in encoder.legend()]
        clauses = [" ".join(map(str, [*clause, 0])) for clause in encoder.clauses + units]
        return "\n".join([*notes, f"p cnf {encoder.variables} {len(clauses)}", *clauses])


open_session = PysatSession
