"""Steps for arithmetic: each quantity from the ones before it."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.backend import Premise
from ankyra.language.formulas import FALSE, App, Compare, Expr, Num, conjunction, conjuncts, rebuild, walk
from ankyra.language.linear import constant_of, eliminate
from ankyra.language.printer import show
from ankyra.language.theory import Signature
from ankyra.proofs.nodes import Node


class Calculations:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self.values: dict[str, tuple[Expr, Node]] = {}

    def explain(self, goal: Expr, core: Sequence[Premise]) -> Node | None:
        """None if substituting and eliminating do not reach the goal."""
        waiting = list(core)
        while True:
            before = len(self.values)
            for premise in waiting[:]:
                node = self._solve([premise.formula], premise)
                if node and node.conclusion == FALSE:
                    return node
                if not self._unknowns([premise.formula]):
                    waiting.remove(premise)
            if len(self.values) == before:
                break
        formulas = [premise.formula for premise in waiting]
        stated = tuple(Node("statement", premise.formula, rule=premise) for premise in waiting)
        if waiting and (node := self._solve(formulas, None, stated)) and node.conclusion == FALSE:
            return node
        if not self._unknowns([goal]):
            formulas, stated = [], ()
        used = self._used([goal, *formulas])
        if not stated and len(used) == 1 and used[0].conclusion == goal:
            return used[0]
        linear = eliminate([*(node.conclusion for node in used), *formulas], self.signature)
        if linear and not linear.truth(goal):
            return None
        return Node("calculation", goal, (*stated, *used), note=self._working([goal]) if used else None)

    def _unknowns(self, formulas: Sequence[Expr]) -> list[str]:
        return [name for name in _names(formulas) if name not in self.values]

    def _used(self, formulas: Sequence[Expr]) -> list[Node]:
        return list({self.values[name][1]: None for name in _names(formulas) if name in self.values})

    def _solve(self, formulas: list[Expr], rule: Premise | None, stated: tuple[Node, ...] = ()) -> Node | None:
        used = self._used(formulas)
        linear = eliminate([*(node.conclusion for node in used), *formulas], self.signature)
        note = "solved together" if stated else self._working(formulas) if used else None
        if linear is None:
            return Node("calculation", FALSE, (*stated, *used), rule, note=note)
        numbers = {name: constant_of(linear.known.get(name)) for name in self._unknowns(formulas)}
        found = {name: Num(number) for name, number in numbers.items() if number is not None}
        if not found:
            return None
        conclusion = conjunction(Compare("=", App(name), number) for name, number in found.items())
        node = Node("calculation", conclusion, (*stated, *used), rule, note=note)
        self.values.update((name, (number, node)) for name, number in found.items())
        return node

    def _working(self, formulas: Sequence[Expr]) -> str:
        def fill(node: Expr) -> Expr:
            return (
                self.values[node.name][0] if isinstance(node, App) and node.name in self.values else rebuild(node, fill)
            )

        parts = [part for formula in formulas for part in conjuncts(formula)]
        equations = [part for part in parts if isinstance(part, Compare) and part.op == "="]
        return show(fill(conjunction(equations or parts)))


def _names(formulas: Sequence[Expr]) -> list[str]:
    return list({node.name: None for formula in formulas for node in walk(formula) if isinstance(node, App)})
