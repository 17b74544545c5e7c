"""Checks 2 to 4 for each kind of proposal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ankyra.contract.faults import Fault, shown
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.asking import asking_fault
from ankyra.contract.heuristics.claims import Claim, names_in, numbers_in
from ankyra.contract.heuristics.enumerations import Enumerations
from ankyra.contract.heuristics.facts import wording_fault
from ankyra.contract.heuristics.fit import Fit
from ankyra.contract.heuristics.generality import generality_fault
from ankyra.contract.heuristics.lifting import denial_fault, lifting_fault
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.overriding import allows_no_exception, is_about, reverses
from ankyra.contract.heuristics.passage import Passage, overlap
from ankyra.contract.heuristics.polarity import polarity_fault
from ankyra.contract.heuristics.pooling import pooling_fault
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.heuristics.suppositions import supposition_around
from ankyra.contract.source import Place, Role, Source
from ankyra.language.formulas import Num, Number, exact
from ankyra.language.printer import show
from ankyra.language.theory import Definition, Question, Theory

_NEED_THE_LANGUAGE = ("lifted_clause", "polarity", "unknown_predicate", "number_not_in_text")


class Heuristics:
    def __init__(self, theory: Theory, source: Source) -> None:
        self.source, self.prose = source, Prose(source)
        self.enumerations = Enumerations(theory.signature, self.prose)
        self.fit = Fit(self.prose, theory.signature)

    @property
    def unchecked(self) -> list[str]:
        return [] if self.prose.complete else list(_NEED_THE_LANGUAGE)

    def scrap_fault(self, place: Place) -> Fault | None:
        words = self.prose.wording.between(place.start, place.end)
        whole = len(words) == len(self.prose.passage(place).words)
        telling = sum(0.5 if word.han else 1 for word in words if word.content)
        clause = len(words) >= 3 or (len(words) == 2 and words[0].plain in lexicon.SUBJECT.split("|"))
        if words and (whole or telling >= 2 or (telling >= 1 and clause)):
            return None
        return Fault("scrap", f"{shown(self.source.text[place.start : place.end])} says too little: quote its clause")

    def claim_fault(self, claim: Claim, place: Place) -> Fault | None:
        passage = self._judged(place)
        if isinstance(passage, Fault):
            return passage
        if not self.prose.understands(passage):
            return self.fit.fault(claim, passage, place.sentences)
        asserted = self.source.describes(place) and not claim.defines
        return (
            (lifting_fault(claim, passage, self.prose.lead_in(place)) if asserted else None)
            or denial_fault(claim, passage)
            or self._number_fault(claim, passage)
            or wording_fault(claim, passage, self.prose, self.fit.symbolic)
            or (None if claim.defines else polarity_fault(claim, passage))
            or self.fit.fault(claim, passage, place.sentences)
            or generality_fault(claim, passage)
            or pooling_fault(claim, passage)
        )

    def preference_fault(self, winner: Claim, losers: Sequence[Claim], place: Place) -> Fault | None:
        """The sentence speaks of priority, or is the winning rule's own."""
        passage = self.prose.passage(place)
        if any(reverses(winner, loser, passage) for loser in losers):
            return Fault("misplaced_quote", f"{passage} gives priority to the other rule")
        if self.speaks_of_priority(place):
            return None
        if passage.shared(winner.written, [passage.span]) and not self.fit.fault(winner, passage, place.sentences):
            return None
        return Fault("misplaced_quote", f"{passage} neither gives a rule priority nor states the rule that wins")

    def speaks_of_priority(self, place: Place) -> bool:
        passage = self.prose.passage(place)
        cues = lexicon.PRIORITY, lexicon.OUTRANKS, lexicon.YIELDS
        return not self.prose.understands(passage) or any(cue.search(passage.text) for cue in cues)

    def default_fault(self, place: Place) -> Fault | None:
        passage = self.prose.passage(place)
        if self.prose.understands(passage) and allows_no_exception(passage, self.prose.description):
            return Fault("unhedged", f"{passage} allows no exception: state it as a strict rule")
        return None

    def without_fault(self, aside: Sequence[Claim], place: Place) -> Fault | None:
        """A rule's own sentence is no reason to set the rule aside, and nor is just any supposition."""
        passage = self._judged(place)
        if isinstance(passage, Fault):
            return passage
        cue = lexicon.SETTING_ASIDE.search(passage.text)
        denies = not self.source.describes(place) and lexicon.NEGATION.search(passage.text)
        if not self.prose.understands(passage):
            return None
        if not (cue or denies):
            return Fault("misplaced_quote", f"{passage} does not set a statement aside")
        if not is_about(passage, aside, self.fit.symbolic):
            return Fault("misplaced_quote", f"{passage} is not about the statement that is set aside")
        return None

    def question_fault(self, question: Question, definitions: Sequence[Definition]) -> Fault | None:
        for formula in question.formulas if self.prose.known else ():
            # A definition's numbers are a hypothesis or are cited, unless they are all there is to the question.
            defined = numbers_in(*(d.body for d in definitions)) if names_in(formula) else set()
            written = {2, 100, *self._all_numbers, *defined}
            if missing := self.enumerations.positions.missing(formula, written, asked=True):
                cause = f"the question uses {_listed(missing)}, which the text lacks: leave the computing to the solver"
                return Fault("number_not_in_text", cause)
        if not (asked := self.source.question):
            return None
        passage = self.prose.passage(asked)
        if not self.prose.understands(passage):
            return None
        return asking_fault(question, [d.body for d in definitions], passage, self.enumerations.signature)

    def _judged(self, place: Place) -> Passage | Fault:
        """What a quote is judged by. In a sentence that asks, that is the supposition around it."""
        passage = self.prose.passage(place)
        asking = [index for index in place.sentences if self.source.roles[index] is Role.ASKS]
        if not asking or not self.prose.understands(passage):
            return passage
        last = passage.sentences[-1]
        span = supposition_around(replace(passage, quote=overlap(passage.quote, last)), last)
        if span is None or asking != [place.sentences[-1]]:
            return Fault("quote_in_question", f"the quote is in what {passage} asks: quote only what it supposes")
        return replace(passage, sentences=(*passage.sentences[:-1], span))

    def _number_fault(self, claim: Claim, passage: Passage) -> Fault | None:
        written = numbers_written(passage.text) | numbers_in(*claim.cited)
        for formula in (claim.expanded, *(claim.bodies if claim.defines else ())):
            if missing := self.enumerations.positions.missing(formula, written):
                cause = f"{passage} does not have {_listed(missing)}: use its numbers, and state the rest with no quote"
                return Fault("number_not_in_text", cause)
        return None

    @cached_property
    def _all_numbers(self) -> frozenset[Number]:
        return numbers_written(" ; ".join(sentence.text for sentence in self.source.sentences))


def _listed(numbers: Sequence[Number]) -> str:
    return ", ".join(show(Num(exact(number))) for number in numbers)
