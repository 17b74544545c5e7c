"""What the engine is asked to do, and what it sends back."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from ankyra import __version__
from ankyra.files import FORMAT
from ankyra.options import Options
from ankyra.result import Gap, Rejection, Result


@dataclass(frozen=True, slots=True)
class Job:
    theory: str
    options: Options
    file: str = "<theory>"
    source: str | None = None
    question_at: int | None = None  # where the question starts in the source
    literal: bool = False  # a grammar made the formulas, and no sentence can be taken as harmless
    unread: tuple[Gap, ...] = ()  # what the reader could not read,
    malformed: tuple[Rejection, ...] = ()  # and what it could not write
    record: bool = False
    emit: bool = False
    start: int = 0  # questions before this one are already answered
    knowledge: str = ""  # the lines of the theory that are the user's standing rules, and need no quote


@dataclass(frozen=True, slots=True)
class Ready:
    """The theory is loaded. For each question, the result to give if the solver has to be stopped."""

    fallbacks: list[Result]


@dataclass(frozen=True, slots=True)
class Reply:
    """A question's result. One that is not `final` has the verdict, and the evidence is still to come."""

    result: Result
    final: bool = True
    record: dict[str, Any] | None = None
    emitted: str | None = None


def bare_record(job: Job, number: int | None, result: Result) -> dict[str, Any]:
    """A saved run with no evidence."""
    return {
        "format": FORMAT,
        "ankyra": __version__,
        "source": job.source,
        "theory": job.theory,
        **({"knowledge": job.knowledge} if job.knowledge else {}),
        "question": number,
        "options": asdict(job.options),
        "proposals": [],
        "result": result.to_dict(),
        "evidence": None,
    }
