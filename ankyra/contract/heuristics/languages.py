"""Whether the heuristics know a text's language.

In doubt they do: a check that runs in vain can only lose an answer, and one that is left out can admit a wrong one.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.words import Word

_KNOWN_SCRIPT = re.compile(rf"[a-zа-я{lexicon.HAN}]+")
_KANA = re.compile("[\u3041-\u30ff]")
_OTHER_CYRILLIC = re.compile("[іїєґўјљњћђџәғқңөұүһ]|ъ[^еёюя]")


def known_script(text: str, words: Sequence[Word]) -> bool:
    if text.isascii():
        return True
    if 10 * len(_KANA.findall(text)) > len(text) or 60 * len(_OTHER_CYRILLIC.findall(text)) > len(text):
        return False
    lettered = [word for word in words if not word.plain.isdigit()]
    return 2 * sum(not _KNOWN_SCRIPT.fullmatch(word.plain) for word in lettered) <= len(lettered)


def known_language(text: str, words: Sequence[Word]) -> bool:
    lettered = [word for word in words if not word.plain.isdigit()]
    latin = [word for word in lettered if word.plain.isascii()]
    if 2 * len(latin) <= len(lettered):
        return known_script(text, words)
    english = sum(word.plain in lexicon.ENGLISH and len(word.plain) > 1 for word in latin)
    foreign = [
        word.plain
        for word in latin
        if word.plain in lexicon.FOREIGN_WORDS or not (word.capital or text[word.start : word.end].isascii())
    ]
    long_and_bare = not english and len(latin) >= 8 and sum(len(word.plain) for word in latin) > 6 * len(latin)
    return not (long_and_bare or (len(set(foreign)) > 1 and len(foreign) > english))
