"""A proof as a graph, and the order in which it is told."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ankyra.backend import Premise, Refutation
from ankyra.language.formulas import Expr


@dataclass(slots=True, eq=False)
class Node:
    """A `discharge` has the premises (supposition, result); `cases` has a disjunction, then such a pair a case."""

    kind: str
    conclusion: Expr
    premises: tuple[Node, ...] = ()
    rule: Premise | None = None
    bindings: Mapping[str, Expr] = field(default_factory=dict)
    note: str | None = None
    option: str | None = None
    refutation: Refutation | None = None
    supposing: frozenset[Node] = frozenset()

    def __post_init__(self) -> None:
        inherited = [premise.supposing for premise in self.premises if premise.supposing]
        if self.kind == "suppose":
            self.supposing = frozenset([self])
        elif inherited:
            self.supposing = frozenset().union(*inherited) - {supposition for supposition, _ in self.subproofs}

    @property
    def subproofs(self) -> list[tuple[Node, Node]]:
        pairs = self.premises[self.kind == "cases" :] if self.kind in ("cases", "discharge") else ()
        return list(zip(pairs[::2], pairs[1::2], strict=True))


class Order:
    """Nodes with their depths, each after its premises. What needs no supposition comes before it."""

    def __init__(self) -> None:
        self.depths: dict[Node, int] = {}

    def add(self, node: Node, supposed: frozenset[Node] = frozenset()) -> None:
        if node in self.depths:
            return
        for premise in node.premises[: len(node.premises) - 2 * len(node.subproofs)]:
            self.add(premise, supposed)
        for _, result in node.subproofs:
            self._hoist(result, supposed, set())
        for supposition, result in node.subproofs:
            self.add(supposition, supposed | {supposition})
            self.add(result, supposed | {supposition})
        self.depths[node] = len(supposed)

    def _hoist(self, node: Node, supposed: frozenset[Node], seen: set[Node]) -> None:
        if node.supposing <= supposed:
            self.add(node, supposed)
        elif node not in seen:
            seen.add(node)
            for premise in node.premises:
                self._hoist(premise, supposed, seen)
