"""The theories that come with the package: gold for some public rows, and the synthetic suite."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from ankyra.options import LOGICS, MIXED
from ankyra_datasets.rows import Row, label_of


def _tables(folder: str, name: str) -> dict[str, Any]:
    return tomllib.loads((files("ankyra_datasets") / folder / f"{name}.toml").read_text(encoding="utf-8"))


def gold_theories(dataset: str, split: str) -> dict[str, str]:
    """By the row's id."""
    return {
        name: problem["statements"] + question
        for problem in _tables("theories", dataset).get(split, ())
        for name, question in problem["questions"].items()
    }


def synthetic() -> Iterator[Row]:
    for logic in (*LOGICS, MIXED):
        for name, case in _tables("synthetic", logic).items():
            for number, (question, answer) in enumerate(case["questions"], 1):
                yield Row(
                    f"{name}.{number}",
                    "",
                    "",
                    label_of(answer),
                    theories=(case["statements"] + question,),
                    logic=logic,
                    semantics=case.get("semantics"),
                )
