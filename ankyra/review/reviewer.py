"""The model compares each line's plain-words reading with its sentence. It is not told the answer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ankyra.language import parse
from ankyra.language.printer import show, show_theory
from ankyra.language.theory import Theory
from ankyra.language.words import Words
from ankyra.provider.model import Draw
from ankyra.provider.schema import Closed
from ankyra.readers.model.lines import QUESTION
from ankyra.readers.model.prompting import Prompts
from ankyra.result import Gap, Ground, Result, Reviewed, Usage, withheld

_PROMPTS = Prompts("ankyra.review")
_BINDERS = re.compile(r"\b(?:(?:forall|exists|which) |(?:count|sum|distinct)\()((?:[^.()]|\.\.)+)\. ")


class Opinion(Closed):
    label: str
    comment: str  # before the finding, so that a model compares first
    faithful: bool


class ReviewReply(Closed):
    lines: tuple[Opinion, ...]


class Reviewer:
    """For one question, through its repair. A formula that it has found fault with gets no second hearing."""

    def __init__(self, model: Draw) -> None:
        self._model, self.usage = model, Usage()
        self._opinions: dict[tuple[str, str], Reviewed] = {}  # by formula and sentence

    def check(self, result: Result) -> tuple[Result, dict[str, str]]:
        """The result or an abstention, and what to tell a repair. `result` has its proof.

        A repair is not given the reviewer's comments: they could show the question to the description's reader.
        """
        if result.answer is None:
            return replace(result, review=list(self._opinions.values())), {}
        if any(gap.code == "no_evidence" for gap in result.gaps):
            return _removed(result, "unreviewed", "the answer cannot be reviewed, since its support is not known"), {}
        grounds = _grounds(result)
        new = [each for each in grounds if each.kind == "cited" and _key(each) not in self._opinions]
        if new:
            self._hear(new, result)
        faulted = {key: opinion for key, opinion in self._opinions.items() if not opinion.faithful}
        # A faulted formula does not get through by giving up its quote.
        faulted |= {(formula, ""): opinion for (formula, _), opinion in faulted.items()}
        doubted = {each.label: faulted[_key(each)] for each in grounds if _key(each) in faulted}
        result = replace(result, review=list(self._opinions.values()))
        if not doubted:
            return result, {}
        causes = "; ".join(f"{label}: {opinion.comment}" for label, opinion in doubted.items())
        doubts = {
            label: f"a reviewer reads this as “{opinion.reading}”, and finds that the words do not say so"
            for label, opinion in doubted.items()
        }
        return _removed(result, "review_mismatch", f"the review found a reading unfaithful ({causes})"), doubts

    def _hear(self, new: Sequence[Ground], result: Result) -> None:
        assert result.job
        theory = parse(result.job.theory)
        others = [line for line in theory.statements if line.label not in {each.label for each in new}]
        messages = _PROMPTS.opening(
            "review",
            text=(result.job.source or "")[: result.job.question_at],
            context=show_theory(Theory(theory.sorts, theory.symbols, theory.definitions, tuple(others))).strip(),
            lines="\n\n".join(
                f"{each.label}\nwords: {each.quote}\n"
                + f"within: {each.sentence}\n" * (each.sentence != each.quote)
                + f"reading: {each.reading}\nformula: {each.formula}"
                for each in new
            ),
        )
        reply, usage = self._model.reply(messages, ReviewReply)
        self.usage += usage
        for each in new:
            own = [opinion for opinion in reply.lines if opinion.label == each.label]
            silent = Opinion(label=each.label, comment="the reviewer did not vouch for it", faithful=False)
            opinion = min(own, key=lambda opinion: opinion.faithful, default=silent)
            reviewed = Reviewed(each.label, each.sentence or "", each.reading, opinion.faithful, opinion.comment)
            self._opinions[_key(each)] = reviewed


def _key(ground: Ground) -> tuple[str, str]:
    return _nameless(ground.formula), ground.sentence or ground.quote or ""


def _nameless(formula: str) -> str:
    """A printed formula with its variables numbered, so that renaming one makes no new formula."""
    bound = (part.partition(":")[0].strip() for binders in _BINDERS.findall(formula) for part in binders.split(","))
    numbers = {name: f"#{number}" for number, name in enumerate(dict.fromkeys(filter(str.isidentifier, bound)))}
    return re.sub(r"\w+\b(?!\()", lambda word: numbers.get(word[0], word[0]), formula)


def _removed(result: Result, code: str, message: str) -> Result:
    """It has no job, since `without` would give the answer back."""
    return replace(withheld(result, Gap(code, message)), job=None)


def _grounds(result: Result) -> list[Ground]:
    """The support and the question. An answer that rests on a scenario or on absence rests on every statement."""
    assert result.job
    source, (question,) = result.job.source or "", parse(result.job.theory).questions
    everything = result.scenarios or result.semantics != "classical" or result.defeasible or question.kind == "which"
    grounds = [each for each in result.statements if everything or each.label in result.support]
    words, asked = Words(source), source[result.job.question_at :].strip()
    options = [f"({label}) {words.formula(f)}" for label, f in zip(question.options, question.written, strict=False)]
    given = [f"supposing that {words.formula(line.written)}," for line in question.given]
    given += [f"setting aside {', '.join(line.labels)}," for line in question.without]
    formula = "; ".join([*(f"given {show(line.written)}" for line in question.given), result.question or ""])
    return [
        *grounds,
        Ground(QUESTION, "cited", formula, " ".join([*given, result.reading or "", *options]), asked, asked),
    ]
