"""The order of a model's work on one question: reading, cycle and review for each sample, a vote, a narration."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ankyra.answering import answer, job_for, together
from ankyra.cycle import guide
from ankyra.job import Job, Reply
from ankyra.narration import narrated
from ankyra.provider.model import Draw, Model
from ankyra.readers import Reading
from ankyra.result import Entry, Usage
from ankyra.review import Reviewer
from ankyra.sampling import vote


@dataclass(frozen=True, slots=True)
class Guidance:
    model: Model
    waves: int
    review: bool
    narrate: bool | str

    def answer(self, blank: Job, samples: Sequence[Callable[[], Reading]]) -> Reply:
        """Each of `samples` reads the question. The record is of the result as it is in the end."""
        if self.review:  # it needs the support
            blank = replace(blank, options=replace(blank.options, proof=True))
        replies = together(partial(self._sample, blank, read, Draw(self.model, n)) for n, read in enumerate(samples))
        chosen, result = vote([reply.result for reply in replies]) if replies[1:] else (0, replies[0].result)
        if self.narrate:
            result = narrated(result, Draw(self.model), None if self.narrate is True else self.narrate)
        if record := replies[chosen].record:
            record = {**record, "result": result.to_dict(), **({} if result.steps else {"evidence": None})}
        return Reply(result, record=record)

    def _sample(self, blank: Job, read: Callable[[], Reading], model: Draw) -> Reply:
        reading, reviewer = read(), Reviewer(model)
        reply, usage = self._solved(blank, reading, model)
        result = reply.result
        if self.review:
            result, doubts = reviewer.check(result)
            # Once only: more repairs would be a search for a wording that the reviewer lets through.
            if doubts and reading.revise and (revised := reading.revise(doubts)):
                reading, (reply, more) = revised, self._solved(blank, revised, model)
                result, usage = reviewer.check(reply.result)[0], usage + more
        return replace(reply, result=replace(result, usage=(reading.usage or Usage()) + usage + reviewer.usage))

    def _solved(self, blank: Job, reading: Reading, model: Draw) -> tuple[Reply, Usage]:
        job, ledger, usage = job_for(reading, blank), list[Entry](), Usage()
        if reading.has_question and not job.options.strict:
            job, ledger, usage = guide(job, model, self.waves)
        reply = answer(job)
        return replace(reply, result=replace(reply.result, ledger=ledger)), usage
