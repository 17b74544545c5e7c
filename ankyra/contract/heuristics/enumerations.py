"""Whether a text gives the names, the numbers and the order that a sort declares."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.numbers import Positions
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.heuristics.words import parts_of, spelled_out, stems_of
from ankyra.contract.source import Place
from ankyra.language.formulas import Number
from ankyra.language.theory import Signature, Sort

_CYCLES = (
    "monday tuesday wednesday thursday friday saturday sunday",
    "понедельник вторник среда четверг пятница суббота воскресенье",
    "пн вт ср чт пт сб вс",
    "january february march april may june july august september october november december",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
)
_MEASURE = re.compile(
    r"[$€£¥₽]\s?[\d.,]+|(?<![\d.,])\d[\d.,]*+\s?(?:%|percent|dollars?|euros?|cents?|руб\w*|元|years?\sold)"
)
_WEEK = re.compile(r"\bweek|\bнедел|星期|一周", re.IGNORECASE)
_MOST_ITEMS = 31
"""A longer range is taken for a range of values, unless the theory names each item."""


class Enumerations:
    def __init__(self, signature: Signature, prose: Prose) -> None:
        self.signature, self.prose, self.wording = signature, prose, prose.wording

    def names(self, name: str, place: Place | None = None) -> bool:
        """Whether the text, or the sentence of a place, has a word for a name."""
        if place:
            return self.wording.mentions(name, stems_of(self.prose.passage(place).words))
        in_a_span_of_days = _in_calendar(name) is not None and self._has_calendar
        return in_a_span_of_days or self.wording.mentions(name, self.prose.everywhere)

    def only_asked(self, name: str) -> bool:
        return self.names(name) and not self.wording.mentions(name, self.prose.described)

    def gives_numbers(self, sort: Sort) -> bool:
        """Whether a numeric sort's numbers are the description's, or count its items. A range may start at 0 or 1."""
        members = sort.members or ()
        numbers = [members[-1], *({members[0]} - {0, 1})] if isinstance(members, range) else members
        source = self.prose.source
        texts = [self.prose.description]
        if isinstance(members, range):  # its two ends stand together
            texts = [source.sentences[index].text for index in source.description]
        return self.positions.last(sort.name) > 1 or any(
            all(isinstance(n, int) and abs(n) in numbers_written(text) for n in numbers) for text in texts
        )

    def can_state(self, sorts: Sequence[str], place: Place) -> bool:
        """Whether a declaration over these sorts can be what a sentence says: it is about an enumeration as a whole."""
        finite = [sort for name in sorts if (sort := self.signature.sorts.get(name)) and sort.members]
        members = {member for sort in finite for member in sort.names or sort.members or () if isinstance(member, str)}
        counted = numbers_written(self.prose.passage(place).text)
        return bool(finite) and (bool(counted) or sum(self.names(member, place) for member in members) != 1)

    def gives_order(self, names: Sequence[str], quoted: Place | None) -> bool:
        """Whether members are in the order of the calendar, of their numbers, or of a list in the description."""
        numbered = [max(numbers_written(spelled_out(name)), default=None) for name in names]
        if len(names) < 2 or _ascending([_in_calendar(name) for name in names]) or _ascending(numbered):
            return True
        source = self.prose.source
        uses = Counter(stem for name in names for stem in {part.stem for part in parts_of(name)})
        rarest = [min((uses[part.stem] for part in parts_of(name)), default=0) for name in names]
        # In `morning_9`, `morning_10` and `noon`, it is the 9 that shows where the first one stands.
        telling = [
            [part for part in parts_of(name) if uses[part.stem] == least < len(names)]
            for name, least in zip(names, rarest, strict=True)
        ]
        for index in quoted.sentences if quoted else source.description:
            words = self.prose.words(index)
            found = [[word for part in parts for word in self.wording.find(part, words)] for parts in telling]
            if _ascending([min((word.start for word in each), default=None) for each in found]):
                # That Ann is named before Bob does not put her first.
                proper = all(each[0].capital for each in found)
                if not proper or lexicon.ORDER.search(source.sentences[index].text):
                    return True
        return False

    @cached_property
    def positions(self) -> Positions:
        description = self.prose.description
        sizes = {count for count in numbers_written(_MEASURE.sub(" ", description)) if count <= _MOST_ITEMS}
        sizes |= {5, 7} if _WEEK.search(description) else set()
        for sort in self.signature.sorts.values():
            members = sort.names or sort.members
            if isinstance(members, tuple):
                named = sum(isinstance(member, str) and self.names(member) for member in members)
                sizes |= {len(members)} if 2 * named > len(members) else set()
        return Positions(self.signature, sizes)

    @cached_property
    def _has_calendar(self) -> bool:
        return len({word.plain for word in self.wording.words if any(word.plain in c.split() for c in _CYCLES)}) > 1


def _in_calendar(name: str) -> int | None:
    for cycle in _CYCLES:
        for at, word in enumerate(cycle.split()):
            if word.startswith(name.casefold()) and len(name) >= min(3, len(word)):
                return at
    return None


def _ascending(ranks: Sequence[Number | None]) -> bool:
    known = [rank for rank in ranks if rank is not None]
    return len(known) == len(ranks) and known == sorted(set(known))
