"""How much of what a quote touches is read."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, numbers_in
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage, overlap
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.source import Place
from ankyra.language.formulas import Expr, Forall, Implies, conjuncts


def draws_on(prose: Prose, claim: Claim, index: int) -> bool:
    """Whether a formula takes more than a name from one of the sentences that its quote spans."""
    words = prose.words(index)
    used = {word for part in claim.parts for word in prose.wording.find(part, words)}
    numbers = numbers_in(claim.expanded) & numbers_written(prose.source.sentences[index].text)
    most = 2 * len(used) > sum(word.content for word in words)
    return bool(numbers) or most or sum(not word.capital and not word.han for word in used) > 1


def has_words_for(formula: Expr, passage: Passage) -> bool:
    """Whether a sentence has a word or a number for what each part of a formula concludes."""
    for part in conjuncts(formula):
        while isinstance(part, Forall | Implies):
            part = part.body if isinstance(part, Forall) else part.right
        if not passage.shared(part, [passage.span]):
            return False
    return True


def unread_clauses(prose: Prose, index: int, quotes: Sequence[tuple[Place, Claim | None]]) -> list[str]:
    """The clauses of a sentence that could stand alone, and that no quote touches and no formula has words from."""
    sentence, wording = prose.source.sentences[index], prose.wording
    passage = prose.passage(Place(sentence.start, sentence.end, range(index, index + 1)))
    spans = [(place.start, place.end) for place, _ in quotes]
    quoted = {word.stem for span in spans for word in wording.between(*span)}
    parts = [part for _, claim in quotes if claim for part in claim.parts]
    unread = []
    for clause in passage.pieces(lexicon.NEW_STATEMENT, passage.span):
        touched = any(word.content for span in spans for word in wording.between(*overlap(span, clause)))
        telling = [word for word in wording.between(*clause) if word.content]
        new = [word for word in telling if word.stem not in quoted]
        if telling and not touched and not any(wording.find(part, new) for part in parts):
            unread.append(passage.source[slice(*clause)].strip(",;，； \n"))
    return unread
