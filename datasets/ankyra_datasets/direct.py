"""The baseline: the model answers by itself, with no theory and no solver."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from string import ascii_lowercase, ascii_uppercase

from ankyra.language.theory import Semantics
from ankyra.provider.exchange import Message
from ankyra.provider.model import Model
from ankyra.provider.schema import Closed
from ankyra_datasets.outcome import Outcome
from ankyra_datasets.rows import TRUTH_VALUES, UNKNOWN, Row, is_answer, is_number, label_of
from ankyra_datasets.scoring import OPEN, Claim

UNUSABLE = Claim(None, "unusable_answer")
# The solvers are told the semantics, so a fair baseline is too.
_SEMANTICS: dict[Semantics | None, str] = {
    "rules": "Rules apply forward only: do not use contraposition or proof by cases.",
    "closed": "Rules apply forward only, and whatever cannot be derived is false.",
    "defeasible": "Rules apply forward only and admit exceptions: the more specific rule wins.",
}


class DirectAnswer(Closed):
    reasoning: str
    answer: str


@cache
def _instructions() -> str:
    return (files("ankyra_datasets") / "prompts" / "direct.md").read_text(encoding="utf-8")


def answer_directly(model: Model, row: Row, semantics: Semantics | None) -> Outcome:
    """The prompt is the same whatever the label is."""
    options = [f"({letter}) {option}" for letter, option in zip(ascii_uppercase, row.options, strict=False)]
    problem = "\n".join([f"Text:\n{row.text}\n\nQuestion:\n{row.question}", *options])
    messages = (
        Message("system", f"{_instructions()}\n{_SEMANTICS.get(semantics, '')}".strip()),
        Message("user", problem),
    )
    reply, _ = model.reply(messages, DirectAnswer)
    return Outcome(_claim(reply.answer, row), note=f"{reply.reasoning}\n\nAnswer: {reply.answer}")


def _claim(answer: str, row: Row) -> Claim:
    """A reply of the wrong form is not searched for an answer, and is not held against the model as a wrong one."""
    text = re.sub(r"^[\s($]+|[\s).]+$", "", answer)
    label = label_of(text)
    if label == UNKNOWN:
        return OPEN
    if isinstance(row.label, tuple):
        names = [name.strip() for name in text.split(",")]
        return Claim(label_of(names)) if all(map(is_answer, names)) else UNUSABLE
    if row.options:
        usable = label in list(ascii_lowercase[: len(row.options)])
    elif row.label in ("yes", "no"):
        usable = label in TRUTH_VALUES
    else:
        usable = is_number(text) if is_number(row.label) else is_answer(text)
    return Claim(label) if usable else UNUSABLE
