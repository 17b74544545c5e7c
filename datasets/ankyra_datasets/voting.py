"""One claim from a model's several samples."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ankyra_datasets.scoring import OPEN, Claim

DISAGREE = Claim(None, "samples_disagree")


def agreed(samples: Sequence[Claim], needed: int | None = None) -> Claim:
    """An answer needs this many samples, by default a majority, and none that proves another answer."""
    needed = needed or len(samples) // 2 + 1
    counts = Counter(samples)
    answers = [claim for claim in counts if claim.definite]
    if len(answers) > 1:
        return DISAGREE
    abstentions = [claim for claim, _ in counts.most_common() if not claim.definite]
    return next((claim for claim in (*answers, OPEN, *abstentions) if counts[claim] >= needed), DISAGREE)


def plurality(samples: Sequence[Claim]) -> Claim:
    """The commonest of the answers and "unknown", as LINC votes; but a tie is not broken."""
    leaders = Counter(claim for claim in samples if claim.definite or claim == OPEN).most_common(2)
    if not leaders or (len(leaders) == 2 and leaders[0][1] == leaders[1][1]):
        return DISAGREE
    return leaders[0][0]
