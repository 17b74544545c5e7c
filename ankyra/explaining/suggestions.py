"""What a model adds: common knowledge, candidates in new words, and its opinion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ankyra.errors import TheoryError
from ankyra.explaining.background import Background
from ankyra.explaining.candidates import Candidate, as_rule, excepting, size_of
from ankyra.explaining.findings import Explanation, Kind
from ankyra.language import parse
from ankyra.language.formulas import Expr, Forall, Implies
from ankyra.language.printer import show, show_binders, show_theory
from ankyra.probe import Probe
from ankyra.provider.model import Draw
from ankyra.provider.schema import Closed
from ankyra.readers.model.lines import Transcriber
from ankyra.readers.model.prompting import Prompts, notes_on
from ankyra.readers.model.replies import Stated
from ankyra.result import Rejection, Usage

MOST_SUGGESTIONS = 8
_PROMPTS = Prompts("ankyra.explaining")


class Suggestion(Closed):
    idea: str
    formulas: tuple[str, ...]
    exception_to: str | None = None
    exception_when: str | None = None


class ExplainReply(Closed):
    links: tuple[str, ...] = ()
    candidates: tuple[Suggestion, ...]
    missing: str | None = None


class Score(Closed):
    number: int
    plausibility: int


class RateReply(Closed):
    scores: tuple[Score, ...]


class _Malformed(Exception):
    pass


class Adviser:
    """`vocabulary` grows with each formula that is taken, so that their sorts agree with one another."""

    def __init__(self, model: Draw, text: str, observations: Sequence[str], background: Background) -> None:
        self._model, self._text, self.vocabulary = model, text, background.probe
        self.rejected, self.usage = list[Rejection](), Usage()
        self._observations = "\n".join(
            f"{number}. {words}\n   {show(formula)}"
            for number, (words, formula) in enumerate(zip(observations, background.observed, strict=True), 1)
        )

    def suggest(self, background: Background) -> tuple[list[Expr], dict[str, Candidate], str | None]:
        """Links, candidates by their labels, and what the model says is missing."""
        probe = self.vocabulary = background.probe
        in_force = replace(probe.theory, statements=tuple(probe.statements), questions=(), skips=())
        messages = _PROMPTS.opening(
            "explain",
            notes=notes_on(probe.options.semantics),
            text=self._text,
            theory=show_theory(in_force).strip(),
            observations=self._observations,
        )
        reply, self.usage = self._model.reply(messages, ExplainReply)
        links, candidates = [], {}
        for number, link in enumerate(reply.links[:MOST_SUGGESTIONS], 1):
            try:
                links.append(self._formula(link))
            except _Malformed as error:
                self.rejected.append(Rejection(f"link {number}", "malformed", str(error)))
        for number, suggestion in enumerate(reply.candidates[:MOST_SUGGESTIONS], 1):
            label = f"candidate {number} ({suggestion.idea})"
            try:
                candidates[label] = self._candidate(suggestion, probe)
            except _Malformed as error:
                self.rejected.append(Rejection(label, "malformed", str(error)))
        return links, candidates, reply.missing

    def _formula(self, text: str) -> Expr:
        line = Transcriber(self.vocabulary.theory).statement(Stated(label="p", kind="strict", quote=None, formula=text))
        if line.fault:
            raise _Malformed(line.fault.message)
        try:
            self.vocabulary = self.vocabulary.knowing([parse(line.text).statements[0].written])
        except TheoryError as error:
            raise _Malformed(f"{error.cause}, in `{text[:200]}`") from None
        return self.vocabulary.theory.questions[-1].formulas[0]

    def _candidate(self, suggestion: Suggestion, probe: Probe) -> Candidate:
        adds = tuple(map(self._formula, suggestion.formulas))
        if not suggestion.exception_to:
            if not adds:
                raise _Malformed("it has no formula")
            kind: Kind = "rule" if all(isinstance(formula, Forall | Implies) for formula in adds) else "cause"
            return Candidate(kind, adds, size_of(*adds), origin="model")
        line = next((line for line in probe.statements if line.label == suggestion.exception_to), None)
        if line and (rule := as_rule(line.formula)) and suggestion.exception_when:
            when = self._formula(f"forall {show_binders(rule.binders)}. ({suggestion.exception_when})")
            if isinstance(when, Forall) and when.binders == rule.binders:
                return replace(excepting(self.vocabulary, line, rule, when.body, adds), origin="model")
        raise _Malformed(f"`{suggestion.exception_to}` is not a general rule, or the exception has no condition")

    def rated(self, explanations: Sequence[Explanation]) -> list[Explanation]:
        """A score that is missing or not from 0 to 100 is left out."""
        listed = "\n".join(f"{number}. {each.reading}" for number, each in enumerate(explanations, 1))
        messages = _PROMPTS.opening("rate", text=self._text, observations=self._observations, explanations=listed)
        reply, usage = self._model.reply(messages, RateReply)
        self.usage += usage
        scores = {score.number: score.plausibility for score in reply.scores if 0 <= score.plausibility <= 100}
        return [replace(each, plausibility=scores.get(number)) for number, each in enumerate(explanations, 1)]
