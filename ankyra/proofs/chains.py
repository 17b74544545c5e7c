"""Steps from a derivation by rules."""

from __future__ import annotations

from ankyra.backend import Derivation, Inference
from ankyra.language.formulas import App, Expr, walk
from ankyra.language.rules import atom_of, is_literal
from ankyra.language.sorts import term_of
from ankyra.proofs.nodes import Node


class Chains:
    """A conclusion that several goals need is told once."""

    def __init__(self) -> None:
        self.nodes: dict[Expr, Node] = {}

    def explain(self, goal: Expr, derivation: Derivation) -> list[Node]:
        """In order; the last concludes the goal."""
        told = [self._node(inference) for inference in derivation.inferences]
        if told and told[-1].conclusion == goal:
            return told
        names = {node.name for node in walk(goal) if isinstance(node, App)}
        grounds = tuple(node for node in told if is_literal(node.conclusion) and atom_of(node.conclusion).name in names)
        note = "there are no other cases among the named individuals" if derivation.closed else None
        return [*told, Node("conclusion", goal, grounds, note=note)]

    def _node(self, inference: Inference) -> Node:
        if inference.conclusion not in self.nodes:
            premise, uses = inference.premise, tuple(self.nodes[used] for used in inference.uses)
            if premise is None:
                kind = "absence" if inference.absent else "contradiction"
            else:
                kind = "default" if premise.default else "rule" if uses or inference.bindings else "fact"
            wins = (f"{c.rule.label} overrides {c.rival.label}, because {c.reason}" for c in inference.beats)
            bindings = {name: term_of(value) for name, value in inference.bindings.items()}
            note = "; ".join(sorted(wins)) or None
            self.nodes[inference.conclusion] = Node(kind, inference.conclusion, uses, premise, bindings, note)
        return self.nodes[inference.conclusion]
