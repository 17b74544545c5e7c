"""What every part of the grammar shares: a rule returns each way to read the words from a place on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias, TypeVar, cast

from ankyra.readers.english.syntax import Joined
from ankyra.readers.english.tokens import Word
from ankyra.readers.english.words import CONJUNCTIONS, CORRELATIVES, Refusal

T = TypeVar("T")
Parses: TypeAlias = list[tuple[T, int]]
"""Each reading, with the place where it ends."""

MAX_STEPS = 3000  # the number of readings can double with each relative clause, so the work is capped

_LINKS = frozenset({",", *CONJUNCTIONS})
_OPENINGS = {"both": "both", "either": "either", "neither": "nor"}


class Parser:
    """With `guessing`, a word that the lexicon lacks may be a verb, and a known verb may be part of a noun."""

    def __init__(self, words: list[Word], known: frozenset[str], *, guessing: bool) -> None:
        self.words = words
        self.keys = [word.key for word in words] + [".", "."]
        self.known = known
        self.guessing = guessing
        self._last_conjunction = -1
        if not CONJUNCTIONS.keys().isdisjoint(self.keys):
            self._last_conjunction = max(at for at, key in enumerate(self.keys) if key in CONJUNCTIONS)
        self._steps = 0

    def step(self, readings: int = 1) -> None:
        self._steps += readings
        if self._steps > MAX_STEPS:
            raise Refusal("it can be divided into phrases in too many ways")

    def past_comma(self, at: int) -> int:
        return at + (self.keys[at] == ",")

    def may_list(self, at: int) -> bool:
        return at <= self._last_conjunction

    def coordinated(self, item: Callable[[int], Parses[T]], at: int) -> Parses[T]:
        """One item, or a list with one conjunction: "and" and "or" do not mix, since their grouping is a guess."""
        if not self.may_list(at):
            return item(at)
        found = self._list(item, at, "")
        return found + self._list(item, at + 1, self.keys[at]) if self.keys[at] in CORRELATIVES else found

    def _list(self, item: Callable[[int], Parses[T]], at: int, opening: str) -> Parses[T]:
        # "Either … or" brackets its first part, so that part may be a list of its own.
        firsts = self._grouped(item, at, "and") if opening == "either" else item(at)
        found: Parses[T] = [] if opening else list(firsts)
        lists: list[tuple[tuple[T, ...], int, str]] = [
            ((first,), end, "") for first, end in firsts if self.keys[end] in _LINKS
        ]
        while lists:
            self.step()
            parts, end, word = lists.pop()
            after = self.past_comma(end)
            link = CONJUNCTIONS.get(self.keys[after], "")
            if link:
                fits = link == CORRELATIVES[opening] if opening else link != "nor"
                if not fits or (word and word != link and {word, link} != {"and", "but"}):
                    continue
            elif after == end or word:
                continue
            for part, stop in self._grouped(item, after + bool(link)):
                lists.append(((*parts, part), stop, link))
                if link:
                    joined, stop = self._closed(_OPENINGS.get(opening, link), (*parts, part), stop)
                    found.append((cast(T, joined), stop))  # each kind of phrase includes the lists of its kind
        return found

    def _grouped(self, item: Callable[[int], Parses[T]], at: int, *words: str) -> Parses[T]:
        """An item, or a list in the place of one: a list that "both" or "neither" opens, or one joined by `words`."""
        if not words and self.keys[at] not in ("both", "neither"):
            return item(at)
        self.step()
        lists = [
            (found, end)
            for found, end in self.coordinated(item, at)
            if isinstance(found, Joined) and found.word in ("both", "nor", *words)
        ]
        return item(at) + lists

    def _closed(self, word: str, parts: tuple[T, ...], end: int) -> tuple[Joined[T], int]:
        after = self.past_comma(end)
        if word in ("or", "either") and len(parts) == 2 and self.keys[after] in ("not-both", "or-both"):
            return Joined("xor" if self.keys[after] == "not-both" else "or", parts), after + 1
        return Joined(word, parts), end
