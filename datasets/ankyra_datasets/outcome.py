"""What became of a row."""

from __future__ import annotations

from dataclasses import dataclass, field

from ankyra.result import Result, Usage
from ankyra_datasets.rows import Label, Row
from ankyra_datasets.scoring import Claim

MALFORMED = Claim(None, "failed: malformed")
PROVIDER_FAULT = Claim(None, "failed: provider")
UNUSABLE_REPLY = Claim(None, "failed: unusable_reply")
SOLVER_FAULT = Claim(None, "failed: solver")
BACKENDS_DISAGREE = Claim(None, "failed: backends_disagree")
PENDING = Claim(None, "pending")
TRANSIENT = (PROVIDER_FAULT, SOLVER_FAULT)
"""These say nothing about the row, so it is tried again when the run is resumed."""


@dataclass(frozen=True, slots=True)
class Trial:
    """One backend's part in a comparison."""

    claim: Claim
    seconds: float

    @property
    def decided(self) -> bool:
        """It neither declined, nor stopped at a limit, nor failed."""
        return self.claim.label not in (None, "out_of_fragment")


@dataclass(frozen=True, slots=True)
class Outcome:
    claim: Claim
    result: Result | None = None
    note: str | None = None  # why the row failed, or what a model said for itself
    theory: str | None = None
    suspect: bool = False  # the label contradicts a proof that the checker accepts
    samples: tuple[Claim, ...] = ()
    backends: dict[str, Trial] = field(default_factory=dict)
    seconds: float = 0.0
    usage: Usage = field(default_factory=Usage)

    @property
    def failed(self) -> bool:
        return self.claim in (MALFORMED, UNUSABLE_REPLY, BACKENDS_DISAGREE, *TRANSIENT)


@dataclass(frozen=True, slots=True)
class Marked:
    row: Row
    outcome: Outcome

    @property
    def pair(self) -> tuple[Claim, Label]:
        return self.outcome.claim, self.row.label

    @property
    def mark(self) -> str:
        if self.outcome.claim.label == self.row.label:
            return "right"
        return "wrong" if self.outcome.claim.definite else "failed" if self.outcome.failed else "abstained"

    @property
    def logic(self) -> str:
        """The dataset's word for it, or else what decided it."""
        result = self.outcome.result
        return self.row.logic or (result and "+".join(result.logics)) or "undecided"
