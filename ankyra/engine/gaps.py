"""What stands between a question and a definite answer."""

from __future__ import annotations

from functools import lru_cache

from ankyra.backend import Conflict
from ankyra.engine.docket import Standing, changes_other_lines, label_of
from ankyra.language.formulas import negation
from ankyra.language.names import symbols_in
from ankyra.language.printer import show
from ankyra.language.theory import Question, Symbol, Theory
from ankyra.language.words import listed
from ankyra.result import Gap
from ankyra.solving.bases import Basis
from ankyra.solving.questions import Decision


class Mentions:
    """The symbols of each premise are kept, so that a large theory's formulas are walked once."""

    def __init__(self, theory: Theory) -> None:
        self.signature = theory.signature
        self._of = lru_cache(maxsize=None)(lambda premise: symbols_in([premise.formula], self.signature))

    def unmatched(self, question: Question, basis: Basis) -> list[Gap]:
        wanted: dict[Symbol, None] = dict.fromkeys(symbols_in(question.formulas, self.signature))
        for premise in basis.premises:
            if not wanted:
                break
            for symbol in self._of(premise):
                wanted.pop(symbol, None)
        names = [f"`{symbol.name}`" for symbol in wanted]
        return [Gap("target_unmatched", f"no statement mentions {listed(names, 'or')}")] if names else []


def conflict_gaps(conflicts: list[Conflict]) -> list[Gap]:
    messages = (
        f"{c.rule.label} gives {show(c.literal)} and {c.rival.label} gives {show(negation(c.literal))}; neither wins"
        if c.rule is not c.rival
        else f"{c.rule.label} would be broken by what the defaults give"
        for c in conflicts
    )
    return [Gap("undecided_conflict", message) for message in dict.fromkeys(messages)]


def omission(
    standing: Standing, decision: Decision, classical: bool, unread: int, malformed: int, literal: bool
) -> Gap | None:
    """Why the answer cannot stand while something of the text is left out."""
    if literal and unread:
        return Gap(
            "incomplete_theory", "a sentence that is not read could change any answer; a model can read it (--model)"
        )
    if blocking := [label_of(proposal) for proposal in standing.dropped if changes_other_lines(proposal)]:
        return Gap("incomplete_theory", f"the question cannot be answered without {listed(blocking)}")
    if not (decision.definite and (standing.dropped or unread or malformed)):
        return None
    if isinstance(decision.answer, list) or any(finding.rests_on_absence(classical) for finding in decision.findings):
        causes = [f"{label_of(proposal)} is not in force" for proposal in standing.dropped]
        causes += ["a proposal was malformed"] * bool(malformed) + ["a sentence is unread"] * bool(unread)
        return Gap("incomplete_theory", f"a further premise could overturn this answer, and {listed(causes)}")
    return None
