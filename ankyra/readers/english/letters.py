"""X, Y and Z as variables: "If X is a parent of Y then X loves Y"."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.language.formulas import TRUE, App, Binder, Expr, Forall, Implies, Var, rebuild, walk
from ankyra.readers.english.logic import rule
from ankyra.readers.english.symbols import Vocabulary, key

_KEYS = [key("name", (letter,), arity=0) for letter in "xyz"]


def generalised(stated: Sequence[Expr], asked: Sequence[Expr], vocabulary: Vocabulary) -> tuple[list[Expr], Vocabulary]:
    """The letters are variables if each is only ever introduced by a rule's condition. Otherwise they are names."""
    letters = {symbol.name: Var(symbol.name[-1].upper()) for symbol in filter(None, map(vocabulary.get, _KEYS))}

    def found(formula: Expr) -> set[str]:
        return {node.name for node in walk(formula) if isinstance(node, App) and not node.args and node.name in letters}

    def introduced(formula: Expr) -> set[str]:
        body = formula.body if isinstance(formula, Forall) else formula
        return found(body.left) if isinstance(body, Implies) else set()

    def with_variables(node: Expr) -> Expr:
        return (
            letters.get(node.name, node) if isinstance(node, App) and not node.args else rebuild(node, with_variables)
        )

    if (
        not letters
        or any(map(found, asked))
        or any(found(formula) != introduced(formula) for formula in stated)
        or any(symbol.kind == "the" and symbol.words[-1] in letters for symbol in vocabulary.symbols.values())
    ):
        return list(stated), vocabulary
    rest = vocabulary.copy()
    for letter in _KEYS:
        rest.symbols.pop(letter, None)
    return [
        rule(tuple(Binder(letters[name].name) for name in sorted(found(formula))), TRUE, with_variables(formula))
        for formula in stated
    ], rest
