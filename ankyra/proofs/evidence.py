"""The evidence for one decision: proofs of what follows, and scenarios for what does not."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ankyra.backend import Feature, Open, Premise, Proved, Scenario
from ankyra.errors import Declined, LimitReached
from ankyra.language.formulas import TRUE, Compare, Expr, Modal, Num, conjunction, negation, walk
from ankyra.language.printer import show
from ankyra.language.rules import is_literal
from ankyra.language.sorts import sort_of
from ankyra.language.theory import Question
from ankyra.proofs.calculations import Calculations
from ankyra.proofs.chains import Chains
from ankyra.proofs.first_order import explain_first_order
from ankyra.proofs.missing import MOST_TRIES, BackwardSearch, ClassicalSearch
from ankyra.proofs.nodes import Node, Order
from ankyra.proofs.notation import Notation
from ankyra.proofs.scenarios import Vocabulary, example, tabulate
from ankyra.result import Example
from ankyra.routing.matrix import capable, installed
from ankyra.solving.bases import Bases
from ankyra.solving.prover import Finding, Prover
from ankyra.solving.questions import Decision
from ankyra.solving.support import Shrinker

F = Feature
_SLOW = frozenset([F.DEPENDENT_EXISTENTIAL, F.FUNCTIONS, F.NUMERIC_FUNCTIONS, F.NUMERIC_VARIABLES])
MOST_SCENARIOS = 40
MOST_ARGUED = 200  # a longer argument would not be read
MOST_PREMISES = 2000  # past this, a scenario is too large to show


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
        self.support: set[Premise] = set()
        self.minimal = True
        self.scenarios: list[Example] = []
        self.missing: dict[str, list[Expr]] = {}  # for an answer, facts that would give it
        self._statements: dict[Premise, Node] = {}
        self._shown: list[Scenario] = []
        self._vocabulary: Vocabulary | None = None

    def build(self) -> None:
        decision = self.decision
        findings = [*decision.findings, *decision.others]
        if self.question.kind == "choose":
            findings.sort(key=lambda finding: self.question.options.index(finding.option) if finding.option else 0)
        findings = _each_once(findings)
        self._prove([finding for finding in findings if finding.follows])
        unshown = [
            finding for finding in findings if not finding.follows and self.classical and not self._show(finding)
        ]
        if unshown and decision.definite:
            self.order.add(Node("unshown", TRUE, note="some scenarios that the answer relies on cannot be written out"))
        if decision.verdict == "unsupported" and len(self.prover.premises) <= MOST_PREMISES:
            with suppress(LimitReached, Declined):
                self._find_missing()

    def _helper(self, features: frozenset[Feature]) -> Prover:
        """Evidence may come from any backend. One that takes more than Horn clauses answers many small goals fast."""
        backends = capable(features | {F.NON_HORN}, "classical", installed().values())
        return replace(self.prover, backends=backends, current=0, goals=[])

    def _prove(self, findings: Sequence[Finding]) -> None:
        asked = {finding.goal for finding in findings}
        prover = self.prover
        if self.classical:  # a smaller set of premises may be beyond the backend that decided the whole
            others = capable(self.features, "classical", installed().values())
            prover = replace(prover, backends=[*prover.backends, *(b for b in others if b not in prover.backends)])
        shrinker = Shrinker(prover, dict.fromkeys(self.bases.background))
        if self.question.kind == "which" and all(
            isinstance(f.outcome, Proved) and f.outcome.derive and is_literal(f.goal) for f in findings
        ):
            findings = findings and [
                self.prover.prove(conjunction(f.goal for f in findings))
            ]  # one derivation serves all
        shrunk = shrinker.shrink_all(findings)
        self.minimal = shrinker.finished
        for finding, core in shrunk:
            self.support.update(core, [finding.replaced] if finding.replaced else [])
            if finding.derivation:
                nodes = self.chains.explain(finding.goal, finding.derivation)
                if self.question.kind == "which" and finding.goal not in asked:
                    nodes.pop()
            else:
                nodes = [self._argue(finding.goal, core)]
            if finding.option:
                nodes[-1] = replace(nodes[-1], option=finding.option)
            for node in nodes:
                self.order.add(node)

    def _argue(self, goal: Expr, core: list[Premise]) -> Node:
        """The most telling kind of proof that fits."""
        background = list(self.bases.background)
        features = self.bases.needs(core + background, True) | self.bases.features[True].of_statement(negation(goal))
        node = None
        with suppress(Declined, LimitReached):
            if F.ARITHMETIC in features and features.isdisjoint([F.PREDICATES, F.FINITE]):
                node = Calculations(self.notation.guards).explain(goal, core)
            if not node and F.FINITE not in features and len(core) <= MOST_ARGUED:
                node = explain_first_order(goal, core + background, self.notation, self.prover.sessions.limits)
        if node:
            return node if node.conclusion == goal else Node("infer", goal, (node,))
        premises = tuple(core + background)
        for premise in premises:
            self._statements.setdefault(premise, Node("statement", premise.formula, rule=premise))
        node = Node("solver", goal, tuple(self._statements[premise] for premise in premises))
        with suppress(Declined, LimitReached):
            helper = self._helper(features)
            if self.refutations:
                node.refutation = helper.call(lambda session: session.refutation(goal, premises))
        node.kind = "search" if F.FINITE in features or node.refutation else "solver"
        return node

    def _words_of_theory(self) -> Vocabulary:
        if not self._vocabulary:
            formulas = [*(premise.formula for premise in self.prover.premises), *self.question.formulas]
            formulas += [finding.goal for finding in (*self.decision.findings, *self.decision.others)]
            self._vocabulary = Vocabulary(formulas, self.bases.guards.signature)
        return self._vocabulary

    def _show(self, finding: Finding) -> bool:
        """Adds a scenario in which the goal fails, unless one is already there."""
        model = finding.outcome.scenario if isinstance(finding.outcome, Open) else None
        if not model or len(finding.premises) > MOST_PREMISES:
            return False
        claim = negation(finding.goal)
        with suppress(Declined, LimitReached):
            if self.question.kind == "which" and any(table.value(claim) for table in self._shown):
                return True
            if len(self.scenarios) < MOST_SCENARIOS:
                table = tabulate(
                    model, [*(premise.formula for premise in finding.premises), claim], self._words_of_theory()
                )
                self._shown += [] if finding.replaced else [table]
                self._add_scenario(example(self._caption(finding, claim), claim, table, self.notation))
                return True
        return False

    def _add_scenario(self, new: Example) -> None:
        """One table may serve several options."""
        for number, old in enumerate(self.scenarios):
            if (old.true, old.values, old.things) == (new.true, new.values, new.things):
                self.scenarios[number] = replace(old, caption=f"{old.caption}; {new.caption}")
                return
        self.scenarios.append(new)

    def _caption(self, finding: Finding, claim: Expr) -> str:
        if finding.option:
            option = self.question.formulas[self.question.options.index(finding.option)]
            kinds = {node.kind for node in walk(option) if isinstance(node, Modal)}
            return finding.option + (
                " is possible" if kinds == {"could"} else " can be false" if kinds <= {"must"} else ""
            )
        if self.question.kind == "ask" and not self.decision.definite:
            return "the claim is true" if finding is self.decision.others[-1] else "the claim is false"
        return self.notation.show(claim)

    def _find_missing(self) -> None:
        kind, open_ = self.question.kind, self.decision.others
        if kind not in ("ask", "value") or len(open_) != 2:
            return
        if not self.classical:
            backward = BackwardSearch(self.prover, self.bases.guards)
            for answer, finding in zip(("yes", "no"), open_, strict=True):
                self._note(answer, backward.smallest(finding.goal))
            return
        first, second = (finding.outcome.scenario if isinstance(finding.outcome, Open) else None for finding in open_)
        if not first or not second:
            return
        helper = self._helper(self.features)
        tries = MOST_TRIES // 4 if self.features & _SLOW else MOST_TRIES
        if kind == "ask":
            self._note("yes", ClassicalSearch(helper, open_[0].goal, first, second, tries).smallest())
            self._note("no", ClassicalSearch(helper, open_[1].goal, second, first, tries).smallest())
        elif isinstance(goal := negation(open_[0].goal), Compare):
            value = self.notation.member(goal.right, sort_of(goal.left, self.notation.signature, {}), {})
            search = ClassicalSearch(helper, goal, second, first, tries)
            self._note(str(value.value) if isinstance(value, Num) else show(value), search.smallest())

    def _note(self, answer: str, facts: list[Expr] | None) -> None:
        if facts:
            self.missing[answer] = list(map(self.notation.familiar, facts))


def _each_once(findings: Sequence[Finding]) -> list[Finding]:
    """What several options rest on belongs to none of them."""
    first: dict[object, Finding] = {}
    for finding in findings:
        key = finding.goal, finding.replaced, finding.follows
        if first.setdefault(key, finding).option != finding.option:
            first[key] = replace(first[key], option=None)
    return list(first.values())
