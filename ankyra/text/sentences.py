"""Where sentences begin and end, and which of them ask something."""

from __future__ import annotations

import re
from dataclasses import dataclass

_END = re.compile(
    r"""[.?!…]+["'”’»)\]]*(?=\s|$) | [。？！]+[”’」』）]* | \n[^\S\n]*(?=\n|(?:[-*•]|\d+[.)])\s)""", re.VERBOSE
)
_ABBREVIATION = re.compile(
    r"(?<![\w.])(?:Mrs?|Ms|Dr|Prof|St|Mt|vs|cf|approx|e\.g|i\.e|т\.\s?[ек]|им|ул)$"
    r"|(?:^|\n)\s*\d+(?:\.\d+)*$"  # the number of a list item
)
_REQUEST = re.compile(
    r"(?:^|,\s)(?:calculate|compute|determine|find|prove|show that|true or false|вычислите|найдите|определите)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Sentence:
    """`text` is `source[start:end]`."""

    text: str
    start: int
    end: int

    @property
    def asks(self) -> bool:
        return self.text.rstrip("\"'”’»)]」』）!").endswith(("?", "？")) or bool(_REQUEST.search(self.text))


def sentences(source: str) -> list[Sentence]:
    """The sentences of a text. A single line break is only white space, since people wrap their lines."""
    found, start = [], 0
    ends = [
        mark.end()
        for mark in _END.finditer(source)
        if mark[0] != "." or not _ABBREVIATION.search(source, max(0, mark.start() - 12), mark.start())
    ]
    for end in [*ends, len(source)]:
        piece = source[start:end]
        if text := piece.strip():
            first = end - len(piece.lstrip())
            found.append(Sentence(text, first, first + len(text)))
        start = end
    return found
