"""Sending a reply's faults back to the model, a bounded number of times.

The model is never told an answer, nor which options follow. Nor is it told that a question stays open: asking again
until something is proved would turn "unknown" into guesses.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ankyra.provider.exchange import Message
from ankyra.provider.model import Model
from ankyra.provider.schema import Form
from ankyra.readers.model.attempt import Attempt
from ankyra.readers.model.lines import DECLARATION, NOT_EXPRESSIBLE, QUESTION, SKIP, Line
from ankyra.readers.model.prompting import prompt
from ankyra.result import Usage

_NO_SINGLE_OPTION = {"no_option": "no option follows", "several_options": "more than one option follows"}


def converse(
    model: Model, messages: Sequence[Message], form: type[Form], examine: Callable[[Form], Attempt], repairs: int
) -> tuple[Attempt, Usage]:
    """The last acceptable reading. What an earlier one quoted and it lacks is among its faults."""
    reply, usage = model.reply(messages, form)
    attempts, told, solved = [examine(reply)], set[str](), False
    for _ in range(repairs):
        last, clash = attempts[-1], list[Line]()
        problems = list(_faults_of_form(last))
        if told.issuperset(problems) and not solved and not last.draft.broken:
            problems, solved = list(_faults_of_sense(last)), True  # once only: more tries would be a search
            clash = _clash(last)
        if told.issuperset(problems):
            break
        told.update(problems)
        listed = "\n".join(f"- {problem}" for problem in problems)
        messages = [*messages, Message("assistant", reply.model_dump_json())]
        messages += [Message("user", prompt("repair", problems=listed))]
        reply, more = model.reply(messages, form)
        usage += more
        attempts.append(examine(reply))
        if clash and _evades(last, attempts[-1], clash):
            attempts.pop()
            break
        if clash:
            break  # a later round could drop what this one had to keep
    *earlier, last = attempts
    lost = {line.label: line for attempt in earlier for line in _withdrawn(attempt, last)}
    return replace(last, draft=replace(last.draft, lines=(*last.draft.lines, *lost.values()))), usage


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
