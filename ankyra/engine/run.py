"""Answering each question of a job."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ankyra.contract import admit
from ankyra.engine.docket import Docket, Standing, label_of
from ankyra.engine.gaps import Mentions, conflict_gaps, omission
from ankyra.engine.hypotheses import Ledger
from ankyra.engine.record import make_record
from ankyra.engine.report import Reporter
from ankyra.errors import Declined, InputError, LimitReached
from ankyra.job import Job, Ready, Reply
from ankyra.language import load, parse
from ankyra.language.formulas import FALSE
from ankyra.language.printer import show_question
from ankyra.language.theory import Question
from ankyra.proofs.evidence import Evidence
from ankyra.result import Gap, Result, Skipped, withheld
from ankyra.solving.bases import Basis
from ankyra.solving.decider import Decider, failed
from ankyra.solving.questions import Decision, undecided_conflicts

_EXHAUSTED = {MemoryError: "the memory limit was reached", RecursionError: "the formulas are nested too deeply"}


def answer_all(job: Job) -> Iterator[Ready | Reply]:
    run = Run(job)
    questions = list(enumerate(run.theory.questions))[job.start :]
    blanks = [run.blank(question) for _, question in questions]
    yield Ready(blanks)
    for (number, question), blank in zip(questions, blanks, strict=True):
        yield from run.answer(number, question, blank)


class Run:
    def __init__(self, job: Job) -> None:
        self.job, self.options = job, job.options
        self.theory = theory = load(job.theory, job.file)
        if not theory.questions:
            raise InputError(f"{job.file}: there is no question; add a line such as `ask p`")
        self.semantics = job.options.semantics or theory.semantics or "classical"
        self.admission = admit(theory, job.source, question_at=job.question_at, literal=job.literal)
        if job.knowledge:
            self.admission.trust(theory, parse(job.knowledge))
        self.unread = list(job.unread) or self.admission.unread
        self.decider = Decider(theory.signature, self.semantics, job.options)
        self.docket = Docket(theory, self.admission, job.options, self.decider.bases)
        self.reporter = Reporter(theory, self.admission, self.decider.bases, job.source)
        self.mentions = Mentions(theory)

    def blank(self, question: Question) -> Result:
        """What is known of the result before any solver runs."""
        rejected = [self.admission.rejected[proposal] for proposal in self.docket.standing(question).rejected]
        return Result(
            "insufficient",
            rejected=[*self.job.malformed, *rejected],
            gaps=[*self.unread, *self.admission.gaps],
            semantics=self.semantics,
            question=show_question(question),
            reading=self.reporter.words.question(question),
            skipped=[Skipped(skip.reason, skip.quote) for skip in self.theory.skips],
            unchecked=list(self.admission.unchecked),
        )

    def answer(self, number: int, question: Question, blank: Result) -> Iterator[Reply]:
        self.decider.limits.restart()
        standing = self.docket.standing(question)
        ledger = Ledger(question, standing, self.docket, self.decider)
        basis = evidence = None
        try:
            if refusal := self.admission.refused.get(question):
                decision, result = Decision("insufficient"), replace(blank, gaps=[refusal, *blank.gaps])
            else:
                ledger.vet()
                decision, basis, needed = ledger.decide()
                rejected = [*blank.rejected, *ledger.rejections.values()]
                result = replace(blank, rejected=rejected, hypotheses=list(map(label_of, needed)))
                result = self._decided(result, question, decision, basis, standing)
            left_out = len(self.unread), len(self.job.malformed), self.job.literal
            incomplete = omission(standing, decision, basis is None or basis.classical, *left_out)
        except (LimitReached, Declined, MemoryError, RecursionError) as error:
            decision = failed(
                error if isinstance(error, LimitReached | Declined) else LimitReached(_EXHAUSTED[type(error)])
            )
            result, incomplete = replace(blank, verdict=decision.verdict, gaps=[*decision.gaps, *blank.gaps]), None

        def reply(final: bool) -> Reply:
            whole = withheld(result, incomplete) if incomplete else result
            record = (
                make_record(self.job, self.theory, self.admission, number, whole, evidence) if self.job.record else None
            )
            return Reply(whole, final, record, self._emitted(decision) if self.job.emit else None)

        if (
            self.options.proof
            and basis
            and decision.prover
            and (decision.findings or decision.others or decision.definite)
        ):
            yield reply(final=False)
            try:
                attempt = Evidence(
                    question, decision, self.decider.bases, self.decider.features(question, basis), self.job.record
                )
                attempt.build()
                result, evidence = self.reporter.with_evidence(result, question, attempt), attempt
            except Exception as error:  # the verdict stands whatever becomes of its explanation
                cause = (
                    _EXHAUSTED.get(type(error)) or f"{error}"
                    if isinstance(error, LimitReached | MemoryError)
                    else repr(error)
                )
                result = replace(
                    result, gaps=[*result.gaps, Gap("no_evidence", f"the proof was not written out: {cause}")]
                )
        yield reply(final=True)

    def _decided(
        self, result: Result, question: Question, decision: Decision, basis: Basis, standing: Standing
    ) -> Result:
        gaps = conflict_gaps(undecided_conflicts(decision)) if not decision.definite else []
        if decision.verdict == "unsupported" or (decision.definite and basis.semantics == "closed"):
            gaps += self.mentions.unmatched(question, basis)
        gaps += [gap for gap in decision.gaps if not (gaps and gap.code == "not_entailed")]
        if decision.verdict == "contradiction":
            exceptions = "; if a rule has exceptions, use --semantics defeasible" * (self.semantics != "defeasible")
            gaps.append(Gap("contradiction", f"the statements cannot all be true{exceptions}"))
        gaps += [
            Gap("hypothesis_withheld", f"{label_of(line)} has no quote, and is not used") for line in standing.withheld
        ]
        return replace(
            result,
            verdict=decision.verdict,
            answer=decision.answer,
            strength="not_proven" if not decision.definite else "proven_under" if result.hypotheses else "proven",
            gaps=[*gaps, *result.gaps],
            defeasible=any(finding.defeasible for finding in decision.findings),
            logics=decision.logics,
            backend=",".join(decision.agreeing) or (decision.prover.backend if decision.prover else None),
        )

    def _emitted(self, decision: Decision) -> str | None:
        if not (prover := decision.prover):
            return None
        goals = [goal for goal in dict.fromkeys(prover.goals) if goal != FALSE]
        return prover.call(lambda session: session.emit([FALSE, *goals], prover.premises))
