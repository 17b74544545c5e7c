"""What holds in a theory without being stated."""

from __future__ import annotations

from collections.abc import Collection

from ankyra.language.formulas import App, Binder, Distinct, Expr, Forall, Implies, Var, conjunction, conjuncts
from ankyra.language.horn import is_open
from ankyra.language.rules import is_literal, is_test
from ankyra.language.sorts import term_of
from ankyra.language.theory import BOOL, IS_A, Semantics, Signature, Statement


def background(signature: Signature) -> dict[str, Expr]:
    """The language's own statements. No label in a theory has a space, so none can be one of theirs."""
    found: dict[str, Expr] = {}
    if (symbol := signature.symbols.get(IS_A)) and symbol.result == BOOL:
        first, second = (signature.sorts[name] for name in symbol.arguments)
        if first.root == second.root:
            x, y, z = map(Var, "xyz")
            chain = conjunction([App("is_a", (x, y)), App("is_a", (y, z))])
            binders = Binder("x", first.name), Binder("y", second.name), Binder("z", second.name)
            found["is_a is transitive"] = Forall(binders, Implies(chain, App("is_a", (x, z))))
    for sort in signature.sorts.values():
        if sort.members and is_open(sort.root, signature):
            found[f"the members of {sort.name} differ"] = Distinct(tuple(map(term_of, sort.members)))
    return found


def is_default(statement: Statement, semantics: Semantics, losers: Collection[str]) -> bool:
    """`losers` are the labels that some `prefer` in force ranks below another."""
    if statement.default or statement.label in losers:
        return True
    return semantics == "defeasible" and not all(is_literal(p) or is_test(p) for p in conjuncts(statement.formula))


def effective(semantics: Semantics, has_defaults: bool) -> Semantics:
    """A theory with a default is read as rules."""
    return "rules" if semantics == "classical" and has_defaults else semantics
