"""Where forward chaining decides classical logic: on Horn clauses, and nowhere else."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from ankyra.errors import LimitReached
from ankyra.language.formulas import And, App, Exists, Expr, Forall, Implies, Not, Or, conjuncts, negation, substitute
from ankyra.language.rules import Rule, rules_of
from ankyra.language.theory import Signature

UNNAMED = "#"
"""Starts the name of an individual that the theory does not name."""


def horn_rules(formula: Expr) -> tuple[Rule, ...] | None:
    try:
        rules = rules_of(formula, constraints=True)
    except LimitReached:
        return None
    if rules is None or any(rule.tests or any(isinstance(c, Not) for c in rule.conditions) for rule in rules):
        return None
    return rules


def suppositions(formula: Expr, signature: Signature, witnesses: dict[str, str]) -> list[Expr] | None:
    """Horn formulas that clash with a theory exactly when this one does. `witnesses` gets each new name's sort."""
    found = list(_pieces(formula, signature, witnesses, count(1)))
    return found if all(horn_rules(piece) is not None for piece in found) else None


def _pieces(node: Expr, signature: Signature, witnesses: dict[str, str], numbers: Iterator[int]) -> Iterator[Expr]:
    match node:
        case And(parts):
            pass
        case Not(Or(denied)):
            parts = tuple(map(negation, denied))
        case Not(Implies(left, right)):
            parts = left, negation(right)
        case Not(Forall(binders, body)):
            parts = (Exists(binders, negation(body)),)
        case Exists(binders, body) if all(is_open(binder.domain, signature) for binder in binders):
            names = {binder.name: App(f"{UNNAMED}{next(numbers)}") for binder in binders}
            witnesses.update((names[binder.name].name, str(binder.domain)) for binder in binders)
            parts = (substitute(body, names),)
        case _:
            yield node
            return
    for part in parts:
        yield from _pieces(part, signature, witnesses, numbers)


def is_open(domain: object, signature: Signature) -> bool:
    """False of a range, a set, and the result of a predicate."""
    sort = signature.sorts.get(domain) if isinstance(domain, str) else None
    return sort is not None and sort.members is None and not sort.numeric


def is_horn_goal(goal: Expr, signature: Signature) -> bool:
    return all(suppositions(negation(part), signature, {}) is not None for part in conjuncts(goal))
