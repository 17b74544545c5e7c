"""Outside classical logic, "has a badge" becomes one predicate, since a rule cannot conclude that something exists."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from ankyra.language.formulas import And, App, Exists, Expr, Var, rebuild, walk


def _indefinite(node: Expr) -> tuple[App, frozenset[str]] | None:
    """The relation and the classes of `exists y. badge(y) and have(x, y)`."""
    match node:
        case Exists((binder,), And((*classes, App(_, (_, *_, last)) as relation))) if last == Var(binder.name):
            names = [atom.name for atom in classes if isinstance(atom, App) and atom.args == (last,)]
            if len(names) == len(classes) and last not in relation.args[:-1]:
                return relation, frozenset(names)
    return None


def folded(formulas: Sequence[Expr]) -> list[Expr]:
    """A relation is folded only where nothing is lost: the text uses it and its objects' nouns in no other way."""
    elsewhere: Counter[str] = Counter()
    objects: defaultdict[str, set[frozenset[str]]] = defaultdict(set)
    for node in (node for formula in formulas for node in walk(formula)):
        if isinstance(node, App) and node.args:
            elsewhere[node.name] += 1
        elif found := _indefinite(node):
            objects[found[0].name].add(found[1])
            elsewhere.subtract([found[0].name, *found[1]])
    foldable = {
        relation
        for relation, kinds in objects.items()
        if not any(elsewhere[name] for name in frozenset({relation}).union(*kinds))
        and all(one.isdisjoint(other) for one, other in combinations(kinds, 2))
    }

    def fold(node: Expr) -> Expr:
        if (found := _indefinite(node)) and found[0].name in foldable:
            return App("_".join([found[0].name, "some", *sorted(found[1])]), found[0].args[:-1])
        return rebuild(node, fold)

    return [fold(formula) for formula in formulas]
