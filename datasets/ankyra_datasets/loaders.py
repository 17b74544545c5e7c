"""Public benchmarks as rows, read from a folder that holds their files."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from ankyra.language.theory import Semantics

Label: TypeAlias = Literal["yes", "no", "unknown"]

_LABELS: dict[str, Label] = {"True": "yes", "False": "no", "Unknown": "unknown", "Uncertain": "unknown"}


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    text: str
    question: str
    label: Label


@dataclass(frozen=True, slots=True)
class Dataset:
    """`file` is the path of a split within the data folder, and `semantics` is what its labels assume."""

    name: str
    semantics: Semantics
    file: str
    parse: Callable[[Path], Iterator[Row]]

    def path(self, folder: Path, split: str) -> Path:
        return folder / self.file.format(split=split)

    def load(self, folder: Path, split: str) -> list[Row]:
        return list(self.parse(self.path(folder, split)))


def _multiple_choice(path: Path) -> Iterator[Row]:
    """Logic-LM's format, where the answer is the letter of an option such as "A) True"."""
    for row in json.loads(path.read_text(encoding="utf-8")):
        options = dict(option.split(") ", 1) for option in row["options"])
        yield Row(row["id"], row["context"], row["question"], _LABELS[options[row["answer"]]])


def _folio(path: Path) -> Iterator[Row]:
    with path.open(encoding="utf-8") as lines:
        for number, line in enumerate(lines, 1):
            if line.strip():
                row = json.loads(line)
                # Some premises have no full stop, so each is a paragraph.
                text = "\n\n".join(premise.strip() for premise in row["premises"])
                yield Row(f"{path.stem}:{number}", text, row["conclusion"].strip(), _LABELS[row["label"]])


PROOFWRITER = Dataset("ProofWriter", "rules", "proofwriter/{split}.json", _multiple_choice)
PRONTOQA = Dataset("ProntoQA", "classical", "prontoqa/{split}.json", _multiple_choice)
FOLIO = Dataset("FOLIO", "classical", "folio/folio-{split}.jsonl", _folio)
