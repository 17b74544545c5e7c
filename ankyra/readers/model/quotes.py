"""Which sentences a model may still cite once it has seen the question."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ankyra.contract.heuristics import Prose, has_words_for
from ankyra.contract.source import Place, Source
from ankyra.errors import TheoryError
from ankyra.language import parse
from ankyra.readers.model.lines import STATEMENTS, Line
from ankyra.result import Citation


class Untranslated:
    """A model that knows the goal could find it in any sentence, so one that is already read is closed to it."""

    def __init__(self, description: str, citations: Iterable[Citation]) -> None:
        source, spans = Source(description, len(description)), [(c.start, c.end) for c in citations]
        self._read = {
            index
            for index, sentence in enumerate(source.sentences)
            if any(start < sentence.end and sentence.start < end for start, end in spans)
        }
        self.sentences = [source.sentences[index].text for index in source.description if index not in self._read]

    def limit(self, line: Line, source: Source) -> Line:
        """The line, as a hypothesis if its quote is of a sentence that is already read, or that has no words for it."""
        places = list(source.places(line.quote or ""))
        supposed = line.kind == "given" and any(not source.describes(place) for place in places)
        if line.kind == "without" or supposed:
            return line
        if any(self._read.intersection(place.sentences) for place in places) or _is_unrelated(line, places, source):
            return replace(line, quote=None)
        return line


def _is_unrelated(line: Line, places: Sequence[Place], source: Source) -> bool:
    """A quote that is not in the description is left for the contract to reject."""
    described = [place for place in places if source.describes(place)]
    if not described or line.fault or line.kind not in (*STATEMENTS, "given"):
        return False
    try:
        (statement,) = parse(f"s: {line.text.partition(': ')[2]}").statements
    except TheoryError:  # it uses a symbol of its own that is named like a built-in function
        return True
    prose = Prose(source)
    return not any(has_words_for(statement.written, prose.passage(place)) for place in described)
