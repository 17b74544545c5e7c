"""One reply, as the contract and the solvers see it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ankyra.contract import admit
from ankyra.contract.admission import Admission, Proposal
from ankyra.job import Job
from ankyra.readers.model.draft import Draft
from ankyra.readers.model.lines import DECLARATION, QUESTION, Line
from ankyra.result import Citation, Result
from ankyra.worker import client


@dataclass(frozen=True)
class Attempt:
    """`job` has the source and the options. Its theory is ignored."""

    draft: Draft
    job: Job

    @cached_property
    def admission(self) -> Admission:
        return admit(
            self.draft.theory, self.job.source, question_at=self.job.question_at, semantics=self.job.options.semantics
        )

    @cached_property
    def proposals(self) -> dict[Line, Proposal]:
        """What each of the reply's own lines is in the checked theory."""
        theory, live = self.draft.theory, [line for line in self.draft.lines if not line.fault]
        given = [line for question in theory.questions for line in question.given]
        labelled: dict[str, Proposal] = {each.label: each for each in (*theory.statements, *given)}
        labelled |= {each.label: each for each in theory.preferences}
        defined = {definition.name: definition for definition in theory.definitions}
        found: dict[Line, Proposal] = {
            line: known[line.label]
            for line in live
            if line.label in (known := defined if line.kind == DECLARATION else labelled)
        }
        withouts = (without for question in theory.questions for without in question.without)
        return found | dict(zip((line for line in live if line.kind == "without"), withouts, strict=False))

    @cached_property
    def cited(self) -> dict[Line, Citation]:
        citations = self.admission.citations
        return {line: citations[proposal] for line, proposal in self.proposals.items() if proposal in citations}

    @property
    def asks(self) -> bool:
        return any(line.kind == QUESTION for line in self.draft.lines)

    @cached_property
    def outcome(self) -> Result:
        """What the admitted lines give, whatever is omitted. A description is asked only whether it is consistent."""
        job = replace(self.job, theory=self.draft.base + self.draft.text + "ask true\n" * (not self.asks))
        result = _solved(job, proof=False)
        return _solved(job, proof=True) if result.verdict == "contradiction" else result


def _solved(job: Job, proof: bool) -> Result:
    (reply,) = client.run(replace(job, options=replace(job.options, proof=proof)))
    return reply.result.provisional or reply.result
