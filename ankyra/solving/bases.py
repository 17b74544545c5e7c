"""A set of statements, made ready for the backends."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from ankyra.backend import Feature, Premise
from ankyra.language.formulas import TRUE, App
from ankyra.language.guards import Guards
from ankyra.language.implicit import background, effective, is_default
from ankyra.language.rules import rules_of
from ankyra.language.strata import strata
from ankyra.language.theory import Preference, Semantics, Signature, Statement
from ankyra.routing.features import Features

Line: TypeAlias = Statement | Preference


@dataclass(frozen=True, slots=True, eq=False)
class Basis:
    premises: tuple[Premise, ...]
    semantics: Semantics
    features: frozenset[Feature]

    @property
    def classical(self) -> bool:
        return self.semantics == "classical"


class Bases:
    """Guards each line of a theory once, and derives its features once."""

    def __init__(self, signature: Signature, semantics: Semantics) -> None:
        self.semantics, self.guards = semantics, Guards(signature)
        self.features = {classical: Features(signature, classical) for classical in (True, False)}
        self.background = tuple(
            Premise(label, self.guards.formula(f, {})) for label, f in background(signature).items()
        )
        self.lines: dict[Premise, Line] = {}
        self._premises: tuple[dict[Line, Premise], ...] = {}, {}  # as strict, as a default
        self._needs: tuple[dict[Premise, frozenset[Feature]], ...] = {}, {}  # as rules, as classical

    def of(self, lines: Sequence[Line]) -> Basis:
        losers = {label for line in lines if isinstance(line, Preference) for label in line.losers}
        premises = (*self.background, *(self._premise(line, losers) for line in lines))
        has_defaults = self.semantics == "defeasible" or any(premise.default for premise in premises)
        features = {Feature.DEFAULTS} if has_defaults else set()
        if self.semantics == "closed":
            features.add(Feature.ABSENCE)
        return self._add(Basis((), effective(self.semantics, has_defaults), frozenset(features)), premises)

    def supposing(self, basis: Basis, given: Sequence[Statement]) -> Basis:
        return self._add(basis, tuple(self._premise(line, set()) for line in given)) if given else basis

    def needs(self, premises: Sequence[Premise], classical: bool) -> frozenset[Feature]:
        known, derive = self._needs[classical], self.features[classical].of_statement
        for premise in premises:
            if premise not in known:
                known[premise] = derive(premise.formula)
        return frozenset().union(*{known[premise] for premise in premises})

    def _add(self, basis: Basis, premises: tuple[Premise, ...]) -> Basis:
        features, premises = basis.features | self.needs(premises, basis.classical), basis.premises + premises
        if basis.semantics == "closed":
            formulas = (premise.formula for premise in premises if not isinstance(premise.formula, App))
            if strata(rule for formula in formulas for rule in rules_of(formula) or ()) is None:
                features |= {Feature.UNSTRATIFIED}
        return replace(basis, premises=premises, features=features)

    def _premise(self, line: Line, losers: set[str]) -> Premise:
        default = isinstance(line, Statement) and is_default(line, self.semantics, losers)
        premise = self._premises[default].get(line)
        if premise is None:
            if isinstance(line, Statement):
                premise = Premise(line.label, self.guards.formula(line.formula, {}), default)
            else:
                premise = Premise(line.label, TRUE, preference=(line.winner, *line.losers))
            self._premises[default][line], self.lines[premise] = premise, line
        return premise
