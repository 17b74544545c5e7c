"""Expanding `define` abbreviations."""

from __future__ import annotations

from ankyra.language.expressions import MAX_DEPTH
from ankyra.language.formulas import App, Expr, children, rebuild, substitute
from ankyra.language.theory import Definition, Key, Signature, Theory
from ankyra.language.tokens import Tokens

MAX_NODES = 200_000


class Definitions:
    def __init__(self, theory: Theory, signature: Signature, tokens: Tokens) -> None:
        self.tokens = tokens
        self.by_key: dict[Key, Definition] = {}
        self.bodies: dict[Key, Expr] = {}
        self.open: list[Key] = []
        for definition in theory.definitions:
            key = definition.name, len(definition.parameters)
            if key in self.by_key or key in signature.symbols or (not key[1] and key[0] in signature.members):
                raise tokens.error(definition.at, f"`{definition.name}` is already declared or defined")
            self.by_key[key] = definition
        for key in self.by_key:
            self._body(key)

    def _body(self, key: Key) -> Expr:
        if key not in self.bodies:
            definition = self.by_key[key]
            if key in self.open:
                raise self.tokens.error(definition.at, f"`{definition.name}` is defined in terms of itself")
            if len(self.open) >= MAX_DEPTH:
                raise self.tokens.error(definition.at, f"definitions nest more deeply than the limit of {MAX_DEPTH}")
            self.open.append(key)
            self.bodies[key] = self.expand(definition.body)
            self.open.pop()
        return self.bodies[key]

    def expand(self, node: Expr) -> Expr:
        if not self.by_key:
            return node
        node = rebuild(node, self.expand)
        if not isinstance(node, App) or (key := (node.name, len(node.args))) not in self.by_key:
            return node
        names = [parameter.name for parameter in self.by_key[key].parameters]
        expanded = substitute(self._body(key), dict(zip(names, node.args, strict=True)))
        level, size = [expanded], 0
        for _ in range(2 * MAX_DEPTH):
            level = [child for parent in level for child in children(parent)]
            size += len(level)
            if not level:
                return expanded
            if size > MAX_NODES:
                break
        raise self.tokens.error(node.at, f"`{node.name}` expands past the limit on a formula's size or depth")
