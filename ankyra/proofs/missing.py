"""The fewest facts that would settle an open question. The claim itself does not count as one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product

from ankyra.backend import Open, Premise
from ankyra.language.evaluate import Scenario
from ankyra.language.formulas import FALSE, App, Compare, Domain, Expr, Not, Var, conjuncts, substitute
from ankyra.language.guards import Guards
from ankyra.language.horn import is_open
from ankyra.language.names import constants
from ankyra.language.rules import Rule, atom_of, is_literal, rules_of
from ankyra.language.sorts import members_of, term_of
from ankyra.language.theory import BOOL, Signature, Symbol
from ankyra.solving.prover import Finding, Prover

MOST_FACTS = 3
MOST_CANDIDATES = 400
MOST_TRIES = 40


def _supposing(prover: Prover, facts: Sequence[Premise]) -> tuple[Premise, ...]:
    return (*prover.premises, *facts)


def _individuals(domain: Domain | None, names: Mapping[str, str], signature: Signature) -> list[Expr]:
    members = members_of(domain, signature)
    if members is not None:
        return list(map(term_of, members[:MOST_CANDIDATES]))
    return [App(name) for name, sort in names.items() if sort == domain and is_open(sort, signature)]


def candidate_facts(symbols: Sequence[Symbol], signature: Signature, model: Scenario) -> Iterator[Expr]:
    """Ground literals about named individuals. An unknown number is offered the value that it has in the model."""
    names = {symbol.name: symbol.result for symbol in symbols if not symbol.arguments}
    for symbol in symbols:
        for args in product(*(_individuals(sort, names, signature) for sort in symbol.arguments)):
            cell = App(symbol.name, args)
            if symbol.result == BOOL:
                yield from (cell, Not(cell))
            elif members_of(symbol.result, signature) is not None:
                yield from (Compare("=", cell, value) for value in _individuals(symbol.result, names, signature))
            elif signature.sorts[symbol.result].numeric:
                yield Compare("=", cell, term_of(model.value(cell)))


class ClassicalSearch:
    """Facts that settle the goal are false in every scenario against it, so those scenarios guide the search."""

    def __init__(self, prover: Prover, candidates: Sequence[Expr]) -> None:
        self.prover = prover
        self.facts = [Premise("", fact) for fact in candidates]

    def smallest(self, goal: Expr, against: Scenario) -> list[Expr] | None:
        self._goal, self._tries, self._impossible = goal, 0, list[frozenset[int]]()
        self._useful = [number for number, fact in enumerate(self.facts) if fact.formula != goal]
        self._false_in = [self._false(against)]
        for size in range(1, MOST_FACTS + 1):
            if found := self._extend(frozenset(), size, set()):
                return [self.facts[number].formula for number in sorted(found)]
        return None

    def _false(self, scenario: Scenario) -> set[int]:
        return {number for number in self._useful if not scenario.value(self.facts[number].formula)}

    def _extend(self, chosen: frozenset[int], room: int, seen: set[frozenset[int]]) -> frozenset[int] | None:
        if chosen in seen or self._tries > MOST_TRIES or any(facts <= chosen for facts in self._impossible):
            return None
        seen.add(chosen)
        if not (standing := [false for false in self._false_in if false.isdisjoint(chosen)]):
            self._tries += 1
            premises = _supposing(self.prover, [self.facts[number] for number in chosen])
            outcome = self.prover.prove(self._goal, premises).outcome
            if not isinstance(outcome, Open):
                if not self.prover.prove(FALSE, premises).follows:
                    return chosen
                self._impossible.append(chosen)
                return None
            if not outcome.scenario:
                return None
            standing = [self._false(outcome.scenario)]
            self._false_in += standing
        options = set() if not room else set.intersection(*standing) if room == 1 else min(standing, key=len)
        return next(filter(None, (self._extend(chosen | {number}, room - 1, seen) for number in sorted(options))), None)


class BackwardSearch:
    """Where rules fire forward only: the unmet conditions of the rules that would conclude the goal."""

    def __init__(self, prover: Prover, guards: Guards) -> None:
        self.prover, self.guards = prover, guards
        self.rules = [r for premise in prover.premises for r in rules_of(premise.formula) or () if r.conditions]
        self._met: dict[Expr, Finding] = {}

    def smallest(self, goal: Expr) -> list[Expr] | None:
        literals = conjuncts(goal)
        if not all(map(is_literal, literals)):
            return None
        self._names = constants([goal, *(premise.formula for premise in self.prover.premises)], self.guards.signature)
        options = [self._unmet(literals)]
        for option in options:
            for literal in option:
                others = [other for other in option if other != literal]
                for conditions in self._ways(literal):
                    facts = self._unmet([*others, *conditions])
                    if facts and goal not in facts and facts not in options and len(options) < MOST_TRIES:
                        options.append(facts)
            if any(len(facts) == 1 for facts in options[1:]):
                break
        for facts in sorted((facts for facts in options if facts != [goal]), key=len)[: MOST_TRIES // 4]:
            premises = _supposing(self.prover, [Premise("", fact) for fact in facts])
            if not self.prover.prove(FALSE, premises).follows and self.prover.prove(goal, premises).follows:
                return facts
        return None

    def _unmet(self, literals: Sequence[Expr]) -> list[Expr]:
        for literal in literals:
            if literal not in self._met:
                self._met[literal] = self.prover.prove(literal)
        return [literal for literal in dict.fromkeys(literals) if not self._met[literal].follows]

    def _ways(self, literal: Expr) -> Iterator[list[Expr]]:
        for rule in self.rules:
            if (bound := _match(rule, literal)) is not None:
                loose = [binder for binder in rule.binders if binder.name not in bound]
                values = [_individuals(binder.domain, self._names, self.guards.signature) for binder in loose]
                for terms in islice(product(*values), MOST_TRIES):
                    bindings = {**bound, **{binder.name: term for binder, term in zip(loose, terms, strict=True)}}
                    conditions = [self.guards.formula(substitute(c, bindings), {}) for c in rule.conditions]
                    if all(map(is_literal, conditions)):
                        yield conditions


def _match(rule: Rule, literal: Expr) -> dict[str, Expr] | None:
    if type(rule.conclusion) is not type(literal):
        return None
    head, atom = atom_of(rule.conclusion), atom_of(literal)
    if (head.name, len(head.args)) != (atom.name, len(atom.args)):
        return None
    bound: dict[str, Expr] = {}
    for pattern, value in zip(head.args, atom.args, strict=True):
        if (bound.setdefault(pattern.name, value) if isinstance(pattern, Var) else pattern) != value:
            return None
    return bound
