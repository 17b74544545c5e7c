"""The description apart from the questions. A question is never a source of axioms."""

from __future__ import annotations

import re

from ankyra.text.sentences import sentences

_POINTS_AHEAD = re.compile(r"\b(?:following|true or false|true, false)\b", re.IGNORECASE)


def split(text: str) -> tuple[str, list[str]]:
    """The description, and each question. What a question points to ("Is the following true?") belongs to it."""
    description, questions, kept = [], [], 0
    found = sentences(text)
    for sentence, following in zip(found, [*found[1:], None], strict=False):
        if sentence.asks and sentence.start >= kept:
            points_ahead = following and not following.asks and _POINTS_AHEAD.search(sentence.text)
            description.append(text[kept : sentence.start])
            kept = len(text) if points_ahead else sentence.end
            questions.append(text[sentence.start : kept].strip())
    return ("".join(description) + text[kept:]).strip(), questions
