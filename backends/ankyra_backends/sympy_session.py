"""sympy: equations over the reals, solved exactly. What is not settled by solving them is declined.

Linear equations are reduced together. Each value found can make more equations linear, and a polynomial in one
unknown splits the search by its roots. Expressions are built from the formula's tree, never from text.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy
from sympy.polys.domains import QQ
from sympy.polys.matrices.sdm import sdm_irref

from ankyra.backend import Declined, Open, Premise, Problem, Proved, Scenario, Session
from ankyra.language.evaluate import Value
from ankyra.language.formulas import App, Compare, Expr, Num, Number, Op, exact, negative
from ankyra.language.linear import CONSTANT, Form, Linear, substituted
from ankyra.language.printer import show
from ankyra.language.sorts import Individual
from ankyra.language.theory import Signature
from ankyra_encodings.equations import System, system_of, unknowns_of

MAX_DEGREE = 12
TRIAL_VALUES = (1, 2, 7, -3, 11, 40)  # where to look for a solution in which the goal fails


@dataclass(frozen=True, slots=True)
class Family:
    """Solutions in which each unknown of `known` is a linear form in the others, and `unsolved` holds too."""

    known: dict[str, Form]
    unsolved: tuple[Compare, ...]


class Point(Scenario):
    def __init__(self, signature: Signature, known: dict[str, Form]) -> None:
        super().__init__(signature)
        self.known = known

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        return self.known.get(name, {}).get(CONSTANT, 0)


class SympySession(Session):
    """A step is one look at an equation."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self._solved: dict[tuple[Premise, ...], tuple[System, list[Family]]] = {}
        self._spent = 0

    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        self._spent = 0
        if premises not in self._solved:
            system = system_of(premise.formula for premise in premises)
            self._solved[premises] = system, list(self._solve(Family({}, system.equations), system))
        system, families = self._solved[premises]
        doubtful = [family for family in families if not Linear(self.signature, family.known).truth(goal)]
        if not doubtful:
            return Proved(premises)
        unknowns = unknowns_of([goal, *system.equations, *system.conditions])
        for trial in TRIAL_VALUES:
            for family in doubtful:
                for known in self._points(family, system, unknowns, trial):
                    point = Point(self.signature, known)
                    if all(map(point.value, system.conditions)) and not point.value(goal):
                        return Open(point)
        raise Declined("constraints that solving the equations does not settle")

    def _points(self, family: Family, system: System, unknowns: list[str], trial: int) -> Iterator[dict[str, Form]]:
        """Some of the family's solutions, found by trying a value for each free unknown."""
        free = [name for name in unknowns if name not in family.known]
        if not free:
            if not family.unsolved:
                yield family.known
            return
        pinned = free[:1] if family.unsolved else free
        pins = [Compare("=", App(name), Num(trial * (1 + len(free) - n))) for n, name in enumerate(pinned)]
        for narrower in self._solve(Family(family.known, (*family.unsolved, *pins)), system):
            yield from self._points(narrower, system, unknowns, trial)

    def _solve(self, family: Family, system: System) -> Iterator[Family]:
        """Families that together hold every solution."""
        known, unsolved = family.known, family.unsolved
        while True:
            self._spent += len(unsolved)
            if self._spent > self.limits.steps:
                raise self.limits.out_of_steps()
            self.limits.seconds_left()
            linear = Linear(self.signature, known)
            if any(linear.truth(condition) is False for condition in system.conditions):
                return
            forms = list(map(linear.difference, unsolved))
            unsolved = tuple(equation for equation, form in zip(unsolved, forms, strict=True) if form is None)
            if not any(forms):
                break
            found = _reduce([form for form in forms if form])
            if found is None:
                return
            known = {**{name: substituted(form, found) for name, form in known.items()}, **found}
        for equation in unsolved:
            if split := _roots(equation, linear):
                others = tuple(other for other in unsolved if other is not equation)
                for root in split[1]:
                    yield from self._solve(Family(known, (*others, Compare("=", App(split[0]), Num(root)))), system)
                return
        yield Family(known, unsolved)

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        system = system_of(premise.formula for premise in premises)
        parts = (("solve", system.equations), ("where", system.conditions), ("check", goals))
        return "\n".join(f"{verb} {show(formula)}" for verb, formulas in parts for formula in formulas)


def _fraction(number: Any) -> Number:
    return exact(Fraction(int(number.numerator), int(number.denominator)))


def _reduce(forms: list[Form]) -> dict[str, Form] | None:
    """Solves `form = 0` for as many unknowns as possible. None if the equations clash."""
    names = [*{name: None for form in forms for name in form if name != CONSTANT}, CONSTANT]
    column = {name: number for number, name in enumerate(names)}
    matrix = {
        row: {column[name]: QQ(value.numerator, value.denominator) for name, value in form.items()}
        for row, form in enumerate(forms)
    }
    rows, pivots, _ = sdm_irref(matrix)
    if column[CONSTANT] in pivots:
        return None
    return {
        names[pivot]: {names[other]: -_fraction(value) for other, value in rows[row].items() if other != pivot}
        for row, pivot in enumerate(pivots)
    }


def _roots(equation: Compare, linear: Linear) -> tuple[str, list[Number]] | None:
    """The one unknown of a polynomial or rational equation, and its real roots, if all of those are fractions."""
    expression = _expression(Op("+", (equation.left, negative(equation.right))), linear)
    if expression is None or len(expression.free_symbols) != 1:
        return None
    (unknown,) = expression.free_symbols
    polynomial = sympy.Poly(sympy.numer(sympy.together(expression)), unknown)
    if polynomial.is_zero or polynomial.degree() > MAX_DEGREE:
        return None
    roots = dict.fromkeys(polynomial.real_roots())
    return (unknown.name, [_fraction(root) for root in roots]) if all(root.is_Rational for root in roots) else None


def _expression(term: Expr, linear: Linear) -> Any:
    if (form := linear.form(term)) is not None:
        return sympy.Add(*(
            sympy.Rational(value.numerator, value.denominator) * (sympy.Symbol(name) if name else 1)
            for name, value in form.items()
        ))  # fmt: skip
    if not isinstance(term, Op) or None in (args := [_expression(argument, linear) for argument in term.args]):
        return None
    if term.op in ("+", "*"):
        return (sympy.Add if term.op == "+" else sympy.Mul)(*args)
    if term.op == "-":
        return -args[0]
    if term.op == "/" and sympy.cancel(args[1]) != 0:
        return args[0] / args[1]
    if term.op == "**" and args[1].is_Integer and abs(args[1]) <= MAX_DEGREE and sympy.cancel(args[0]) != 0:
        return args[0] ** args[1]
    return None


open_session = SympySession
