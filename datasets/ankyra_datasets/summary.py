"""A run's figures, as the one object that `--json` prints."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from statistics import median
from typing import Any, TypeAlias

from ankyra.result import Usage
from ankyra_datasets.notation import Formulas
from ankyra_datasets.outcome import Marked
from ankyra_datasets.plan import Plan
from ankyra_datasets.scoring import OPEN, Claim, score
from ankyra_datasets.selection import Benchmark
from ankyra_datasets.voting import agreed, plurality

Figures: TypeAlias = dict[str, Any]


def summarize(benchmark: Benchmark, plan: Plan, marked: Sequence[Marked], seconds: float, resumed: int) -> Figures:
    uneven = [each for each in marked if _fewer_formulas(each)] if plan.mode in ("gold", "recorded") else []
    return {
        "benchmark": benchmark.name,
        "title": benchmark.title,
        "split": benchmark.split,
        "credits": list(benchmark.credits),
        "settings": plan.settings(),
        **_figures(marked),
        "wall_seconds": seconds,
        "resumed": resumed,
        "left_out": benchmark.unfit,
        "by_logic": _grouped(marked, lambda each: each.logic),
        "by_backend": _grouped(marked, lambda each: (each.outcome.result and each.outcome.result.backend) or "none"),
        "comparison": _comparison(marked, plan.backends) if len(plan.backends) > 1 else None,
        "curve": _curve(marked),
        "wrong": [_entry(each) for each in marked if each.mark == "wrong"],
        "suspect": [each.row.id for each in marked if each.outcome.suspect],
        "failures": [_entry(each) for each in marked if each.outcome.failed],
        "more_sentences_than_formulas": len(uneven),
        "more_sentences_than_formulas_ids": [each.row.id for each in uneven],
        "more_sentences_than_formulas_right_as_unknown": sum(
            each.mark == "right" and each.outcome.claim == OPEN for each in uneven
        ),
    }


def _fewer_formulas(each: Marked) -> bool:
    return any(isinstance(one, Formulas) and len(one.sentences) > len(one.premises) for one in each.row.theories)


def _entry(each: Marked) -> Figures:
    claim, note = each.outcome.claim, each.outcome.note
    found = {"cause": claim.cause, "message": note} if each.outcome.failed else {"answer": claim.label}
    return {"id": each.row.id, "label": each.row.label, **found}


def _times(seconds: Sequence[float]) -> Figures:
    return {"seconds": sum(seconds), "median_seconds": median(seconds) if seconds else None}


def _figures(marked: Sequence[Marked]) -> Figures:
    """Every row is a definite answer, an abstention or a failure. An abstention is right if the label says so."""
    outcomes = [each.outcome for each in marked]
    strengths = Counter(
        (each.outcome.result.strength, each.mark)
        for each in marked
        if each.outcome.result and each.outcome.claim.definite
    )
    causes = Counter(each.claim.cause for each in outcomes if not (each.claim.definite or each.failed))
    return {
        **asdict(score(each.pair for each in marked)),
        "proven": strengths["proven", "right"] + strengths["proven", "wrong"],
        "proven_wrong": strengths["proven", "wrong"],
        "proven_under": strengths["proven_under", "right"] + strengths["proven_under", "wrong"],
        "proven_under_wrong": strengths["proven_under", "wrong"],
        "abstentions": dict(causes.most_common()),
        "failed": sum(each.failed for each in outcomes),
        **asdict(sum((each.usage for each in outcomes), Usage())),
        **_times([each.seconds for each in outcomes]),
    }


def _grouped(marked: Sequence[Marked], key: Callable[[Marked], str]) -> dict[str, Figures]:
    groups = defaultdict(list)
    for each in marked:
        groups[key(each)].append(each)
    return {
        name: _figures(groups[name])
        for name in sorted(groups, key=lambda name: (name in ("none", "undecided"), name[:1] != "L", name))
    }


def _comparison(marked: Sequence[Marked], backends: Sequence[str]) -> Figures:
    """Backends decide different rows, so times compare fairly only on the rows that all of them decide."""
    rows = [(each.row, each.outcome.backends) for each in marked if each.outcome.backends]
    labels = {row.id: [trial.claim.label for trial in trials.values() if trial.decided] for row, trials in rows}
    able = [name for name in backends if any(trials[name].decided for _, trials in rows)]
    common = [trials for row, trials in rows if able and len(labels[row.id]) == len(able)]
    return {
        "compared": sum(len(found) > 1 for found in labels.values()),
        "agreed": sum(len(found) > 1 and len(set(found)) == 1 for found in labels.values()),
        "common": len(common),
        "backends": {
            name: {
                **asdict(score((trials[name].claim, row.label) for row, trials in rows)),
                "decided": sum(trials[name].decided for _, trials in rows),
                **_times([trials[name].seconds for _, trials in rows if trials[name].decided]),
                "common_median_seconds": median(t[name].seconds for t in common) if common and name in able else None,
            }
            for name in backends
        },
    }


def _curve(marked: Sequence[Marked]) -> list[Figures]:
    """The score under each rule for turning samples into one answer."""
    most = max(len(each.outcome.samples) for each in marked)
    if not most:
        return []
    rules: dict[str, Callable[[Sequence[Claim]], Claim]] = {
        str(needed): partial(agreed, needed=needed) for needed in range(1, most + 1)
    }
    return [
        {"needed": name, **asdict(score((rule(m.outcome.samples or [m.outcome.claim]), m.row.label) for m in marked))}
        for name, rule in {**rules, "plurality": plurality}.items()
    ]
