"""How a text uses each name: as a noun, an adjective or a verb. It decides only the wording of a reading."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

_WORD = re.compile(r"[^\W_]+|[.,;:?!]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BE = frozenset(["is", "are", "was", "were", "be"])
_AUXILIARIES = _BE | frozenset(["can", "may", "must", "will", "should", "could", "would"])
_DETERMINERS = frozenset(["a", "an", "every", "each", "no", "any", "all", "some", "the"])
_BEFORE_VERB = frozenset(["they", "people", "can", "will", "t", "to"])
_PREPOSITIONS = frozenset(
    [
        "of",
        "to",
        "in",
        "on",
        "at",
        "by",
        "with",
        "from",
        "for",
        "than",
        "about",
        "across",
        "behind",
        "beside",
        "near",
        "before",
        "after",
        "over",
        "under",
    ]
)
_SKIPPED = frozenset(["not", "also", "either", "neither", "both", "very"])
_AFTER_NOUN = (
    _AUXILIARIES
    | _PREPOSITIONS
    | frozenset([".", ",", ";", "?", "!", "that", "who", "which", "and", "or", "nor", "then", "has", "does"])
)


def _parts(name: str) -> list[str]:
    return _CAMEL.sub(" ", name).replace("_", " ").lower().split() or [name]


def _with_s(word: str) -> str:
    if word == "have":
        return "has"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z", "o")) else "s")


def _without_s(verb: str) -> str:
    if verb == "has":
        return "have"
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "oes")) else verb[:-1]


class _Use(NamedTuple):
    before: list[str]
    written: str
    after: str


class Phrasebook:
    def __init__(self, text: str = "") -> None:
        self._text = text
        self._verbs: dict[tuple[str, int], tuple[str, str | None] | None] = {}

    @cached_property
    def _uses(self) -> dict[str, list[_Use]]:
        written = [*"...", *(word for word in _WORD.findall(self._text) if word.lower() not in _SKIPPED), "."]
        words = [word.lower() for word in written]
        uses = defaultdict(list)
        for at in range(3, len(words) - 1):
            uses[words[at]].append(_Use(words[at - 3 : at], written[at], words[at + 1]))
        return uses

    def individual(self, name: str) -> str:
        words = name.replace("_", " ").split() or [name]
        if not (uses := self._uses.get(words[0].lower())):
            return " ".join(words)
        spellings = [[use.written for use in self._uses.get(word.lower(), ())] or [word] for word in words]
        spelled = " ".join(max(found) if word.islower() else word for word, found in zip(words, spellings, strict=True))
        return f"the {spelled}" if all(use.before[-1] == "the" for use in uses) else spelled

    def proposition(self, name: str, true: bool) -> str:
        words = _parts(name)
        phrase = " ".join(words)
        if any({*use.before[-2:]} == {"it", "is"} for use in self._uses.get(words[0], ())):
            return f"it is {phrase}" if true else f"it is not {phrase}"
        return f"“{phrase}” is {'true' if true else 'false'}"

    def function(self, name: str) -> str | None:
        """Its name as a noun, if it can be one."""
        words = _parts(name)
        return None if words[-1] in _PREPOSITIONS or words[-1].endswith("ed") or not name.isascii() else " ".join(words)

    def verb(self, name: str, arity: int) -> tuple[str, str | None] | None:
        """What follows the subject, affirmed and denied. None if neither the name nor the text shows it."""
        if (name, arity) not in self._verbs:
            self._verbs[name, arity] = self._verb(_parts(name), arity) if arity <= 2 and name.isascii() else None
        return self._verbs[name, arity]

    def _verb(self, words: Sequence[str], arity: int) -> tuple[str, str | None] | None:
        first, rest, phrase = words[0], "".join(f" {word}" for word in words[1:]), " ".join(words)
        bare, with_s = self._uses.get(first, []), self._uses.get(_with_s(first), [])
        noun = (arity == 1 or words[-1] == "of") and self._is_noun(words[-1] if arity == 1 else words[-2:][0])
        adjective = any(u.before[-1] in _BE or (u.before[-2] in _BE and u.after == "?") for u in bare)
        if first in _AUXILIARIES and rest:
            return phrase, f"{first} not{rest}"
        inflected = first.endswith("s") and not first.endswith(("ss", "us", "is"))
        verb = inflected and (arity == 2 or not self._text or any(u.before[-1] not in _DETERMINERS for u in bare))
        if noun and not (verb and rest) and (rest or not any(use.before[-1] in _BE for use in bare)):
            phrase = f"{'an' if first[0] in 'aeio' else 'a'} {phrase}"
        elif adjective or words[-1] in ("of", "than") or first in _PREPOSITIONS or first.endswith("ing"):
            pass
        elif verb:
            return phrase, f"does not {_without_s(first)}{rest}"
        elif first.endswith("ed") and (arity == 1 or words[-1] in _PREPOSITIONS):
            pass
        elif with_s or (any(map(_shows_verb, bare)) and not first.endswith("ed") and first != "next"):
            return f"{_with_s(first)}{rest}", f"does not {phrase}"
        elif not bare and words[-1] not in _PREPOSITIONS:
            return None
        elif arity == 2 and words[-1] not in _PREPOSITIONS:
            return phrase, None
        return f"is {phrase}", f"is not {phrase}"

    def _is_noun(self, word: str) -> bool:
        if word == "person":  # texts say "people" or "someone"
            return True

        def after_article(use: _Use) -> bool:
            modifiers = takewhile(lambda word: word not in _AFTER_NOUN, reversed(use.before))
            return (use.after in _AFTER_NOUN or use.after.endswith("s")) and not {"a", "an"}.isdisjoint(modifiers)

        singular = any(use.before[-1] in ("every", "each") or after_article(use) for use in self._uses.get(word, ()))
        return singular or any(
            use.before[-1] in _DETERMINERS | {"are", "."} or use.after in ("are", "which", "who")
            for use in self._uses.get(_with_s(word), ())
        )


def _shows_verb(use: _Use) -> bool:
    """A bare form after a plural subject, or after "do"."""
    plural = use.before[-1].endswith("s") and use.before[-1] not in _BE
    return plural or use.before[-1] in _BEFORE_VERB or not {"do", "does"}.isdisjoint(use.before)
