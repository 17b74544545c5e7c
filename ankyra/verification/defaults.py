"""Which conclusions of default rules hold, straight from the definition in docs/language.md."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import product

from ankyra.language.formulas import FALSE, App, Expr, In, Var, free_variables, negation, substitute
from ankyra.language.printer import show
from ankyra.language.rules import Rule, atom_of
from ankyra.language.theory import IS_A, Preference
from ankyra.verification.closure import Grounder, Instance, indexed, match


def _least(instances: Iterable[Instance], start: set[Expr], allowed: Callable[[Instance], bool]) -> set[Expr]:
    found, waiting = set(start), list(filter(allowed, instances))
    while new := {i.conclusion for i in waiting if i.conclusion not in found and i.conditions <= found}:
        found |= new
    return found


class Defaults:
    def __init__(
        self,
        grounder: Grounder,
        rules: Sequence[tuple[str, Rule]],
        defaults: Collection[str],
        prefer: Sequence[Preference],
    ) -> None:
        self.grounder, self.rules, self.defaults = grounder, rules, defaults
        self.instances = grounder.saturate(rules, set(), closed=False)
        self.certain = _least(self.instances, set(), lambda instance: instance.label not in defaults)
        self.preferred = {(line.winner, loser) for line in prefer for loser in line.losers}
        while more := {(a, d) for a, b in self.preferred for c, d in self.preferred if b == c} - self.preferred:
            self.preferred |= more
        self.leads = cache(self._leads)

    def beats(self, rule: str, rival: str, literal: Expr) -> bool:
        if rule not in self.defaults or rival not in self.defaults:
            return rival in self.defaults
        if (rule, rival) in self.preferred or (rival, rule) in self.preferred:
            return (rule, rival) in self.preferred
        return self.leads(rule, rival, literal) and not self.leads(rival, rule, negation(literal))

    def holding(self) -> set[Expr]:
        """Grows what is sure and shrinks what is possible, in turn, until neither changes."""
        sure, winners = set(self.certain), set[tuple[str, Expr]]()
        while (found := self._round(winners)) != (sure, winners):
            sure, winners = found
        return sure

    def _round(self, winners: set[tuple[str, Expr]]) -> tuple[set[Expr], set[tuple[str, Expr]]]:
        won = _by_literal(winners)

        def standing(i: Instance) -> bool:
            against = negation(i.conclusion)
            return against not in self.certain and not any(self.beats(rule, i.label, against) for rule in won[against])

        possible = _least(self.instances, self.certain, standing)
        live = [instance for instance in self.instances if instance.conditions <= possible]
        could = _by_literal((instance.label, instance.conclusion) for instance in live)
        strict = [instance for instance in live if instance.label not in self.defaults]
        forced = {instance.conclusion for instance in strict}
        doubted = {literal for literal in forced if literal == FALSE or negation(literal) in forced} - self.certain
        while more := {c for i in strict if i.conclusion in doubted for c in i.conditions} - self.certain - doubted:
            doubted |= more

        def unbeaten(i: Instance) -> bool:
            against = negation(i.conclusion)
            return not any(self.beats(rule, i.label, against) for rule in could[against])

        def settled(i: Instance) -> bool:
            return unbeaten(i) and i.conclusion not in doubted and negation(i.conclusion) not in possible

        sure = _least(self.instances, self.certain, settled)
        return sure, {(i.label, i.conclusion) for i in self.instances if i.conditions <= sure and unbeaten(i)}

    def _conditions(self, rule: Rule) -> list[Expr]:
        """A comparison or a narrower sort is a condition like any other, which only the same one leads to."""
        sorts = self.grounder.signature.sorts
        tests = list(rule.tests)
        for binder in rule.binders:
            domain = binder.domain or ()
            if not isinstance(domain, str) or domain == "Int" or sorts[domain].root != domain:
                tests.append(In(Var(binder.name), domain))
        conditions = list(rule.conditions)
        for test in tests:
            names = [binder.name for binder in rule.binders if binder.name in free_variables(test)]
            shape = show(substitute(test, {name: Var(str(number)) for number, name in enumerate(names)}))
            conditions.append(App(shape, tuple(map(Var, names))))
        return conditions

    def _leads(self, rule: str, rival: str, literal: Expr) -> bool:
        """Do the conditions under which `rule` concludes the literal alone make `rival` conclude its opposite?"""
        for label, way in self.rules:
            if label == rule and (bound := match(way.conclusion, literal, {})) is not None:
                anything = {binder.name: App(f"any {binder.name}") for binder in way.binders}
                supposed = {substitute(condition, {**anything, **bound}) for condition in self._conditions(way)}
                if (rival, negation(literal)) not in self._reached(supposed):
                    return False
        return True

    def _reached(self, supposed: set[Expr]) -> set[tuple[str, Expr]]:
        edges = [
            literal
            for literal in self.certain
            if isinstance(literal, App) and (literal.name, len(literal.args)) == IS_A
        ]
        facts = {label for label, rule in self.rules if not (rule.binders or rule.conditions or rule.tests)}
        reached: set[tuple[str, Expr]] = set()
        while True:
            index = indexed(supposed)
            for label, rule in self.rules:
                if label not in facts or label in self.defaults:
                    for bound in self.grounder.joins(self._conditions(rule), index):
                        loose = [binder for binder in rule.binders if binder.name not in bound]
                        for terms in product(*map(self.grounder.members, loose)):
                            bindings = {**bound, **{b.name: term for b, term in zip(loose, terms, strict=True)}}
                            reached.add((label, substitute(rule.conclusion, bindings)))
            classes = {atom_of(literal).args[1] for literal in index[False, *IS_A]}
            new = {literal for label, literal in reached if label not in facts} | {
                edge for edge in edges if edge.args[0] in classes
            }
            if new <= supposed:
                return reached
            supposed |= new


def _by_literal(pairs: Iterable[tuple[str, Expr]]) -> dict[Expr, set[str]]:
    rules: dict[Expr, set[str]] = defaultdict(set)
    for label, literal in pairs:
        rules[literal].add(label)
    return rules
