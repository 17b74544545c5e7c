"""One call for the description, and one for each question."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ankyra.contract.source import Source
from ankyra.job import Job
from ankyra.language import load
from ankyra.options import DEFAULT_REPAIRS, Options
from ankyra.provider.model import Model
from ankyra.readers import Reading, source_of
from ankyra.readers.model.attempt import Attempt
from ankyra.readers.model.draft import assemble
from ankyra.readers.model.lines import SKIP, Transcriber
from ankyra.readers.model.prompting import opening, prompt
from ankyra.readers.model.quotes import Untranslated
from ankyra.readers.model.repair import converse
from ankyra.readers.model.replies import DescriptionReply, QuestionReply
from ankyra.result import Rejection, Usage


class ModelReader:
    """`knowledge` is a theory that the model is shown, and that its readings are made to follow. It is not in them."""

    def __init__(
        self,
        description: str,
        model: str | Model,
        api_base: str | None = None,
        *,
        options: Options = Options(),  # noqa: B008 - frozen
        knowledge: str = "",
        repairs: int = DEFAULT_REPAIRS,
    ) -> None:
        self._text, self._knowledge, self._repairs = description, knowledge, repairs
        self._model = Model(model, api_base) if isinstance(model, str) else model
        # The reading is the same whichever hypotheses, statements and backends a run goes on to use.
        trial = Options(semantics=options.semantics, steps=options.steps, timeout=options.timeout)
        self._job = Job("", trial, "<reading>", description, len(description), knowledge=knowledge)
        notes = [prompt("rules")] * (options.semantics not in (None, "classical"))
        self._notes = "\n\n".join(notes + [prompt("knowledge", knowledge=knowledge.strip())] * bool(knowledge))
        self._described, self._usage = self._describe()
        self._untranslated = Untranslated(description, self._described.admission.citations.values())

    def _describe(self) -> tuple[Attempt, Usage]:
        def examine(reply: DescriptionReply) -> Attempt:
            lines = Transcriber(load(self._knowledge)).description(reply)
            return Attempt(assemble(self._knowledge, lines), self._job)

        if not self._text.strip():  # all the premises are inside the question
            return examine(DescriptionReply(statements=())), Usage()
        messages = opening("describe", notes=self._notes, text=self._text)
        return converse(self._model, messages, DescriptionReply, examine, self._repairs)

    @property
    def description(self) -> Reading:
        draft = self._described.draft
        return Reading(draft.text, rejected=_told_apart(draft.faults, self._described), usage=self._usage)

    def question(self, question: str, options: Sequence[str] = ()) -> Reading:
        described = self._described.draft
        if described.broken:
            return self.description
        text = source_of(self._text, question, options)
        source = Source(text, len(self._text))

        def examine(reply: QuestionReply) -> Attempt:
            lines = Transcriber(described.theory).question(reply, question, options)
            lines = [line for line in lines if line.fault or line not in described.lines]
            lines = [self._untranslated.limit(line, source) for line in lines]
            return Attempt(assemble(described.base + described.text, lines), replace(self._job, source=text))

        messages = opening(
            "question",
            notes=self._notes,
            text=self._text,
            theory=self._shown(),
            untranslated="\n".join(self._untranslated.sentences),
            question=text[len(self._text) :].strip(),
        )
        asked, usage = converse(self._model, messages, QuestionReply, examine, self._repairs)
        now_read = [citation.sentence for citation in asked.cited.values()]
        kept = [line for line in described.lines if line.kind != SKIP or line.quote not in now_read]
        theory = replace(described, lines=tuple(kept)).text + asked.draft.text
        rejected = _told_apart([*described.faults, *asked.draft.faults], asked)
        return Reading(theory, rejected=rejected, usage=self._usage + usage)

    def _shown(self) -> str:
        """The description's lines. Those that the contract refused are marked, since their labels are taken."""
        attempt = self._described
        refused = {line for line, proposal in attempt.proposals.items() if proposal in attempt.admission.rejected}
        lines = (line for line in attempt.draft.lines if not line.fault)
        return "\n".join(f"{line}{'  # rejected: not in force' * (line in refused)}" for line in lines)


def _told_apart(faults: Sequence[Rejection], attempt: Attempt) -> tuple[Rejection, ...]:
    """A later line may have taken the label of one that was dropped."""
    theory = attempt.draft.theory
    taken = {line.label for line in attempt.proposals} | {statement.label for statement in theory.statements}
    return tuple(replace(f, label=f"{f.label} (dropped)") if f.label in taken else f for f in faults)
