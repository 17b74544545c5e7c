"""Whether the checked steps and scenarios add up to the answer."""

from __future__ import annotations

from typing import Any

from ankyra.errors import Declined, LimitReached
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    Compare,
    Exists,
    Expr,
    Iff,
    Modal,
    Num,
    Truth,
    negation,
    substitute,
    walk,
)
from ankyra.language.guards import UNDEFINED, all_of
from ankyra.language.modal import Resolver, bound_by, has_modal
from ankyra.language.names import candidates, constants, in_order
from ankyra.language.sorts import name_of, sort_of
from ankyra.language.theory import Question
from ankyra.verification.case import Case, need
from ankyra.verification.forward import Forward
from ankyra.verification.steps import Line, Proof
from ankyra.verification.witnesses import Witness, witness


def check_answer(case: Case) -> None:
    result, question = case.result, case.question
    definite = result.verdict in ("supported", "refuted")
    strength = "not_proven" if not definite else "proven_under" if result.hypotheses else "proven"
    need(definite == (result.answer is not None) and result.strength == strength, "verdict, answer and strength differ")
    settled = definite or result.verdict == "contradiction"
    if not question:
        need(not settled, "there is no question")
        return
    if not case.record.evidence:
        need(not result.steps and not result.scenarios, "it has steps, but says that it has no evidence")
        case.unchecked += ["the answer: no evidence was saved"] * settled
        return
    oracle = _Evidence(case, question)
    if definite:
        need(
            result.verdict == ("refuted" if (question.kind, result.answer) == ("ask", "no") else "supported"),
            "verdict and answer differ",
        )
        oracle.check(result.answer)
    elif settled:
        need(oracle.follows(FALSE), "no step shows the contradiction")
    if settled:
        used = {label for line in oracle.proof.lines for label in line.uses if case.axioms[label].stated}
        need(used <= set(result.support) <= case.axioms.keys(), "the support is not what the steps use")


class _Evidence:
    """Answers what follows from the record alone. None where the record does not say."""

    def __init__(self, case: Case, question: Question) -> None:
        self.case, self.question, self.log = case, question, list[Any]()
        self.forward = Forward(case)
        if case.result.answer is not None and case.semantics != "classical":
            need(question.kind != "value" and not any(map(has_modal, question.formulas)), "the question is classical")
        self.named = [*(axiom.formula for axiom in case.axioms.values()), *question.formulas]
        asked = question.formulas[0]
        self.candidates = (
            candidates(asked.binders[0], self.named, case.signature)
            if question.kind == "which" and isinstance(asked, Exists)
            else []
        )
        self.names = constants(self.named, case.signature)  # before any step names a witness
        self.witnesses: list[Witness] = []
        self.incomplete = any(step.kind == "unshown" for step in case.result.steps)
        replaced = {node.label for formula in question.formulas for node in walk(formula) if isinstance(node, Modal)}
        for number, example in enumerate(case.result.scenarios, 1):
            try:
                self.witnesses.append(witness(case, example))
            except (Declined, LimitReached) as error:
                case.unchecked.append(f"scenario {number}: {error}")
                self.incomplete = True
            else:
                breaks = self.witnesses[-1].breaks
                need(breaks <= replaced, f"scenario {number} breaks {min(breaks - replaced, default='')}")
        self.proof = Proof(case, self.forward)
        for step in case.result.steps:
            self.proof.check(step)
        self.proved: dict[Expr, list[Line]] = {}
        for line in self.proof.lines:
            if not line.supposing:
                self.proved.setdefault(line.conclusion, []).append(line)
        self.resolver = Resolver(case.guards, self)
        self.by_default = False

    def follows(self, goal: Expr, without: str = "") -> bool | None:
        """`log` gets an entry wherever a further statement could overturn the answer."""
        goal = self.case.guarded(goal)
        if goal == TRUE:
            return True
        if line := next((line for line in self.proved.get(goal, ()) if without not in line.uses), None):
            self.by_default |= line.by_default
            self.log += [goal] * line.by_absence
            return True
        if not self.proof.classical:
            return None if self.forward.holds(goal) else False
        if any(each.breaks <= {without} and not each.value(goal) for each in self.witnesses):
            self.log.append(goal)
            return False
        return None

    def replaces(self, label: str, formula: Expr) -> bool | None:
        need(label in self.case.axioms, f"{label} is not in force")
        self.log.append(label)
        return self.follows(Iff(self.case.axioms[label].formula, formula), label)

    def extreme(self, term: Expr, guard: Expr, lowest: bool) -> Expr | None:
        self.log.append(term)
        values: list[Any] = [each.value(term) for each in self.witnesses if not each.breaks and each.value(guard)]
        if not values:
            return UNDEFINED if self.follows(negation(guard)) else None
        best = min(values) if lowest else max(values)
        return Num(best) if self.follows(bound_by(term, guard, lowest, best)) else None

    def _settles(self, formula: Expr, wanted: bool, what: str) -> None:
        goal = self.resolver.formula(formula)
        found = None if has_modal(goal) else goal.value if isinstance(goal, Truth) else self.follows(goal)
        need(found != (not wanted), f"the evidence shows the opposite of {what}")
        need(found is not None or (self.incomplete and (has_modal(formula) or not wanted)), f"no evidence shows {what}")

    def check(self, answer: str | list[str] | None) -> None:
        question, case = self.question, self.case
        asked = question.formulas[0]
        if question.kind == "ask":
            need(answer in ("yes", "no"), "the answer is neither yes nor no")
            self._settles(asked if answer == "yes" else negation(asked), True, "the answer")
        elif question.kind == "value":
            need(isinstance(answer, str), "the answer is not a value")
            self._value(asked, str(answer))
        elif question.kind == "choose":
            need(answer in question.options, "the answer is not an option")
            options = dict(zip(question.options, question.formulas, strict=True))
            for label in options.keys() - {answer}:
                self._settles(options[label], False, f"that option {label} does not follow")
            self.log.clear()
            self._settles(options[str(answer)], True, f"option {answer}")
        elif isinstance(asked, Exists):
            names = {in_order([term])[0]: term for term in self.candidates}
            need(
                isinstance(answer, list) and answer and set(answer) <= names.keys(), "the answer is not a list of names"
            )
            for name, term in names.items():
                inside = name in (answer or ())
                self._settles(substitute(asked.body, {asked.binders[0].name: term}), inside, f"the answer for {name}")
            self.log.append(question)
        need(case.result.defeasible == self.by_default, "`defeasible` is wrong")
        need(not (case.omissions and self.log), "a statement is left out, and could overturn this answer")

    def _value(self, asked: Expr, answer: str) -> None:
        case = self.case
        term, guard = self.resolver.term(asked)
        if has_modal(term):
            need(self.incomplete, "no evidence shows the answer")
            return
        sort, value = sort_of(asked, case.signature, {}), case.term(answer)
        if isinstance(value, Num):
            fits = sort.numeric and str(name_of(value.value, sort)) == answer
        else:
            own = self.names.get(answer) or case.signature.members.get(answer)
            fits = (
                not sort.numeric and value != term and bool(own) and case.signature.sorts[own or ""].root == sort.root
            )
        need(fits or (value == term and answer in case.signature.members), "the answer is not a value of the term")
        need(self.follows(all_of([guard, Compare("=", term, value)])), "no evidence shows the answer")
