"""Guarded formulas that are facts or rules, as plain rules with one conclusion each."""

from __future__ import annotations

from dataclasses import dataclass

from ankyra.errors import LimitReached
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    Aggregate,
    And,
    App,
    Binder,
    Compare,
    Distinct,
    Exists,
    Expr,
    Forall,
    Implies,
    In,
    Not,
    Or,
    Truth,
    Var,
    children,
    conjunction,
    conjuncts,
    negation,
    substitute,
)

MAX_ALTERNATIVES = 10_000


@dataclass(frozen=True, slots=True)
class Rule:
    """If the literals in `conditions` hold and the comparisons in `tests` are true, so is a literal, or FALSE."""

    binders: tuple[Binder, ...]
    conditions: tuple[Expr, ...]
    tests: tuple[Expr, ...]
    conclusion: Expr


class _NoRule(Exception):
    pass


def atom_of(literal: Expr) -> App:
    atom = literal.body if isinstance(literal, Not) else literal
    assert isinstance(atom, App)
    return atom


def is_literal(node: Expr) -> bool:
    return isinstance(node.body if isinstance(node, Not) else node, App)


def is_test(node: Expr) -> bool:
    """A formula of comparisons alone."""
    if isinstance(node, Not | And | Or):
        return all(map(is_test, children(node)))
    return isinstance(node, Compare | In | Distinct | Aggregate | Truth)


def rules_of(formula: Expr, constraints: bool = False) -> tuple[Rule, ...] | None:
    """None if the formula is neither a fact nor a rule. With `constraints`, `not (A and B)` is `A and B -> false`."""
    if isinstance(formula, App):
        return (Rule((), (), (), formula),)
    binders: list[Binder] = []
    try:
        body = _strip(formula, Forall, binders)
        condition, conclusions = (body.left, body.right) if isinstance(body, Implies) else (TRUE, body)
        if constraints and isinstance(conclusions, Not) and not is_literal(conclusions):
            condition, conclusions = And((condition, conclusions.body)), FALSE
        heads = [head for part in conjuncts(conclusions) for head in _heads(part)]
        rules = []
        for witnesses, parts in _alternatives(condition, {binder.name for binder in binders}):
            conditions = tuple(part for part in parts if is_literal(part))
            tests = tuple(part for part in parts if not is_literal(part) and part != TRUE)
            rules += [Rule((*binders, *witnesses), conditions, tests + more, head) for more, head in heads]
    except _NoRule:
        return None
    return tuple(rules)


def _strip(node: Expr, kind: type[Forall | Exists], binders: list[Binder], taken: set[str] | None = None) -> Expr:
    """The body under the leading quantifiers, whose variables get names of their own and join `binders`."""
    taken = set() if taken is None else taken
    while isinstance(node, kind):
        renamed: dict[str, Expr] = {}
        for binder in node.binders:
            name = binder.name
            while name in taken or (name != binder.name and any(name == other.name for other in node.binders)):
                name += "_"
            if name != binder.name:
                renamed[binder.name] = Var(name)
            taken.add(name)
            binders.append(Binder(name, binder.domain))
        node = substitute(node.body, renamed) if renamed else node.body
    return node


def _guarded_denial(node: Expr) -> tuple[Expr, Expr] | None:
    """A negated atom with its guards, `not (guard and atom)`, as the guard and the literal."""
    if isinstance(node, Not) and isinstance(node.body, And):
        *guards, atom = node.body.parts
        if isinstance(atom, App) and all(map(is_test, guards)):
            return conjunction(guards), Not(atom)
    return None


def _heads(node: Expr) -> list[tuple[tuple[Expr, ...], Expr]]:
    """Each conclusion with the further tests under which it is drawn."""
    if is_literal(node) or node == FALSE:
        return [((), node)]
    if is_test(node):
        return [] if node == TRUE else [((negation(node),), FALSE)]
    if denial := _guarded_denial(node):
        return [((denial[0],), denial[1])]
    raise _NoRule


def _alternatives(node: Expr, taken: set[str]) -> list[tuple[tuple[Binder, ...], tuple[Expr, ...]]]:
    """The ways for a condition to hold, each with its `exists` variables and its literals and tests."""
    if is_literal(node) or is_test(node):
        return [((), tuple(conjuncts(node)))]
    match node:
        case Or():
            return [way for part in node.parts for way in _alternatives(part, taken)]
        case And():
            ways: list[tuple[tuple[Binder, ...], tuple[Expr, ...]]] = [((), ())]
            for part in node.parts:
                more = _alternatives(part, taken)
                if len(ways) * len(more) > MAX_ALTERNATIVES:
                    raise LimitReached(
                        f"a rule's conditions can hold in more ways than the limit of {MAX_ALTERNATIVES:,}"
                    )
                ways = [(a + c, b + d) for a, b in ways for c, d in more]
            return ways
        case Exists():
            binders: list[Binder] = []
            body = _strip(node, Exists, binders, taken)
            return [((*binders, *inner), parts) for inner, parts in _alternatives(body, taken)]
    if denial := _guarded_denial(node):
        return [((), denial), ((), (negation(denial[0]),))]
    raise _NoRule
