"""Check 2: a plain fact has its sentence's polarity, and a rule does not drop its sentence's negation."""

from __future__ import annotations

import re

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, can_deny, distinct_parts, has, names_in, negates, plain_fact
from ankyra.contract.heuristics.negation import Mention, locate
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.words import opposed, spelled_out
from ankyra.language.formulas import App, Compare, Num, Or, Xor, children
from ankyra.language.printer import show

_NONE_AT_ALL = re.compile(r"(?:no|none|nobody|nothing|neither|никто|ни)\b|没有", re.IGNORECASE)


def polarity_fault(claim: Claim, passage: Passage) -> Fault | None:
    facts = [fact for fact in map(plain_fact, claim.assertions) if fact]
    for atom, affirmed in facts:
        mention = locate(atom, passage)
        if mention is None:
            continue
        stated = _equation_stated(atom, affirmed, mention) if isinstance(atom, Compare) else _stated(atom, mention)
        positive = show(Compare("=", atom.left, atom.right) if isinstance(atom, Compare) else atom)
        if stated is not None and stated != affirmed:
            return Fault("polarity", f"{passage} {'denies' if affirmed else 'does not deny'} `{positive}`")
        if affirmed and _is_alternative(claim, mention):
            return Fault("lifted_clause", f"{passage} gives `{positive}` only as an alternative: keep the `or`")
    if not facts and not can_deny(claim.formula) and _drops_negation(claim, passage):
        return Fault("polarity", f"{passage} has a negation, and the formula has none")
    return None


def _stated(atom: App, mention: Mention) -> bool | None:
    """Whether the text affirms the atom or denies it; None if that is in doubt."""
    denied = mention.denied()
    if denied is None:
        return None
    parts = distinct_parts([atom.name])
    veils = [part for part in parts if lexicon.VEILED_NEGATION.fullmatch(part.plain)]
    if denied and not all(mention.passage.wording.find(veil, mention.words) for veil in veils):
        return None  # `entry_banned` may stand for "may not enter"
    opposite = any(opposed(part.plain, word.plain) for part in parts for word in mention.words)
    return denied == (negates(atom.name) != opposite)


def _equation_stated(equation: Compare, affirmed: bool, mention: Mention) -> bool | None:
    passage, anchor = mention.passage, mention.words[-1]
    values = sum(isinstance(side, App) and bool(side.args) for side in children(equation))
    if values == 2:  # "in the same room", "on different days"
        same, different = (bool(passage.cues(cue, mention.clause)) for cue in (lexicon.SAME, lexicon.DIFFERENT))
        negations = passage.cues(lexicon.NEGATION, mention.clause)
        if same != different:
            return same != bool(negations)
    if any(map(negates, names_in(equation))):
        return None
    denied = mention.denied()
    if Num(0) in children(equation) and 0 not in numbers_written(passage.source[slice(*mention.clause)]):
        return True if denied else None  # "no apples" is `apples = 0`
    amount = any(Num(number) in children(equation) for number in numbers_written(anchor.plain))
    if amount and passage.cues(lexicon.NOT_AMOUNTING, (mention.clause[0], anchor.start)):
        return False
    # "3 did not come" is `absent = 3`: an amount is denied only by a negation right before it.
    adjacent = passage.cues(lexicon.NEGATION, (max(mention.clause[0], anchor.start - 6), anchor.start))
    return None if denied is None or (affirmed and not values and not adjacent) else not denied


def _is_alternative(claim: Claim, mention: Mention) -> bool:
    passage, clause = mention.passage, mention.clause
    alternatives = passage.cues(lexicon.ALTERNATIVE, clause)
    if not alternatives or passage.cues(lexicon.FREE_CHOICE, clause) or passage.cues(lexicon.NEGATION, clause):
        return False
    repeated = sum(word.stem == mention.words[-1].stem for word in passage.words) > 1  # the sentence may say "p or p"
    if has(claim.expanded if repeated and not claim.cited else claim.formula, Or, Xor):
        return False
    if any(lexicon.ALTERNATIVE.search(spelled_out(name)) for name in names_in(claim.formula)):
        return False
    for start, end in alternatives:
        before = [word for word in passage.wording.between(clause[0], start) if word.content][-1:]
        after = [word for word in passage.wording.between(end, clause[1]) if word.content][:1]
        if sum(word in mention.words for word in before + after) == 1:
            return True
    return False


def _drops_negation(claim: Claim, passage: Passage) -> bool:
    """Whether a sentence's one negation governs a word of a formula that has none."""
    if any(lexicon.VEILED_NEGATION.search(spelled_out(name)) for name in names_in(claim.formula)):
        return False
    words = passage.words
    used = {w for part in claim.parts for w in passage.wording.find(part, words) if not opposed(part.plain, w.plain)}
    for sentence in passage.sentences:
        negations = passage.cues(lexicon.NEGATION, sentence)
        concord = all("а" <= passage.source[start].lower() <= "я" for start, _ in negations)  # "ни один не" is one
        if not negations or (len(negations) > 1 and not concord) or passage.cues(lexicon.VEILED_NEGATION, sentence):
            continue
        for start, end in negations:
            governed = next((word for word in passage.wording.between(end, sentence[1]) if word.content), None)
            if governed is None or passage.cues(lexicon.BOUND, (end, governed.end)):
                continue
            if passage.cues(lexicon.LOOSE_BREAK, (end, governed.start)) and start > sentence[0]:
                continue
            opens = start == sentence[0] and _NONE_AT_ALL.match(passage.source, start)
            if (opens and not passage.cues(lexicon.CONDITION, sentence)) or (
                governed in used and passage.quote[0] < governed.end and start < passage.quote[1]
            ):
                return True
    return False
