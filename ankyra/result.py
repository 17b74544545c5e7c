"""What a question gets: a verdict with its grounds. Attributes in Python are keys in JSON."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeAlias

Verdict: TypeAlias = Literal["supported", "refuted", "unsupported", "contradiction", "insufficient", "out_of_fragment"]
Strength: TypeAlias = Literal["proven", "proven_under", "not_proven"]
Answer: TypeAlias = str | list[str] | None


@dataclass(frozen=True, slots=True)
class Gap:
    """Something that is missing, unread or unused."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Rejection:
    """A proposal that was dropped, and why."""

    label: str
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Citation:
    """A quote as the source has it: `source[start:end]`, and the whole sentence around it."""

    text: str
    start: int
    end: int
    sentence: str
