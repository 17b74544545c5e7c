"""A quote within the stretch of text that it is judged by."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from ankyra.contract.faults import shown
from ankyra.contract.heuristics.claims import name_parts, numbers_in
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.words import Word, Wording
from ankyra.language.formulas import Expr

Span: TypeAlias = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Passage:
    """The quote's sentences, or the supposition that holds it. Offsets are those of the whole source."""

    source: str
    wording: Wording
    quote: Span
    sentences: tuple[Span, ...]

    @property
    def span(self) -> Span:
        return self.sentences[0][0], self.sentences[-1][1]

    @property
    def words(self) -> list[Word]:
        return self.wording.between(*self.span)

    @property
    def text(self) -> str:
        return self.source[slice(*self.span)]

    def __str__(self) -> str:
        return shown(self.text)

    def cues(self, pattern: re.Pattern[str], span: Span) -> list[Span]:
        """Where a pattern matches within a span, which it sees as a whole text."""
        start, end = span
        return [(start + found.start(), start + found.end()) for found in pattern.finditer(self.source[start:end])]

    def pieces(self, pattern: re.Pattern[str], span: Span) -> list[Span]:
        """The span, cut before each match."""
        cuts = sorted({*span, *(start for start, _ in self.cues(pattern, span))})
        return list(pairwise(cuts))

    def shared(self, formula: Expr, spans: Iterable[Span]) -> set[object]:
        """The words and numbers of a formula that stand in these spans."""
        found: set[object] = set()
        parts, numbers = name_parts(formula), numbers_in(formula)
        for start, end in spans:
            words = self.wording.between(start, end)
            found.update(part.stem for part in parts if self.wording.find(part, words))
            found.update(numbers and numbers & numbers_written(self.source[start:end]))
        return found


def overlap(one: Span, other: Span) -> Span:
    start = max(one[0], other[0])
    return start, max(start, min(one[1], other[1]))
