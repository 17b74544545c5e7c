"""A case's statements read as rules that fire forward."""

from __future__ import annotations

from functools import cached_property

from ankyra.language.formulas import FALSE, Expr, negation
from ankyra.language.names import constants
from ankyra.language.rules import rules_of
from ankyra.verification.case import Case, need
from ankyra.verification.closure import Grounder
from ankyra.verification.defaults import Defaults


class Forward:
    def __init__(self, case: Case) -> None:
        assert case.question
        self.case, self.closed = case, case.semantics == "closed"
        formulas = [*(axiom.formula for axiom in case.axioms.values()), *case.question.formulas]
        self.grounder = Grounder(case.signature, constants(formulas, case.signature))

    @cached_property
    def derived(self) -> set[Expr]:
        rules, derived = [], set[Expr]()
        for label, axiom in self.case.axioms.items():
            found = rules_of(self.case.guarded(axiom.formula))
            need(found is not None, f"{label} is neither a fact nor a rule")
            rules += [(label, rule) for rule in found or ()]
        if defaults := {label for label, axiom in self.case.axioms.items() if axiom.default}:
            return Defaults(self.grounder, rules, defaults, self.case.preferences).holding()
        if self.closed:
            return self.grounder.closed_world(rules)
        self.grounder.saturate(rules, derived, closed=False)
        return derived

    def holds(self, goal: Expr) -> bool:
        return self.grounder.holds(goal, True, self.derived, self.closed)

    @property
    def clashes(self) -> bool:
        return FALSE in self.derived or any(negation(literal) in self.derived for literal in self.derived)
