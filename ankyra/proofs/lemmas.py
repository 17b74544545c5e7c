"""The ground instances that a first-order proof may need."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from ankyra.errors import Declined
from ankyra.language.formulas import (
    TRUE,
    App,
    Binder,
    Exists,
    Expr,
    Forall,
    Implies,
    Not,
    Num,
    free_variables,
    negation,
    substitute,
    walk,
)
from ankyra.language.guards import unfold
from ankyra.language.horn import is_open
from ankyra.language.propositional import atoms_of, normal, signed_atoms, substitutions
from ankyra.language.sorts import contains, includes, members_of, sort_of, term_of
from ankyra.language.theory import BOOL
from ankyra.proofs.notation import Notation

MOST_LEMMAS = 4000


@dataclass(frozen=True, slots=True, eq=False)
class Lemma:
    """When `quantified` has this truth value, `formula` holds. An `equality` lemma holds in any case."""

    kind: str  # infer, witness or equality
    formula: Expr
    quantified: Expr = TRUE
    true: bool = True
    bindings: Mapping[str, Expr] = field(default_factory=dict)

    @property
    def implication(self) -> Expr:
        return Implies(self.quantified if self.true else Not(self.quantified), self.formula)


class Lemmas:
    def __init__(self, formulas: Sequence[Expr], notation: Notation) -> None:
        self.notation, self.formulas = notation, list(formulas)
        self.found: list[Lemma] = []
        self._seen: set[object] = set()
        self._universals: list[tuple[Forall | Exists, bool]] = []
        self._terms: dict[Expr, None] = {}
        for formula in formulas:
            self._meet(formula)

    def _add(self, lemma: Lemma) -> None:
        if len(self.found) >= MOST_LEMMAS:
            raise Declined("too many instances")
        if lemma.formula != TRUE:
            self.found.append(lemma)
            self._meet(lemma.formula)

    def _meet(self, formula: Expr) -> None:
        symbols = self.notation.signature.symbols
        for node in walk(formula):
            symbol = symbols.get((node.name, len(node.args))) if isinstance(node, App) else None
            if isinstance(node, Num) or (symbol and symbol.result != BOOL and not free_variables(node)):
                self._terms[node] = None
        for atom, true in signed_atoms(formula):
            if isinstance(atom, Forall | Exists) and (atom, true) not in self._seen:
                self._seen.add((atom, true))
                if isinstance(atom, Forall) == true:
                    self._universals.append((atom, true))
                else:
                    self._witness(atom, true)

    def _witness(self, node: Forall | Exists, true: bool) -> None:
        signature = self.notation.signature
        domains = [members_of(binder.domain, signature) for binder in node.binders]
        if None not in domains:
            if math.prod(len(members or ()) for members in domains) > MOST_LEMMAS:
                raise Declined("too many instances")
            self._add(self._lemma("infer", node, true, unfold(node, signature), {}))
        elif all(isinstance(binder.domain, str) for binder in node.binders):
            names = {binder.name: self.notation.fresh(str(binder.domain)) for binder in node.binders}
            self._terms.update(dict.fromkeys(names.values()))
            self._add(self._lemma("witness", node, true, substitute(node.body, names), names))

    def _lemma(self, kind: str, node: Expr, true: bool, body: Expr, bindings: Mapping[str, Expr]) -> Lemma:
        formula = normal(self.notation.guards.formula(body if true else negation(body), {}))
        return Lemma(kind, formula, node, true, bindings)

    def _values(self, binder: Binder) -> list[Expr]:
        signature = self.notation.signature
        members = members_of(binder.domain, signature)
        values = list(map(term_of, members)) if members and len(members) <= MOST_LEMMAS else []
        if not isinstance(binder.domain, str):
            return values
        sort = signature.sorts[binder.domain]
        for term in self._terms:
            if isinstance(term, Num):
                fits = sort.numeric and contains(sort, term.value)
            else:
                own, needs = sort_of(term, signature, {}), list[Expr]()
                self.notation.guards.term(term, {}, needs)
                fits = (own.root == sort.root or (own.numeric and sort.numeric)) and includes(sort, own) and not needs
            if fits and term not in values:
                values.append(term)
        if not values and is_open(binder.domain, signature):
            values.append(self.notation.fresh(sort.name))
            self._terms[values[0]] = None
        return values

    def grow(self) -> bool:
        """Adds the instances for the terms met so far. False if there are no new ones."""
        before = len(self.found)
        for node, true in self._universals[:]:
            choices = list(map(self._values, node.binders))
            if math.prod(map(len, choices)) > MOST_LEMMAS:
                raise Declined("too many instances")
            for terms in product(*choices):
                if (key := (node, terms)) not in self._seen:
                    self._seen.add(key)
                    bindings = {binder.name: term for binder, term in zip(node.binders, terms, strict=True)}
                    self._add(self._lemma("infer", node, true, substitute(node.body, bindings), bindings))
        atoms = atoms_of([*self.formulas, *(lemma.formula for lemma in self.found)])
        for formula in substitutions(atoms, self.notation.guards):
            if formula not in self._seen:
                self._seen.add(formula)
                self._add(Lemma("equality", formula))
        return len(self.found) > before
