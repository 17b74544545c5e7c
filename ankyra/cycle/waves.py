"""Asking for one proposal after another, and when to stop."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ankyra.cycle.proposals import WaveReply, classify
from ankyra.cycle.state import State
from ankyra.job import Job
from ankyra.language.printer import show_question, show_theory
from ankyra.provider.exchange import Message
from ankyra.provider.model import Draw
from ankyra.readers.model.prompting import Prompts, notes_on
from ankyra.result import Entry, Usage

MOST_IDLE = 2  # waves in a row that change nothing
_PROMPTS = Prompts("ankyra.cycle")


def guide(job: Job, model: Draw, waves: int) -> tuple[Job, list[Entry], Usage]:
    """The job with what the cycle admitted, its ledger, and the calls that it took."""
    state = State(replace(job, options=job.options.for_reading(), record=False))
    ledger, usage, idle = list[Entry](), Usage(), 0
    while len(ledger) < waves and idle < MOST_IDLE and state.is_open:
        reply, used = model.reply(_messages(state, ledger), WaveReply)
        entry, after = classify(reply, len(ledger) + 1, state, {each.label for each in ledger if each.label})
        ledger.append(entry)
        state, usage, idle = after, usage + used, idle + 1 if after is state else 0
        if entry.kind == "nothing":  # asking again would be pressing for a guess
            break
    return replace(job, theory=state.job.theory), ledger, usage


def _messages(state: State, ledger: Sequence[Entry]) -> tuple[Message, ...]:
    """The facts that would settle the question are not shown: they are a list of what to invent."""
    in_force = replace(state.theory, statements=tuple(state.probe.statements), questions=(), skips=())
    return _PROMPTS.opening(
        "wave",
        notes=notes_on(state.job.options.semantics),
        text=state.description,
        theory=show_theory(in_force).strip(),
        untranslated="\n".join(state.untranslated.sentences),
        question=state.text[len(state.description) :].strip(),
        goal=show_question(state.question),
        derived="\n".join(state.derived),
        gaps="\n".join(gap.message for gap in state.result.gaps),
        ledger="\n".join(map(_recalled, ledger)),
    )


def _recalled(entry: Entry) -> str:
    cause = f" ({entry.rejection.message})" if entry.rejection else ""
    return f"{entry.wave}. {entry.kind} `{entry.formula}`: {entry.outcome}{cause}"
