"""The worker's side: read a job, send back each reply as it is ready."""

from __future__ import annotations

import gc
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from ankyra.engine.run import answer_all
from ankyra.errors import AnkyraError, InputError, SolverError
from ankyra.job import Job, Reply

MEMORY_LIMIT = 4 * 2**30
LAST_RESORT = 3.0  # seconds past the time limit


def _listen(requests: BinaryIO, jobs: SimpleQueue[Job]) -> None:
    """The pipe closes when the caller goes, however it goes; the worker then goes too."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        os._exit(0)


def _alarm(seconds: float) -> None:
    """Ends the worker if its caller is gone while a solver holds the interpreter's lock."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        with suppress(ValueError, OSError):  # not every system allows it
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT if soft < 0 else min(soft, MEMORY_LIMIT), hard))


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a solver prints must not pass for a reply
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the caller decides what Ctrl-C stops
    sys.setrecursionlimit(20_000)
    _limit_memory()
    gc.disable()  # a large theory is millions of objects; all that a job made is collected once, after it
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()

    def send(message: object) -> None:
        replies.write(pickle.dumps(message))
        replies.flush()

    while True:
        job = jobs.get()
        try:
            for message in answer_all(job):
                send(message)
                if not isinstance(message, Reply) or message.final:
                    _alarm(job.options.timeout + LAST_RESORT)
        except AnkyraError as error:
            send(error)
        except (MemoryError, RecursionError):
            send(InputError(f"{job.file}: the theory is too large to load within the memory limit"))
        except Exception as error:
            send(SolverError(f"the engine failed: {error!r}"))
        _alarm(0)
        gc.collect(0)
