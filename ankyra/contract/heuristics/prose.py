"""A source text as the heuristics see it."""

from __future__ import annotations

from functools import cached_property

from ankyra.contract.heuristics.languages import known_language, known_script
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.words import Word, Wording, stems_of
from ankyra.contract.source import Place, Source


class Prose:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.wording = Wording(source.text)
        self.known = known_language(source.text, self.wording.words)
        self.complete = self.known  # no passage has been met that the heuristics cannot read
        self.described = stems_of(word for index in source.description for word in self.words(index))
        self.everywhere = stems_of(self.wording.words)

    def words(self, index: int) -> list[Word]:
        sentence = self.source.sentences[index]
        return self.wording.between(sentence.start, sentence.end)

    def passage(self, place: Place) -> Passage:
        spans = tuple((self.source.sentences[i].start, self.source.sentences[i].end) for i in place.sentences)
        return Passage(self.source.text, self.wording, (place.start, place.end), spans)

    def understands(self, passage: Passage) -> bool:
        """In a text of a known language, a sentence may still be in another script."""
        understood = self.known and known_script(passage.text, passage.words)
        self.complete &= understood
        return understood

    def lead_in(self, place: Place) -> str:
        """If a quote is in a list item, the sentence that opens the list with a colon."""
        return self._lead_ins.get(place.sentences[0], "")

    @cached_property
    def description(self) -> str:
        return " ; ".join(self.source.sentences[index].text for index in self.source.description)

    @cached_property
    def _lead_ins(self) -> dict[int, str]:
        lead_ins, lead_in = {}, ""
        for index, sentence in enumerate(self.source.sentences):
            if sentence.item:
                lead_ins[index] = lead_in
            if sentence.text.endswith((":", "：")):
                lead_in = sentence.text
            elif not sentence.item:
                lead_in = ""
        return lead_ins
