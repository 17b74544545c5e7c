"""Answering many rows at once, in threads or on a Dask cluster."""

from __future__ import annotations

import logging
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from queue import SimpleQueue

from ankyra.errors import AnkyraError, BudgetExceeded, InputError, ProviderError, SolverError
from ankyra_datasets.answering import Answered, answer
from ankyra_datasets.outcome import PROVIDER_FAULT, SOLVER_FAULT, Outcome
from ankyra_datasets.plan import Plan
from ankyra_datasets.rows import Row

MODEL_JOBS = 8  # they mostly wait
CLUSTER_JOBS = 1024
MOST_FAULTS = 10
_LOST = "the connection to the scheduler was lost: run this again to go on"


@contextmanager
def _threads(jobs: int) -> Iterator[Executor]:
    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    """Dask gives the rows of a worker that dies to another."""
    try:
        from distributed import Client
        from distributed.client import ClosedClientError
        from distributed.comm import resolve_address
    except ImportError:
        raise InputError("--scheduler needs Dask: install Ankyra with its `cluster` extra") from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # it logs tracebacks of what is reported here
    try:
        resolve_address(address)  # a client that is given a malformed one takes a minute to close
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"the scheduler at {address} was not reached: {error}") from None
    try:
        with client:
            yield client.get_executor(pure=False)
    except ClosedClientError:
        raise SolverError(_LOST) from None


def _answered(future: Future[Answered]) -> Answered:
    try:
        return future.result()
    except AnkyraError:
        raise
    except Exception as error:  # a fault in one row, or the loss of its worker, must not lose the others
        if future.cancelled():
            raise SolverError(_LOST) from None
        return Answered(Outcome(SOLVER_FAULT, note=repr(error)))


def run_rows(
    plan: Plan, rows: Sequence[Row], ended: Callable[[Row, Answered], None], jobs: int | None, scheduler: str | None
) -> None:
    """Calls `ended` for each row, in this thread. Rows that are under way when the run stops early still end."""
    jobs = jobs or (CLUSTER_JOBS if scheduler else MODEL_JOBS if plan.model else os.cpu_count() or 1)
    # Rows with the same text wait for the first of them, whose reading is then in the cache.
    ready, waiting = deque[Row](), dict[str, list[Row]]()
    for row in rows:
        if plan.model and plan.mode == "text" and row.text in waiting:
            waiting[row.text].append(row)
        else:
            ready.append(row)
            waiting[row.text] = []
    running, finished = dict[Future[Answered], Row](), SimpleQueue[Future[Answered]]()
    faults = 0
    stop: AnkyraError | None = None
    with _cluster(scheduler) if scheduler else _threads(jobs) as executor:
        while running or (ready and not stop):
            while ready and not stop and len(running) < jobs:
                row = ready.popleft()
                running[future := executor.submit(answer, plan, row)] = row
                future.add_done_callback(finished.put)
            row = running.pop(future := finished.get())
            try:
                answered = _answered(future)
            except BudgetExceeded as error:
                stop = error
                continue
            ended(row, answered)
            ready.extendleft(reversed(waiting.pop(row.text, [])))
            faults = faults + 1 if answered.outcome.claim == PROVIDER_FAULT else 0
            if faults >= MOST_FAULTS and ready:
                stop = ProviderError(f"stopped after {faults} rows in a row failed: {answered.outcome.note}")
    if stop:
        raise stop
