"""The evidence for one decision: proofs of what follows, scenarios for what does not, and what is missing."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ankyra.backend import Feature, Premise, Proved
from ankyra.errors import Declined, LimitReached
from ankyra.language.formulas import TRUE, Compare, Expr, Num, conjunction, negation
from ankyra.language.printer import show
from ankyra.language.rules import is_literal
from ankyra.language.sorts import sort_of
from ankyra.language.theory import Question
from ankyra.proofs.calculations import Calculations
from ankyra.proofs.chains import Chains
from ankyra.proofs.examples import MOST_PREMISES, Examples
from ankyra.proofs.first_order import explain_first_order
from ankyra.proofs.missing import MOST_TRIES, BackwardSearch, ClassicalSearch
from ankyra.proofs.nodes import Node, Order
from ankyra.proofs.notation import Notation
from ankyra.routing.matrix import capable, installed
from ankyra.solving.bases import Bases
from ankyra.solving.prover import Finding, Prover
from ankyra.solving.questions import Decision
from ankyra.solving.support import Shrinker

F = Feature
MOST_ARGUED = 200  # statements; a longer argument would not be read
_NOT_GROUNDED = frozenset([F.DEPENDENT_EXISTENTIAL, F.FUNCTIONS, F.NUMERIC_FUNCTIONS, F.NUMERIC_VARIABLES])


class Evidence:
    """`features` are those of the premises and the question. `refutations` are wanted only by a saved run."""

    def __init__(
        self, question: Question, decision: Decision, bases: Bases, features: frozenset[Feature], refutations: bool
    ) -> None:
        assert decision.prover
        self.question, self.decision, self.prover, self.bases = question, decision, decision.prover, bases
        self.features, self.refutations = features, refutations
        self.classical = self.prover.semantics == "classical"
        self.notation, self.order, self.chains = Notation(bases.guards.signature), Order(), Chains()
        self.examples = Examples(question, self.notation)
        self.support: set[Premise] = set()
        self.minimal = True
        self.missing: dict[str, list[Expr]] = {}  # for an answer, facts that would give it
        self._statements: dict[Premise, Node] = {}

    def build(self) -> None:
        decision, options = self.decision, [None, *self.question.options]
        findings = _each_once(sorted([*decision.findings, *decision.others], key=lambda f: options.index(f.option)))
        self._prove([finding for finding in findings if finding.follows])
        failing = [finding for finding in findings if not finding.follows]
        unknown = decision.verdict == "unsupported" and self.question.kind in ("ask", "value") and len(failing) == 2
        shown = not self.classical or self.examples.show(failing, both_sides=unknown and self.question.kind == "ask")
        if decision.definite and not shown:
            self.order.add(Node("unshown", TRUE, note="some scenarios that the answer relies on cannot be written out"))
        if unknown and len(self.prover.premises) <= MOST_PREMISES:
            with suppress(LimitReached, Declined):
                self._find_missing(*failing)

    def _helper(self, features: frozenset[Feature]) -> Prover:
        """Evidence may come from any backend. One that takes more than Horn clauses answers many small goals fast."""
        backends = capable(features | {F.NON_HORN}, "classical", installed().values())
        return replace(self.prover, backends=backends, current=0, goals=[])

    def _prove(self, findings: list[Finding]) -> None:
        prover = self.prover
        if self.classical:  # a smaller set of premises may be beyond the backend that decided the whole
            others = capable(self.features, "classical", installed().values())
            prover = replace(prover, backends=[*prover.backends, *(b for b in others if b not in prover.backends)])
        at_once = self.question.kind == "which" and len(findings) > 1 and all(map(_is_derived_literal, findings))
        if at_once:
            findings = [prover.prove(conjunction(finding.goal for finding in findings))]
        shrinker = Shrinker(prover, dict.fromkeys(self.bases.background))
        for finding, core in shrinker.shrink_all(findings):
            self.support.update(core, [finding.replaced] if finding.replaced else [])
            if finding.derivation:
                nodes = self.chains.explain(finding.goal, finding.derivation)[: -1 if at_once else None]
            else:
                nodes = [self._argue(finding.goal, core)]
            if finding.option:
                nodes[-1] = replace(nodes[-1], option=finding.option)
            for node in nodes:
                self.order.add(node)
        self.minimal = shrinker.finished

    def _argue(self, goal: Expr, core: list[Premise]) -> Node:
        """The most telling kind of proof that fits."""
        premises = (*core, *self.bases.background)
        features = self.bases.needs(premises, True) | self.bases.features[True].of_statement(negation(goal))
        node = None
        with suppress(Declined, LimitReached):
            if F.ARITHMETIC in features and features.isdisjoint([F.PREDICATES, F.FINITE]):
                node = Calculations(self.notation.guards).explain(goal, core)
            if not node and F.FINITE not in features and len(core) <= MOST_ARGUED:
                node = explain_first_order(goal, premises, self.notation, self.prover.sessions.limits)
        if node:
            return node if node.conclusion == goal else Node("infer", goal, (node,))
        stated = (self._statements.setdefault(p, Node("statement", p.formula, rule=p)) for p in premises)
        node = Node("search" if F.FINITE in features else "solver", goal, tuple(stated))
        if self.refutations:
            with suppress(Declined, LimitReached):
                node.refutation = self._helper(features).call(lambda session: session.refutation(goal, premises))
                node.kind = "search"
        return node

    def _find_missing(self, first: Finding, second: Finding) -> None:
        """From the findings of a claim and its denial, or of two values of a term."""
        sides = [("yes", first.goal, first, second), ("no", second.goal, second, first)]
        if self.question.kind == "value" and isinstance(goal := negation(first.goal), Compare):
            value = self.notation.member(goal.right, sort_of(goal.left, self.notation.signature, {}), {})
            sides = [(str(value.value) if isinstance(value, Num) else show(value), goal, second, first)]
        tries = MOST_TRIES // 4 if self.features & _NOT_GROUNDED else MOST_TRIES
        for answer, claim, against, towards in sides:
            facts = None
            if not self.classical:
                facts = BackwardSearch(self.prover, self.bases.guards).smallest(claim)
            elif against.scenario and towards.scenario:
                helper = self._helper(self.features)
                facts = ClassicalSearch(helper, claim, against.scenario, towards.scenario, tries).smallest()
            if facts:
                self.missing[answer] = list(map(self.notation.familiar, facts))


def _is_derived_literal(finding: Finding) -> bool:
    return isinstance(finding.outcome, Proved) and bool(finding.outcome.derive) and is_literal(finding.goal)


def _each_once(findings: Sequence[Finding]) -> list[Finding]:
    """What several options rest on belongs to none of them."""
    first: dict[object, Finding] = {}
    for finding in findings:
        key = finding.goal, finding.replaced, finding.follows
        if first.setdefault(key, finding).option != finding.option:
            first[key] = replace(first[key], option=None)
    return list(first.values())
