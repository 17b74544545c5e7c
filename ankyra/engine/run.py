"""Answering each question of a job."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ankyra.contract import admit
from ankyra.engine.docket import Docket, Standing, label_of
from ankyra.engine.gaps import Mentions, conflict_gaps, omission
from ankyra.engine.hypotheses import Ledger
from ankyra.engine.record import make_record
from ankyra.engine.report import Reporter
from ankyra.errors import AnkyraError, Declined, InputError, LimitReached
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


@dataclass(frozen=True, slots=True)
class _Ruling:
    """A verdict, before its evidence. With an `incomplete` gap, the result is only provisional."""

    result: Result
    decision: Decision
    basis: Basis | None = None
    incomplete: Gap | None = None


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "the memory limit was reached"
    if isinstance(error, RecursionError):
        return "the formulas are nested too deeply"
    return str(error) if isinstance(error, AnkyraError) else repr(error)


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
        self.admission = admit(
            theory, job.source, question_at=job.question_at, literal=job.literal, semantics=self.semantics
        )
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
        try:
            ruling = self._rule_on(question, blank)
        except (LimitReached, Declined, MemoryError, RecursionError) as error:
            decision = failed(error if isinstance(error, Declined) else LimitReached(_cause(error)))
            ruling = _Ruling(replace(blank, verdict=decision.verdict, gaps=[*decision.gaps, *blank.gaps]), decision)
        result, decision, evidence = ruling.result, ruling.decision, None
        if self.options.proof and ruling.basis and (decision.definite or decision.findings or decision.others):
            yield replace(self._reply(number, ruling, None), final=False)
            try:
                features = self.decider.features(question, ruling.basis)
                evidence = Evidence(question, decision, self.decider.bases, features, self.job.record)
                evidence.build()
                result = self.reporter.with_evidence(result, question, evidence)
            except Exception as error:  # the verdict stands whatever becomes of its explanation
                gap = Gap("no_evidence", f"the proof was not written out: {_cause(error)}")
                result, evidence = replace(result, gaps=[*result.gaps, gap]), None
        yield self._reply(number, replace(ruling, result=result), evidence)

    def _rule_on(self, question: Question, blank: Result) -> _Ruling:
        if refusal := self.admission.refused.get(question):
            return _Ruling(replace(blank, gaps=[refusal, *blank.gaps]), Decision("insufficient"))
        standing = self.docket.standing(question)
        ledger = Ledger(question, standing, self.docket, self.decider)
        if circular := ledger.circular():
            gap = Gap("quote_in_question", "the question is given as its own premise")
            refused = replace(blank, rejected=[*blank.rejected, *circular], gaps=[gap, *blank.gaps])
            return _Ruling(refused, Decision("insufficient"))
        ledger.vet()
        decision, basis, needed = ledger.decide()
        rejected = [*blank.rejected, *ledger.rejections.values()]
        result = replace(blank, rejected=rejected, hypotheses=list(map(label_of, needed)))
        left_out = len(self.unread), len(self.job.malformed), self.job.literal
        incomplete = omission(standing, decision, basis.classical, *left_out)
        return _Ruling(self._decided(result, question, decision, basis, standing), decision, basis, incomplete)

    def _reply(self, number: int, ruling: _Ruling, evidence: Evidence | None) -> Reply:
        job, result = self.job, withheld(ruling.result, ruling.incomplete) if ruling.incomplete else ruling.result
        record = make_record(job, self.theory, self.admission, number, result, evidence) if job.record else None
        return Reply(result, record=record, emitted=self._emitted(ruling.decision) if job.emit else None)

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
        for line in standing.withheld:
            cause = "is a hypothesis" if line.quote else "has no quote"
            gaps.append(Gap("hypothesis_withheld", f"{label_of(line)} {cause}, and is not used"))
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
