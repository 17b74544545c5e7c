"""The order in which a closed world settles its predicates."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ankyra.language.formulas import App, Not
from ankyra.language.rules import Rule, atom_of
from ankyra.language.theory import Key


def strata(rules: Iterable[Rule]) -> dict[Key, int] | None:
    """A level for each predicate, above those whose absence it needs. None if one depends on its own absence."""
    feeds: dict[Key, set[tuple[Key, bool]]] = defaultdict(set)
    for rule in rules:
        if isinstance(head := rule.conclusion, App):
            for condition in rule.conditions:
                atom = atom_of(condition)
                feeds[atom.name, len(atom.args)].add(((head.name, len(head.args)), isinstance(condition, Not)))
    highest = sum(absent for edges in feeds.values() for _, absent in edges)
    levels: dict[Key, int] = defaultdict(int)
    changed = list(feeds)
    while changed:
        source = changed.pop()
        for target, absent in feeds.get(source, ()):
            if (level := levels[source] + absent) > levels[target]:
                if level > highest:
                    return None
                levels[target] = level
                changed.append(target)
    return levels
