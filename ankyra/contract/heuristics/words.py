"""The words of a text, and which of them a symbol's name stands for."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from functools import cache, lru_cache

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.lexicon import HAN

_WORD = re.compile(rf"[{HAN}]|\d+|(?:[^\W\d_{HAN}][\u0300-\u036f]*)+")
_HUMP = re.compile(r"(?<=[a-zа-яё])(?=[A-ZА-ЯЁ])|(?<=[A-Z])(?=[A-Z][a-z])")
_LETTER_NAME = re.compile(rf"\s+(?:{lexicon.AUXILIARY}|and|or|и)\b|\s*[^\w\s]")
_LATIN_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_VOWELS = frozenset("aeiouyаеиоуыэюя")
LOOSE = 0.7
"""The worth of an abbreviation, a misspelling or a related word, where the same word is worth 1."""


@dataclass(frozen=True, slots=True)
class Word:
    plain: str
    stem: str
    start: int
    end: int
    content: bool
    capital: bool

    @property
    def han(self) -> bool:
        return HAN[0] <= self.plain[0] <= HAN[-1]

    @property
    def nameable(self) -> bool:
        """The article "a" is not the symbol `a`."""
        return self.content or len(self.plain) > 1 or self.han


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    import snowballstemmer  # type: ignore[import-untyped]

    stem: Callable[[str], str] = snowballstemmer.stemmer(language).stemWord
    return stem


@lru_cache(maxsize=1 << 16)
def _forms(text: str) -> tuple[str, str]:
    plain = unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold())))
    plain = plain.replace("ё", "е")
    if len(plain) < 3 or plain.isdigit():
        return plain, plain
    return plain, _stemmer("russian" if "а" <= plain[0] <= "я" else "english")(lexicon.IRREGULAR.get(plain, plain))


def words_of(text: str) -> list[Word]:
    """A Chinese character counts as a word, and so does a capital letter that is a name."""
    words = []
    for found in _WORD.finditer(text):
        plain, stem = _forms(found[0])
        capital = found[0][0].isupper()
        content = plain not in lexicon.FUNCTION_WORDS
        if capital and len(plain) == 1 and not content:
            content = plain not in "aiаивсуко" or bool(_LETTER_NAME.match(text, found.end()))
            content = content or text[max(found.start() - 2, 0) : found.start()].rstrip().islower()
        words.append(Word(plain, stem, found.start(), found.end(), content, capital))
    return words


@lru_cache(maxsize=1 << 14)
def spelled_out(name: str) -> str:
    return _HUMP.sub(" ", name).replace("_", " ")


@lru_cache(maxsize=1 << 14)
def parts_of(name: str) -> tuple[Word, ...]:
    """The telling words in a symbol's name; all its words if it has no telling one."""
    words = words_of(spelled_out(name))
    if len(words) == 2 and words[0].plain == "number" and words[1].plain.isdigit():
        del words[0]  # a name cannot begin with a digit, so the text's "5" is `number_5`
    return tuple([word for word in words if word.content] or words)


def opposed(one: str, other: str) -> bool:
    """Whether one word is the other with a negative prefix."""
    short, long = sorted((one, other), key=len)
    return len(short) > 3 and any(
        long.startswith(prefix) and _forms(long[len(prefix) :])[1] == _forms(short)[1]
        for prefix in lexicon.NEGATIVE_PREFIXES
    )


def _akin(part: Word, word: Word) -> bool:
    if part.plain.isdigit():
        return False
    shared = _common(part.plain, word.plain)
    if shared == len(part.plain) and (word.capital or (shared >= 3 and len(word.plain) > shared + 3)):
        return True  # an abbreviation
    shorter = min(len(part.stem), len(word.stem))
    ending = (part.stem[shared:] or word.stem[shared:]) if shared >= shorter >= 4 else None
    if shared >= 6 or (ending is not None and (len(ending) != 1 or ending in "einr")):  # "plant" is not from "plan"
        return True
    if part.plain[0] >= "а":  # Russian stems alternate, and the stemmer cuts short words unevenly
        differing = "".join(sorted(part.stem[shared : shared + 1] + word.stem[shared : shared + 1]))
        if shared >= max(shorter - 1, 4) or (shared >= max(shorter - 2, 2) and differing in lexicon.ALTERNATIONS):
            return True
        return shared >= shorter >= 2 and abs(len(part.plain) - len(word.plain)) < shorter
    return _mistyped(part.plain, word.plain) or _mistyped(part.stem, word.stem)


def _common(one: str, other: str) -> int:
    """The length of the longest beginning that two words share."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _mistyped(one: str, other: str) -> bool:
    """Whether a long word has one letter too many or too few. With a letter changed it is often another word."""
    short, long = sorted((one, other), key=len)
    at = _common(short, long)
    return len(short) >= 5 and long[:at] + long[at + 1 :] == short


def stems_of(words: Iterable[Word]) -> set[str]:
    return {word.stem for word in words if word.nameable}


class Wording:
    """The words of one text."""

    def __init__(self, text: str) -> None:
        self.words = words_of(text)
        self._starts = [word.start for word in self.words]
        self._by_beginning: dict[str, dict[tuple[str, bool], Word]] = defaultdict(dict)
        self._stems = {word.stem for word in self.words}
        self._acronyms: dict[str, set[str]] = defaultdict(set)
        self._likeness: dict[str, dict[str, float]] = {}
        telling = [word for word in self.words if word.content]
        for at, word in enumerate(telling):
            for length in (1, 2, 3):
                self._by_beginning[word.plain[:length]][word.plain, word.capital] = word
            for length in (2, 3, 4):
                run = telling[at : at + length]
                initials = "".join(member.plain[0] for member in run)
                # Any three words may spell "cat" by chance.
                if all(member.capital for member in run) or _VOWELS.isdisjoint(initials):
                    self._acronyms[initials].add(word.stem)

    def between(self, start: int, end: int) -> list[Word]:
        return self.words[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def likeness(self, part: Word) -> dict[str, float]:
        """The stems in the text that a part of a name may stand for, and how surely."""
        if part.plain not in self._likeness:
            like = dict.fromkeys(self._related(part), LOOSE)
            if part.stem in self._stems:
                like[part.stem] = 1.0
            self._likeness[part.plain] = like
        return self._likeness[part.plain]

    def find(self, part: Word, words: Iterable[Word]) -> list[Word]:
        like = self.likeness(part)
        return [word for word in words if word.stem in like and word.nameable]

    def mentions(self, name: str, stems: Set[str]) -> bool:
        """Whether these stems have one for a name. One Chinese character of several says too little."""
        parts = parts_of(name)
        found = self._found(parts, stems)
        return found > 0 and 2 * found >= sum(part.han for part in parts)

    def spells(self, name: str, *stems: Set[str]) -> bool:
        """Whether these stems have most of a name: "rower" is not a word for `champion_rower`."""
        parts = [part for part in parts_of(name) if part.plain not in lexicon.LIGHT_WORDS] or parts_of(name)
        return 2 * self._found(parts, *stems) > len(parts)

    def _found(self, parts: Iterable[Word], *stems: Set[str]) -> int:
        return sum(any(stem in some for stem in self.likeness(part) for some in stems) for part in parts)

    def _related(self, part: Word) -> Iterable[str]:
        plain, exact = part.plain, part.stem in self._stems
        if part.han or not (part.content or len(plain) == 1) or (exact and len(plain) < 4):
            return
        alike = self._by_beginning[plain[: 3 if plain.isascii() and len(plain) < 9 else 2]]
        yield from (word.stem for word in alike.values() if _akin(part, word))
        for prefix in lexicon.NEGATIVE_PREFIXES:
            for other in (prefix + plain, plain.removeprefix(prefix)):
                if _forms(other)[1] in self._stems and opposed(plain, other):
                    yield _forms(other)[1]
        if not exact and len(plain) > 1:
            yield from self._acronyms.get(plain, ())
            tails = (_forms(plain[cut:])[1] for cut in range(2, len(plain) - 3))  # words run together
            yield from (stem for stem in tails if stem in self._stems)
