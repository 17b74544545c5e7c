"""Verdicts against labels."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ankyra.result import Verdict
from ankyra_datasets.loaders import Label

# Only `unsupported` says that the text leaves the question open. The other abstentions match no label.
_PREDICTIONS: dict[Verdict, Label] = {"supported": "yes", "refuted": "no", "unsupported": "unknown"}


@dataclass(frozen=True, slots=True)
class Score:
    """A definite answer is a yes or a no."""

    rows: int
    correct: int
    definite: int
    definite_wrong: int

    @property
    def precision(self) -> float:
        """The share of definite answers that match the label; 1 if there are none."""
        return 1 - self.definite_wrong / self.definite if self.definite else 1.0


def is_correct(verdict: Verdict, label: Label) -> bool:
    return _PREDICTIONS.get(verdict) == label


def is_definite(verdict: Verdict) -> bool:
    return verdict in ("supported", "refuted")


def score(outcomes: Iterable[tuple[Verdict, Label]]) -> Score:
    marks = [(is_correct(verdict, label), is_definite(verdict)) for verdict, label in outcomes]
    return Score(
        rows=len(marks),
        correct=sum(correct for correct, _ in marks),
        definite=sum(definite for _, definite in marks),
        definite_wrong=sum(definite and not correct for correct, definite in marks),
    )
