"""Check 5: whether the text lets one statement give way to another, or be set aside."""

from __future__ import annotations

from collections.abc import Sequence, Set

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, names_in
from ankyra.contract.heuristics.passage import Passage, Span
from ankyra.contract.heuristics.words import stems_of


def reverses(winner: Claim, loser: Claim, passage: Passage) -> bool:
    """Whether the sentence plainly ranks the two the other way."""
    start, end = passage.span

    def lean(span: Span) -> int:
        return len(passage.shared(winner.written, [span])) - len(passage.shared(loser.written, [span]))

    ranks = [((start, cue[0]), (cue[1], end)) for cue in passage.cues(lexicon.OUTRANKS, passage.span)]
    ranks += [((cue[1], end), (start, cue[0])) for cue in passage.cues(lexicon.YIELDS, passage.span)]
    if len(ranks) != 1 or lexicon.NEGATION.search(passage.text):
        return False
    ((above, below),) = ranks
    return lean(above) < 0 < lean(below)


def is_about(passage: Passage, claims: Sequence[Claim], symbolic: Set[str]) -> bool:
    """Whether words that set something aside can mean these statements. "The last rule" can mean any."""
    here = stems_of(passage.words)
    if lexicon.SETTING_ASIDE.search(passage.text):
        vague = not any(word.content and word.stem in symbolic for word in passage.words)
        return vague or all(passage.shared(claim.written, [passage.span]) for claim in claims)

    def is_denied(claim: Claim) -> bool:
        names = names_in(claim.written)
        found = sum(passage.wording.mentions(name, here) for name in names) + bool(lexicon.PRONOUN.search(passage.text))
        return found >= min(len(names), 2) and bool(passage.shared(claim.written, [passage.span]))

    return all(map(is_denied, claims))


def allows_no_exception(passage: Passage, description: str) -> bool:
    """Whether a sentence says "all" with no hedge, in a text that speaks of no exception."""
    hedged = lexicon.HEDGE.search(passage.text) or lexicon.EXCEPTION.search(description)
    return bool(lexicon.UNIVERSAL.search(passage.text)) and not hedged
