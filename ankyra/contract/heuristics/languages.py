"""Whether the heuristics know a text's language."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.words import Word

_KNOWN_SCRIPT = re.compile(rf"[\da-zа-я{lexicon.HAN}]+")
_KANA = re.compile("[\u3041-\u30ff]")
_OTHER_CYRILLIC = re.compile("[іїєґўјљњћђџәғқңөұүһ]|ъ[^еёюя]")


def known_language(text: str, words: Sequence[Word]) -> bool:
    """In doubt a text is taken as known: a check that runs in vain loses an answer, one that is left out admits more."""
    if _KANA.search(text) or _OTHER_CYRILLIC.search(text):
        return False
    lettered = [word for word in words if not word.plain.isdigit()]
    if 2 * sum(not _KNOWN_SCRIPT.fullmatch(word.plain) for word in lettered) > len(lettered):
        return False
    latin = [word for word in lettered if word.plain.isascii()]
    if 2 * len(latin) <= len(lettered):
        return True
    english = sum(word.plain in lexicon.ENGLISH and len(word.plain) > 1 for word in latin)
    foreign = sum(
        word.plain in lexicon.FOREIGN_WORDS or not text[word.start : word.end].isascii()
        for word in latin
        if not word.capital
    )
    return foreign <= english
