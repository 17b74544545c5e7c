"""How a text uses each name: as a noun, an adjective or a verb. It decides only the wording of a reading."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

_WORD = re.compile(r"[^\W_]+|[.,;:?!]")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BE = frozenset(["is", "are", "was", "were", "be"])
_AUXILIARIES = _BE | frozenset(["can", "may", "must", "will", "should", "could", "would"])
_DETERMINERS = frozenset(["a", "an", "every", "each", "no", "any", "all", "some", "the"])
_BEFORE_VERB = frozenset(
    [
        "they",
        "who",
        "that",
        "which",
        "it",
        "he",
        "she",
        "someone",
        "something",
        "can",
        "will",
        "do",
        "does",
        "don",
        "doesn",
        "t",
        "to",
    ]
)
_PREPOSITIONS = frozenset(
    ["of", "to", "in", "on", "at", "by", "with", "from", "for", "than", "about", "before", "after", "over", "under"]
)
_SKIPPED = frozenset(["not", "also", "either", "neither", "both", "very"])
_AFTER_NOUN = (
    _AUXILIARIES
    | _PREPOSITIONS
    | frozenset([".", ",", ";", "?", "!", "that", "who", "which", "and", "or", "nor", "then", "has", "does"])
)


def parts(name: str) -> list[str]:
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


class Phrasebook:
    def __init__(self, text: str = "") -> None:
        self._text = text
        self._verbs: dict[tuple[str, int], tuple[str, str] | None] = {}

    @cached_property
    def _uses(self) -> dict[str, list[tuple[str, str, str, str]]]:
        """For each word: the two before it, itself as written, and the one after."""
        written = [".", ".", *(word for word in _WORD.findall(self._text) if word.lower() not in _SKIPPED), "."]
        words = [word.lower() for word in written]
        uses = defaultdict(list)
        for at in range(2, len(words) - 1):
            uses[words[at]].append((words[at - 2], words[at - 1], written[at], words[at + 1]))
        return uses

    def individual(self, name: str) -> str:
        words = name.replace("_", " ").split() or [name]
        if not (uses := self._uses.get(words[0].lower())):
            return " ".join(words)
        spellings = [[use[2] for use in self._uses.get(word.lower(), ())] or [word] for word in words]
        spelled = " ".join(max(found) if word.islower() else word for word, found in zip(words, spellings, strict=True))
        return f"the {spelled}" if all(use[1] == "the" for use in uses) else spelled

    def proposition(self, name: str, true: bool) -> str:
        words = parts(name)
        phrase = " ".join(words)
        if any(use[:2] in (("it", "is"), ("is", "it")) for use in self._uses.get(words[0], ())):
            return f"it is {phrase}" if true else f"it is not {phrase}"
        return f"“{phrase}” is {'true' if true else 'false'}"

    def function(self, name: str) -> str | None:
        """Its name as a noun, if it can be one."""
        words = parts(name)
        return None if words[-1] in _PREPOSITIONS or words[-1].endswith("ed") or not name.isascii() else " ".join(words)

    def verb(self, name: str, arity: int) -> tuple[str, str] | None:
        """What follows the subject, affirmed and denied. None if neither the name nor the text shows it."""
        if (name, arity) not in self._verbs:
            self._verbs[name, arity] = self._verb(parts(name), arity) if arity <= 2 and name.isascii() else None
        return self._verbs[name, arity]

    def _verb(self, words: Sequence[str], arity: int) -> tuple[str, str] | None:
        first, rest, phrase = words[0], "".join(f" {word}" for word in words[1:]), " ".join(words)
        bare, with_s = self._uses.get(first, []), self._uses.get(_with_s(first), [])
        if first in _AUXILIARIES and rest:
            return phrase, f"{first} not{rest}"
        if any(use[1] in _BE or (use[0] in _BE and use[3] == "?" and use[1] not in _DETERMINERS) for use in bare):
            return f"is {phrase}", f"is not {phrase}"
        if (arity == 1 or words[-1] == "of") and self._is_noun(words[-1] if arity == 1 else words[-2:][0]):
            phrase = f"{'an' if first[0] in 'aeio' else 'a'} {phrase}"
            return f"is {phrase}", f"is not {phrase}"
        if first.endswith("s") and not first.endswith(("ss", "us", "is")):
            return phrase, f"does not {_without_s(first)}{rest}"
        if first.endswith("ed") and arity == 2 and words[-1] not in _PREPOSITIONS:
            return None if not bare else (phrase, f"never {phrase}")
        if words[-1] in ("of", "than") or first in _PREPOSITIONS or first.endswith(("ed", "ing")):
            return f"is {phrase}", f"is not {phrase}"
        if with_s or any(
            arity == 2 or use[1] in _BEFORE_VERB or use[0] in ("do", "does") or use[3] == "." for use in bare
        ):
            return f"{_with_s(first)}{rest}", f"does not {phrase}"
        return (f"is {phrase}", f"is not {phrase}") if bare and arity == 1 else None

    def _is_noun(self, word: str) -> bool:
        singular = any(
            use[1] in ("every", "each") or (use[3] in _AFTER_NOUN and {"a", "an"} & {use[0], use[1]})
            for use in self._uses.get(word, ())
        )
        plural = self._uses.get(_with_s(word), ())
        return singular or any(use[1] in _DETERMINERS | {"are", "."} or use[3] == "are" for use in plural)
