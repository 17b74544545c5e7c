"""Which sentences a model may still cite once it has seen the question."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ankyra.contract.source import Source
from ankyra.readers.model.lines import Line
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
        """The line, as a hypothesis if its quote is of a sentence that is already read."""
        places = list(source.places(line.quote or ""))
        supposed = line.kind == "given" and any(not source.describes(place) for place in places)
        if line.kind == "without" or supposed or not any(self._read.intersection(p.sentences) for p in places):
            return line
        return replace(line, quote=None)
