"""Z3: every classical theory."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import z3

from ankyra.backend import Declined, LimitReached, Open, Premise, Problem, Proved, Scenario, Session
from ankyra.language.arithmetic import Irrational, calculate
from ankyra.language.evaluate import Value
from ankyra.language.formulas import Expr, Num, Number, Op, exact, negation, walk
from ankyra.language.horn import UNNAMED
from ankyra.language.sorts import Individual
from ankyra.language.tables import Cell
from ankyra.language.theory import Symbol
from ankyra_encodings.smt import POWER, Script, number

FIRST_TRY = 200_000  # steps before small domains are tried
DOMAIN_SIZES = (1, 2, 3, 4, 6, 8)
POWER_ROUNDS = 50
MODELS_KEPT = 3
LARGEST = 2**32 - 1


class Z3Session(Session):
    """A step is Z3's resource unit. Counts repeat only in a context of their own, so each theory gets one."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.context = z3.Context()
        self.script = Script(self.signature)
        self._parser = z3.ParserContext(self.context)
        self._declared = 0
        self._axioms: list[Any] = []
        self._premises: dict[Premise, Any] = {}
        self._models: dict[tuple[Premise, ...], deque[Z3Model]] = {}
        self._functions: dict[Symbol, Any] = {}
        self._solver = z3.SimpleSolver(ctx=self.context)
        self._sorts: dict[str, Any] = {}
        self._quantified = False

    def _read(self, formula: str) -> Any:
        for declaration in self.script.declarations[self._declared :]:
            self._axioms += self._parser.from_string(declaration)
            self._quantified |= "(forall " in declaration
        self._declared = len(self.script.declarations)
        return self._parser.from_string(f"(assert {formula})")[0]

    def parse(self, formula: str) -> Any:
        self._quantified |= "(forall " in formula or "(exists " in formula
        return self._read(formula)

    def term(self, text: str) -> Any:
        return self._read(f"(= {text} {text})").arg(0)

    def sort(self, name: str) -> Any:
        if name not in self._sorts:
            self._sorts[name] = self._read(f"(forall ((e {self.script.sort(name)})) (= e e))").var_sort(0)
        return self._sorts[name]

    def function(self, symbol: Symbol) -> Any:
        if symbol not in self._functions:
            name = self.script.symbol((symbol.name, len(symbol.arguments)))
            self._functions[symbol] = z3.Function(name, *map(self.sort, symbol.arguments), self.sort(symbol.result))
        return self._functions[symbol]

    def _encode(self, premises: tuple[Premise, ...]) -> list[Any]:
        for premise in premises:
            if premise not in self._premises:
                self._premises[premise] = self.parse(self.script.formula(premise.formula))
        return [self._premises[premise] for premise in premises]

    def _assert(self, solver: Any, formulas: Iterable[Any]) -> Any:
        """`Solver.add` casts each formula first, which costs more than solving a small problem."""
        for formula in formulas:
            z3.Z3_solver_assert(self.context.ref(), solver.solver, formula.as_ast())
        return solver

    def _check(self, solver: Any, steps: int, assumptions: Sequence[Any] = ()) -> Any:
        milliseconds = int(1000 * self.limits.seconds_left()) + 1
        solver.set(rlimit=max(1, min(steps, LARGEST)), timeout=min(milliseconds, LARGEST))
        return solver.check(*assumptions)

    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        encoded, denial = self._encode(premises), self.parse(self.script.formula(negation(goal)))
        if not self.script.powers:
            for known in self._models.get(premises, ()):
                if known.is_true([denial, *self._axioms[known.axioms :]]):
                    return Open(known)
        for _ in range(POWER_ROUNDS):
            outcome = self._decide(denial, premises, encoded)
            if isinstance(outcome, Proved):
                return outcome
            if not self._corrected_powers(outcome):
                model = Z3Model(self, outcome, len(self._axioms))
                self._models.setdefault(premises, deque(maxlen=MODELS_KEPT)).appendleft(model)
                return Open(model)
        raise LimitReached("Z3 cannot solve for an unknown exponent")

    def _decide(self, denial: Any, premises: tuple[Premise, ...], encoded: list[Any]) -> Any:
        """`Proved`, or a model."""
        steps, solver = self.limits.steps, self._solver
        solver.push()  # a new solver for each goal would cost more than most goals do
        try:
            answer = self._check(self._assert(solver, [*self._axioms, denial]), min(steps, FIRST_TRY), encoded)
            if answer == z3.unsat:
                core = {formula.get_id() for formula in solver.unsat_core()}
                return Proved([p for p, formula in zip(premises, encoded, strict=True) if formula.get_id() in core])
            if answer == z3.sat:
                return solver.model()
        finally:
            solver.pop()

        formulas = [*self._axioms, denial, *encoded]
        if self._quantified and self.script.open_sorts:
            steps //= 10  # instantiating quantifiers seldom ends late
            for size in DOMAIN_SIZES:
                solver = z3.SimpleSolver(ctx=self.context)
                solver.add(*formulas, *(self._at_most(size, sort) for sort in self.script.open_sorts))
                if self._check(solver, min(steps, FIRST_TRY)) == z3.sat:  # `unsat` says nothing of larger domains
                    return solver.model()
        # With nothing tracked, this solver may preprocess and pick a complete procedure.
        solver = z3.Solver(ctx=self.context)
        solver.add(*formulas)
        answer = self._check(solver, steps)
        if answer != z3.unknown:
            return solver.model() if answer == z3.sat else Proved(premises)
        self.limits.seconds_left()
        reason = solver.reason_unknown()
        if "memory" in reason:
            raise MemoryError
        if "incomplete" in reason:
            raise LimitReached("Z3 found neither a proof nor a model")
        raise self.limits.out_of_steps()

    def _at_most(self, size: int, sort: str) -> Any:
        names = " ".join(f"(e{n} {sort})" for n in range(size))
        return self.parse(
            f"(exists ({names}) (forall ((e {sort})) (or {' '.join(f'(= e e{n})' for n in range(size))})))"
        )

    def _corrected_powers(self, model: Any) -> bool:
        """Tells the solver the true value of each power that the model has wrong."""
        before = len(self._axioms)
        for arguments in self.script.powers:
            texts = *arguments, f"({POWER} {' '.join(arguments)})"
            base, exponent, claimed = (_number(model.eval(self.term(text), True)) for text in texts)
            try:
                true = calculate("**", (base, exponent))
            except ZeroDivisionError:
                continue
            if true != claimed:
                fact = f"(= ({POWER} {number(base, 'Real')} {number(exponent, 'Real')}) {number(true, 'Real')})"
                self._axioms.append(self.parse(fact))
        return len(self._axioms) > before

    def infimum(self, term: Expr, premises: tuple[Premise, ...]) -> Number | None:
        formulas = self._encode(premises)
        objective = self.term(self.script.term(term)[0])
        if self._quantified or not all(map(_is_linear, (term, *(premise.formula for premise in premises)))):
            raise Declined("the least value under quantified or non-linear constraints")
        optimizer = z3.Optimize(ctx=self.context)
        optimizer.add(*self._axioms, *formulas)
        handle = optimizer.minimize(objective)
        if self._check(optimizer, self.limits.steps) != z3.sat:
            raise Declined("this least value")
        infinite, finite, _ = map(_number, handle.lower_values())
        return None if infinite else finite

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        return Script(self.signature).dialogue([(premise.label, premise.formula) for premise in premises], goals)


def _is_linear(formula: Expr) -> bool:
    for node in walk(formula):
        if isinstance(node, Op) and node.op in ("*", "/", "mod", "**"):
            unknown = [argument for argument in node.args if not isinstance(argument, Num)]
            if node.op == "**" or len(unknown) > 1 or (node.op != "*" and not isinstance(node.args[1], Num)):
                return False
    return True


def _with_floors(value: Any) -> Any:
    """Z3 leaves the floor of an irrational number unevaluated."""
    if not value.num_args():
        return value
    parts = list(map(_with_floors, value.children()))
    if z3.is_to_int(value) and z3.is_algebraic_value(parts[0]):
        parts = [parts[0].approx(50)]
    return z3.simplify(value.decl()(*parts))


def _number(value: Any) -> Number:
    if z3.is_algebraic_value(value):
        near, margin = value.approx(20).as_fraction(), Fraction(1, 10**18)
        raise Irrational((near - margin, near + margin))
    if not (z3.is_int_value(value) or z3.is_rational_value(value)):
        raise Declined("it has a value that Z3's model does not spell out")
    return exact(Fraction(value.as_string()))


class Z3Model(Scenario):
    def __init__(self, session: Z3Session, model: Any, axioms: int) -> None:
        super().__init__(session.signature)
        self.session, self.model, self.axioms = session, model, axioms
        self._spoken_of, self._roots = set(session.script.symbols), len(session.script.roots)
        self._things: dict[Individual, Any] = {}
        self._cells: dict[Cell, Value] = {}
        self._names: dict[int, str] = {}

    def is_true(self, formulas: Sequence[Any]) -> bool:
        """False also where Z3 leaves a quantifier unevaluated, or the model knows nothing of a symbol."""
        script = self.session.script
        known = (len(script.symbols), len(script.roots)) == (len(self._spoken_of), self._roots)
        return known and all(z3.is_true(self.model.eval(formula, True)) for formula in formulas)

    def _read(self, value: Any) -> Value:
        if z3.is_bool(value):
            if (truth := z3.Z3_get_bool_value(value.ctx_ref(), value.as_ast())) == z3.Z3_L_UNDEF:
                raise Declined("it has a value that Z3's model does not spell out")
            return bool(truth == z3.Z3_L_TRUE)
        if z3.is_arith(value):
            return _number(value)
        if value.sort().kind() == z3.Z3_DATATYPE_SORT:
            return next(name for (name, _), own in self.session.script.symbols.items() if own == value.decl().name())
        name = self._names.setdefault(value.get_id(), f"{UNNAMED}{len(self._names) + 1}")
        self._things[name] = value
        return name

    def universe(self, sort: str) -> Sequence[Individual]:
        if self.signature.sorts[sort].numeric:
            return super().universe(sort)
        own = self.session.sort(sort)
        things = self.model.get_universe(own) if own in self.model.sorts() else None
        return list(map(self._read, things or [self.model.eval(z3.FreshConst(own), True)]))

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        if (name, args) not in self._cells:
            self._cells[name, args] = self._look_up(name, args)
        return self._cells[name, args]

    def _look_up(self, name: str, args: tuple[Individual, ...]) -> Value:
        symbol = self.signature.symbols[name, len(args)]
        if (name, len(args)) not in self._spoken_of:  # its range was not asserted, so Z3's choice may lie outside
            return self.arbitrary(symbol)
        values = [self._term(*pair) for pair in zip(args, symbol.arguments, strict=True)]
        context, function = self.session.context, self.session.function(symbol)
        array = (z3.Ast * len(values))(*(value.as_ast() for value in values))
        call = z3.ExprRef(z3.Z3_mk_app(context.ref(), function.ast, len(values), array), context)
        return self._read(self.model.eval(call, True))

    def _term(self, value: Individual, sort: str) -> Any:
        if value in self._things:
            return self._things[value]
        script = self.session.script
        own = script.sort(sort)
        return self.session.term(script.symbols[value, 0] if isinstance(value, str) else number(value, own))

    def value(self, term: Expr) -> Value:
        try:
            return super().value(term)
        except Irrational:  # its parts may be irrational while the whole is not
            script = self.session.script
            text, _ = script.term(term)
            if script.powers or len(script.roots) > self._roots or len(script.symbols) > len(self._spoken_of):
                raise Irrational from None  # the model knows nothing of these
            return self._read(_with_floors(self.model.eval(self.session.term(text), True)))


open_session = Z3Session
