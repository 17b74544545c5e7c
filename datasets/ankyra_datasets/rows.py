"""A benchmark's row, and its label in one spelling."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from ankyra.errors import InputError
from ankyra.language.theory import Semantics
from ankyra.text.split import split
from ankyra_datasets.notation import Formulas

Label: TypeAlias = str | tuple[str, ...]
"""`yes`, `no`, `unknown`, an option's letter, an exact number, a name, or sorted names."""

UNKNOWN = "unknown"
REFUSALS = ("contradiction", "out_of_fragment")
"""Labels of negative controls: the right result is this verdict."""
TRUTH_VALUES = ("yes", "no", UNKNOWN)

_WORDS = {"true": "yes", "false": "no", "uncertain": UNKNOWN}
_NUMBER = re.compile(r"[-+]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+|\d+/0*[1-9]\d*)")
MOST_DIGITS = 1000


@dataclass(frozen=True, slots=True)
class Row:
    """`theories` need no reader: the gold one, or a model's recorded samples. Each holds one question."""

    id: str
    text: str
    question: str
    label: Label
    options: tuple[str, ...] = ()
    theories: tuple[str | Formulas, ...] = ()
    logic: str | None = None
    semantics: Semantics | None = None


def is_number(text: str) -> bool:
    return len(text) <= MOST_DIGITS and bool(_NUMBER.fullmatch(text.replace("−", "-")))


def is_answer(text: str) -> bool:
    """A number or a name: nothing else can be a result's answer."""
    return is_number(text) or bool(re.fullmatch(r"[^\W\d][\w ]*", unicodedata.normalize("NFC", text)))


def label_of(answer: str | list[str]) -> Label:
    """Equal answers get equal labels: "12,500" and "12500.0", "0.5" and "1/2", "True" and "yes"."""
    if isinstance(answer, list):
        return tuple(sorted({str(label_of(name)) for name in answer})) or UNKNOWN
    text = answer.strip().replace("−", "-")
    if is_number(text):
        return str(Fraction(text.replace(",", "")))
    name = "_".join(unicodedata.normalize("NFC", text).casefold().split())
    return _WORDS.get(name, name)


def are_truth_values(options: Iterable[str]) -> bool:
    """Such options make the question a claim, and not a choice."""
    return all(label_of(option) in TRUTH_VALUES for option in options)


def shown(label: Label) -> str:
    if isinstance(label, tuple):
        return ", ".join(label)
    return label.upper() if len(label) == 1 else label


def apart(problem: str) -> tuple[str, str]:
    """The description and the question of a text that holds both."""
    description, questions = split(problem)
    if not questions:
        raise InputError("no question was found in the text")
    return description, " ".join(questions)
