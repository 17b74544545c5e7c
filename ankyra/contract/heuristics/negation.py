"""Where a text mentions a plain fact, and whether a negation reaches it."""

from __future__ import annotations

from dataclasses import dataclass

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import name_parts, numbers_in
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage, Span, overlap
from ankyra.contract.heuristics.words import Word, parts_of
from ankyra.language.formulas import App, Compare, walk

_AUXILIARY = frozenset(lexicon.AUXILIARY.split("|"))


@dataclass(frozen=True, slots=True)
class Mention:
    """The words for a fact in the order of the text, and the clause of the last one, which completes it."""

    passage: Passage
    words: list[Word]
    clause: Span

    def denied(self) -> bool | None:
        """None where a negation's reach is in doubt."""
        passage, clause, anchor = self.passage, self.clause, self.words[-1]
        start, end = next(span for span in passage.sentences if span[0] <= anchor.start < span[1])
        denials = passage.cues(lexicon.DENIAL, (start, anchor.start))
        denials += passage.cues(lexicon.DENIAL_AFTER, (anchor.end, end))
        if not all(_within(cue, [clause]) for cue in denials):
            return None
        reaches = [self._reaches(cue) for cue in passage.cues(lexicon.NEGATION, clause) if not _within(cue, denials)]
        if self._is_withheld(start):
            return None if denials or passage.cues(lexicon.NEGATION, (start, anchor.start)) else True
        if True in reaches:
            return not denials
        own = [(word.start, word.end) for word in self.words]
        veils = passage.cues(lexicon.VEILED_NEGATION, (clause[0], anchor.start) if self._complete else clause)
        if None in reaches or not all(_within(cue, own + denials) for cue in veils):
            return None
        return bool(denials)

    def _is_withheld(self, sentence_start: int) -> bool:
        """As in "Ann refused to sign" and "Everyone except Ann signed"."""
        passage, first, anchor = self.passage, self.words[0], self.words[-1]
        own = [(word.start, word.end) for word in self.words]

        def leads_to(cue: Span, word: Word) -> bool:
            skipped = passage.wording.between(cue[1], word.start)
            adjoins = all(other in self.words or not other.content for other in skipped)
            return adjoins and not passage.cues(lexicon.LOOSE_BREAK, (cue[1], word.start)) and not _within(cue, own)

        if any(leads_to(cue, anchor) for cue in passage.cues(lexicon.WITHHOLDING, (first.end, anchor.start))):
            return True
        between = passage.wording.between(first.end, anchor.start)
        said_of_all = first is not anchor and all(word in self.words or word.plain in _AUXILIARY for word in between)
        excepting = passage.cues(lexicon.ALL_BUT, (sentence_start, first.start))
        return said_of_all and any(leads_to(cue, first) for cue in excepting)

    @property
    def _complete(self) -> bool:
        """Whether the words hold a verb between them, so that what follows them is an addition."""
        between = self.passage.wording.between(self.words[0].end, self.words[-1].start)
        return any(word.plain in _AUXILIARY or word.plain == "是" for word in between)

    def _reaches(self, negation: Span) -> bool | None:
        passage, clause, anchor = self.passage, self.clause, self.words[-1]
        after = passage.wording.between(negation[1], clause[1])
        if after and passage.cues(lexicon.BOUND, (negation[1], after[:2][-1].end)):
            return None
        if negation[0] > anchor.start:
            if not after and self.words[0].start < clause[0]:
                return True  # "Ann sings, but Bob does not"
            return False if self._complete and after else None
        between = [word for word in after if word.start < anchor.start]
        others = [word for word in between if word.content and word not in self.words]
        if others and any(word.content for word in passage.wording.between(clause[0], negation[0])):
            if any(word.plain in _AUXILIARY and word.start > others[0].start for word in between):
                return None  # "A man with no money is poor"
            if negation[0] < self.words[0].start:
                return None  # "Ann does not like the red ball" takes it that the ball is red
        return None if passage.cues(lexicon.LOOSE_BREAK, (negation[1], anchor.start)) else True


def locate(atom: App | Compare, passage: Passage) -> Mention | None:
    subject = next((argument for node in walk(atom) if isinstance(node, App) for argument in node.args), None)
    own = name_parts(subject) if subject else []
    predicate = parts_of(atom.name) if isinstance(atom, App) and len(atom.args) < 2 else ()  # `on(lamp)` too
    parts = {part.stem: part for part in (*predicate, *name_parts(atom))}
    rest = [part for stem, part in parts.items() if stem not in {other.stem for other in own}]

    def occurrences(span: Span) -> list[list[Word]]:
        """Of the subject, then of each other word and number."""
        words = passage.wording.between(*span)
        return [
            [word for part in own for word in _closest(part, words, passage)],
            *(_closest(part, words, passage) for part in rest),
            *([word for word in words if number in numbers_written(word.plain)] for number in numbers_in(atom)),
        ]

    clauses = [piece for sentence in passage.sentences for piece in passage.pieces(lexicon.FIRM_BREAK, sentence)]
    own_clause = _clause_of_equation(atom, clauses, passage)
    # The narrowest stretch that has all there is of the fact: a quoted clause, a quoted sentence, or a whole one.
    spans = [overlap(span, passage.quote) for span in (*clauses, *passage.sentences)] + list(passage.sentences)
    subjects, *others = max(
        map(occurrences, [own_clause] if own_clause else spans), key=lambda each: sum(map(bool, each))
    )
    found = sorted(subjects, key=lambda word: word.start)[:1]
    first = found[0].start if found else -1
    predicated = [next((word for word in words if word.start > first), words[-1]) for words in others if words]
    if not predicated and (rest or not found):
        return None
    found = sorted({*found, *predicated}, key=lambda word: word.start)
    return Mention(passage, found, next(clause for clause in clauses if clause[0] <= found[-1].start < clause[1]))


def _clause_of_equation(atom: App | Compare, clauses: list[Span], passage: Passage) -> Span | None:
    """The one clause that names all of an equation's things. Its function may be named after any clause's verb."""
    things = [node for node in walk(atom) if isinstance(node, App) and not node.args]
    if not isinstance(atom, Compare) or len(things) < 2:
        return None

    def names_all(clause: Span) -> bool:
        words = passage.wording.between(*clause)
        return all(any(passage.wording.find(part, words) for part in parts_of(thing.name)) for thing in things)

    naming = list(filter(names_all, clauses))
    return naming[0] if len(naming) == 1 else None


def _closest(part: Word, words: list[Word], passage: Passage) -> list[Word]:
    found = passage.wording.find(part, words)
    return [word for word in found if word.stem == part.stem] or found


def _within(cue: Span, spans: list[Span]) -> bool:
    return any(start <= cue[0] < end for start, end in spans)
