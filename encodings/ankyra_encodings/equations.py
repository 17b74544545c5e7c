"""Arithmetic premises as equations to solve, and conditions to check on the solutions."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ankyra.language.formulas import App, Compare, Expr, conjuncts, walk


@dataclass(frozen=True, slots=True)
class System:
    equations: tuple[Compare, ...]
    conditions: tuple[Expr, ...]  # the guards are among them, so no solution divides by zero


def system_of(formulas: Iterable[Expr]) -> System:
    equations, conditions = [], []
    for formula in formulas:
        for part in conjuncts(formula):
            if isinstance(part, Compare) and part.op == "=":
                equations.append(part)
            else:
                conditions.append(part)
    return System(tuple(equations), tuple(conditions))


def unknowns_of(formulas: Iterable[Expr]) -> list[str]:
    return list({node.name: None for formula in formulas for node in walk(formula) if isinstance(node, App)})
