"""A user's own JSONL file, as rows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, model_validator

from ankyra.errors import InputError
from ankyra.language.theory import Semantics
from ankyra_datasets.records import json_lines
from ankyra_datasets.rows import (
    MOST_DIGITS,
    REFUSALS,
    UNKNOWN,
    Label,
    Row,
    apart,
    are_truth_values,
    is_answer,
    label_of,
)

_ALIASES = {"text": ("text", "context"), "answer": ("answer", "label"), "options": ("options", "choices")}
_LETTERED = re.compile(r"\(?([A-Za-z])[).]\s+")


class _Line(BaseModel):
    id: int | str | None = None
    text: str = Field("", validation_alias=AliasChoices(*_ALIASES["text"]))
    question: str = ""
    options: list[Any] = Field([], validation_alias=AliasChoices(*_ALIASES["options"]), max_length=26)
    answer: Any = Field(validation_alias=AliasChoices(*_ALIASES["answer"]))
    theory: str = ""
    logic: str | None = None
    semantics: Semantics | None = None

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Tables that are exported write an empty cell as null or "", and headers in any case."""
        given = [(name.strip().lower(), value) for name, value in fields.items() if value not in (None, "")]
        for field in cls.model_fields:
            if len(names := [name for name, _ in given if name in _ALIASES.get(field, (field,))]) > 1:
                raise ValueError(f"`{names[0]}` and `{names[1]}` are the same field: keep one")
        return dict(given)


def _words(value: object) -> str:
    if isinstance(value, Decimal) and abs(value.adjusted()) < MOST_DIGITS:
        return f"{value:f}"
    if not isinstance(value, str | int) or not str(value).strip():
        raise InputError(f"`{value}` cannot be an answer or an option: write a text or a number")
    return str(value).strip()


def _options(given: list[Any]) -> tuple[str, ...]:
    """Without their letters, if they are lettered in order."""
    options = list(map(_words, given))
    marks = [_LETTERED.match(option) for option in options]
    if all(mark and mark[1].lower() == letter for mark, letter in zip(marks, ascii_lowercase, strict=False)):
        return tuple(_LETTERED.sub("", option, count=1) for option in options)
    return tuple(options)


def _choice(answer: object, options: tuple[str, ...]) -> Label:
    """By its letter, or else by its text. A small whole number could as well be a position, from 0 or from 1."""
    label, lettered = label_of(_words(answer)), dict(zip(ascii_lowercase, map(label_of, options), strict=False))
    letters = [letter for letter in lettered if label == letter] or [k for k, text in lettered.items() if label == text]
    if not letters and label in (UNKNOWN, *REFUSALS):
        return label
    if len(letters) != 1 or (type(answer) is int and 0 <= answer <= len(options)):
        raise InputError(f"the answer `{answer}` does not name one option: give its letter")
    return lettered[letters[0]] if are_truth_values(options) else letters[0]


def _label(answer: object) -> Label:
    if isinstance(answer, list):
        return label_of(list(map(_words, answer)))
    if not is_answer(text := _words(answer)):
        raise InputError(
            f"the answer `{text}` is not yes, no, unknown, a name or a number: write a number as 12500, 0.5 or 7/2"
        )
    return label_of(text)


def _row(line: _Line, position: int) -> Row:
    text, question = line.text.strip(), line.question.strip()
    if not (text or question or line.theory):
        raise InputError("there is no `text`, `question` or `theory`")
    if bool(text) != bool(question) and not line.theory:
        text, question = apart(text or question)
        if not (text or line.text):  # under another name, the text would be missed, and "unknown" scored as right
            raise InputError("there is no `text`: put the premises there, even if they are part of the question")
    options = _options(line.options)
    name = str(position if line.id is None else line.id).strip()
    theories = (line.theory,) if line.theory else ()
    label = _choice(line.answer, options) if options else _label(line.answer)
    options = () if are_truth_values(options) else options
    return Row(name, text, question, label, options, theories, line.logic, line.semantics)


def own(path: Path) -> Iterator[Row]:
    lines: dict[str, int] = {}
    for position, (number, line) in enumerate(json_lines(path, _Line)):
        try:
            row = _row(line, position)
            if lines.setdefault(row.id, number) != number:
                raise InputError(f"line {lines[row.id]} has the id `{row.id}` too")
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
        yield row
