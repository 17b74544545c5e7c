"""A whole run: go on from the journal, answer the other rows, and sum up."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ankyra.errors import ProviderError, RequestPending
from ankyra.files import append_record
from ankyra_datasets.answering import Answered
from ankyra_datasets.journal import Journal
from ankyra_datasets.models import shared
from ankyra_datasets.outcome import PENDING, TRANSIENT, UNUSABLE_REPLY, Marked
from ankyra_datasets.plan import Plan
from ankyra_datasets.rows import Row
from ankyra_datasets.scheduling import run_rows
from ankyra_datasets.selection import Benchmark
from ankyra_datasets.summary import Figures, summarize


@dataclass(frozen=True, slots=True)
class Report:
    summary: Figures
    marked: list[Marked]


def run_benchmark(
    benchmark: Benchmark,
    plan: Plan,
    *,
    output: Path | None = None,
    save: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[Marked], None] = lambda marked: None,
) -> Report:
    """Raises `RequestPending` while rows wait for a batch: figures for the rest would favour the easy rows."""
    start, journal = time.perf_counter(), Journal(output, plan.settings(), benchmark.rows)
    # An unusable reply is paid for, and asking again would be a second chance. In a batch, that is the user's choice.
    again = (*TRANSIENT, UNUSABLE_REPLY) if plan.model and plan.model.batch else TRANSIENT
    outcomes = {name: outcome for name, outcome in journal.done.items() if outcome.claim not in again}
    resumed = len(outcomes)
    for row in benchmark.rows:
        if row.id in outcomes:
            progress(Marked(row, outcomes[row.id]))

    def ended(row: Row, answered: Answered) -> None:
        outcome = answered.outcome
        if (earlier := journal.done.get(row.id)) and earlier.claim in TRANSIENT:
            outcome = replace(outcome, usage=earlier.usage + outcome.usage)
        if save and answered.record:
            append_record(save, answered.record)
        if outcome.claim != PENDING:
            journal.write(Marked(row, outcome))
            outcomes[row.id] = outcome
        progress(Marked(row, outcome))

    try:
        run_rows(plan, [row for row in benchmark.rows if row.id not in outcomes], ended, jobs, scheduler)
    except ProviderError as error:
        done = sum(outcome.claim not in again for outcome in outcomes.values())
        raise ProviderError(
            f"{error}; {done} of {len(benchmark.rows)} rows are kept: run this again to go on"
        ) from None
    if plan.model and (waiting := len(benchmark.rows) - len(outcomes)):
        raise RequestPending(
            f"{waiting} of {len(benchmark.rows)} rows wait for {shared(plan.model).pending} requests in"
            f" {plan.model.batch}: put their results in that folder as a .jsonl file, and run this again"
        )
    if not any(outcome.claim in TRANSIENT for outcome in outcomes.values()):
        journal.finish()
    marked = [Marked(row, outcomes[row.id]) for row in benchmark.rows]
    return Report(summarize(benchmark, plan, marked, time.perf_counter() - start, resumed), marked)
