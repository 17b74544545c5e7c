"""Where sentences begin and end, and which of them ask something."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ankyra.text.stops import break_ends, stop_ends

_CLOSERS = "\"'”’»)]」』）*_"
_MARK = re.compile(
    r"""(?=[.?!…。？！,\n])(?:
      (?<![.?!…])[.?!…]++["'”’»)\]*_]*+(?:\s+|$)
    | [。？！]+[”’」』）]* | [?!](?=[一-鿿])
    | (?<=[a-z]{2})[.?!](?=[A-Z][a-z]+\s)  # the space was left out
    | ,[ ]+(?=(?:How|What)[ ][a-z])  # a comma was typed for a stop
    | \n)""",
    re.VERBOSE,
)
_LEAD = re.compile(r"[\s\ufeff]*(?P<item>(?:[-*•–]|\(?\d{1,3}(?:\.\d+)*[.)])[ \t]+(?=\S)|\d{1,3}、)?")
_HEADING = re.compile(r"#{1,6}\s")
_HOLDS_OVER = re.compile(r"\b(?:if|when|unless|suppos\w+|assum\w+|given|provided)\b", re.IGNORECASE)
_NEAR = 48  # characters: how far from a mark the rules look

_QUANTITY = (
    r"(?:total|number|value|sum|cost|price|amount|average|mean|difference|product|ratio|percentage|probability|area"
    r"|perimeter|length|height|weight|speed|distance|time|age|profit|loss|remainder|(?:larg|small|great)est|least"
    r"|m(?:ax|in)imum)"
)
_REQUEST = re.compile(
    rf"""(?:^|[,:]\s)(?:then\s|please\s)?(?:
        (?:calculate|compute)\s(?!and\b|or\b) | (?:prove|show)\sthat\b | solve\sfor\b | true\sor\sfalse\b | tell\sme\b
      | (?:find(?:\sout)?|work\sout|determine|decide)\s
        (?:whether\b|if\b|how\b|what\b|which\b|who\b|(?:the|his|her|their|\w+['’]s)\s(?:\w+\s)?{_QUANTITY}\b|[b-z]\.)
      | (?:вычислите?|докажите?)\b
      | (?:найди(?:те)?|определите?)(?:,|\s(?:\w+\s)?(?:числ|значен|сумм|стоимост|цен|количеств|площад|скорост|длин))
    )
    | ^(?:determine\sthe|how\s(?:many|much)|(?:is|are|does|did)(?=\s[^,]*$)|сколько|верно\sли)\s""",
    re.IGNORECASE | re.VERBOSE,
)
_MAY_REQUEST = re.compile(
    r"calcul|comput|prove|show|solve|true|tell|find|work |determ|decide|вычисл|докаж|найд|определ"
)
_MAY_OPEN = ("how ", "is ", "are ", "does ", "did ", "сколько", "верно")
_UNMARKED = re.compile(
    r"""(?:who|what|which|was|were|can|could|must|will|do(?!\snot))\s.*\w$
    | .*\b(?:must|could|cannot)\sbe$  # the options finish the sentence
    | .*[吗呢]。?$ | (?:.*，)?(?:请问|求(?![职助]))""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Sentence:
    """`text` is `source[start:end]`. The bullet or number of a list item is not part of it."""

    text: str
    start: int
    end: int
    item: bool = False

    @property
    def heading(self) -> bool:
        return bool(_HEADING.match(self.text))

    @property
    def asks(self) -> bool:
        """A question, or a request for an answer. An order to do something else ("find a guide") is neither."""
        if self.text.rstrip(_CLOSERS + "!").endswith(("?", "？", "EXCEPT:", "EXCEPT")):
            return True
        lower = self.text.lower()
        if (lower.startswith(_MAY_OPEN) or _MAY_REQUEST.search(lower)) and _REQUEST.search(lower):
            return True
        return not lower.endswith(".") and bool(_UNMARKED.match(lower))


def sentences(source: str) -> list[Sentence]:
    """The sentences of a text, with its headings and list items."""
    found: list[Sentence] = []
    start, item = _begin(source, 0)
    for mark in _MARK.finditer(source):
        if mark.start() >= start and _ends(source, start, mark, item):
            if text := source[start : mark.end()].rstrip():
                found.append(Sentence(text, start, start + len(text), item))
            start, item = _begin(source, mark.end())
    if text := source[start:].rstrip():
        found.append(Sentence(text, start, start + len(text), item))
    return found


def _begin(source: str, at: int) -> tuple[int, bool]:
    lead = _LEAD.match(source, at)
    assert lead
    return lead.end(), lead["item"] is not None


def _ends(source: str, start: int, mark: re.Match[str], item: bool) -> bool:
    sign, breaks = mark[0].rstrip(), mark[0].count("\n")
    if breaks > 1:
        return True
    if source[start] == "#" and _HEADING.match(source, start):
        return breaks > 0
    before, after = source[max(start, mark.start() - _NEAR) : mark.start()], source[mark.end() : mark.end() + _NEAR]
    if not sign:
        return break_ends(before, after, in_item=item)
    if sign == ",":
        return not _HOLDS_OVER.search(source, start, mark.start())
    if sign == ".":
        return stop_ends(before, after) or (breaks > 0 and break_ends(before + sign, after, in_item=item))
    return sign in ("?", "!") or sign[0] in "。？！" or not after[:1].islower()  # '"Why?" she asked' goes on
