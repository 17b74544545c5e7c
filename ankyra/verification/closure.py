"""What rules give outside classical logic, straight from the definitions.

An absence, or a default that nothing overrides, has no short proof: the checker must derive everything itself.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from ankyra.errors import Declined, LimitReached
from ankyra.language.evaluate import Names
from ankyra.language.formulas import (
    FALSE,
    And,
    App,
    Binder,
    Compare,
    Exists,
    Expr,
    Forall,
    Iff,
    Implies,
    In,
    Not,
    Num,
    Or,
    Var,
    Xor,
    free_variables,
    negation,
    substitute,
)
from ankyra.language.rules import Rule, atom_of
from ankyra.language.sorts import contains, members_of, term_of
from ankyra.language.strata import strata
from ankyra.language.theory import INFINITE_NUMBERS, Signature

MOST_MATCHES = 2_000_000
Bindings = dict[str, Expr]


@dataclass(frozen=True, slots=True)
class Instance:
    label: str
    conclusion: Expr
    conditions: frozenset[Expr]


def match(pattern: Expr, literal: Expr, bound: Mapping[str, Expr]) -> Bindings | None:
    """Arguments that have to be computed match anything."""
    if pattern == FALSE or _key(pattern) != _key(literal):
        return None
    found = dict(bound)
    for term, value in zip(atom_of(pattern).args, atom_of(literal).args, strict=True):
        if isinstance(term, Var):
            term = found.setdefault(term.name, value)
        if term != value and not free_variables(term):
            return None
    return found


def _key(literal: Expr) -> tuple[bool, str, int]:
    return (
        (True, "", 0)
        if literal == FALSE
        else (isinstance(literal, Not), atom_of(literal).name, len(atom_of(literal).args))
    )


class Grounder:
    """`names` has each name of the theory and the question, with its sort."""

    def __init__(self, signature: Signature, names: Mapping[str, str]) -> None:
        self.signature, self.names, self.exact = signature, names, Names(signature)
        self.matches = 0

    def members(self, binder: Binder, numbers: Iterable[Num] | None = None) -> list[Expr]:
        if (members := members_of(binder.domain, self.signature)) is not None:
            self._spend(len(members))
            return list(map(term_of, members))
        if (sort := self.signature.sorts[str(binder.domain)]).numeric:
            if numbers is None:
                raise Declined("a variable that ranges over numbers")
            return [number for number in numbers if contains(sort, number.value)]
        return [App(name) for name, sort in self.names.items() if sort == binder.domain]

    def _spend(self, work: int) -> None:
        self.matches += work
        if self.matches > MOST_MATCHES:
            raise LimitReached("more rule instances than it goes through")

    def joins(self, conditions: Sequence[Expr], index: Mapping[object, Iterable[Expr]]) -> list[Bindings]:
        found: list[Bindings] = [{}]
        for condition in conditions:
            literals = list(index.get(_key(condition), ()))
            self._spend(1 + len(found) * len(literals))
            found = [more for b in found for literal in literals if (more := match(condition, literal, b)) is not None]
        return found

    def ground(self, literal: Expr, bindings: Mapping[str, Expr]) -> Expr:
        if literal == FALSE:
            return literal
        atom = atom_of(literal)
        found = App(atom.name, tuple(term_of(self.exact.value(substitute(term, bindings))) for term in atom.args))
        return found if atom is literal else Not(found)

    def passes(self, rule: Rule, bindings: Mapping[str, Expr]) -> bool:
        tests = [In(Var(binder.name), binder.domain or ()) for binder in rule.binders] + list(rule.tests)
        try:
            return all(self.exact.value(substitute(test, bindings)) for test in tests)
        except ZeroDivisionError:
            return False

    def completions(self, rule: Rule, bindings: Bindings) -> Iterator[Bindings]:
        """Values for the variables that no condition has bound."""
        loose = [binder for binder in rule.binders if binder.name not in bindings]
        if not loose:
            yield bindings
            return
        equations = [(t.left, t.right) for t in rule.tests if isinstance(t, Compare) and t.op == "="]
        for variable, term in [*equations, *(pair[::-1] for pair in equations)]:
            if isinstance(variable, Var) and variable.name not in bindings and free_variables(term) <= bindings.keys():
                with suppress(ZeroDivisionError):
                    value = term_of(self.exact.value(substitute(term, bindings)))
                    yield from self.completions(rule, {**bindings, variable.name: value})
                return
        binder = min(loose, key=lambda binder: binder.domain in INFINITE_NUMBERS)
        for value in self.members(binder):
            yield from self.completions(rule, {**bindings, binder.name: value})

    def saturate(self, rules: Sequence[tuple[str, Rule]], derived: set[Expr], closed: bool) -> set[Instance]:
        """Fires the rules until nothing is new, adding to `derived`."""
        instances: set[Instance] = set()
        index = indexed(derived)
        while True:
            before = len(derived)
            for label, rule in rules:
                needed = [c for c in rule.conditions if not (closed and isinstance(c, Not))]
                absent = [negation(c) for c in rule.conditions if closed and isinstance(c, Not)]
                for bindings in (b for found in self.joins(needed, index) for b in self.completions(rule, found)):
                    if self.passes(rule, bindings):
                        conditions = frozenset(self.ground(condition, bindings) for condition in needed)
                        if conditions <= derived and derived.isdisjoint(self.ground(a, bindings) for a in absent):
                            conclusion = self.ground(rule.conclusion, bindings)
                            instances.add(Instance(label, conclusion, conditions))
                            derived.add(conclusion)
                            index[_key(conclusion)].add(conclusion)
            if len(derived) == before:
                return instances

    def closed_world(self, rules: Sequence[tuple[str, Rule]]) -> set[Expr]:
        levels = strata(rule for _, rule in rules)
        if levels is None:
            raise Declined("negation that is not stratified")
        layers, derived = defaultdict(list), set[Expr]()
        for label, rule in rules:
            head = rule.conclusion
            layers[levels[head.name, len(head.args)] if isinstance(head, App) else len(rules)].append((label, rule))
        for level in sorted(layers):
            self.saturate(layers[level], derived, closed=True)
        return derived

    def holds(self, node: Expr, true: bool, derived: set[Expr], closed: bool) -> bool:
        """Do the derived literals give the formula, or with `true` false its denial?"""
        self._spend(1)
        match node:
            case App():
                atom = self.ground(node, {})
                return atom in derived if true else Not(atom) in derived or (closed and atom not in derived)
            case Not():
                return self.holds(node.body, not true, derived, closed)
            case Implies():
                return self.holds(Or((Not(node.left), node.right)), true, derived, closed)
            case Iff(left, right) | Xor(left, right):
                right = right if isinstance(node, Iff) == true else Not(right)
                return self.holds(Or((And((left, right)), And((Not(left), Not(right))))), True, derived, closed)
            case And() | Or():
                parts: Iterable[Expr] = node.parts
            case Forall() | Exists():
                numeric = any(binder.domain in INFINITE_NUMBERS for binder in node.binders)
                if numeric and isinstance(node, Forall) == true and not closed:
                    return False  # nothing is derived for every number
                names = [binder.name for binder in node.binders]
                # A variable ranges over the numbers that are derived, as it does over the names.
                numbers = {
                    t for each in derived if numeric and each != FALSE for t in atom_of(each).args if isinstance(t, Num)
                }
                values = product(*(self.members(binder, numbers) for binder in node.binders))
                parts = (substitute(node.body, dict(zip(names, terms, strict=True))) for terms in values)
            case _:
                return self.exact.value(node) == true
        every = isinstance(node, And | Forall) == true
        return (all if every else any)(self.holds(part, true, derived, closed) for part in parts)


def indexed(literals: Iterable[Expr]) -> dict[object, set[Expr]]:
    index: dict[object, set[Expr]] = defaultdict(set)
    for literal in literals:
        index[_key(literal)].add(literal)
    return index
