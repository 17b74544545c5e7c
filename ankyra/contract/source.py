"""The source text: which sentences describe and which ask, and where a quote stands (check 1)."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, cached_property

from ankyra.result import Citation
from ankyra.text.sentences import Sentence, sentences
from ankyra.text.split import is_option, points_back, question_ranges

_VARIANTS = {
    **dict.fromkeys('"‘’‚‛“”„‟«»‹›′″´ʼ「」『』', "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("*_`", ""),  # Markdown's emphasis
    "ё": "е",
    "。": ".",
    "、": ",",
    "⁄": "/",
}
_SUPPOSES = re.compile(
    r"(?:now,? )?(?:suppose|assume|imagine|let|предположим|допустим|пусть)\b|假设|假定|已知", re.IGNORECASE
)


class Role(Enum):
    DESCRIBES = "describes"
    SUPPOSES = "supposes"  # a whole sentence of the question that sets its scene
    ASKS = "asks"  # it may hold suppositions as well
    OPTION = "option"  # or anything else that a question puts up for judgement


@dataclass(frozen=True, slots=True)
class Place:
    """One occurrence of a quote: its characters, and the indexes of the sentences that it touches."""

    start: int
    end: int
    sentences: range


@cache
def _fold_character(character: str) -> str:
    if character.isspace() or unicodedata.category(character) == "Cf":
        return ""
    lower = character.casefold()
    plain = unicodedata.normalize("NFKD", _VARIANTS.get(lower, lower))
    return "".join(_VARIANTS.get(part, part) for part in plain if not part.isspace())


def fold(text: str) -> str:
    """The text without white space, letter case and typographic variants."""
    return "".join(map(_fold_character, text))


class Source:
    def __init__(self, text: str, question_at: int | None) -> None:
        self.text = text
        self.sentences = sentences(text[:question_at])
        self.roles = [Role.DESCRIBES] * len(self.sentences)
        for indexes in question_ranges(self.sentences):
            for index in indexes:
                sentence = self.sentences[index]
                supposes = _SUPPOSES.match(sentence.text) and not sentence.item
                self.roles[index] = Role.ASKS if sentence.asks else Role.SUPPOSES if supposes else Role.OPTION
        self.question: Place | None = None  # if it was given apart
        if question_at is not None:
            question, first = sentences(text[question_at:]), len(self.sentences)
            self.question = Place(question_at, len(text), range(first, first + len(question))) if question else None
            self.sentences += [replace(s, start=s.start + question_at, end=s.end + question_at) for s in question]
            self.roles += _question_roles(question)
        self.description = [index for index, role in enumerate(self.roles) if role is Role.DESCRIBES]
        self._whole = {self.sentences[index].text: index for index in reversed(self.description)}
        self._starts = [sentence.start for sentence in self.sentences]
        self._ends = [sentence.end for sentence in self.sentences]
        self._reached = 0

    def places(self, quote: str) -> Iterator[Place]:
        """Every occurrence of a quote. The likeliest come first, and cost no search of the whole text."""
        index = self._whole.get(quote)
        if index is None:
            index = self._whole_folded.get(fold(quote))
        if index is not None:
            self._reached = self._starts[index]
            yield Place(self._starts[index], self._ends[index], range(index, index + 1))
            return  # a whole sentence is never also read as a piece of another
        needle = fold(quote)
        if not needle:
            return
        folded, offsets = self._folded
        onwards = bisect_left(offsets, self._reached)  # quotes mostly come in the order of the text
        for begin, limit in ((onwards, len(folded)), (0, onwards + len(needle) - 1)):
            while (at := folded.find(needle, begin, limit)) >= 0:
                begin = at + 1
                start, end = offsets[at], offsets[at + len(needle) - 1] + 1
                touched = range(bisect_right(self._ends, start), bisect_left(self._starts, end))
                if touched and not self._inside_word(start) and not self._inside_word(end):
                    self._reached = self._starts[touched.start]
                    yield Place(start, end, touched)

    def describes(self, place: Place) -> bool:
        return all(self.roles[index] is Role.DESCRIBES for index in place.sentences)

    def extent(self, place: Place) -> tuple[int, int]:
        """Where the sentences around a quote begin and end."""
        return self._starts[place.sentences[0]], self._ends[place.sentences[-1]]

    def citation(self, place: Place) -> Citation:
        first, last = self.extent(place)
        around = self.text[min(first, place.start) : max(last, place.end)]
        return Citation(self.text[place.start : place.end], place.start, place.end, around)

    def _inside_word(self, at: int) -> bool:
        """Whether an offset cuts a word or a number, as "legal" cuts "illegal". Scripts without spaces have no case."""
        pair = self.text[max(at - 1, 0) : at + 1]
        return len(pair) == 2 and at > 0 and (pair.isdigit() or all(c.islower() or c.isupper() for c in pair))

    @cached_property
    def _whole_folded(self) -> dict[str, int]:
        return {fold(self.sentences[index].text): index for index in reversed(self.description)}

    @cached_property
    def _folded(self) -> tuple[str, list[int]]:
        """The folded text, and for each of its characters the offset in the original."""
        pieces = list(map(_fold_character, self.text))
        return "".join(pieces), [offset for offset, piece in enumerate(pieces) for _ in piece]


def _question_roles(question: list[Sentence]) -> list[Role]:
    """The roles in a question that was given apart. With no sentence that asks, the first claim is what is asked."""
    stem = next((at for at, sentence in enumerate(question) if at and is_option(sentence)), len(question))
    supposes = [bool(_SUPPOSES.match(sentence.text)) and not sentence.asks for sentence in question[:stem]]
    claim = supposes.index(False) if False in supposes else stem - 1
    asked = next((at for at in range(stem) if question[at].asks), claim)
    roles = [Role.OPTION] * len(question)
    for at in range(stem):
        if at == asked or question[at].asks:
            roles[at] = Role.ASKS
        elif supposes[at] or (at < asked and not points_back(question[asked])):
            roles[at] = Role.SUPPOSES
    return roles
