"""What a model sends back. Every formula is a string in the theory language."""

from __future__ import annotations

from typing import Literal

from ankyra.provider.schema import Closed


class Declared(Closed):
    declaration: str
    quote: str | None = None


class Stated(Closed):
    label: str
    kind: Literal["strict", "default", "prefer", "given", "without"]
    quote: str | None  # before the formula, so that a model writes the words first and then their meaning
    formula: str


class Passed(Closed):
    quote: str
    reason: str


class Option(Closed):
    label: str
    formula: str


class Proposals(Closed):
    declarations: tuple[Declared, ...] = ()
    statements: tuple[Stated, ...]


class DescriptionReply(Proposals):
    skipped: tuple[Passed, ...] = ()


class QuestionReply(Proposals):
    kind: Literal["ask", "which", "value", "choose", "none"]
    formula: str = ""
    options: tuple[Option, ...] = ()
