"""Check 2: a plain fact has its sentence's words and polarity, and a rule does not drop its sentence's negation."""

from __future__ import annotations

import re

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, distinct_parts, name_parts, names_in, negates, plain_fact
from ankyra.contract.heuristics.lifting import can_deny
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage, Span, overlap
from ankyra.contract.heuristics.words import Word, opposed, parts_of, spelled_out
from ankyra.language.formulas import App, Compare, Expr, Num, Or, Xor, children, walk
from ankyra.language.printer import show

_AUXILIARY = frozenset(lexicon.AUXILIARY.split("|"))
_NONE_AT_ALL = re.compile(r"\W*(?:(?:no|none|nobody|nothing|neither|никто|ни)\b|没有)", re.IGNORECASE)


def wording_fault(claim: Claim, passage: Passage, described: list[Word]) -> Fault | None:
    """`described` has one word for each stem of the description."""
    wording, words = passage.wording, passage.words
    explained = {word for part in claim.parts for word in wording.find(part, words)}
    spare = [word for word in wording.between(*passage.quote) if word.content and word not in explained]
    atoms = [fact[0] for fact in map(plain_fact, claim.assertions) if fact and isinstance(fact[0], App)]
    for atom in atoms:
        names = names_in(*atom.args)
        absent = [name for name in names if not wording.mentions(name, words)]
        light = all(not part.content or part.plain in lexicon.LIGHT_WORDS for part in parts_of(atom.name))
        if not (wording.mentions(atom.name, words) or (light and len(atom.args) > 1 and len(absent) < len(names))):
            if not wording.mentions(atom.name, described):
                return Fault("unknown_predicate", f"the text has no word for `{atom.name}`: use the words of {passage}")
            if spare and (len(atom.args) < 2 or absent):
                return Fault("misplaced_quote", f"{passage} has no word for `{atom.name}`")
        strangers = [name for name in absent if wording.mentions(name, described)]
        if strangers and spare and not lexicon.PRONOUN.search(passage.text) and any(word.capital for word in spare):
            return Fault("misplaced_quote", f"{passage} is not about `{strangers[0]}`")
    return None


def polarity_fault(claim: Claim, passage: Passage) -> Fault | None:
    for assertion in claim.assertions:
        if (fact := plain_fact(assertion)) and (fault := _fact_fault(assertion, *fact, claim, passage)):
            return fault
    if not any(map(plain_fact, claim.assertions)) and not can_deny(claim.formula) and _drops_negation(claim, passage):
        return Fault("polarity", f"{passage} has a negation, and the formula has none")
    return None


def _fact_fault(assertion: Expr, atom: App | Compare, affirmed: bool, claim: Claim, passage: Passage) -> Fault | None:
    located = _locate(atom, passage)
    if located is None:
        return None
    clause, found = located
    denied = _denied(passage, clause, found)
    if isinstance(atom, Compare):
        # "3 did not come" is `absent = 3`, and "Ann is before the third" gives `!=`: few equations have a polarity.
        valued = any(isinstance(side, App) and side.args for side in children(atom))
        adjacent = passage.cues(lexicon.NEGATION, (max(clause[0], found[-1].start - 6), found[-1].start))
        if not (valued or adjacent) and affirmed:
            return None
    names = [atom.name] if isinstance(atom, App) else names_in(atom)
    if denied is not None:
        parts = distinct_parts(names)
        turns = any(map(negates, names)) + any(opposed(part.plain, word.plain) for part in parts for word in found)
        veiled = any(lexicon.VEILED_NEGATION.search(spelled_out(name)) for name in names)
        if (affirmed != (turns == 1)) == denied and not (veiled and denied and not _names_veil(names, passage)):
            says = "denies" if affirmed else "does not deny"
            return Fault("polarity", f"{passage} {says} `{show(_affirmed(atom))}`")
    if affirmed and not denied and _is_alternative(claim, passage, clause, found):
        return Fault("lifted_clause", f"{passage} gives `{show(assertion)}` only as an alternative: keep the `or`")
    return None


def _affirmed(atom: App | Compare) -> Expr:
    return Compare("=", atom.left, atom.right) if isinstance(atom, Compare) else atom


def _names_veil(names: list[str], passage: Passage) -> bool:
    """Whether the text itself uses the word, as in `banned(ann)` for "is not banned" rather than "may not"."""
    return all(passage.wording.mentions(name, passage.words) for name in names) and all(
        passage.wording.find(part, passage.words)
        for part in distinct_parts(names)
        if lexicon.VEILED_NEGATION.fullmatch(part.plain)
    )


def _locate(atom: App | Compare, passage: Passage) -> tuple[Span, list[Word]] | None:
    """The clause that completes a fact, and the words for the fact in the order of the text."""
    subject = next((arg for node in walk(atom) if isinstance(node, App) for arg in node.args), None)
    own = name_parts(subject) if subject else []
    rest = [part for part in name_parts(atom) if part.stem not in {other.stem for other in own}]
    numbers = {abs(node.value) for node in walk(atom) if isinstance(node, Num)}

    def occurrences(span: Span) -> list[list[Word]]:
        words = passage.wording.between(*span)
        each = [_best(part, words, passage) for part in rest]
        each += [[word for word in words if number in numbers_written(word.plain)] for number in numbers]
        return [[word for part in own for word in _best(part, words, passage)], *each]

    def filled(span: Span) -> int:
        return sum(map(bool, occurrences(span)))

    clauses = [piece for sentence in passage.sentences for piece in passage.pieces(lexicon.FIRM_BREAK, sentence)]
    # The narrowest stretch that has all there is of the fact: a quoted clause, a quoted sentence, or a whole one.
    spans = [overlap(span, passage.quote) for span in (*clauses, *passage.sentences)] + list(passage.sentences)
    subjects, *others = occurrences(max(spans, key=filled))
    first = min((word.start for word in subjects), default=-1)
    found = [next((word for word in words if word.start > first), words[-1]) for words in others if words]
    if not found:
        return None
    found = sorted({*found, *(word for word in subjects if word.start == first)}, key=lambda word: word.start)
    return next(clause for clause in clauses if clause[0] <= found[-1].start < clause[1]), found


def _best(part: Word, words: list[Word], passage: Passage) -> list[Word]:
    found = passage.wording.find(part, words)
    return [word for word in found if word.stem == part.stem] or found


def _denied(passage: Passage, clause: Span, found: list[Word]) -> bool | None:
    """Whether the clause denies what its words `found` say; None where a negation's reach is in doubt."""
    anchor = found[-1]
    sentence = next(span for span in passage.sentences if span[0] <= anchor.start < span[1])
    denials = passage.cues(lexicon.DENIAL, (sentence[0], anchor.start))
    denials += passage.cues(lexicon.DENIAL_AFTER, (anchor.end, sentence[1]))
    if any(not clause[0] <= start < clause[1] for start, _ in denials):
        return None
    negations = [
        cue
        for cue in passage.cues(lexicon.NEGATION, clause)
        if not any(start <= cue[0] < end for start, end in denials)
    ]
    reaches = [_reaches(passage, cue, clause, found) for cue in negations]
    if True in reaches:
        return not denials
    veils = passage.cues(lexicon.VEILED_NEGATION, clause)
    named = [(word.start, word.end) for word in found] + denials
    if None in reaches or any(all(not start <= veil[0] < end for start, end in named) for veil in veils):
        return None
    return bool(denials)


def _reaches(passage: Passage, negation: Span, clause: Span, found: list[Word]) -> bool | None:
    anchor = found[-1]
    after = passage.wording.between(negation[1], clause[1])
    if after and passage.cues(lexicon.BOUND, (negation[1], after[:2][-1].end)):
        return None
    if negation[0] > anchor.start:
        if not after and len(found) > 1 and found[0].start < clause[0]:
            return True  # "Ann sings, but Bob does not"
        aside = passage.cues(lexicon.LOOSE_BREAK, (anchor.end, negation[0]))
        stated = any(w.plain in _AUXILIARY for w in passage.wording.between(found[0].end, anchor.start))
        return False if stated and (aside or after) else None
    between = [word for word in after if word.start < anchor.start]
    others = [word for word in between if word.content and word not in found]
    opens = not any(word.content for word in passage.wording.between(clause[0], negation[0]))
    if others and not opens and any(word.plain in _AUXILIARY and word.start > others[0].start for word in between):
        return None  # "A man with no money is poor"
    if others and negation[0] < found[0].start and not opens:
        return None  # "Ann does not like the red ball" takes it that the ball is red
    breaks = passage.cues(lexicon.LOOSE_BREAK, (negation[1], anchor.start))
    return None if breaks else True


def _is_alternative(claim: Claim, passage: Passage, clause: Span, found: list[Word]) -> bool:
    if passage.cues(lexicon.FREE_CHOICE, clause) or passage.cues(lexicon.NEGATION, clause):
        return False
    if any(lexicon.ALTERNATIVE.search(spelled_out(name)) for name in names_in(claim.formula)):
        return False
    kept = any(isinstance(node, Or | Xor) for node in walk(claim.formula))
    for start, end in () if kept else passage.cues(lexicon.ALTERNATIVE, clause):
        before = [word for word in passage.wording.between(clause[0], start) if word.content][-1:]
        after = [word for word in passage.wording.between(end, clause[1]) if word.content][:1]
        if sum(word in found for word in before + after) == 1:
            return True
    return False


def _drops_negation(claim: Claim, passage: Passage) -> bool:
    """Whether a negation governs a word of a formula that has no negation."""
    if any(lexicon.VEILED_NEGATION.search(spelled_out(name)) for name in names_in(claim.formula)):
        return False
    words = passage.words
    matches = [(part, word) for part in claim.parts for word in passage.wording.find(part, words)]
    used = {word for part, word in matches if not opposed(part.plain, word.plain)}
    for sentence in passage.sentences:
        for start, end in passage.cues(lexicon.NEGATION, sentence):
            following = [word for word in passage.wording.between(end, sentence[1]) if word.content][:1]
            if not following or passage.cues(lexicon.BOUND, (end, following[0].end)):
                continue
            opens = start == sentence[0] and _NONE_AT_ALL.match(passage.source, start)
            restricts = passage.cues(lexicon.NEGATION, (end, sentence[1])) or passage.cues(lexicon.CONDITION, sentence)
            governs = following[0] in used and passage.quote[0] < following[0].end and start < passage.quote[1]
            twice = len(passage.cues(lexicon.NEGATION, sentence)) > 1 and following[0].plain.isascii()
            if (
                (governs or (opens and not restricts))
                and not twice
                and not passage.cues(lexicon.VEILED_NEGATION, sentence)
            ):
                return True
    return False
