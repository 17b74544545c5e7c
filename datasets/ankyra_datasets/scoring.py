"""Results against labels. There is no fallback guess: a row with no answer is not right."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

from ankyra.result import Result
from ankyra_datasets.rows import REFUSALS, UNKNOWN, Label, label_of

_LEFT_OUT = ("unread_sentence", "incomplete_theory")
_CAUSES = ("readings_differ", "review_mismatch", "unreviewed", "limit_reached", *_LEFT_OUT)
_OF_HYPOTHESES = ("settles_question", "inconsistent")  # such a proposal was never a premise of the text
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Claim:
    """What a run says of a row. `cause` is why it is not definite; `label` is None if it matches no label."""

    label: Label | None
    cause: str | None = None

    @property
    def definite(self) -> bool:
        return self.cause is None


OPEN = Claim(UNKNOWN, "unsupported")


def claim_of(result: Result) -> Claim:
    """Only `unsupported` says that the text leaves the question open, and only if all of the text was used."""
    if result.answer is not None:
        return Claim(label_of(result.answer))
    if result.verdict in REFUSALS:
        return Claim(result.verdict, result.verdict)
    codes = [gap.code for gap in result.gaps]
    if result.verdict == "insufficient":
        cause = next((code for code in _CAUSES if code in codes), next(iter(codes), None))
        return Claim(None, f"insufficient: {cause}" if cause else "insufficient")
    if any(code in _LEFT_OUT for code in codes):
        return Claim(None, "unsupported: unread_sentence")
    if any(rejection.code not in _OF_HYPOTHESES for rejection in result.rejected):
        return Claim(None, "unsupported: rejected_premise")
    return OPEN


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max(0.0, (centre - spread) / (trials + _Z**2)), min(1.0, (centre + spread) / (trials + _Z**2))


@dataclass(frozen=True, slots=True)
class Score:
    """A definite answer is a yes, a no, an option, a value or names."""

    rows: int
    correct: int
    definite: int
    definite_wrong: int
    accuracy: float
    interval: tuple[float, float]
    coverage: float  # the share of rows with a definite answer
    precision: float | None  # the share of definite answers that are right


def score(pairs: Iterable[tuple[Claim, Label]]) -> Score:
    marks = [(claim.label == label, claim.definite) for claim, label in pairs]
    rows, correct = len(marks), sum(right for right, _ in marks)
    definite = sum(answered for _, answered in marks)
    wrong = sum(answered and not right for right, answered in marks)
    return Score(
        rows,
        correct,
        definite,
        wrong,
        accuracy=correct / max(rows, 1),
        interval=wilson(correct, rows),
        coverage=definite / max(rows, 1),
        precision=1 - wrong / definite if definite else None,
    )
