"""Sending a reply's faults back to the model, a bounded number of times.

The model is never told an answer, nor which options follow. Nor is it told that a question stays open: asking again
until something is proved would turn "unknown" into guesses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic

from ankyra.provider.exchange import Message
from ankyra.provider.model import Draw
from ankyra.provider.schema import Form
from ankyra.readers.model.attempt import Attempt
from ankyra.readers.model.lines import DECLARATION, NOT_EXPRESSIBLE, QUESTION, SKIP, Line
from ankyra.readers.model.prompting import READING
from ankyra.result import Usage

_NO_SINGLE_OPTION = {"no_option": "no option follows", "several_options": "more than one option follows"}


@dataclass(frozen=True)
class Conversation(Generic[Form]):
    """`messages` end with the model's last reply, and `attempts` has what was made of each."""

    model: Draw
    form: type[Form]
    examine: Callable[[Form], Attempt]
    messages: tuple[Message, ...]
    attempts: tuple[Attempt, ...] = ()
    usage: Usage = field(default_factory=Usage)

    def answered(self) -> Conversation[Form]:
        reply, usage = self.model.reply(self.messages, self.form)
        messages = (*self.messages, Message("assistant", reply.model_dump_json()))
        attempts = (*self.attempts, self.examine(reply))
        return replace(self, messages=messages, attempts=attempts, usage=self.usage + usage)

    def sent_back(self, problems: Iterable[str]) -> Conversation[Form]:
        listed = "\n".join(f"- {problem}" for problem in problems)
        message = Message("user", READING.fill("repair", problems=listed))
        return replace(self, messages=(*self.messages, message)).answered()

    @cached_property
    def reading(self) -> Attempt:
        """The last attempt. What an earlier one quoted and it lacks is among its faults."""
        *earlier, last = self.attempts
        lost = {line.label: line for attempt in earlier for line in _withdrawn(attempt, last)}
        return replace(last, draft=replace(last.draft, lines=(*last.draft.lines, *lost.values()))) if lost else last


def converse(opened: Conversation[Form], repairs: int) -> Conversation[Form]:
    """Up to the last acceptable reading."""
    talk, told, solved = opened.answered(), set[str](), False
    for _ in range(repairs):
        last, clash = talk.attempts[-1], list[Line]()
        problems = list(_faults_of_form(last))
        if told.issuperset(problems) and not solved and not last.draft.broken:
            problems, solved = list(_faults_of_sense(last)), True  # once only: more tries would be a search
            clash = _clash(last)
        if told.issuperset(problems):
            break
        told.update(problems)
        before, talk = talk, talk.sent_back(problems)
        if clash:  # it ends here, since a later round could drop what this one had to keep
            return replace(before, usage=talk.usage) if _evades(last, talk.attempts[-1], clash) else talk
    return talk


def _faults_of_form(attempt: Attempt) -> Iterator[str]:
    admission = attempt.admission
    for line in attempt.draft.lines:
        proposal = attempt.proposals.get(line)
        fault = line.fault or (admission.rejected.get(proposal) if proposal else None)
        if fault and fault.code != NOT_EXPRESSIBLE:
            yield f"{line.label}: {fault.message}"
    yield from (f"{QUESTION}: {gap.message}" for gap in admission.refused.values())
    if not attempt.asks:
        yield from (f"{gap.message}: translate it, or skip it if it says nothing" for gap in admission.unread)


def _faults_of_sense(attempt: Attempt) -> Iterator[str]:
    if _clash(attempt):
        yield f"these statements cannot all be true: {', '.join(attempt.outcome.support)}"
    for gap in attempt.outcome.gaps:
        if gap.code in _NO_SINGLE_OPTION:
            yield (
                f"{_NO_SINGLE_OPTION[gap.code]}: compare each option's formula with the question's wording, "
                "and look for a supposition of the question or a rule of the text that is missing"
            )


def _clash(attempt: Attempt) -> list[Line]:
    """The reply's own part in a contradiction."""
    support = attempt.outcome.support if attempt.outcome.verdict == "contradiction" else []
    return [line for line in attempt.cited if line.label in support and line.kind != DECLARATION]


def _evades(before: Attempt, after: Attempt, clash: Sequence[Line]) -> bool:
    """Whether a contradiction was made to go away by taking a side. A text that contradicts itself has no answer."""
    kept = {(line.label, line.kind, citation.sentence) for line, citation in after.cited.items()}
    overrides = [line for line in after.draft.lines if line.kind in ("prefer", "without")]
    return not set(overrides) <= set(before.draft.lines) or any(
        (line.label, line.kind, before.cited[line].sentence) not in kept for line in clash
    )


def _withdrawn(before: Attempt, after: Attempt) -> Iterator[Line]:
    old_labels = {line.label for line in before.draft.lines}

    def succeeds(new: Line, old: Line) -> bool:
        if old not in before.cited:
            return new.label == old.label or (new.label not in old_labels and new.quote == old.quote)
        if new in after.cited:
            was, now = before.cited[old].sentence, after.cited[new].sentence
            return (was in now or now in was) and (new.label == old.label or new.body == old.body)
        return new.label == old.label  # as a hypothesis or a rejection, it is accounted for

    for old in before.draft.lines:
        if old.quote is None or old.kind in (DECLARATION, SKIP):
            continue
        if not any(succeeds(new, old) for new in after.draft.lines if new.kind not in (DECLARATION, SKIP)):
            # A supposition that the contract refused was only an omission, and its removal is no worse.
            refused = old.kind == "given" and not old.fault and old not in before.cited
            line = replace(old, kind="strict") if refused else old
            yield line.dropped("withdrawn", f"a repair removed the statement for “{old.quote}”")
