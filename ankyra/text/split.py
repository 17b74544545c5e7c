"""The description apart from the questions. A question is never a source of axioms."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ankyra.text.sentences import Sentence, sentences

_POINTS_AHEAD = re.compile(r"\b(?:following|true or false|true, false|следующ\w+)\b|下列|以下|EXCEPT", re.IGNORECASE)
_SELF_CONTAINED = re.compile(r"true or false\s*[:,—–-]\s*\w", re.IGNORECASE)
_POINTS_BACK = re.compile(
    r"(?:is (?:this|that|it)(?: statement| claim)? (?:true|false|right|correct|so)(?: or false)?|true or false"
    r"|yes or no|да или нет|does (?:this|that|it) follow|(?:верно|правда|так) ли это|这?对吗|是真的吗)\W*",
    re.IGNORECASE,
)
_OPTION = re.compile(r"[(（]?[A-Ha-hА-Д][).:）、]|(?:Options|Choices|Варианты)\b[^.]{0,12}:|选项")


def is_option(sentence: Sentence) -> bool:
    return bool(_OPTION.match(sentence.text))


def points_back(question: Sentence) -> bool:
    """Whether a question has no content of its own ("Is that true?"), and so may be about the sentence before it."""
    return bool(_POINTS_BACK.fullmatch(question.text))


def question_ranges(found: Sequence[Sentence]) -> list[range]:
    """For each question, the indexes of its sentences: the one that asks, its options and what it points to."""
    asking = [index for index, sentence in enumerate(found) if sentence.asks]
    ranges: list[range] = []
    for index, limit in zip(asking, [*asking[1:], len(found)], strict=False):
        text, end = found[index].text, index + 1
        if _POINTS_AHEAD.search(text) and not _SELF_CONTAINED.match(text):
            end = limit
        while end < limit and (found[end].item or is_option(found[end])):
            end += 1
        free = ranges[-1].stop if ranges else 0
        back = end == index + 1 and index > free and points_back(found[index])
        ranges.append(range(index - back, end))
    return ranges


def split(text: str) -> tuple[str, list[str]]:
    """The description, and each question. What a question points to ("Is the following true?") belongs to it.

    The questions are blanked out of the description, so that a span of it is the same span of `text`.
    """
    description, questions, kept = [], [], 0
    found = sentences(text)
    for indexes in question_ranges(found):
        first, last = found[indexes[0]], found[indexes[-1]]
        start = found[indexes[0] - 1].end if indexes[0] else 0  # so that a list item's marker goes too
        description += [text[kept:start], _blank(last.end - start)]
        questions.append(text[first.start : last.end])
        kept = last.end
    return ("".join(description) + text[kept:]).rstrip(), questions


def _blank(length: int) -> str:
    """White space that ends a paragraph, which keeps the sentences on its two sides apart."""
    return "\n\n"[-length:].rjust(length)
