"""The forms of a word, so that all of them lead to one symbol."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import lru_cache

from ankyra.readers.english import lexicon
from ankyra.readers.english.words import ANY_NUMBER, MANY, ONE

_SILENT_E = re.compile(r"(?<=[sxzohi])e$")
_TAKES_ES = re.compile(r"(?:ss|us|x|zz|ch|sh|o)es$")


@lru_cache(maxsize=1 << 12)
def stem(base: str) -> str:
    """What is left when a plural cannot show the spelling: "wumpuses" may come from "wumpus" or "wumpuse"."""
    return base[:-1] + "i" if base[-1] == "y" else _SILENT_E.sub("", base) if base[-1] == "e" else base


@lru_cache(maxsize=1 << 12)
def without_s(word: str) -> str | None:
    """The likeliest base of a word with the ending -s, or None if it has no such ending."""
    if word[-1] != "s" or len(word) < 2 or word.endswith(("ss", "us", "is")) or word in lexicon.SINGULAR_IN_S:
        return None
    if word[:-1] in lexicon.SINGULAR_IN_E or word[:-1] in lexicon.VERBS:
        return word[:-1]
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if _TAKES_ES.search(word) or word[:-2] in lexicon.SINGULAR_IN_S else word[:-1]


@lru_cache(maxsize=1 << 12)
def as_noun(word: str) -> tuple[str, frozenset[str]]:
    """The singular, and the numbers that this form can have."""
    start, hyphen, last = word.rpartition("_")
    if last in lexicon.PLURALS:
        return start + hyphen + lexicon.PLURALS[last], MANY
    if last in lexicon.UNCHANGING or last.endswith("fish") or len(word) == 1:
        return word, ANY_NUMBER
    if last.endswith("men") and last not in lexicon.SINGULAR_IN_MEN:
        return word[:-3] + "man", MANY
    base = without_s(word)
    return (base, MANY) if base else (word, ONE)


def _base(cut: str, known: Container[str]) -> str | None:
    """The verb that leaves `cut` before -ed or -ing, if the lexicon or the text has it."""
    candidates = [cut + "e", cut]
    if cut[-1] == cut[-2]:
        candidates.append(cut[:-1])
    if cut[-1] == "i":
        candidates.append(cut[:-1] + "y")
    return next((verb for among in (lexicon.VERBS, known) for verb in candidates if verb in among), None)


def _regular_base(word: str, known: Container[str]) -> str | None:
    if len(word) < 4 or not word.endswith("ed") or (word.endswith("eed") and word[:-1] not in lexicon.VERBS):
        return None
    return _base(word[:-2], known) or word[:-2]


def from_past(word: str, known: Container[str]) -> str | None:
    return lexicon.PASTS.get(word) or _regular_base(word, known)


def from_participle(word: str, known: Container[str]) -> str | None:
    return lexicon.PARTICIPLES.get(word) or _regular_base(word, known)


def from_progressive(word: str, known: Container[str]) -> str | None:
    if not word.endswith("ing") or word in lexicon.ADJECTIVES or not re.search(r"[aeiouy].|.[aeiouy]", word[:-3]):
        return None
    return _base(word[:-3], known) or word[:-3]


def past(base: str, known: Container[str]) -> str:
    """Whether the last letter doubles depends on stress, so the text's own spelling decides."""
    if base in lexicon.IRREGULAR_VERBS:
        return lexicon.IRREGULAR_VERBS[base][0]
    if (doubled := base + base[-1] + "ed") in known:
        return doubled
    return re.sub(r"(?<=[^aeiou])y$", "i", base).removesuffix("e") + "ed"


def plural(singular: str) -> str:
    """A spelling for the name of a kind."""
    for many, one in lexicon.PLURALS.items():
        if one == singular:
            return many
    if as_noun(singular)[1] == ANY_NUMBER:
        return singular
    if singular.endswith(("s", "x", "z", "ch", "sh")):
        return singular + "es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", singular) + "s"
