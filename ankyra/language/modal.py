"""The meaning of `must`, `could`, `replaces`, `lowest` and `highest`, in terms of what follows."""

from __future__ import annotations

from typing import Any, Protocol

from ankyra.errors import Declined
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    Aggregate,
    And,
    Compare,
    Exists,
    Expr,
    Forall,
    Iff,
    Implies,
    Modal,
    Not,
    Num,
    Number,
    Or,
    Truth,
    Xor,
    free_variables,
    negation,
    rebuild,
    walk,
)
from ankyra.language.guards import Guards, all_of, any_of, connect, unfold
from ankyra.language.sorts import members_of


class Oracle(Protocol):
    """Answers None where it cannot tell. It adds its grounds to `log`; those that do not matter are removed."""

    log: list[Any]

    def follows(self, goal: Expr) -> bool | None: ...

    def replaces(self, label: str, formula: Expr) -> bool | None: ...

    def extreme(self, term: Expr, guard: Expr, lowest: bool) -> Expr | None:
        """A number, or `UNDEFINED` if the extreme is never reached."""


def has_modal(node: Expr) -> bool:
    return any(isinstance(inner, Modal) for inner in walk(node))


def bound_by(term: Expr, guard: Expr, lowest: bool, number: Number) -> Expr:
    """Wherever the term has a value, it does not pass the number."""
    bound = Compare(">=" if lowest else "<=", term, Num(number))
    return bound if guard == TRUE else Implies(guard, bound)


def never(term: Expr, guard: Expr, number: Number) -> Expr:
    return negation(all_of([guard, Compare("=", term, Num(number))]))


class Resolver:
    """Puts an oracle's answers in place of the parts of a question that speak about all models."""

    def __init__(self, guards: Guards, oracle: Oracle) -> None:
        self.guards, self.oracle = guards, oracle

    def formula(self, node: Expr) -> Expr:
        """The guarded formula that is left."""
        match node:
            case Modal():
                return self._modal(node)
            case Not():
                return negation(self.formula(node.body))
            case _ if not has_modal(node):
                return self.guards.formula(node, {})
            case And() | Or():
                return self._junction(node)
            case Implies():
                left = self.formula(node.left)
                return TRUE if left == FALSE else connect(node, left, self.formula(node.right))
            case Iff() | Xor():
                return connect(node, self.formula(node.left), self.formula(node.right))
            case Forall() | Exists() if self._finite(node):
                return self.formula(unfold(node, self.guards.signature))
        return self.guards.formula(self._inside(node), {})

    def term(self, node: Expr) -> tuple[Expr, Expr]:
        """The term that is left, and its guard."""
        guards: list[Expr] = []
        return self.guards.term(self._inside(node), {}, guards), all_of(dict.fromkeys(guards))

    def _finite(self, node: Forall | Exists | Aggregate) -> bool:
        return all(members_of(binder.domain, self.guards.signature) is not None for binder in node.binders)

    def _junction(self, node: And | Or) -> Expr:
        log, decisive = self.oracle.log, Truth(isinstance(node, Or))
        start, parts = len(log), []
        for part in node.parts:
            before = len(log)
            parts.append(self.formula(part))
            if parts[-1] == decisive:
                del log[start:before]
                return decisive
        return any_of(parts) if decisive.value else all_of(parts)

    def _inside(self, node: Expr) -> Expr:
        if isinstance(node, Modal):
            return self._modal(node)
        if isinstance(node, Forall | Exists | Aggregate) and self._finite(node) and has_modal(node):
            node = unfold(node, self.guards.signature)
            return self._inside(node)
        return rebuild(node, self._inside)

    def _modal(self, node: Modal) -> Expr:
        if free_variables(node):
            raise Declined(f"`{node.kind}` under a variable whose sort is not finite")
        if node.kind in ("lowest", "highest"):
            return self.oracle.extreme(*self.term(node.body), node.kind == "lowest") or node
        body = self.formula(node.body)
        if node.kind == "replaces":
            answer = self.oracle.replaces(node.label, body)
        else:
            answer = self.oracle.follows(body if node.kind == "must" else negation(body))
        return node if answer is None else Truth(answer != (node.kind == "could"))
