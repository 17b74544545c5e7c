"""Checking a saved run again, with no solver and no model. It imports only the language."""

from __future__ import annotations

import io
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import ValidationError

from ankyra.errors import Declined, InputError, LimitReached, TheoryError
from ankyra.files import FORMAT, read_text
from ankyra.verification.answers import check_answer
from ankyra.verification.case import Case, Invalid
from ankyra.verification.record import Header, Record

MOST_BYTES = 2**30


@dataclass(frozen=True, slots=True)
class Verification:
    outcome: Literal["valid", "invalid", "has_unchecked_steps"]
    reason: str | None = None  # why it is invalid
    unchecked: list[str] = field(default_factory=list)
    trusted: list[str] = field(default_factory=list)  # beyond what docs/evidence.md lists for every record
    line: int = 1
    question: str | None = None


def verify(run: str | os.PathLike[str] | Mapping[str, Any]) -> list[Verification]:
    """One outcome for each record of a saved run, given by its path; or for one record, given as a dict."""
    if isinstance(run, Mapping):
        return [_verify(run, "<record>", 1)]
    lines = io.StringIO(read_text(run, MOST_BYTES), newline=None)
    found = [_verify(line, os.fspath(run), number) for number, line in enumerate(lines, 1) if line.strip()]
    if not found:
        raise InputError(f"{run}: there is no record in this file")
    return found


def _verify(data: str | Mapping[str, Any], file: str, line: int) -> Verification:
    try:
        header = Header.model_validate_json(data) if isinstance(data, str) else Header.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{file}:{line}: this is not a saved run: {_first(error)}") from None
    if header.format != FORMAT:
        raise InputError(f"{file}:{line}: this run has format {header.format}, which needs a later Ankyra")
    question = None
    try:
        record = Record.model_validate_json(data) if isinstance(data, str) else Record.model_validate(data)
        question = record.result.question
        case = Case(record)
        check_answer(case)
    except ValidationError as error:
        return Verification("invalid", _first(error), line=line)
    except (Invalid, TheoryError) as error:
        return Verification("invalid", str(error), line=line, question=question)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        return Verification("invalid", f"its evidence cannot be evaluated: {error!r}", line=line, question=question)
    except (Declined, LimitReached, RecursionError) as error:
        return Verification("has_unchecked_steps", None, [f"the checker stopped at {error}"], [], line, question)
    outcome: Literal["valid", "has_unchecked_steps"] = "has_unchecked_steps" if case.unchecked else "valid"
    return Verification(outcome, None, case.unchecked, case.trusted, line, question)


def _first(error: ValidationError) -> str:
    first = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
