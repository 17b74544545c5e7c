"""Why a proposal is rejected."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

Code: TypeAlias = Literal[
    "quote_not_found",
    "quote_in_question",
    "scrap",
    "lifted_clause",
    "polarity",
    "unknown_predicate",
    "number_not_in_text",
    "misplaced_quote",
    "rejected_definition",
    "other_question",
    "overgeneral",
    "unhedged",
]


class Fault(NamedTuple):
    code: Code
    message: str


def shown(text: str, limit: int = 160) -> str:
    """A piece of text on one line, in quotation marks."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= limit else f'"{line[: limit - 1]}…"'
