"""A theory's text as tokens. A place is a token's index; lines and columns are worked out only for an error."""

from __future__ import annotations

import re
import unicodedata
from functools import cached_property

from ankyra.errors import TheoryError

END = "\n"
_TOKEN = re.compile(
    r"""(?:[^\S\n]++|\#[^\n]*+)*+(
        \??[^\W\d][\w\u0300-\u036f\u0900-\u0963\u0980-\u0e4e]*+   # with the combining marks that \w lacks
      | [(),\n]
      | "(?:[^"\\\n]++|\\.)*+" | “(?:[^”\\\n]++|\\.)*+”
      | \d{4}-\d\d?-\d\d?\b | \d{1,3}(?:,\d{3})+\b | \d+(?:\.\d+)?\w*%?
      | <-> | <=> | -> | => | \*\* | \.\. | [=!<>:]= | .
    )""",
    re.VERBOSE,
)
_ALIASES = {
    "↔": "<->", "<=>": "<->", "⟷": "<->", "→": "->", "=>": "->", "∨": "or", "|": "or", "⊕": "xor", "∧": "and",
    "&": "and", "¬": "not", "~": "not", "==": "=", "≠": "!=", "≤": "<=", "≥": ">=", "∈": "in", "−": "-", "×": "*",
}  # fmt: skip
CLOSERS = {"(": ")", "{": "}", "[": "]"}
_SPECIAL = frozenset([*_ALIASES, *CLOSERS, *CLOSERS.values(), END])


def is_name(token: str) -> bool:
    return token[0].isalpha() or token[0] == "_" or (token[0] == "?" and len(token) > 1)


def describe(token: str) -> str:
    if token == END:
        return "the end of the line"
    return f"`{token[:40]}`" if token.isprintable() else ascii(token[:40])


class Tokens:
    """`items` has brackets that balance, one spelling for each operator, and `END` after each statement."""

    def __init__(self, text: str, file: str) -> None:
        self.text = (
            unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\r\n", END).replace("\r", END) + END
        )
        self.file = file
        self.items: list[str] = []
        self._dropped: set[int] = set()  # line breaks inside brackets
        items = self.items
        opened: list[int] = []
        for token in _TOKEN.findall(self.text):
            if token in _SPECIAL:
                if token in CLOSERS:
                    opened.append(len(items))
                elif token in _ALIASES:
                    token = _ALIASES[token]
                elif token == END:
                    if opened:
                        self._dropped.add(len(items) + len(self._dropped))
                        continue
                elif not opened:
                    raise self.error(len(items), f"`{token}` closes no bracket")
                elif CLOSERS[items[opened[-1]]] == token:
                    opened.pop()
                else:
                    break
            items.append(token)
        if opened:
            raise self.error(opened[-1], f"this `{items[opened[-1]]}` is never closed")
        items += END * 3  # room to look ahead

    @cached_property
    def _offsets(self) -> list[int]:
        found = enumerate(_TOKEN.finditer(self.text))
        return [match.start(1) for number, match in found if number not in self._dropped]

    def touches_next(self, at: int) -> bool:
        return self._offsets[at] + len(self.items[at]) == self._offsets[at + 1]

    def place(self, at: int) -> tuple[int, int]:
        offset = self._offsets[min(at, len(self._offsets) - 1)]
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)

    def where(self, at: int) -> str:
        return "line {}, column {}".format(*self.place(at))

    def error(self, at: int, cause: str) -> TheoryError:
        return TheoryError(self.file, *self.place(at), cause)
