"""What is known and what was observed, in one vocabulary."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from ankyra.engine.report import ground_of
from ankyra.errors import TheoryError
from ankyra.language import load
from ankyra.language.formulas import Expr, Implies, conjunction
from ankyra.language.modal import has_modal
from ankyra.language.printer import show, show_theory
from ankyra.language.theory import Statement
from ankyra.language.words import Words
from ankyra.probe import Probe, admitted
from ankyra.result import Ground, Result


class Unreadable(Exception):
    """An observation is not a claim in the text's vocabulary."""


@dataclass(frozen=True)
class Background:
    """`probe` has the description. The `links` are hypotheses that came with the observations' readings."""

    probe: Probe
    observed: tuple[Expr, ...]
    grounds: tuple[Ground, ...]
    links: tuple[Expr, ...]
    words: Words

    def assuming(self, formula: Expr) -> Background:
        taken = {line.label for line in self.probe.theory.statements}
        label = next(label for number in count(1) if (label := f"h{number}") not in taken)
        theory = replace(
            self.probe.theory, statements=(*self.probe.theory.statements, Statement(label, formula, formula))
        )
        ground = Ground(label, "hypothesis", show(formula), self.words.formula(formula))
        return replace(
            self, probe=replace(self.probe, theory=load(show_theory(theory))), grounds=(*self.grounds, ground)
        )


def background_of(results: Sequence[Result], described: set[str]) -> Background:
    """Each result is of one observation, put as a claim. `described` has the labels of the description's statements."""
    probes, observed, links, grounds = list[Probe](), list[Expr](), list[Expr](), dict[str, Ground]()
    for result in results:
        if not (job := result.job):
            raise Unreadable
        theory, admission = admitted(job)
        (question,), rejected = theory.questions, {rejection.label for rejection in result.rejected}
        if question.kind != "ask" or has_modal(question.formulas[0]) or question in admission.refused:
            raise Unreadable
        given = [line.formula for line in question.given if line in admission.citations]
        observed.append(Implies(conjunction(given), question.formulas[0]) if given else question.formulas[0])
        own = [line for line in theory.statements if line.label not in described]
        links += [line.formula for line in own if line.label not in rejected]
        withheld = {line.label for line in theory.statements if job.options.strict and line in admission.hypotheses}
        bare = replace(theory, questions=(replace(question, given=(), without=()),))
        probes.append(Probe.of(bare, {*rejected, *withheld, *(line.label for line in own)}, job.options))
        words = Words(job.source or "")
        for line in probes[-1].statements:
            grounds[line.label] = ground_of(line, admission, words)
    try:
        probe = probes[0].knowing([*observed, *links])
    except TheoryError:
        raise Unreadable from None
    words = Words(" ".join(result.job.source or "" for result in results if result.job))
    return Background(probe, tuple(observed), tuple(grounds.values()), tuple(dict.fromkeys(links)), words)
