"""The caller's side: a pool of workers, and a deadline on each question that holds whatever the solver does."""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from ankyra.errors import AnkyraError, InputError, SolverError
from ankyra.job import Job, Ready, Reply, bare_record
from ankyra.result import Gap, Result

GRACE = 0.7  # seconds past the time limit, for a solver to stop by itself
LOADING = 60.0
MOST_IDLE = 16

# The worker imports what its caller would. Nothing is taken from the working directory before that is settled.
_START = "import sys; sys.path[:] = sys.argv[1:]; from ankyra.worker.server import serve; serve()"


class _Worker:
    def __init__(self) -> None:
        self.path = list(sys.path)
        self.errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed by `stop`
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *map(str, self.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            env={**os.environ, "PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "2"},  # the same steps on every run
        )
        self.messages: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout
        with suppress(Exception), self.process.stdout as pipe:
            while True:
                self.messages.put(pickle.load(pipe))
        self.messages.put(None)

    def send(self, job: Job) -> None:
        assert self.process.stdin
        with suppress(BrokenPipeError):  # `receive` reports why
            self.process.stdin.write(pickle.dumps(job))
            self.process.stdin.flush()

    def receive(self, deadline: float) -> object:
        """Raises `Empty` at the deadline, and `SolverError` if the worker has died."""
        message = self.messages.get(timeout=max(0, deadline - time.monotonic()))
        if message is None:
            if sys.platform != "win32" and self.process.wait() == -signal.SIGALRM:
                raise Empty  # the worker's own alarm, while the caller was busy or suspended
            self.errors.seek(0)
            last = self.errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise SolverError(
                f"the solver's process ended with status {self.process.wait()}{last and ': '}{last[:300]}"
            )
        return message

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.errors.close()
        with suppress(OSError):
            assert self.process.stdin
            self.process.stdin.close()


_idle: list[_Worker] = []


def _take() -> _Worker:
    while True:
        try:
            worker = _idle.pop()
        except IndexError:
            return _Worker()
        if worker.process.poll() is None and worker.path == sys.path:
            return worker
        worker.stop()


def warm_up() -> None:
    """Starts a worker now, so that it loads while the caller does something else."""
    if not _idle:
        _idle.append(_Worker())


@atexit.register
def _stop_all() -> None:
    while _idle:
        _idle.pop().stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def run(job: Job) -> Iterator[Reply]:
    """The final reply to each question, in order."""
    while True:
        worker, healthy = _take(), False
        try:
            worker.send(job)
            try:
                ready = worker.receive(time.monotonic() + LOADING + job.options.timeout)
            except Empty:
                raise InputError(
                    f"{job.file}: the theory was not loaded within {LOADING:g} s and the time limit"
                ) from None
            if isinstance(ready, AnkyraError):
                healthy = True
                raise ready
            assert isinstance(ready, Ready)
            for done, fallback in enumerate(ready.fallbacks, 1):
                reply, in_time = _wait(worker, job, fallback)
                job = replace(job, start=job.start + 1)
                healthy = in_time and done == len(ready.fallbacks)
                if not in_time:
                    worker.stop()
                yield reply
                if done == len(ready.fallbacks):
                    return
                if not in_time:
                    break
        finally:
            if healthy and len(_idle) < MOST_IDLE:
                _idle.append(worker)
            else:
                worker.stop()


def _wait(worker: _Worker, job: Job, fallback: Result) -> tuple[Reply, bool]:
    """One question's reply, and whether the worker can go on."""
    deadline, verdict = time.monotonic() + job.options.timeout + GRACE, None
    while True:
        try:
            message = worker.receive(deadline)
        except (Empty, SolverError) as error:
            cause = f"the time limit of {job.options.timeout:g} s was reached" if isinstance(error, Empty) else error
            if verdict:
                return _with_gap(verdict, Gap("no_evidence", f"the proof was not written out: {cause}")), False
            if isinstance(error, SolverError):
                raise
            stopped = Reply(fallback, record=bare_record(job, job.start, fallback) if job.record else None)
            return _with_gap(stopped, Gap("limit_reached", str(cause))), False
        if isinstance(message, AnkyraError):
            raise message
        assert isinstance(message, Reply)
        if message.final:
            return message, True
        verdict = message


def _with_gap(reply: Reply, gap: Gap) -> Reply:
    result = replace(reply.result, gaps=[gap, *reply.result.gaps])
    return replace(reply, result=result, record=reply.record and {**reply.record, "result": result.to_dict()})
