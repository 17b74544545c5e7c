"""Steps for arithmetic: each quantity from the ones before it."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.backend import Premise
from ankyra.language.formulas import (
    FALSE,
    App,
    Compare,
    Expr,
    Num,
    conjunction,
    conjuncts,
    free_variables,
    rebuild,
    walk,
)
from ankyra.language.guards import Guards
from ankyra.language.linear import constant_of, eliminate
from ankyra.language.printer import show
from ankyra.language.theory import BOOL
from ankyra.proofs.nodes import Node


class Calculations:
    def __init__(self, guards: Guards) -> None:
        self.guards, self.signature = guards, guards.signature
        self.values: dict[Expr, tuple[Expr, Node]] = {}

    def explain(self, goal: Expr, core: Sequence[Premise]) -> Node | None:
        """None if substituting and eliminating do not reach the goal."""
        waiting = {premise: self.guards.ground(premise.formula) for premise in core}
        while True:
            before = len(self.values)
            for premise, formula in list(waiting.items()):
                node = self._solve([formula], premise)
                if node and node.conclusion == FALSE:
                    return node
                if not self._unknowns([formula]):
                    del waiting[premise]
            if len(self.values) == before:
                break
        formulas, target = list(waiting.values()), self.guards.ground(goal)
        stated = tuple(Node("statement", premise.formula, rule=premise) for premise in waiting)
        if waiting and (node := self._solve(formulas, None, stated)) and node.conclusion == FALSE:
            return node
        if not self._unknowns([target]):
            formulas, stated = [], ()
        used = self._used([target, *formulas])
        if not stated and len(used) == 1 and used[0].conclusion == goal:
            return used[0]
        linear = eliminate([*(node.conclusion for node in used), *formulas], self.signature)
        if linear and not linear.truth(target):
            return None
        return Node("calculation", goal, (*stated, *used), note=self._working([target]) if used else None)

    def _quantities(self, formulas: Sequence[Expr]) -> list[Expr]:
        found: dict[Expr, None] = {}
        for node in (node for formula in formulas for node in walk(formula) if isinstance(node, App)):
            symbol = self.signature.symbols.get((node.name, len(node.args)))
            if (
                symbol
                and symbol.result != BOOL
                and self.signature.sorts[symbol.result].numeric
                and not free_variables(node)
            ):
                found[node] = None
        return list(found)

    def _unknowns(self, formulas: Sequence[Expr]) -> list[Expr]:
        return [term for term in self._quantities(formulas) if term not in self.values]

    def _used(self, formulas: Sequence[Expr]) -> list[Node]:
        return list({self.values[term][1]: None for term in self._quantities(formulas) if term in self.values})

    def _solve(self, formulas: list[Expr], rule: Premise | None, stated: tuple[Node, ...] = ()) -> Node | None:
        used = self._used(formulas)
        linear = eliminate([*(node.conclusion for node in used), *formulas], self.signature)
        found: dict[Expr, Expr] = {}
        for term in self._unknowns(formulas) if linear else ():
            if linear and (number := constant_of(linear.form(term))) is not None and self._has_value(term):
                found[term] = Num(number)
        if linear and not found:
            return None
        conclusion = conjunction(Compare("=", term, number) for term, number in found.items()) if linear else FALSE
        note = "solved together" if stated else self._working(formulas) if used else None
        node = Node("calculation", conclusion, (*stated, *used), rule, note=note)
        self.values.update((term, (number, node)) for term, number in found.items())
        return node

    def _has_value(self, term: Expr) -> bool:
        conditions: list[Expr] = []
        self.guards.term(term, {}, conditions)
        return not conditions

    def _working(self, formulas: Sequence[Expr]) -> str:
        def fill(node: Expr) -> Expr:
            return self.values[node][0] if isinstance(node, App) and node in self.values else rebuild(node, fill)

        parts = [part for formula in formulas for part in conjuncts(formula)]
        equations = [part for part in parts if isinstance(part, Compare) and part.op == "="]
        return show(fill(conjunction(equations or parts)))
