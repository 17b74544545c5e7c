"""The fewest facts that would settle an open question. The claim itself does not count as one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product

from ankyra.backend import Premise
from ankyra.language.evaluate import Scenario
from ankyra.language.formulas import (
    FALSE,
    App,
    Compare,
    Domain,
    Exists,
    Expr,
    Forall,
    Not,
    Num,
    Var,
    conjuncts,
    negation,
    substitute,
    walk,
)
from ankyra.language.guards import Guards
from ankyra.language.horn import is_open
from ankyra.language.names import constants
from ankyra.language.propositional import signed_atoms
from ankyra.language.rules import Rule, atom_of, is_literal, rules_of
from ankyra.language.sorts import members_of, term_of
from ankyra.language.theory import BOOL, Signature
from ankyra.solving.prover import Finding, Prover

MOST_FACTS = 3
MOST_CANDIDATES = 400
MOST_TRIES = 24
MOST_SETS = 2000


def _supposing(prover: Prover, facts: Sequence[Premise]) -> tuple[Premise, ...]:
    return (*prover.premises, *facts)


def _individuals(domain: Domain | None, names: Mapping[str, str], signature: Signature) -> list[Expr]:
    members = members_of(domain, signature)
    if members is not None:
        return list(map(term_of, members[:MOST_CANDIDATES]))
    return [App(name) for name, sort in names.items() if sort == domain and is_open(sort, signature)]


def _occurrences(node: Expr, true: bool) -> Iterator[tuple[App, bool]]:
    """Each use of a symbol, with its sign."""
    for atom, sign in signed_atoms(node, true):
        if isinstance(atom, Forall | Exists):
            yield from _occurrences(atom.body, sign)
            continue
        for part in walk(atom):
            if isinstance(part, App):
                signs = (sign,) if part is atom else (True, False)
                yield from ((part, each) for each in signs)


def candidate_facts(formulas: Sequence[Expr], model: Scenario) -> Iterator[Expr]:
    """Ground facts about named individuals that could clash with the formulas.

    An unknown number is offered the value that it has in the model.
    """
    signature, seen = model.signature, set[object]()
    names = constants(formulas, signature)
    for use, sign in (found for formula in formulas for found in _occurrences(formula, True)):
        symbol = signature.symbols.get((use.name, len(use.args)))
        if not symbol or is_open(symbol.result, signature):
            continue
        places = [
            [term]
            if isinstance(term, Num) or (isinstance(term, App) and not term.args and _is_name(term, names, signature))
            else _individuals(sort, names, signature)
            for term, sort in zip(use.args, symbol.arguments, strict=True)
        ]
        for args in product(*places):
            cell = App(use.name, args)
            if (key := (cell, sign and symbol.result == BOOL)) in seen:
                continue
            seen.add(key)
            if symbol.result == BOOL:
                yield Not(cell) if sign else cell
            elif members_of(symbol.result, signature) is not None:
                yield from (Compare("=", cell, value) for value in _individuals(symbol.result, names, signature))
            else:
                yield Compare("=", cell, term_of(model.value(cell)))


def _is_name(term: App, names: Mapping[str, str], signature: Signature) -> bool:
    return term.name in signature.members or is_open(names.get(term.name), signature)


class ClassicalSearch:
    """Facts that settle the goal are false in every scenario against it, so those scenarios guide the search."""

    def __init__(self, prover: Prover, goal: Expr, against: Scenario, towards: Scenario, tries: int) -> None:
        self.prover, self.goal = prover, goal
        formulas = [*(premise.formula for premise in prover.premises), negation(goal)]
        facts = islice(candidate_facts(formulas, towards), MOST_CANDIDATES)
        self.facts = [Premise("", fact) for fact in facts if fact != goal]
        self.against = [self._falsity(against)]
        self.impossible: list[frozenset[int]] = []
        self.tries = tries  # calls to the solver that are left

    def smallest(self) -> list[Expr] | None:
        for size in range(1, MOST_FACTS + 1):
            if found := self._extend(frozenset(), size, set()):
                return [self.facts[number].formula for number in sorted(found)]
        return None

    def _falsity(self, scenario: Scenario) -> Callable[[int], bool]:
        return cache(lambda number: not scenario.value(self.facts[number].formula))

    def _extend(self, chosen: frozenset[int], room: int, seen: set[frozenset[int]]) -> frozenset[int] | None:
        if chosen in seen or not self.tries or any(facts <= chosen for facts in self.impossible):
            return None
        seen.add(chosen)
        if not (standing := next((false for false in reversed(self.against) if not any(map(false, chosen))), None)):
            self.tries -= 1
            premises = _supposing(self.prover, [self.facts[number] for number in chosen])
            finding = self.prover.prove(self.goal, premises)
            if finding.follows:
                if not self.prover.prove(FALSE, premises).follows:
                    return chosen
                self.impossible.append(chosen)
                return None
            if not finding.scenario:
                return None
            standing = self._falsity(finding.scenario)
            self.against.append(standing)
        for number in range(len(self.facts) if room and len(seen) < MOST_SETS else 0):
            if self.tries and standing(number) and (found := self._extend(chosen | {number}, room - 1, seen)):
                return found
        return None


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
        for facts in sorted((facts for facts in options if facts != [goal]), key=len)[: MOST_TRIES // 3]:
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
