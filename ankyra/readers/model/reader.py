"""One call for the description, and one for each question."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ankyra.contract.source import Source
from ankyra.job import Job
from ankyra.language import load
from ankyra.options import DEFAULT_REPAIRS, Options
from ankyra.provider.model import Draw
from ankyra.readers import Reading, source_of
from ankyra.readers.model.attempt import Attempt
from ankyra.readers.model.draft import assemble
from ankyra.readers.model.lines import SKIP, Transcriber
from ankyra.readers.model.prompting import READING, notes_on
from ankyra.readers.model.quotes import Untranslated
from ankyra.readers.model.repair import Conversation, converse
from ankyra.readers.model.replies import DescriptionReply, QuestionReply
from ankyra.result import Rejection, Usage

NOT_IN_FORCE = "  # rejected: not in force"


class ModelReader:
    """`knowledge` is a theory that the model is shown, and that its readings are made to follow. It is not in them."""

    def __init__(
        self, description: str, model: Draw, options: Options, knowledge: str = "", repairs: int = DEFAULT_REPAIRS
    ) -> None:
        self._text, self._model, self._knowledge, self._repairs = description, model, knowledge, repairs
        self._job = Job("", options.for_reading(), "<reading>", description, len(description), knowledge=knowledge)
        self._notes = notes_on(options.semantics, knowledge)
        self._described = self._describe()

    def _describe(self) -> Conversation[DescriptionReply]:
        def examine(reply: DescriptionReply) -> Attempt:
            lines = Transcriber(load(self._knowledge)).description(reply)
            return Attempt(assemble(self._knowledge, lines), self._job)

        messages = READING.opening("describe", notes=self._notes, text=self._text)
        talk = Conversation(self._model, DescriptionReply, examine, messages)
        if not self._text.strip():  # all the premises are inside the question
            return replace(talk, attempts=(examine(DescriptionReply(statements=())),))
        return converse(talk, self._repairs)

    @property
    def description(self) -> Reading:
        return _description(self._described.reading, self._described.usage)

    def question(self, question: str, options: Sequence[str] = ()) -> Reading:
        return self._question(self._described, question, options)

    def _question(self, told: Conversation[DescriptionReply], question: str, options: Sequence[str]) -> Reading:
        described = told.reading.draft
        if described.broken:
            return _description(told.reading, told.usage)
        text = source_of(self._text, question, options)
        source = Source(text, len(self._text))
        untranslated = Untranslated(self._text, told.reading.admission.citations.values())

        def examine(reply: QuestionReply) -> Attempt:
            lines = Transcriber(described.theory).question(reply, question, options)
            lines = [line for line in lines if line.fault or line not in described.lines]
            lines = [untranslated.limit(line, source) for line in lines]
            return Attempt(assemble(described.base + described.text, lines), replace(self._job, source=text))

        messages = READING.opening(
            "question",
            notes=self._notes,
            text=self._text,
            theory=_shown(told.reading),
            untranslated="\n".join(untranslated.sentences),
            question=text[len(self._text) :].strip(),
        )
        asked = converse(Conversation(self._model, QuestionReply, examine, messages), self._repairs)

        def revise(doubts: Mapping[str, str]) -> Reading | None:
            """The description is mended with no question in view, and the question is then read anew."""
            if problems := _own(doubts, told.reading):
                mended = told.sent_back(problems)
                return self._question(replace(mended, usage=mended.usage + asked.usage), question, options)
            problems = _own(doubts, asked.reading)
            return _joined(told, asked.sent_back(problems)) if problems else None

        return replace(_joined(told, asked), revise=revise if self._repairs else None)


def _description(attempt: Attempt, usage: Usage) -> Reading:
    return Reading(attempt.draft.text, rejected=_told_apart(attempt.draft.faults, attempt), usage=usage)


def _joined(told: Conversation[DescriptionReply], asked: Conversation[QuestionReply]) -> Reading:
    described, attempt = told.reading.draft, asked.reading
    now_read = [citation.sentence for citation in attempt.cited.values()]
    kept = [line for line in described.lines if line.kind != SKIP or line.quote not in now_read]
    theory = replace(described, lines=tuple(kept)).text + attempt.draft.text
    rejected = _told_apart([*described.faults, *attempt.draft.faults], attempt)
    return Reading(theory, rejected=rejected, usage=told.usage + asked.usage)


def _own(doubts: Mapping[str, str], attempt: Attempt) -> list[str]:
    lines = attempt.draft.lines
    return [f"{line.label}: {doubts[line.label]}" for line in lines if line.label in doubts and not line.fault]


def _shown(attempt: Attempt) -> str:
    """The description's lines. Those that the contract refused are marked, since their labels are taken."""
    refused = {line for line, proposal in attempt.proposals.items() if proposal in attempt.admission.rejected}
    return "\n".join(f"{line}{NOT_IN_FORCE * (line in refused)}" for line in attempt.draft.lines if not line.fault)


def _told_apart(faults: Sequence[Rejection], attempt: Attempt) -> tuple[Rejection, ...]:
    """A later line may have taken the label of one that was dropped."""
    theory = attempt.draft.theory
    taken = {line.label for line in attempt.proposals} | {statement.label for statement in theory.statements}
    return tuple(replace(f, label=f"{f.label} (dropped)") if f.label in taken else f for f in faults)
