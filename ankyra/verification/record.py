"""The parts of a saved run that are checked."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, Field


class Header(BaseModel):
    format: int


class Options(BaseModel):
    semantics: Literal["classical", "rules", "closed", "defeasible"] | None
    strict: bool
    without: list[str]


class Proposal(BaseModel):
    label: str
    kind: Literal["cited", "premise", "hypothesis", "rejected"] = Field(alias="class")
    span: tuple[int, int] | None = None


class Step(BaseModel):
    number: int
    kind: str
    conclusion: str
    rule: str | None
    bindings: dict[str, str]
    premises: list[int]
    quote: str | None
    hypothesis: str | None


class Example(BaseModel):
    shows: str
    true: list[str]
    values: dict[str, str]
    things: dict[str, list[str]]


class Labelled(BaseModel):
    label: str


class Ground(Labelled):
    formula: str
    quote: str | None


class Outcome(BaseModel):
    verdict: Literal["supported", "refuted", "unsupported", "contradiction", "insufficient", "out_of_fragment"]
    answer: str | list[str] | None
    strength: str
    support: list[str]
    hypotheses: list[str]
    rejected: list[Labelled]
    defeasible: bool
    semantics: str
    question: str | None
    steps: list[Step]
    statements: list[Ground]
    scenarios: list[Example]


class Refutation(BaseModel):
    step: int
    signature: list[str]
    encodes: list[str]
    clauses: list[list[int]]
    lemmas: list[list[int]]


class Evidence(BaseModel):
    refutations: list[Refutation]


class Record(Header):
    source: str | None
    knowledge: str = ""
    theory: str
    question: int | None
    options: Options
    proposals: list[Proposal]
    result: Outcome
    evidence: Evidence | None
