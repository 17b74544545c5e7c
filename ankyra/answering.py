"""From a reading of a question to its result."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from ankyra.errors import RequestPending
from ankyra.job import Job, Reply, bare_record
from ankyra.readers import Reading
from ankyra.result import Gap, Result
from ankyra.worker import client

T = TypeVar("T")


def together(calls: Iterable[Callable[[], T]]) -> list[T]:
    """A call that waits for a batch does not keep the others' requests out of the same round."""
    results, pending = [], None
    for call in calls:
        try:
            results.append(call())
        except RequestPending as error:
            pending = error
    if pending:
        raise pending
    return results


def job_for(reading: Reading, blank: Job) -> Job:
    """`blank` has the source, the standing rules and the options."""
    unread = (Gap("unread_sentence", f"“{each.sentence}” was not read: {each.cause}") for each in reading.unread)
    return replace(blank, theory=blank.knowledge + reading.theory, unread=tuple(unread), malformed=reading.rejected)


def answer(job: Job) -> Reply:
    if Reading(job.theory).has_question:
        (reply,) = client.run(job)
        return replace(reply, result=replace(reply.result, job=replace(job, record=False)))
    remedy = "; a model can read it (--model)" * job.literal
    cause = "the question cannot be asked without what was rejected" if job.malformed else "the question was not read"
    gaps = [*job.unread, Gap("incomplete_theory", cause + remedy)]
    semantics = job.options.semantics or "classical"
    result = Result("insufficient", rejected=list(job.malformed), gaps=gaps, semantics=semantics)
    return Reply(result, record=bare_record(job, None, result) if job.record else None)
