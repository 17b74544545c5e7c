"""From what follows to a verdict, for each kind of question."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction

from ankyra.backend import Conflict, Open
from ankyra.errors import Declined, LimitReached
from ankyra.language.arithmetic import Irrational
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    And,
    App,
    Compare,
    Exists,
    Expr,
    Not,
    Num,
    Truth,
    disjunction,
    negation,
    substitute,
)
from ankyra.language.guards import Guards, all_of
from ankyra.language.horn import is_open
from ankyra.language.modal import Resolver, has_modal
from ankyra.language.names import candidates, constants, in_order
from ankyra.language.printer import show
from ankyra.language.sorts import Individual, name_of, sort_of, term_of
from ankyra.language.theory import Question
from ankyra.language.words import listed
from ankyra.result import Answer, Gap, Verdict
from ankyra.solving.oracle import NotInForce, SolverOracle, value_in
from ankyra.solving.prover import Finding, Prover

VALUES_LISTED = 4


@dataclass(slots=True)
class Decision:
    verdict: Verdict
    answer: Answer = None
    gaps: list[Gap] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # what the answer stands on
    others: list[Finding] = field(default_factory=list)  # why the other options, names or answers fail
    prover: Prover | None = None
    logics: list[str] = field(default_factory=list)
    agreeing: list[str] = field(default_factory=list)  # the backends, when each was asked

    @property
    def definite(self) -> bool:
        return self.answer is not None

    def agrees_with(self, other: Decision) -> bool:
        return (self.verdict, self.answer) == (other.verdict, other.answer)


def abstain(verdict: Verdict, code: str, message: str, others: list[Finding] | None = None) -> Decision:
    return Decision(verdict, gaps=[Gap(code, message)], others=others or [])


class Inquiry:
    """One question, put to one prover. It raises `LimitReached` or `Declined` where it cannot be finished."""

    def __init__(self, question: Question, prover: Prover, guards: Guards) -> None:
        self.question, self.prover, self.signature = question, prover, guards.signature
        self.oracle = SolverOracle(prover)
        self.resolver = Resolver(guards, self.oracle)

    def decide(self) -> Decision:
        self.consistent = self.prover.prove(FALSE)
        if self.consistent.follows:
            return Decision("contradiction", findings=[self.consistent])
        kinds = {"ask": self._ask, "choose": self._choose, "which": self._which, "value": self._value}
        try:
            return kinds[self.question.kind]()
        except NotInForce as label:
            return abstain(
                "insufficient", "incomplete_theory", f"the question speaks of {label}, which is not in force"
            )

    def _take(self) -> list[Finding]:
        found, self.oracle.log = self.oracle.log, []
        return found

    def _holds(self, formula: Expr) -> bool:
        goal = self.resolver.formula(formula)
        return goal.value if isinstance(goal, Truth) else self.oracle.follows(goal)

    def _ask(self) -> Decision:
        goal = self.resolver.formula(self.question.formulas[0])
        grounds, tried, failure = self._take(), [], None
        for claim, decision in ((goal, Decision("supported", "yes")), (negation(goal), Decision("refuted", "no"))):
            if claim == TRUE:
                return replace(decision, findings=grounds)
            try:
                tried.append(self.prover.prove(claim))
            except (LimitReached, Declined) as error:
                failure = error  # the other side may still be proved
            else:
                if tried[-1].follows:
                    return replace(decision, findings=[*grounds, tried[-1]])
        if failure:
            raise failure
        return abstain("unsupported", "not_entailed", "neither the claim nor its denial follows", tried)

    def _choose(self) -> Decision:
        chosen, findings = [], []
        for label, option in zip(self.question.options, self.question.formulas, strict=True):
            if self._holds(option):
                chosen.append(label)
            findings += [replace(finding, option=label) for finding in self._take()]
        if not chosen:
            return abstain("unsupported", "no_option", "no option follows", findings)
        if len(chosen) > 1:
            return abstain("unsupported", "several_options", f"options {listed(chosen)} each follow", findings)
        own = [finding for finding in findings if finding.option == chosen[0]]
        return Decision("supported", chosen[0], findings=own, others=[f for f in findings if f.option != chosen[0]])

    def _named(self) -> list[Expr]:
        return [*(premise.formula for premise in self.prover.premises), *self.question.formulas]

    def _which(self) -> Decision:
        asked = self.question.formulas[0]
        assert isinstance(asked, Exists)
        found, findings, others = [], [], []
        for term in candidates(asked.binders[0], self._named(), self.signature):
            if self._holds(substitute(asked.body, {asked.binders[0].name: term})):
                found.append(term)
                findings += self._take()
            else:
                others += self._take()
        if not found:
            return abstain("unsupported", "no_individual", "it follows for no named individual", others)
        return Decision("supported", in_order(found), findings=findings, others=others)

    def _value(self) -> Decision:
        written = self.question.formulas[0]
        term, guard = self.resolver.term(written)
        if guard == FALSE or (guard != TRUE and not self.prover.prove(guard).follows):
            cause = "divides by zero, leaves a function's sort or takes an undefined power"
            cause = "has an extreme that is never reached" if has_modal(written) and guard == FALSE else cause
            has = "has" if guard == FALSE else "may have"
            return abstain("unsupported", "undefined", f"`{show(self.question.written[0])}` {has} no value: it {cause}")
        sort = sort_of(written, self.signature, {})
        if is_open(sort.root, self.signature):
            return self._name(term, guard)
        values, attempts = self._values(term, guard)
        names, complete = [str(name_of(value, sort)) for value in sorted(values)], attempts[-1].follows
        if complete and len(values) == 1:
            computed = isinstance(term, Num) and guard == TRUE
            return Decision("supported", names[0], findings=self._take() + ([] if computed else attempts[-1:]))
        message = (
            f"it has {len(names)} possible values: {listed(names)}" if complete else "the statements do not fix it"
        )
        found = zip(attempts, values[:2], strict=False)
        witnesses = [replace(attempt, goal=Not(Compare("=", term, term_of(value)))) for attempt, value in found]
        return abstain("unsupported", "underdetermined", message, witnesses)

    def _values(self, term: Expr, guard: Expr) -> tuple[list[Individual], list[Finding]]:
        """A few of the term's values, each from the finding beside it. The last finding follows if they are all."""
        values: list[Individual] = []
        attempts = [self.consistent]
        try:
            try:
                value_in(self.consistent, term)
            except Irrational:  # a solver that has the term before it may see more
                attempts = [self.prover.prove(negation(all_of([guard, Compare("=", term, term)])))]
            while not attempts[-1].follows and len(values) <= VALUES_LISTED:
                values.append(value_in(attempts[-1], term))
                one_of = disjunction(Compare("=", term, term_of(value)) for value in values)
                attempts.append(self.prover.prove(all_of([guard, one_of])))
        except Irrational as number:
            # With bounds it is the term's own value, and so differs from any fraction found before.
            if len(values) < 2 and not (number.bounds and (values or self._varies(term, number.bounds))):
                near = f" (about {float(number.bounds[0]):.12g})" if number.bounds else ""
                raise Declined(f"it has an irrational number{near}, and answers are exact fractions") from None
        except (LimitReached, Declined):
            if len(values) < 2:
                raise
        return values, attempts

    def _varies(self, term: Expr, bounds: tuple[Fraction, Fraction]) -> bool:
        low, high = map(Num, bounds)
        return not self.prover.prove(And((Compare("<", low, term), Compare("<", term, high)))).follows

    def _name(self, term: Expr, guard: Expr) -> Decision:
        root, value = sort_of(term, self.signature, {}).root, value_in(self.consistent, term)
        for name, sort in constants(self._named(), self.signature).items():
            alike = App(name) != term and self.signature.sorts[sort].root == root
            if alike and value_in(self.consistent, App(name)) == value:
                finding = self.prover.prove(all_of([guard, Compare("=", term, App(name))]))
                if finding.follows:
                    return Decision("supported", name, findings=[*self._take(), finding])
        return abstain("unsupported", "underdetermined", "the statements do not make it any one named individual")


def undecided_conflicts(decision: Decision) -> list[Conflict]:
    return [c for finding in decision.others if isinstance(finding.outcome, Open) for c in finding.outcome.conflicts]
