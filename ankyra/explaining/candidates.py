"""Hypotheses made from the theory's own words. Whether one explains anything is for the solver to say."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Literal, NamedTuple

from ankyra.errors import LimitReached
from ankyra.explaining.findings import Kind
from ankyra.language.formulas import (
    TRUE,
    And,
    App,
    Binder,
    Compare,
    Expr,
    Forall,
    Implies,
    Not,
    Var,
    children,
    conjunction,
    conjuncts,
    disjunction,
    negation,
    substitute,
    walk,
)
from ankyra.language.rules import atom_of, is_literal, rules_of
from ankyra.language.theory import Statement
from ankyra.probe import Probe, Query

MOST_INSTANCES = 12
MOST_OF_A_KIND = 160


@dataclass(frozen=True, slots=True)
class Candidate:
    """It `adds` formulas and `overrides` statements, of which it `keeps` a weaker form.

    Its `size` is the atoms that it supposes, with one more for a rule's exception and three for a statement given up.
    """

    kind: Kind
    adds: tuple[Expr, ...]
    size: int
    overrides: tuple[str, ...] = ()
    keeps: tuple[Expr, ...] = ()
    origin: Literal["solver", "model"] = "solver"

    def query(self, claim: Expr, also: Sequence[Expr] = ()) -> Query:
        return Query(claim, (*self.keeps, *self.adds, *also), self.overrides)


def size_of(*formulas: Expr) -> int:
    def size(node: Expr) -> int:
        return 1 if isinstance(node, App | Compare) else sum(map(size, children(node)))

    return sum(map(size, formulas))


class General(NamedTuple):
    binders: tuple[Binder, ...]
    conditions: tuple[Expr, ...]
    consequence: Expr

    def applied(self, case: Mapping[str, Expr]) -> Expr:
        body = Implies(conjunction(self.conditions), self.consequence) if self.conditions else self.consequence
        return substitute(body, case)


def as_rule(formula: Expr) -> General | None:
    binders: tuple[Binder, ...] = ()
    while isinstance(formula, Forall):
        binders, formula = binders + formula.binders, formula.body
    if binders and isinstance(formula, Implies):
        return General(binders, tuple(conjuncts(formula.left)), formula.right)
    return General(binders, (), formula) if binders else None


def instances(probe: Probe, binders: Sequence[Binder], near: Collection[Expr] = ()) -> list[dict[str, Expr]]:
    """Bindings to named individuals, those that are `near` first."""
    ranges = [probe.individuals(b.domain) if isinstance(b.domain, str) else [] for b in binders]
    tuples = islice(product(*(sorted(each, key=lambda term: term not in near) for each in ranges)), MOST_INSTANCES)
    return [{binder.name: term for binder, term in zip(binders, terms, strict=True)} for terms in tuples]


def excepting(probe: Probe, line: Statement, rule: General, when: Expr, facts: Sequence[Expr] = ()) -> Candidate:
    """The opposite of a rule holds `when` a condition does.

    The rule still binds each named case that is not known to meet the condition. Otherwise any condition at all would
    explain, by leaving every case in doubt.
    """
    binders, conditions, consequence = rule
    rest = Forall(binders, Implies(conjunction([*conditions, negation(when)]), consequence))
    opposite = Forall(binders, Implies(conjunction([*conditions, when]), negation(consequence)))
    cases = instances(probe, binders)
    met = probe.ask([Query(substitute(when, case), facts, [line.label]) for case in cases])
    bound = [rule.applied(case) for case, result in zip(cases, met, strict=True) if result.answer != "yes"]
    size = size_of(*facts, when, consequence) + 1
    return Candidate("exception", (*facts, opposite), size, (line.label,), (rest, *bound))


class Generator:
    """`known` has the ground literals that follow from the theory, and `wanted` the observations that do not."""

    def __init__(self, probe: Probe, atoms: Sequence[App], known: Sequence[Expr], wanted: Sequence[Expr]) -> None:
        self.probe, self.atoms, self.known, self.wanted = probe, atoms, known, wanted
        self.near = {node for formula in wanted for node in walk(formula)}

    def all(self, clashing: set[str]) -> list[Candidate]:
        """`clashing` has the labels of the statements that deny an observation."""
        doubted = [line for line in self.probe.statements if line.label in clashing]
        kinds = [self._facts(), self._conditions(), self._generalizations(), *map(self._revisions, doubted)]
        return list(dict.fromkeys(candidate for kind in kinds for candidate in islice(kind, MOST_OF_A_KIND)))

    def _facts(self) -> Iterator[Candidate]:
        for literal in (literal for atom in self.atoms for literal in (atom, Not(atom))):
            if literal not in self.known:
                yield Candidate("cause", (literal,), 1)

    def _conditions(self) -> Iterator[Candidate]:
        """What a rule still needs in order to fire, where that is more than one fact."""
        for line in self.probe.statements:
            try:
                rules = rules_of(line.formula) or ()
            except LimitReached:
                continue
            for rule in rules:
                for bindings in instances(self.probe, rule.binders, self.near):
                    needs = (substitute(condition, bindings) for condition in (*rule.conditions, *rule.tests))
                    unmet = tuple(dict.fromkeys(need for need in needs if need not in self.known))
                    if len(unmet) > 1 or not all(map(is_literal, unmet)):
                        yield Candidate("cause", unmet, size_of(*unmet))

    def _generalizations(self) -> Iterator[Candidate]:
        """Induction needs two cases: from one, everything known of it would be a rule."""
        x, seen = Var("x"), {*self.known, *self.wanted}
        for observed in (each for each in self.wanted if is_literal(each)):
            atom = atom_of(observed)
            sorts = self.probe.theory.signature.symbols[atom.name, len(atom.args)].arguments
            for individual, sort in zip(atom.args, sorts, strict=True):
                for trait in _traits(self.known, individual, x):
                    rule = Implies(trait, _abstracted(observed, individual, x))
                    cases = ({"x": each} for each in self.probe.individuals(sort))
                    if sum({substitute(rule.left, c), substitute(rule.right, c)} <= seen for c in cases) > 1:
                        yield Candidate("rule", (Forall((Binder("x", sort),), rule),), 2)

    def _revisions(self, line: Statement) -> Iterator[Candidate]:
        """A rule may have exceptions. Anything else may be a mistake, in whole or in part."""
        if rule := as_rule(line.formula):
            yield from self._exceptions(line, rule)
            return
        pieces = conjuncts(line.formula)
        for piece in pieces:
            denial = And((piece.left, negation(piece.right))) if isinstance(piece, Implies) else negation(piece)
            rest = tuple(other for other in pieces if other is not piece)
            yield Candidate("mistake", (denial,), size_of(denial) + 3, (line.label,), rest)

    def _exceptions(self, line: Statement, rule: General) -> Iterator[Candidate]:
        """One case, or all that share one of its traits. A trait that comes from the rule sets no case apart."""
        known = self.probe.survey(self.atoms, Query(TRUE, without=[line.label]))
        cases, spoken = instances(self.probe, rule.binders, self.near), set(walk(rule.applied({})))
        for case in cases:
            differs = disjunction(Compare("!=", Var(name), term) for name, term in case.items())
            rest = Forall(rule.binders, Implies(conjunction([*rule.conditions, differs]), rule.consequence))
            others = (rule.applied(other) for other in cases if other is not case)  # they might be the same thing
            denial = negation(substitute(rule.consequence, case))
            yield Candidate("exception", (denial,), size_of(denial) + 1, (line.label,), (rest, *others))
        near = {(name, term): None for case in cases for name, term in case.items() if term in self.near}
        for trait in dict.fromkeys(trait for name, term in near for trait in _traits(known, term, Var(name))):
            if atom_of(trait) not in spoken:
                yield excepting(self.probe, line, rule, trait)


def _traits(known: Sequence[Expr], individual: Expr, variable: Var) -> list[Expr]:
    """What is known of an individual, said of a variable."""
    return [_abstracted(literal, individual, variable) for literal in known if individual in atom_of(literal).args]


def _abstracted(literal: Expr, individual: Expr, variable: Var) -> Expr:
    atom = atom_of(literal)
    general = App(atom.name, tuple(variable if term == individual else term for term in atom.args))
    return Not(general) if isinstance(literal, Not) else general
