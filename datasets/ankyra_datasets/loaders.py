"""The public datasets' formats, as rows. A row with no id of its own is named by its position, from 0."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator

from ankyra.errors import InputError
from ankyra.text.sentences import sentences
from ankyra_datasets.notation import Formulas
from ankyra_datasets.records import json_file, json_lines
from ankyra_datasets.rows import Row, apart, are_truth_values, is_number, label_of

FolioLabel = Literal["True", "False", "Unknown", "Uncertain"]


def paragraphs(premises: list[str]) -> str:
    """Some premises have no full stop, so each is a paragraph."""
    return "\n\n".join(premise.strip() for premise in premises)


class _Folio(BaseModel):
    premises: list[str]
    conclusion: str
    label: FolioLabel
    formulas: list[str] = Field([], alias="premises-FOL")
    goal: str | None = Field(None, alias="conclusion-FOL")


def folio(path: Path) -> Iterator[Row]:
    for position, (_, row) in enumerate(json_lines(path, _Folio)):
        gold = (Formulas("folio", tuple(row.formulas), (row.goal,), tuple(row.premises)),) if row.goal else ()
        yield Row(str(position), paragraphs(row.premises), row.conclusion.strip(), label_of(row.label), theories=gold)


class _LsatQuestion(BaseModel):
    id: str
    question: str
    options: tuple[str, ...]
    answer: Literal["A", "B", "C", "D", "E"]


class _LsatGame(BaseModel):
    passage: str
    questions: list[_LsatQuestion]


def ar_lsat(path: Path) -> Iterator[Row]:
    for game in json_file(path, list[_LsatGame]):
        for each in game.questions:
            yield Row(each.id, game.passage, each.question, label_of(each.answer), each.options)


class _Gsm8k(BaseModel):
    question: str
    answer: str

    @field_validator("answer")
    @classmethod
    def _final_number(cls, working: str) -> str:
        if not is_number(number := working.rpartition("####")[2].strip()):
            raise ValueError("it does not end in `#### NUMBER`")
        return number


def gsm8k(path: Path) -> Iterator[Row]:
    for position, (_, row) in enumerate(json_lines(path, _Gsm8k)):
        try:
            text, question = apart(row.question)
        except InputError:  # in this dataset the last sentence is then the request
            start = max((sentence.start for sentence in sentences(row.question)), default=0)
            text, question = row.question[:start].strip(), row.question[start:]
        yield Row(str(position), text, question, label_of(row.answer))


class LogicLmRow(BaseModel):
    """The answer is the letter of an option such as "A) True"."""

    id: str
    context: str
    question: str
    options: list[str]
    answer: str

    @property
    def choices(self) -> dict[str, str]:
        return {letter: text.strip() for letter, _, text in (option.partition(")") for option in self.options)}

    @model_validator(mode="after")
    def _answer_is_an_option(self) -> Self:
        if self.answer not in self.choices:
            raise ValueError(f"the answer `{self.answer}` is not among the options")
        return self


def logic_lm(path: Path) -> Iterator[Row]:
    for row in json_file(path, list[LogicLmRow]):
        if are_truth_values(row.choices.values()):
            yield Row(row.id, row.context, row.question, label_of(row.choices[row.answer]))
        else:
            yield Row(row.id, row.context, row.question, label_of(row.answer), tuple(row.choices.values()))
