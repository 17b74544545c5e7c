"""A run as a record that stands by itself. docs/evidence.md describes the format."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ankyra.contract.admission import Admission, Proposal
from ankyra.engine.docket import label_of
from ankyra.job import Job, bare_record
from ankyra.language.printer import show, show_signature
from ankyra.language.theory import Theory
from ankyra.proofs.evidence import Evidence
from ankyra.result import Result


def make_record(
    job: Job, theory: Theory, admission: Admission, number: int, result: Result, evidence: Evidence | None
) -> dict[str, Any]:
    question, rejected = theory.questions[number], {rejection.label for rejection in result.rejected}
    proposals: list[Proposal] = [*theory.statements, *theory.preferences, *question.given, *question.without]

    def entry(proposal: Proposal) -> dict[str, Any]:
        label, citation = label_of(proposal), admission.citations.get(proposal)
        if label in rejected:
            return {"label": label, "class": "rejected"}
        if proposal in admission.hypotheses:
            return {"label": label, "class": "hypothesis"}
        if citation:
            return {"label": label, "class": "cited", "span": [citation.start, citation.end]}
        return {"label": label, "class": "premise"}

    return {
        **bare_record(job, number, result),
        "proposals": [entry(proposal) for proposal in (*proposals, *admission.rests_on.get(question, ()))],
        "evidence": evidence and {"refutations": list(_refutations(evidence, theory))},
    }


def _refutations(evidence: Evidence, theory: Theory) -> Iterator[dict[str, Any]]:
    for number, node in enumerate(evidence.order.depths, 1):
        if node.refutation:
            yield {
                "step": number,
                "signature": show_signature(theory.signature),
                "encodes": [show(each.conclusion) for each in (*node.premises, node)],
                "clauses": node.refutation.clauses,
                "lemmas": node.refutation.lemmas,
            }
