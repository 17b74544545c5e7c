"""Check 2: a clause of a conditional, a denial or an indirect question is not asserted by the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, can_deny, has, names_in, plain_fact
from ankyra.contract.heuristics.passage import Passage, Span, overlap
from ankyra.contract.heuristics.words import spelled_out
from ankyra.language.formulas import App, Expr, If, Iff, Implies, Or

_BEFORE_SCOPE = re.compile(
    r"^\[\w+\]|[:：]\s*|,\s+(?:and|а|и)\s+|\b(?:but|но|однако)\b,?\s+|\band\s+$|但是?", re.IGNORECASE
)
_SEMICOLON = re.compile(r"[;；](?!\s*(?:and|or|then)\s+(?!if))")
_COMMA = re.compile(r",\s|，")
_BRACKETS = re.compile(r"\([^()]*\)")


@dataclass(frozen=True, slots=True)
class _Conditional:
    span: Span
    condition: Span

    @property
    def consequence(self) -> list[Span]:
        return [(self.span[0], self.condition[0]), (self.condition[1], self.span[1])]


def lifting_fault(claim: Claim, passage: Passage, lead_in: str) -> Fault | None:
    """`lead_in` is the sentence that opens the list, if the quote is in a list item."""
    stretches = [piece for sentence in passage.sentences for piece in passage.pieces(_SEMICOLON, sentence)]
    conditionals = [found for stretch in stretches for found in _conditionals(passage, stretch)]
    for assertion in claim.assertions:
        if lexicon.CONDITION.search(lead_in) and not has(assertion, Implies, Iff, If, Or):
            return Fault("lifted_clause", f"{passage} is an item under a condition: state the whole rule")
        for conditional in conditionals:
            within = _stands_in(assertion, passage, conditional.span, [other.span for other in conditionals])
            if within and not _keeps_condition(assertion, passage, conditional):
                return Fault(
                    "lifted_clause", f"{passage} is conditional and asserts neither half: state the whole rule"
                )
    return None


def denial_fault(claim: Claim, passage: Passage) -> Fault | None:
    clauses = [piece for sentence in passage.sentences for piece in passage.pieces(_SEMICOLON, sentence)]
    for assertion in claim.assertions:
        for start, end in clauses:
            for cue in passage.cues(lexicon.WONDERING, (start, end)):
                scope = (
                    (start if passage.source[cue[0]] in "л是" else cue[0]),
                    end,
                )  # these follow their verb or subject
                if plain_fact(assertion) and _stands_in(assertion, passage, scope, [scope]):
                    return Fault("lifted_clause", f"{passage} leaves this open, and does not assert it")
            denied = [(cue[1], end) for cue in passage.cues(lexicon.DENIAL, (start, end))]
            denied += [(start, cue[0]) for cue in passage.cues(lexicon.DENIAL_AFTER, (start, end))]
            # Whether a second negation cancels the denial of a plain fact is for the check of polarity to say.
            scopes = [span for span in denied if not (plain_fact(assertion) and passage.cues(lexicon.NEGATION, span))]
            if not can_deny(assertion) and any(_stands_in(assertion, passage, scope, scopes) for scope in scopes):
                return Fault("lifted_clause", f"{passage} denies this clause, and the formula asserts it")
    return None


def _conditionals(passage: Passage, stretch: Span) -> Iterator[_Conditional]:
    start, end = stretch
    markers = passage.cues(lexicon.CONDITION, stretch)
    for when in passage.cues(lexicon.WHEN, stretch):  # "when she left" tells of something that happened
        if not passage.cues(lexicon.PAST, passage.pieces(_COMMA, (when[0], end))[0]):
            markers.append(when)
    if not markers:
        return
    marker = min(markers)
    start = max([start, *(cue[1] for cue in passage.cues(_BEFORE_SCOPE, (start, marker[0])))])
    for left, right in passage.cues(_BRACKETS, stretch):
        if left < marker[0] and max(markers)[0] < right:
            start, end = left, right
    leads = not any(word.content for word in passage.wording.between(start, marker[0]))
    rest = marker[1], end
    ends = passage.cues(lexicon.THEN, rest) or passage.cues(_COMMA, rest)
    if leads and not ends:  # "If it rains the ground is wet": where the condition ends is not marked
        words = passage.wording.between(*rest)
        ends = [(words[len(words) // 2].start, end)] if words else []
    yield _Conditional((start, end), (marker[0], ends[0][0] if ends else end))


def _stands_in(assertion: Expr, passage: Passage, scope: Span, scopes: list[Span]) -> bool:
    """Whether the quoted words for an assertion are in a scope, rather than outside all the scopes."""
    quoted = overlap(scope, passage.quote)
    if not passage.wording.between(*quoted):
        return False
    edges = [passage.quote[0], *(edge for span in sorted(scopes) for edge in span), passage.quote[1]]
    free = [overlap(span, passage.quote) for span in zip(edges[::2], edges[1::2], strict=True)]
    inside = len(passage.shared(assertion, [quoted]))
    if any(len(passage.shared(assertion, [overlap(other, passage.quote)])) > inside for other in scopes):
        return False
    outside = [
        len(passage.shared(assertion, [overlap(span, sentence)])) for span in free for sentence in passage.sentences
    ]
    return inside > max(outside) or not any(outside)


def _keeps_condition(assertion: Expr, passage: Passage, conditional: _Conditional) -> bool:
    if any(lexicon.CONDITION.search(spelled_out(name)) for name in names_in(assertion)):
        return True
    fact = plain_fact(assertion)
    if fact and isinstance(fact[0], App):
        return False
    condition = passage.shared(assertion, [conditional.condition])
    consequence = passage.shared(assertion, conditional.consequence)
    if condition - consequence and consequence - condition:
        return True
    if not has(assertion, Implies, Iff, If):
        return False
    # The words of a rule may be paraphrased, so it is refused only if its quote keeps to one half as well.
    halves = [conditional.condition], conditional.consequence
    quoted = [
        any(word.content for span in half for word in passage.wording.between(*overlap(span, passage.quote)))
        for half in halves
    ]
    return all(quoted) or bool(consequence - condition if quoted[0] else condition - consequence)
