"""Builders that keep a formula in the shape of a fact or a rule wherever its meaning allows."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence

from ankyra.language.formulas import (
    TRUE,
    And,
    Binder,
    Exists,
    Expr,
    Forall,
    Implies,
    Or,
    Xor,
    conjunction,
    conjuncts,
    disjunction,
    negation,
)


def both(parts: Iterable[Expr]) -> Expr:
    return conjunction(inner for part in parts for inner in conjuncts(part) if inner is not TRUE)


def deny(formula: Expr) -> Expr:
    return both(map(deny, formula.parts)) if isinstance(formula, Or) else negation(formula)


def join(word: str, parts: Sequence[Expr]) -> Expr:
    """ "Either … or" is inclusive: that much follows on both of its readings."""
    if word in ("or", "either"):
        return disjunction(inner for part in parts for inner in (part.parts if isinstance(part, Or) else (part,)))
    if word == "xor":
        return Xor(*parts)
    return both(map(deny, parts) if word == "nor" else parts)


def rule(binders: tuple[Binder, ...], condition: Expr, conclusion: Expr) -> Expr:
    """Bound variables have names of their own throughout a sentence, so no quantifier captures one by moving."""
    if isinstance(conclusion, Forall):
        binders, conclusion = binders + conclusion.binders, conclusion.body
    if isinstance(conclusion, Implies):
        condition, conclusion = both((condition, conclusion.left)), conclusion.right
    body = conclusion if condition is TRUE else Implies(condition, conclusion)
    return Forall(binders, body) if binders else body


def opened(formula: Expr, wanted: Container[str]) -> tuple[tuple[Binder, ...], Expr]:
    """Take out the existential quantifiers of these variables, where only conjunctions stand above them."""
    if isinstance(formula, Exists):
        binders, body = opened(formula.body, wanted)
        if binders or any(binder.name in wanted for binder in formula.binders):
            return formula.binders + binders, body
    elif isinstance(formula, And):
        parts = [opened(part, wanted) for part in formula.parts]
        return tuple(binder for binders, _ in parts for binder in binders), both(body for _, body in parts)
    return (), formula


def apart(formula: Expr) -> list[Expr]:
    """A sentence that joins rules is several statements, since a conjunction of rules is not a rule."""
    parts = conjuncts(formula)
    return parts if any(isinstance(part, Forall | Implies) for part in parts) else [formula]
