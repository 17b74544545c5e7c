"""The parts of a question that suppose, apart from the part that asks."""

from __future__ import annotations

import re

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage, Span

_COMMA = re.compile(r",\s|，")
_INVERTED = re.compile(r"\b(?:is|are|does|do|did|will|can|must)\s+(?:the|he|she|it|they|there|[A-Z]\w+\s\w)")


def supposition_around(passage: Passage, sentence: Span) -> Span | None:
    """The supposition that holds the whole quote, if one does."""
    words = passage.wording.between(*passage.quote)
    if not words:
        return None
    first, last = words[0].start, words[-1].end
    start, end = sentence
    spans = suppositions_in(passage, sentence)
    for asked in passage.cues(lexicon.QUANTITY_ASKED, sentence)[:1]:
        # To ask for a quantity is to take the rest for granted: "With 3 bags, how long to wash 60 eggs?"
        spans.append((start, asked[0]))
        if numbers_written(passage.source[first:last]):
            spans.append((asked[1], end))
    return next((span for span in spans if span[0] <= first and last <= span[1]), None)


def suppositions_in(passage: Passage, sentence: Span) -> list[Span]:
    return [(cue[0], _end(passage, cue, sentence)) for cue in passage.cues(lexicon.SUPPOSING, sentence)]


def _end(passage: Passage, marker: Span, sentence: Span) -> int:
    rest = marker[1], sentence[1]
    text = passage.source[slice(*rest)]
    asking = list(lexicon.ASKING.finditer(text))
    if firm := [found for found in asking if not found["relative"]] or asking[-1:]:
        return rest[0] + firm[0].start()
    commas = passage.cues(_COMMA, rest)
    before = passage.wording.between(sentence[0], marker[0])
    if len(before) > 2 and before[-1].plain not in ("that", "что"):
        return sentence[1]  # it follows what is asked
    if commas:
        return commas[-1 if text[commas[0][0] - rest[0]] == "，" else 0][0]
    inverted = passage.cues(_INVERTED, rest)
    return inverted[-1][0] if inverted else marker[1]
