"""`explain`: from a text to ranked explanations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Unpack

from ankyra.answering import together
from ankyra.api import ReadingKeywords, model_of, read
from ankyra.errors import InputError
from ankyra.explaining.background import Background, Unreadable, background_of
from ankyra.explaining.candidates import Candidate, Generator, size_of
from ankyra.explaining.findings import Explanations, Observation, Standing
from ankyra.explaining.observed import divide
from ankyra.explaining.weighing import Scales, Weighed
from ankyra.knowledge import read_knowledge
from ankyra.language import parse
from ankyra.language.formulas import Expr
from ankyra.language.names import symbols_in
from ankyra.language.printer import show
from ankyra.language.theory import BOOL
from ankyra.language.words import listed
from ankyra.probe import Query
from ankyra.result import Gap, Rejection, Result, Usage

if TYPE_CHECKING:
    from ankyra.explaining.suggestions import Adviser

_STANDINGS: dict[str, Standing] = {"supported": "expected", "refuted": "surprising", "unsupported": "open"}
_ONLY_FOR_QUESTIONS = ("waves", "samples", "review", "narrate", "save", "proof")


def explain(
    text: str,
    observed: str | Sequence[str] | None = None,
    *,
    plausibility: bool = False,
    **keywords: Unpack[ReadingKeywords],
) -> Explanations:
    """Hypotheses that would explain what was `observed`, or what the text ends with: "Yet … Why?"."""
    if unfit := [name for name in _ONLY_FOR_QUESTIONS if name in keywords]:
        raise TypeError(f"unexpected keyword argument {unfit[0]!r}")
    model, (known, observations) = model_of(keywords), divide(text, observed)
    if plausibility and not model:
        raise InputError("--plausibility needs a model: name one with --model")
    if not known.strip():
        raise InputError("there is nothing to explain it by: say what is known before what was observed")
    keywords |= {"model": model or "", "api_base": None, "cache": None, "batch": None, "max_cost": None}
    theory = read(known, **keywords)
    results = together(partial(theory.ask, each, waves=0, proof=False) for each in observations)
    gaps = list(dict.fromkeys(gap for result in results for gap in result.gaps if gap.code == "unread_sentence"))
    rejected = list(dict.fromkeys(rejection for result in results for rejection in result.rejected))
    found = Explanations("insufficient", rejected=rejected, gaps=gaps, usage=_usage(theory.usage, results))
    described = {line.label for line in parse(read_knowledge(keywords.get("knowledge")) + theory.text).statements}
    try:
        background = background_of(results, described)
    except Unreadable:
        return replace(found, gaps=[*gaps, Gap("incomplete_theory", "an observation could not be read as a claim")])
    adviser = None
    if model:
        from ankyra.explaining.suggestions import Adviser
        from ankyra.provider.model import Draw

        adviser = Adviser(Draw(model), theory.source, observations, background)
    # That an explanation is consistent is a claim which any further premise could overturn.
    quoted = described - {each.label for each in rejected if each.code in ("settles_question", "inconsistent")}
    whole = not (gaps or theory.rejected or any(each.label in quoted for each in rejected))
    found = Inquiry(background, observations, adviser).run(found, plausibility)
    if whole or found.verdict in ("contradiction", "out_of_fragment", "insufficient"):
        return found
    gap = Gap("incomplete_theory", "a part of the text is not in force, and could rule out any explanation")
    return replace(found, verdict="insufficient", gaps=[*found.gaps, gap])


def _usage(description: Usage | None, results: Sequence[Result]) -> Usage | None:
    """Each result counts the description's calls again."""
    if description is None:
        return None
    d = description
    repeated = Usage(-d.calls, -d.cached, -d.input_tokens, -d.output_tokens, d.cost and -d.cost)
    return sum((result.usage + repeated for result in results if result.usage), description)


class Inquiry:
    def __init__(self, background: Background, texts: Sequence[str], adviser: Adviser | None) -> None:
        self.background, self.texts, self.adviser = background, texts, adviser
        self.proposed: dict[str, Candidate] = {}
        self.rejected: list[Rejection] = []

    def _standings(self, background: Background, proof: bool = False) -> list[Result]:
        return background.probe.ask([Query(claim) for claim in background.observed], proof)

    def _link(self, links: Iterable[Expr]) -> None:
        """Common knowledge joins what is known. If it would make an observation follow, it is a candidate instead."""
        for link in () if self.background.probe.options.strict else links:
            label, probe, linked = f"link `{show(link)}`", self.background.probe, self.background.assuming(link)
            before, after = self._standings(self.background), self._standings(linked)
            if any(result.verdict not in _STANDINGS for result in after):
                self.rejected.append(Rejection(label, "inconsistent", "it cannot be shown to fit the statements"))
            elif any(old.answer != new.answer == "yes" for old, new in zip(before, after, strict=True)):
                self.proposed[label] = Candidate("rule", (link,), size_of(link), origin="model")
            elif self._denies_alone(link):
                self.rejected.append(Rejection(label, "settles_question", "it denies an observation by itself"))
            elif probe.ask([Query(link)])[0].answer != "yes":
                self.background = linked

    def _denies_alone(self, link: Expr) -> bool:
        probe = self.background.probe
        everything = [line.label for line in probe.statements]
        pairs = (probe.ask([Query(o, [], everything), Query(o, [link], everything)]) for o in self.background.observed)
        return any(bare.answer != linked.answer == "no" for bare, linked in pairs)

    def run(self, found: Explanations, plausibility: bool) -> Explanations:
        opinion, first = None, self._standings(self.background)
        if all(result.verdict in _STANDINGS for result in first) and any(result.answer != "yes" for result in first):
            self._link(self.background.links)
            if self.adviser:
                links, candidates, opinion = self.adviser.suggest(self.background)
                self.background = replace(self.background, probe=self.adviser.vocabulary)
                self.proposed |= candidates
                self.rejected += self.adviser.rejected
                self._link(links)
        grounds, results = list(self.background.grounds), self._standings(self.background, proof=True)
        found = replace(found, statements=grounds, assumptions=[g.label for g in grounds if g.kind == "hypothesis"])
        for result in results:
            if result.verdict == "contradiction":
                gap = Gap("contradiction", f"{listed(result.support)} cannot all be true")
                found = replace(found, verdict="contradiction", gaps=[*found.gaps, gap])
                break
            if result.verdict not in _STANDINGS:
                found = replace(found, gaps=[*found.gaps, *result.gaps])
                found = replace(found, verdict="out_of_fragment") if result.verdict == "out_of_fragment" else found
                break
        else:
            found = self._explained(found, results, opinion)
        if self.adviser and plausibility and found.explanations:
            found = replace(found, explanations=self.adviser.rated(found.explanations))
        usage = found.usage + self.adviser.usage if self.adviser and found.usage else found.usage
        return replace(found, rejected=[*found.rejected, *self.rejected], usage=usage)

    def _explained(self, found: Explanations, results: Sequence[Result], opinion: str | None) -> Explanations:
        probe, observed, words = self.background.probe, self.background.observed, self.background.words
        observations = [
            Observation(number, text, show(claim), words.formula(claim), _STANDINGS[result.verdict], result.support)
            for number, (text, claim, result) in enumerate(zip(self.texts, observed, results, strict=True), 1)
        ]
        wanted = [observed[each.number - 1] for each in observations if each.standing != "expected"]
        if not wanted:
            return replace(found, verdict="expected", observations=observations)
        atoms, scales = probe.atoms(wanted), Scales(probe, observed, [each.standing for each in observations], words)
        clashing = {label for each in observations if each.standing == "surprising" for label in each.support}
        generated = Generator(probe, atoms, probe.survey(atoms), wanted).all(clashing)
        weighed = scales.weigh([*self.proposed.values(), *generated])
        self.rejected += [
            Rejection(label, *w.fault) for label, w in zip(self.proposed, weighed, strict=False) if w.fault
        ]
        explanations = scales.ranked(weighed, atoms)
        missing = list(self._missing(observations, weighed))
        return replace(
            found,
            verdict="explained" if explanations else "unexplained",
            observations=observations,
            explanations=explanations,
            missing=missing + [f"in the model's opinion: {opinion}"] * bool(missing and opinion),
        )

    def _missing(self, observations: Sequence[Observation], weighed: Sequence[Weighed]) -> Iterator[str]:
        probe = self.background.probe
        explained = {number for each in weighed if not each.fault for number in each.explains}
        stated = symbols_in([line.formula for line in probe.statements], probe.theory.signature)
        for each, claim in zip(observations, self.background.observed, strict=True):
            if each.standing == "expected" or each.number in explained:
                continue
            own = symbols_in([claim], probe.theory.signature)
            if each.standing == "surprising" and each.support:
                yield f"which of {listed(each.support)} fails, and why: they deny that {each.reading}"
            elif new := [f"`{symbol.name}`" for symbol in own if symbol not in stated and symbol.result == BOOL]:
                yield f"a rule that says when {each.reading}: no statement mentions {listed(new, 'or')}"
            else:
                yield f"another way in which it can come about that {each.reading}: no rule that could apply gives it"
