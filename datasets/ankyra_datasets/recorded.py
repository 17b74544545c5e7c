"""A model's translations of FOLIO, in the formats that Logic-LM and LINC published them in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ankyra.errors import InputError
from ankyra_datasets.loaders import FolioLabel, LogicLmRow, paragraphs
from ankyra_datasets.notation import Formulas
from ankyra_datasets.records import json_file
from ankyra_datasets.rows import Row, label_of

_SECTION = re.compile(r"^\s*(Predicates|Premises|Conclusion):", re.MULTILINE)


class _Programs(LogicLmRow):
    raw_logic_programs: list[str]


def recorded(path: Path) -> list[Row]:
    """The rows, with the labels that were published beside the translations."""
    first = next(iter(json_file(path, list[Any])), None)
    return list(_linc(path) if isinstance(first, list) else _logic_lm(path))


def _program(text: str) -> Formulas:
    """Under each heading, lines of the form `formula ::: sentence`."""
    sections: dict[str, list[tuple[str, str, str]]] = {"Premises": [], "Conclusion": []}
    _, *parts = _SECTION.split(text)
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        sections.setdefault(heading, []).extend(line.partition(":::") for line in body.splitlines() if line.strip())
    premises, conclusions = (tuple(line[0] for line in sections[name]) for name in ("Premises", "Conclusion"))
    return Formulas("folio", premises, conclusions, tuple(line[2] for line in sections["Premises"]))


def _logic_lm(path: Path) -> Iterator[Row]:
    for row in json_file(path, list[_Programs]):
        programs = tuple(map(_program, row.raw_logic_programs or [""]))
        claim = row.question.partition("? ")[2] or row.question
        label = label_of(row.choices[row.answer])
        yield Row(row.id.removeprefix("FOLIO_dev_"), row.context, claim, label, theories=programs)


def _lines(sample: str, mark: str) -> list[str]:
    return [line.strip().removeprefix(mark).strip() for line in sample.splitlines() if line.strip().startswith(mark)]


def _sample(sample: str) -> Formulas:
    formulas = tuple(_lines(sample, "FOL:"))
    return Formulas("nltk", formulas[:-1], formulas[-1:], tuple(_lines(sample, "TEXT:")[:-1]))


def _linc(path: Path) -> Iterator[Row]:
    """Its rows are shuffled and have no ids, so they are named by position, and keep the model's copy of the text."""
    references = path.with_name(re.sub(r"(?:_generations(?:_raw|_prc)?)?\.json$", "_references.json", path.name))
    if references == path or not references.is_file():
        raise InputError(f"{path}: LINC's labels must be beside it, in a file named like {references.name}")
    rows, labels = json_file(path, list[list[str]]), json_file(references, list[FolioLabel])
    if len(rows) != len(labels):
        raise InputError(f"{references}: there are {len(labels)} labels for {len(rows)} rows")
    for position, (samples, label) in enumerate(zip(rows, labels, strict=True)):
        samples = samples or [""]
        *premises, claim = _lines(samples[0], "TEXT:") or [""]
        yield Row(
            f"linc-{position}", paragraphs(premises), claim, label_of(label), theories=tuple(map(_sample, samples))
        )
