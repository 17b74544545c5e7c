"""The heuristics for one theory and its text."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ankyra.contract.faults import Fault, shown
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, names_in, numbers_in
from ankyra.contract.heuristics.facts import polarity_fault, wording_fault
from ankyra.contract.heuristics.fit import Fit
from ankyra.contract.heuristics.languages import known_language
from ankyra.contract.heuristics.lifting import denial_fault, lifting_fault
from ankyra.contract.heuristics.numbers import Positions
from ankyra.contract.heuristics.numerals import MONTHS, WEEKDAYS, numbers_written
from ankyra.contract.heuristics.passage import Passage, overlap
from ankyra.contract.heuristics.suppositions import supposition_around
from ankyra.contract.heuristics.words import Word, Wording, parts_of, spelled_out
from ankyra.contract.source import Place, Role, Source
from ankyra.language.formulas import Num, Number, exact
from ankyra.language.printer import show
from ankyra.language.theory import Definition, Question, Sort, Theory

NEED_THE_LANGUAGE = ["lifted_clause", "polarity", "unknown_predicate", "number_not_in_text"]


class Heuristics:
    def __init__(self, theory: Theory, source: Source) -> None:
        self.theory, self.source = theory, source
        self.wording = Wording(source.text)
        self.known = known_language(source.text, self.wording.words)
        self.unchecked: list[str] = [] if self.known else list(NEED_THE_LANGUAGE)
        self.fit = Fit(source, self.wording)
        self.described = self._vocabulary(Role.DESCRIBES)

    def scrap_fault(self, place: Place) -> Fault | None:
        words = self.wording.between(place.start, place.end)
        whole = len(words) == len(self.wording.between(*self.source.extent(place)))
        telling = sum(0.5 if word.han else 1 for word in words if word.content)
        if words and (whole or telling >= 2 or (telling >= 1 and len(words) >= 3)):
            return None
        return Fault("scrap", f"{shown(self.source.text[place.start : place.end])} says too little: quote its clause")

    def claim_fault(self, claim: Claim, place: Place) -> Fault | None:
        passage = self._passage(place)
        supposed = any(self.source.roles[index] is Role.ASKS for index in place.sentences)
        if not self._reads(passage):
            return self.fit.fault(claim, passage, place.sentences)
        if supposed:
            supposition = self._supposition(passage)
            if isinstance(supposition, Fault):
                return supposition
            passage = supposition
        return (
            (None if supposed or claim.defines else lifting_fault(claim, passage, self._lead_in(place)))
            or denial_fault(claim, passage)
            or self._number_fault(claim, passage)
            or wording_fault(claim, passage, self.described)
            or (None if claim.defines else polarity_fault(claim, passage))
            or self.fit.fault(claim, passage, place.sentences)
        )

    def preference_fault(self, winner: Claim, place: Place) -> Fault | None:
        """The sentence speaks of priority, or is the winning rule's own."""
        passage = self._passage(place)
        if not self._reads(passage) or lexicon.PRIORITY.search(passage.text):
            return None
        if passage.shared(winner.written, [passage.span]) and not self.fit.fault(winner, passage, place.sentences):
            return None
        return Fault("misplaced_quote", f"{passage} neither gives a rule priority nor states the rule that wins")

    def without_fault(self, place: Place) -> Fault | None:
        """A rule's own sentence is no reason to set the rule aside."""
        passage = self._passage(place)
        if not self._reads(passage):
            return None
        if self.source.roles[place.sentences[-1]] is Role.ASKS:
            supposition = self._supposition(passage)
            return supposition if isinstance(supposition, Fault) else None
        if not self.source.describes(place) or lexicon.SETTING_ASIDE.search(passage.text):
            return None
        return Fault("misplaced_quote", f"{passage} does not set a statement aside")

    def question_fault(self, question: Question, definitions: Sequence[Definition]) -> Fault | None:
        if not self.known:
            return None
        for formula in question.formulas:
            # A definition's numbers are a hypothesis or are cited, unless they are all there is to the question.
            defined = numbers_in(*(d.body for d in definitions)) if names_in(formula) else set()
            if missing := self.positions.missing(formula, {2, 100, *self._all_numbers, *defined}, asked=True):
                cause = f"the question uses {_listed(missing)}, which the text lacks: leave the computing to the solver"
                return Fault("number_not_in_text", cause)
        return None

    def draws_on(self, claim: Claim, index: int) -> bool:
        """Whether a formula has something from one of the sentences that its quote spans."""
        sentence = self.source.sentences[index]
        words = self.wording.between(sentence.start, sentence.end)
        used = {word for part in claim.parts for word in self.wording.find(part, words)}
        telling = [word for word in words if word.content]
        numbers = numbers_in(claim.expanded) & numbers_written(sentence.text)
        return bool(numbers) or any(not word.capital for word in used) or 2 * len(used) > len(telling)

    def unread_clauses(self, index: int, readings: Sequence[tuple[Place, Claim | None]]) -> list[str]:
        """The clauses of a sentence that could stand alone, and that no quote touches and no formula has words from."""
        if self.source.roles[index] is not Role.DESCRIBES:
            return []
        sentence = self.source.sentences[index]
        passage = self._passage(Place(sentence.start, sentence.end, range(index, index + 1)))
        quotes = [(place.start, place.end) for place, _ in readings]
        quoted = {word.stem for quote in quotes for word in self.wording.between(*quote)}
        parts = [part for _, claim in readings if claim for part in claim.parts]
        unread = []
        for clause in passage.pieces(lexicon.NEW_STATEMENT, passage.span):
            touched = any(word.content for quote in quotes for word in self.wording.between(*overlap(quote, clause)))
            new = [word for word in self.wording.between(*clause) if word.content and word.stem not in quoted]
            if new and not touched and not any(self.wording.find(part, new) for part in parts):
                unread.append(self.source.text[slice(*clause)].strip(",;，； \n"))
        return unread

    def names(self, name: str, place: Place | None = None) -> bool:
        """Whether the text, or the sentence of a place, has a word for a name."""
        words = self.wording.between(*self.source.extent(place)) if place else self._everywhere
        return self.wording.mentions(name, words) or (
            place is None and self._in_calendar(name) is not None and self._has_calendar
        )

    def only_asked(self, name: str) -> bool:
        return self.names(name) and not self.wording.mentions(name, self.described)

    def gives_sort(self, sort: Sort) -> bool:
        """Whether a numeric sort's numbers are the description's, or count its items. A range may start at 0 or 1."""
        members = sort.members or ()
        numbers = [members[-1], *({members[0]} - {0, 1})] if isinstance(members, range) else members
        written = numbers_written(self._description)
        return self.positions.last(sort.name) > 1 or all(isinstance(n, int) and abs(n) in written for n in numbers)

    def gives_order(self, names: Sequence[str], quoted: Place | None) -> bool:
        """Whether the members are in the order of the calendar, of their numbers, or of a list in the description."""
        for ranks in ([self._in_calendar(name) for name in names], [_number_in(name) for name in names]):
            known = [rank for rank in ranks if rank is not None]
            if len(known) == len(names) and known == sorted(set(known)):
                return True
        for index in quoted.sentences if quoted else self.source.description:
            sentence = self.source.sentences[index]
            words = self.wording.between(sentence.start, sentence.end)
            shared = set.intersection(*({part.stem for part in parts_of(name)} for name in names))
            found = [
                [word for part in parts_of(name) if part.stem not in shared for word in self.wording.find(part, words)]
                for name in names
            ]
            if all(found):
                starts = [min(word.start for word in each) for each in found]
                # That Ann is named before Bob does not put her first.
                people = all(each[0].capital for each in found) and not lexicon.ORDER.search(sentence.text)
                if starts == sorted(set(starts)) and not people:
                    return True
        return False

    @cached_property
    def positions(self) -> Positions:
        enumerations = [sort.names or sort.members for sort in self.theory.signature.sorts.values()]
        sizes = [
            len(members)
            for members in enumerations
            if isinstance(members, tuple)
            and 2 * sum(isinstance(m, str) and self.names(m) for m in members) > len(members)
        ]
        return Positions(self.theory.signature, self._description, sizes)

    def _number_fault(self, claim: Claim, passage: Passage) -> Fault | None:
        written = numbers_written(passage.text) | numbers_in(*claim.cited)
        for formula in (claim.expanded, *(claim.bodies if claim.defines else ())):
            if missing := self.positions.missing(formula, written):
                cause = f"{passage} does not have {_listed(missing)}: use its numbers, and state the rest with no quote"
                return Fault("number_not_in_text", cause)
        return None

    def _passage(self, place: Place) -> Passage:
        spans = tuple((self.source.sentences[i].start, self.source.sentences[i].end) for i in place.sentences)
        return Passage(self.source.text, self.wording, (place.start, place.end), spans)

    def _supposition(self, passage: Passage) -> Passage | Fault:
        asking = passage.sentences[-1]
        span = supposition_around(replace(passage, quote=overlap(passage.quote, asking)), asking)
        if span is None:
            return Fault("quote_in_question", f"the quote is in what {passage} asks: quote only what it supposes")
        return replace(passage, sentences=(*passage.sentences[:-1], span))

    def _reads(self, passage: Passage) -> bool:
        """Whether the passage is in a known language. In a known text, one may still be in another script."""
        if self.known and (
            passage.text.isascii() or known_language(self.source.text[:0] + passage.text, Wording(passage.text).words)
        ):
            return True
        self.unchecked[:] = NEED_THE_LANGUAGE
        return False

    def _lead_in(self, place: Place) -> str:
        return self._lead_ins.get(place.sentences[0], "") if len(place.sentences) == 1 else ""

    @cached_property
    def _lead_ins(self) -> dict[int, str]:
        """For each list item, the sentence that opens its list with a colon."""
        lead_ins, lead_in = {}, ""
        for index, sentence in enumerate(self.source.sentences):
            if sentence.item:
                lead_ins[index] = lead_in
            if sentence.text.endswith((":", "：")) or not sentence.item:
                lead_in = sentence.text if sentence.text.endswith((":", "：")) else ""
        return lead_ins

    def _vocabulary(self, *roles: Role) -> list[Word]:
        spans = (
            (s.start, s.end) for s, role in zip(self.source.sentences, self.source.roles, strict=True) if role in roles
        )
        return list({(w.stem, w.content): w for span in spans for w in self.wording.between(*span)}.values())

    @cached_property
    def _everywhere(self) -> list[Word]:
        return self._vocabulary(*Role)

    @cached_property
    def _description(self) -> str:
        return " ; ".join(self.source.sentences[index].text for index in self.source.description)

    @cached_property
    def _all_numbers(self) -> frozenset[Number]:
        return numbers_written(" ; ".join(sentence.text for sentence in self.source.sentences))

    @cached_property
    def _has_calendar(self) -> bool:
        """ "Monday through Friday" names the days between."""
        return sum(word.capital and self._in_calendar(word.plain) is not None for word in self._everywhere) > 1

    @staticmethod
    def _in_calendar(name: str) -> int | None:
        key = name.casefold()[:3]
        return next((cycle.split().index(key) for cycle in (*WEEKDAYS, *MONTHS) if key in cycle.split()), None)


def _number_in(name: str) -> Number | None:
    return max(numbers_written(spelled_out(name)), default=None)


def _listed(numbers: Sequence[Number]) -> str:
    return ", ".join(show(Num(exact(number))) for number in numbers)
