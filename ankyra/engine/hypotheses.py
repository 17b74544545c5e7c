"""Accounting for hypotheses: which may be used (the contract's sixth check), and which an answer needs."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.contract.admission import Proposal
from ankyra.engine.docket import Docket, Standing, label_of
from ankyra.language.formulas import TRUE
from ankyra.language.theory import Preference, Question, Statement
from ankyra.result import Rejection
from ankyra.solving.bases import Basis
from ankyra.solving.decider import Decider
from ankyra.solving.questions import Decision

_CONSISTENT = Question("ask", (TRUE,), (TRUE,))


class Ledger:
    """For one question."""

    def __init__(self, question: Question, standing: Standing, docket: Docket, decider: Decider) -> None:
        self.question, self.standing, self.docket, self.decider = question, standing, docket, decider
        self.rejections: dict[Proposal, Rejection] = {}

    def circular(self) -> list[Rejection]:
        """The `given` lines that quote what is asked, and settle it."""
        given = self.docket.admission.in_question.get(self.question, [])
        if not (given and self._settles(*given)):
            return []
        return [Rejection(line.label, "quote_in_question", "it quotes what is asked, and settles it") for line in given]

    def vet(self) -> None:
        """Moves the hypotheses that fail to `rejected`."""
        standing = self.standing
        if standing.built_in and self._needs_no_statement():
            for proposal in standing.built_in:
                self._reject(proposal, "settles_question", "it settles the question with no statement at all")
            standing.built_in = []
        if not standing.hypotheses:
            return
        # In classical logic, what is consistent as a whole is consistent in part.
        whole = self.docket.basis(self.question, standing.hypotheses)
        check = (not whole.classical or self._clashes(whole)) and not self._clashes(
            self.docket.basis(self.question, [])
        )
        kept: list[Proposal] = []
        for proposal in standing.hypotheses:
            if isinstance(proposal, Statement) and self._settles(proposal):
                self._reject(proposal, "settles_question", "it settles the question with no other statement")
            elif check and self._clashes(self.docket.basis(self.question, [*kept, proposal])):
                self._reject(proposal, "inconsistent", "it contradicts the statements, or the hypotheses before it")
            else:
                kept.append(proposal)
        standing.hypotheses = kept

    def _reject(self, proposal: Proposal, code: str, message: str) -> None:
        self.standing.rejected.append(proposal)
        self.rejections[proposal] = Rejection(label_of(proposal), code, message)

    def _clashes(self, basis: Basis) -> bool:
        return self.decider.decide(_CONSISTENT, basis).verdict == "contradiction"

    def _alone(self, lines: Sequence[Statement | Preference]) -> Decision:
        return self.decider.decide(self.question, self.docket.bases.of(lines))

    def _needs_no_statement(self) -> bool:
        """With no statement anything could be. Such an answer counts only if the statements do not change it."""
        alone = self._alone([])
        if not (alone.definite and any(finding.rests_on_absence(True) for finding in alone.findings)):
            return alone.definite
        return alone.agrees_with(self.decider.decide(self.question, self.docket.basis(self.question, [])))

    def _settles(self, *lines: Statement) -> bool:
        alone = self._alone(lines)
        return alone.definite and not alone.agrees_with(self._alone([]))

    def decide(self) -> tuple[Decision, Basis, list[Proposal]]:
        """The answer with all hypotheses, decided again from a minimal set of them that gives the same."""
        needed = self.standing.hypotheses
        basis = self.docket.basis(self.question, needed)
        decision = self.decider.decide(self.question, basis)
        trials = [[]] if needed and decision.definite else list[list[Proposal]]()
        trials += _one_fewer(needed) if trials and len(needed) > 1 else []
        while trials:
            fewer = trials.pop(0)
            smaller = self.docket.basis(self.question, fewer)
            if (again := self.decider.decide(self.question, smaller)).agrees_with(decision):
                decision, basis, needed = again, smaller, fewer
                trials = _one_fewer(needed) if len(needed) > 1 else []
        return decision, basis, [*needed, *self.standing.built_in] if decision.definite else []


def _one_fewer(proposals: list[Proposal]) -> list[list[Proposal]]:
    return [[other for other in proposals if other is not proposal] for proposal in reversed(proposals)]
