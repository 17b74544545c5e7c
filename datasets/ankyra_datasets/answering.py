"""Answering one row, in any mode. This runs in a thread, or on a worker of a cluster."""

from __future__ import annotations

import json
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ankyra.api import Keywords, ReadingKeywords, keywords_in, read, solve
from ankyra.errors import BudgetExceeded, InputError, ProviderError, RequestPending, SolverError, UnusableReply
from ankyra.provider.model import Model
from ankyra.result import Result
from ankyra.verification import verify
from ankyra_datasets.direct import answer_directly
from ankyra_datasets.models import metered
from ankyra_datasets.notation import Formulas
from ankyra_datasets.outcome import (
    BACKENDS_DISAGREE,
    MALFORMED,
    PENDING,
    PROVIDER_FAULT,
    SOLVER_FAULT,
    UNUSABLE_REPLY,
    Outcome,
    Trial,
)
from ankyra_datasets.plan import Plan
from ankyra_datasets.rows import Row, shown
from ankyra_datasets.scoring import claim_of
from ankyra_datasets.voting import agreed


class Answered(NamedTuple):
    outcome: Outcome
    record: dict[str, Any] | None = None


def answer(plan: Plan, row: Row) -> Answered:
    """A fault in the row, a solver or the provider is the row's outcome. Only the spending cap ends the run."""
    start, model = time.perf_counter(), metered(plan.model) if plan.model else None
    keywords: ReadingKeywords = {**plan.keywords, "semantics": plan.keywords.get("semantics") or row.semantics}
    if model and plan.mode == "direct":
        outcome, record = _guarded(lambda: Answered(answer_directly(model, row, keywords["semantics"])))
    elif len(plan.backends) > 1:
        outcome, record = _compared(plan, row, model, keywords)
    else:
        outcome, record = _decided(plan, row, model, {**keywords, "backend": next(iter(plan.backends), None)})
    outcome = replace(outcome, seconds=time.perf_counter() - start, usage=model.usage if model else outcome.usage)
    if record and outcome.result and outcome.result.strength == "proven" and outcome.claim.label != row.label:
        outcome = replace(outcome, suspect=verify(record)[0].outcome == "valid")
    return Answered(outcome, record if plan.records else None)


def _guarded(attempt: Callable[[], Answered], theory: str | None = None) -> Answered:
    try:
        return attempt()
    except BudgetExceeded:
        raise
    except RequestPending:
        return Answered(Outcome(PENDING))
    except UnusableReply as error:
        return Answered(Outcome(UNUSABLE_REPLY, note=str(error)))
    except ProviderError as error:
        return Answered(Outcome(PROVIDER_FAULT, note=str(error)))
    except SolverError as error:
        return Answered(Outcome(SOLVER_FAULT, note=str(error), theory=theory))
    except InputError as error:
        return Answered(Outcome(MALFORMED, note=str(error), theory=theory))


def _saved(ask: Callable[[Path], Result], theory: str | None = None) -> Answered:
    with tempfile.TemporaryDirectory() as folder:
        result = ask(path := Path(folder) / "run.jsonl")
        record = json.loads(path.read_bytes().splitlines()[-1])
    return Answered(Outcome(claim_of(result), replace(result, job=None), theory=theory or record["theory"]), record)


def _from_text(row: Row, model: Model | None, keywords: ReadingKeywords) -> Answered:
    reading: ReadingKeywords = {**keywords, "model": model or ""}
    theory = read(row.text or row.question, **reading)
    if not row.text and theory.source:  # it would be read as a premise of itself
        raise InputError("there is no text, and the question is not worded as one")
    return _saved(lambda path: theory.ask(row.question, row.options, save=path))


def _from_theory(given: str | Formulas, keywords: ReadingKeywords) -> Answered:
    theory = given if isinstance(given, str) else given.theory()

    def ask(path: Path) -> Result:
        saving: Keywords = {**keywords_in(keywords), "save": path}
        first, *more = solve(theory, file="theory", **saving)
        if more:
            raise InputError(f"the theory has {len(more) + 1} questions, and a row has one")
        return first

    return _guarded(lambda: _saved(ask, theory), theory)


def _decided(plan: Plan, row: Row, model: Model | None, keywords: ReadingKeywords) -> Answered:
    if plan.mode == "text":
        return _guarded(partial(_from_text, row, model, keywords))
    each = {theory: _guarded(partial(_from_theory, theory, keywords)) for theory in dict.fromkeys(row.theories)}
    if len(row.theories) == 1:
        return each[row.theories[0]]
    samples = tuple(each[theory].outcome.claim for theory in row.theories)
    claim = SOLVER_FAULT if SOLVER_FAULT in samples else agreed(samples)  # a lost sample might have been opposed
    outcome, record = next((one for one in each.values() if one.outcome.claim == claim), Answered(Outcome(claim)))
    return Answered(replace(outcome, samples=samples), record)


def _compared(plan: Plan, row: Row, model: Model | None, keywords: ReadingKeywords) -> Answered:
    """The row's answer is the one that every backend that decides it gives."""
    answers, trials = {}, {}
    for backend in plan.backends:
        start = time.perf_counter()
        answers[backend] = _decided(plan, row, model, {**keywords, "backend": backend})
        trials[backend] = Trial(answers[backend].outcome.claim, time.perf_counter() - start)
    decided = {backend: trial.claim for backend, trial in trials.items() if trial.decided}
    if len({claim.label for claim in decided.values()}) > 1:
        note = "; ".join(f"{backend} gives {shown(claim.label or '')}" for backend, claim in decided.items())
        theory = answers[plan.backends[0]].outcome.theory
        return Answered(Outcome(BACKENDS_DISAGREE, note=note, theory=theory, backends=trials))
    unfinished = [name for name, trial in trials.items() if trial.claim in (PENDING, PROVIDER_FAULT, SOLVER_FAULT)]
    outcome, record = answers[next(iter([*unfinished, *decided, *plan.backends]))]
    return Answered(replace(outcome, backends=trials), record)
