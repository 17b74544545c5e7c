"""A reading between two waves."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from itertools import count

from ankyra.contract.source import Source
from ankyra.job import Job
from ankyra.language.printer import show, show_theory
from ankyra.language.theory import Question, Statement, Theory
from ankyra.language.words import Words
from ankyra.probe import Probe, admitted
from ankyra.readers.model.quotes import Untranslated
from ankyra.result import Result
from ankyra.worker import client


class State:
    """`job` has one question. Raises `TheoryError` on first use if its theory does not load."""

    def __init__(self, job: Job) -> None:
        self.job, self.text = job, job.source or ""
        self.description = self.text[: job.question_at]

    @cached_property
    def result(self) -> Result:
        (reply,) = client.run(self.job)
        return reply.result

    @property
    def is_open(self) -> bool:
        """Whether a further premise is what it lacks. Where several options follow, it would only pick a winner."""
        codes = {gap.code for gap in self.result.gaps}
        unread = self.result.provisional is not None and "unread_sentence" in codes
        return (self.result.verdict == "unsupported" or unread) and "several_options" not in codes

    @cached_property
    def _admitted(self) -> tuple[Theory, Untranslated]:
        theory, admission = admitted(self.job)
        return theory, Untranslated(self.description, admission.citations.values())

    @property
    def theory(self) -> Theory:
        return self._admitted[0]

    @property
    def untranslated(self) -> Untranslated:
        return self._admitted[1]

    @property
    def question(self) -> Question:
        return self.theory.questions[0]

    @cached_property
    def source(self) -> Source:
        return Source(self.text, self.job.question_at)

    @cached_property
    def words(self) -> Words:
        return Words(self.text)

    @property
    def rejected(self) -> set[str]:
        return {rejection.label for rejection in self.result.rejected}

    @cached_property
    def probe(self) -> Probe:
        return Probe.of(self.theory, self.rejected, self.job.options)

    @cached_property
    def derived(self) -> list[str]:
        """Ground facts that follow and are not simply stated. What a closed world denies is left out."""
        facts = map(show, self.probe.survey(self.probe.atoms(self.question.formulas)))
        stated = {show(line.written) for line in self.probe.statements}
        closed = self.result.semantics == "closed"
        return [fact for fact in facts if fact not in stated and not (closed and fact.startswith("not "))]

    def fresh_label(self, letter: str, taken: set[str]) -> str:
        lines = (*self.theory.statements, *self.question.given)
        taken = taken | self.rejected | {line.label for line in lines} | {p.label for p in self.theory.preferences}
        return next(label for number in count(1) if (label := f"{letter}{number}") not in taken)

    def adding(self, statement: Statement) -> State:
        """A sentence that it cites is no longer skipped."""
        now_read = {index for place in self.source.places(statement.quote or "") for index in place.sentences}
        skips = tuple(
            skip
            for skip in self.theory.skips
            if not any(now_read.issuperset(place.sentences) for place in self.source.places(skip.quote))
        )
        return self._with(replace(self.theory, statements=(*self.theory.statements, statement), skips=skips))

    def asking(self, question: Question) -> State:
        restated = replace(self.question, formulas=question.formulas, written=question.written)
        return self._with(replace(self.theory, questions=(restated,)))

    def _with(self, theory: Theory) -> State:
        return State(replace(self.job, theory=show_theory(theory)))
