"""Terms as linear forms in their unknowns, once what is known has been put in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeAlias

from ankyra.language.arithmetic import COMPARISONS, bounded, calculate
from ankyra.language.formulas import (
    Aggregate,
    And,
    App,
    Compare,
    Expr,
    If,
    Iff,
    Implies,
    In,
    Not,
    Num,
    Number,
    Op,
    Or,
    Truth,
    Xor,
    conjuncts,
    negative,
)
from ankyra.language.guards import unfold
from ankyra.language.printer import show
from ankyra.language.sorts import contains, domain_sort
from ankyra.language.theory import Signature

CONSTANT = ""
Form: TypeAlias = dict[str, Number]
"""Each unknown's coefficient, with the constant part under `CONSTANT`. No entry is zero."""


def constant_of(form: Form | None) -> Number | None:
    return form.get(CONSTANT, 0) if form is not None and len(form) == (CONSTANT in form) else None


def form_of(number: Number) -> Form:
    return {CONSTANT: number} if number else {}


def add_multiple(total: Form, form: Form, factor: Number) -> Form:
    """Changes and returns `total`."""
    for name, coefficient in form.items():
        if value := bounded(total.get(name, 0) + factor * coefficient):
            total[name] = value
        else:
            total.pop(name, None)
    return total


def substituted(form: Form, found: Mapping[str, Form]) -> Form:
    if form.keys().isdisjoint(found):
        return form
    total: Form = {}
    for name, coefficient in form.items():
        add_multiple(total, found.get(name, {name: 1}), coefficient)
    return total


def eliminate(formulas: Iterable[Expr], signature: Signature) -> Linear | None:
    """What the formulas' equations say of the unknowns, by substituting one at a time. None if the formulas clash."""
    known: dict[str, Form] = {}
    linear, waiting = Linear(signature, known), [part for formula in formulas for part in conjuncts(formula)]
    while True:
        before, left = len(known), []
        for part in waiting:
            form = linear.difference(part) if isinstance(part, Compare) and part.op == "=" else None
            if name := next(filter(None, form or ()), None):
                assert form
                found = {name: add_multiple({name: 1}, form, -1 / Fraction(form[name]))}
                known.update({other: substituted(value, found) for other, value in known.items()} | found)
            elif (truth := linear.truth(part)) is None:
                left.append(part)
            elif not truth:
                return None
        if len(known) == before:
            return linear
        waiting = left


class Linear:
    """Every answer is None where it is not linear, or not settled, by what is `known` of the unknowns."""

    def __init__(self, signature: Signature, known: Mapping[str, Form]) -> None:
        self.signature, self.known = signature, known

    def difference(self, comparison: Compare) -> Form | None:
        return self.form(Op("+", (comparison.left, negative(comparison.right))))

    def form(self, term: Expr) -> Form | None:
        match term:
            case Num():
                return form_of(term.value)
            case App(name, args) if args or name not in self.signature.members:
                name = show(term) if args else name
                return self.known.get(name, {name: 1})
            case Op():
                forms = [form for argument in term.args if (form := self.form(argument)) is not None]
                return self._calculate(term.op, forms) if len(forms) == len(term.args) else None
            case If():
                condition = self.truth(term.condition)
                return None if condition is None else self.form(term.then if condition else term.otherwise)
            case Aggregate("sum"):
                return self.form(unfold(term, self.signature))
        return None

    def _calculate(self, op: str, forms: list[Form]) -> Form | None:
        if op in ("+", "-"):
            total: Form = {}
            for form in forms:
                add_multiple(total, form, 1 if op == "+" else -1)
            return total
        numbers = [number for form in forms if (number := constant_of(form)) is not None]
        if len(numbers) == len(forms):
            try:
                return form_of(calculate(op, numbers))
            except ZeroDivisionError:
                return None  # its guard is false, and settles the formula
        if op == "*" and len(numbers) == len(forms) - 1:
            unknown = next(form for form in forms if constant_of(form) is None)
            return add_multiple({}, unknown, calculate("*", [1, *numbers]))
        if op == "/" and (divisor := constant_of(forms[1])):
            return add_multiple({}, forms[0], 1 / Fraction(divisor))
        return None

    def truth(self, formula: Expr) -> bool | None:
        match formula:
            case Truth():
                return formula.value
            case Compare():
                difference = constant_of(self.difference(formula))
                return None if difference is None else COMPARISONS[formula.op](difference, 0)
            case Not():
                body = self.truth(formula.body)
                return None if body is None else not body
            case And() | Or():
                decisive, values = isinstance(formula, Or), set(map(self.truth, formula.parts))
                return decisive if decisive in values else None if None in values else not decisive
            case Implies():
                return self.truth(Or((Not(formula.left), formula.right)))
            case Iff() | Xor():
                left, right = self.truth(formula.left), self.truth(formula.right)
                return None if left is None or right is None else (left == right) == isinstance(formula, Iff)
            case In(term, tuple() as members):
                return self.truth(Or(tuple(Compare("=", term, member) for member in members)))
            case In():
                value = constant_of(self.form(formula.term))
                return None if value is None else contains(domain_sort(formula.domain, self.signature, {}), value)
        return None
