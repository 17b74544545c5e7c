"""Deduction: what each candidate explains, whether it is consistent, and what would test it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ankyra.explaining.candidates import Candidate, as_rule
from ankyra.explaining.findings import Explanation, Standing, Test
from ankyra.language.formulas import (
    TRUE,
    App,
    Expr,
    Forall,
    Implies,
    conjunction,
    conjuncts,
)
from ankyra.language.printer import show
from ankyra.language.words import Words, listed
from ankyra.probe import Probe, Query
from ankyra.result import Result

MOST_SHOWN = 8
_DECIDED = ("supported", "refuted", "unsupported")


@dataclass(frozen=True, slots=True)
class Weighed:
    """Observations are counted from 1. With a `fault`, a code and a message, it is no explanation."""

    candidate: Candidate
    explains: tuple[int, ...] = ()
    entails: tuple[int, ...] = ()
    fault: tuple[str, str] | None = None


class Scales:
    def __init__(self, probe: Probe, observed: Sequence[Expr], standings: Sequence[Standing], words: Words) -> None:
        self.probe, self.observed, self.standings, self.words = probe, observed, standings, words
        self.labels = [line.label for line in probe.statements]

    def weigh(self, candidates: Sequence[Candidate]) -> list[Weighed]:
        results = iter(self.probe.ask([each.query(claim) for each in candidates for claim in self.observed]))
        return [self._weighed(each, list(islice(results, len(self.observed)))) for each in candidates]

    def _weighed(self, candidate: Candidate, results: Sequence[Result]) -> Weighed:
        if fault := _inconsistency(results):
            return Weighed(candidate, fault=fault)
        cases = list(enumerate(zip(self.standings, (result.answer for result in results), strict=True), 1))
        if any(answer == "no" and standing != "surprising" for _, (standing, answer) in cases):
            return Weighed(candidate, fault=("inconsistent", "it denies an observation"))
        lifted = [n for n, (standing, answer) in cases if standing == "surprising" and answer != "no"]
        derived = [n for n, (standing, answer) in cases if standing != "expected" and answer == "yes"]
        entails = [n for n in derived if not self._restates(candidate, self.observed[n - 1])]
        # To deny a rule's consequence is an explanation, although it may be the very thing that was observed.
        explains = sorted({*entails, *(lifted if candidate.overrides else set(lifted) - set(derived))})
        if not explains:
            fault = ("circular", "it only restates an observation") if derived else None
            return Weighed(candidate, fault=fault or ("explains_nothing", "no observation follows from it"))
        allowed = [claim for claim, result in zip(self.observed, results, strict=True) if result.answer is None]
        fault = _inconsistency(self.probe.ask([candidate.query(TRUE, allowed)])) if allowed[1:] else None
        return Weighed(candidate, tuple(explains), tuple(entails), fault)

    def _restates(self, candidate: Candidate, observed: Expr) -> bool:
        """Whether one of its formulas gives the observation with no other, or its facts do with no rule."""
        facts = [formula for formula in candidate.adds if not isinstance(formula, Forall | Implies)]
        parts: list[Sequence[Expr]] = [facts, *([formula] for formula in candidate.adds if formula not in facts)]
        nothing, *alone = self.probe.ask([Query(observed, given, self.labels) for given in [[], *parts]])
        return observed in facts or (nothing.answer != "yes" and any(result.answer == "yes" for result in alone))

    def ranked(self, weighed: Sequence[Weighed], atoms: Sequence[App]) -> list[Explanation]:
        """By how many observations each explains, then by size."""
        sound = sorted((w for w in weighed if not w.fault), key=lambda w: (-len(w.explains), w.candidate.size))
        best: list[Weighed] = []
        for each in sound:
            if len(best) < MOST_SHOWN and not any(_covers(other, each) for other in best):
                best.append(each)
        open_ones = [claim for claim, standing in zip(self.observed, self.standings, strict=True) if standing == "open"]
        anyway = {*self.probe.survey(atoms), *self.probe.survey(atoms, Query(TRUE, open_ones))}
        anyway.update(part for claim in self.observed for part in conjuncts(claim))
        news = [[f for f in self.probe.survey(atoms, w.candidate.query(TRUE)) if f not in anyway] for w in best]
        return [self._explanation(w, self._test(w.candidate, own, news)) for w, own in zip(best, news, strict=True)]

    def _test(self, candidate: Candidate, own: Sequence[Expr], news: Sequence[Sequence[Expr]]) -> Test:
        """The new consequence that the fewest rivals share; failing that, a rule's next case; or the thing itself."""
        supposed = [part for formula in candidate.adds for part in conjuncts(formula)]
        if further := [fact for fact in own if fact not in supposed]:
            test = min(further, key=lambda fact: sum(fact in rival for rival in news))
            return Test(show(test), self.words.formula(test))
        if rule := next(filter(None, map(as_rule, candidate.adds)), None):
            case = rule.applied({})
            return Test(show(Forall(rule.binders, case)), f"in a further case, {self.words.formula(case)}")
        whole = conjunction(candidate.adds)
        return Test(show(whole), self.words.formula(whole), direct=True)

    def _explanation(self, weighed: Weighed, test: Test) -> Explanation:
        candidate = weighed.candidate
        lead = {"exception": "{} has an exception: ", "mistake": "{} is mistaken: "}.get(candidate.kind, "")
        return Explanation(
            candidate.kind,
            candidate.origin,
            lead.format(listed(candidate.overrides)) + "; ".join(map(self.words.formula, candidate.adds)),
            list(map(show, candidate.adds)),
            list(candidate.overrides),
            list(weighed.explains),
            list(weighed.entails),
            candidate.size,
            test,
        )


def _inconsistency(results: Sequence[Result]) -> tuple[str, str] | None:
    """What the solver could not decide is not taken as consistent."""
    for result in results:
        if result.verdict == "contradiction":
            return "inconsistent", "it contradicts the statements or the observations"
        if result.verdict not in _DECIDED:
            return result.gaps[0].code, f"it could not be checked: {result.gaps[0].message}"
    return None


def _covers(better: Weighed, other: Weighed) -> bool:
    """Whether `other` is the same, or only supposes more for no gain."""
    one, two = better.candidate, other.candidate
    return (
        one.overrides == two.overrides
        and set(one.adds) <= set(two.adds)
        and set(other.explains) <= set(better.explains)
    )
