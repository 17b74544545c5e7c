"""Formulas seen as connectives over atoms, where a comparison or a quantified formula is an atom too."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from ankyra.language.formulas import (
    FALSE,
    TRUE,
    And,
    App,
    Compare,
    Distinct,
    Exists,
    Expr,
    Forall,
    Iff,
    Implies,
    In,
    Not,
    Num,
    Or,
    Truth,
    Xor,
    children,
    negation,
    rebuild,
    walk,
)
from ankyra.language.guards import Guards, all_of, any_of, connect

CONNECTIVES = Not | And | Or | Implies | Iff | Xor


def normal(node: Expr) -> Expr:
    """One spelling for each equality, outside quantifiers."""
    match node:
        case App():
            return node
        case Compare("=" | "!=" as op, left, right):
            if left == right:
                return Truth(op == "=")
            left, right = sorted(
                (left, right), key=lambda side: (isinstance(side, Num), not children(side), repr(side))
            )
            return Compare("=", left, right) if op == "=" else Not(Compare("=", left, right))
        case In(term, tuple() as members):
            return any_of(normal(Compare("=", term, member)) for member in members)
        case Distinct():
            return all_of(normal(Compare("!=", left, right)) for left, right in combinations(node.parts, 2))
        case Not():
            return negation(normal(node.body))
    return rebuild(node, normal) if isinstance(node, CONNECTIVES) else node


def signed_atoms(node: Expr, true: bool = True) -> Iterator[tuple[Expr, bool]]:
    """Each atom, with every sign under which it counts."""
    match node:
        case Not():
            yield from signed_atoms(node.body, not true)
        case And() | Or():
            for part in node.parts:
                yield from signed_atoms(part, true)
        case Implies():
            yield from signed_atoms(node.left, not true)
            yield from signed_atoms(node.right, true)
        case Iff() | Xor():
            for atom in atoms_of(children(node)):
                yield from ((atom, True), (atom, False))
        case Truth():
            pass
        case _:
            yield node, true


def atoms_of(formulas: Iterable[Expr]) -> list[Expr]:
    return list({atom: None for formula in formulas for atom, _ in signed_atoms(formula)})


def as_literal(node: Expr) -> tuple[Expr, bool] | None:
    atom, true = (node.body, False) if isinstance(node, Not) else (node, True)
    return None if isinstance(atom, CONNECTIVES | Truth) else (atom, true)


def asserted(node: Expr) -> list[Expr]:
    """The formula as a list of things that all hold."""
    match node:
        case And():
            return [inner for part in node.parts for inner in asserted(part)]
        case Not(Or(parts)):
            return [inner for part in parts for inner in asserted(negation(part))]
        case Not(Implies(left, right)):
            return asserted(left) + asserted(negation(right))
    return [node]


def simplify(node: Expr, known: Mapping[Expr, bool], used: list[Expr]) -> Expr:
    """What is left of the formula. The known atoms that mattered are appended to `used`."""
    start = len(used)
    match node:
        case Not():
            return negation(simplify(node.body, known, used))
        case And() | Or():
            decisive, parts = Truth(isinstance(node, Or)), []
            for part in node.parts:
                before = len(used)
                parts.append(simplify(part, known, used))
                if parts[-1] == decisive:
                    del used[start:before]
                    return decisive
            return any_of(parts) if decisive.value else all_of(parts)
        case Implies():
            if (left := simplify(node.left, known, used)) == FALSE:
                return TRUE
            before = len(used)
            if (right := simplify(node.right, known, used)) == TRUE:
                del used[start:before]
            return negation(left) if right == FALSE else connect(node, left, right)
        case Iff() | Xor():
            return connect(node, simplify(node.left, known, used), simplify(node.right, known, used))
    if (value := known.get(node)) is None:
        return node
    used.append(node)
    return Truth(value)


def substitutions(atoms: Iterable[Expr], guards: Guards) -> Iterator[Expr]:
    """For each equality among the atoms, that equals can stand for equals in the others."""
    ground = [atom for atom in atoms if not isinstance(atom, Forall | Exists)]
    if not any(isinstance(atom, Compare) for atom in ground):
        return
    # Only an atom whose terms need no guard means the same when it is written alone.
    ground = [atom for atom in ground if guards.formula(atom, {}) == atom]
    for equality in ground:
        if isinstance(equality, Compare) and equality.op == "=":
            for old, new in ((equality.left, equality.right), (equality.right, equality.left)):
                for atom in ground:
                    if atom is not equality and not isinstance(old, Num) and old in walk(atom):
                        yield Implies(equality, Iff(atom, normal(guards.formula(_replace(atom, old, new), {}))))


def _replace(node: Expr, old: Expr, new: Expr) -> Expr:
    return new if node == old else rebuild(node, lambda child: _replace(child, old, new))
