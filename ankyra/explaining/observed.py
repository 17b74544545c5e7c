"""What a text knows, apart from what it reports as observed."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ankyra.errors import InputError
from ankyra.text.sentences import sentences

_YET = re.compile(
    r"(?:(?:and )?yet|but|however|still|nevertheless|surprisingly|однако|но|и вс[её] же|тем не менее)\b[,\s]*"
    r"|(?:但是|可是|然而|不过|但)[，,\s]*",
    re.IGNORECASE,
)
_WHY = re.compile(r"\b(?:why|почему|отчего)\b|为什么|为何", re.IGNORECASE)
_POINTS_BACK = re.compile(r"\W*(?:is (?:that|this|it)(?: so)?|so|not|так|же|это|这是|呢|会这样)?\W*", re.IGNORECASE)


def divide(text: str, observed: str | Sequence[str] | None) -> tuple[str, list[str]]:
    """The background, and each observation as a claim or a yes/no question.

    An observation is what "Why …?" asks about. Before a bare "Why?", it is every sentence from the last "Yet" on,
    or else the last sentence.
    """
    if observed:
        given = [observed] if isinstance(observed, str) else list(observed)
        if not all(each.strip() for each in given):
            raise InputError("an observation is empty")
        return text, given
    found = sentences(text)
    asking = [each for each in found if each.asks and _WHY.search(each.text)]
    told = [each for each in found if not each.asks]
    questions = [_WHY.sub("", each.text, 1).strip() for each in asking]
    if questions := [each[0].upper() + each[1:] for each in questions if not _POINTS_BACK.fullmatch(each)]:
        return text, questions
    turns = [at for at, each in enumerate(told) if _YET.match(each.text)]
    if not (turns or (asking and told)):
        raise InputError("there is nothing to explain: end the text with “Yet … Why?”, or give --observed")
    first = turns[-1] if turns else len(told) - 1
    claims = [each.text[turn.end() :] if (turn := _YET.match(each.text)) else each.text for each in told[first:]]
    return text[: told[first].start], [claim[:1].upper() + claim[1:] for claim in claims]
