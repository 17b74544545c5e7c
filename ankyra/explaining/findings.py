"""What explaining gives. Attributes in Python are keys in JSON."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from importlib import import_module
from typing import Any, Literal, TypeAlias

from ankyra.result import Gap, Ground, Rejection, Usage

Kind: TypeAlias = Literal["cause", "rule", "exception", "mistake"]
Standing: TypeAlias = Literal["expected", "surprising", "open"]


@dataclass(frozen=True, slots=True)
class Observation:
    """It is `expected` if it follows from what is known, and `surprising` if its denial does."""

    number: int
    text: str
    formula: str
    reading: str
    standing: Standing
    support: list[str]  # the labels that give it, or its denial


@dataclass(frozen=True, slots=True)
class Test:
    """Something to check, which follows with the explanation and not without it. If `direct`, it is a part of it."""

    formula: str
    reading: str
    direct: bool = False


@dataclass(frozen=True, slots=True)
class Explanation:
    """A hypothesis that is consistent with what is known, apart from the statements that it `overrides`."""

    kind: Kind
    origin: Literal["solver", "model"]
    reading: str
    formulas: list[str]
    overrides: list[str]
    explains: list[int]  # observations that now follow, or that no longer clash
    entails: list[int]  # those of them that follow
    size: int
    test: Test
    plausibility: int | None = None  # a model's opinion, from 0 to 100. It has no part in the ranking


@dataclass(frozen=True, slots=True)
class Explanations:
    verdict: Literal["explained", "unexplained", "expected", "contradiction", "insufficient", "out_of_fragment"]
    observations: list[Observation] = field(default_factory=list)
    explanations: list[Explanation] = field(default_factory=list)  # the best first
    statements: list[Ground] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)  # labels of the statements that the text does not give
    missing: list[str] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    usage: Usage | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        text: str = import_module("ankyra.render").as_text(self)  # on demand: the terminal library is slow to import
        return text
