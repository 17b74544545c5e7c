"""Check 4: a plain fact is not put together from two statements of its quote."""

from __future__ import annotations

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, plain_fact
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage, Span
from ankyra.language.formulas import App, Compare, Expr, Num
from ankyra.language.printer import show

_AUXILIARY = frozenset(lexicon.AUXILIARY.split("|"))


def pooling_fault(claim: Claim, passage: Passage) -> Fault | None:
    for atom, _ in filter(None, map(plain_fact, claim.assertions)):
        match atom:
            case App(name, (App(_, ()) as subject,)) if _said_of_another(App(name), subject, passage):
                return Fault("misplaced_quote", f"{passage} says `{name}` of something other than `{subject.name}`")
            case Compare("=", quantity, Num() as number) if _amount_of_another(quantity, number, passage):
                return Fault("misplaced_quote", f"{passage} gives {show(number)} for something else")
    return None


def _said_of_another(predicate: App, subject: App, passage: Passage) -> bool:
    """As `rich(ann)` is in "Tom is rich and Ann is poor"."""
    clauses = [piece for sentence in passage.sentences for piece in passage.pieces(lexicon.FIRM_BREAK, sentence)]
    if len(clauses) < 2:
        return False
    saying = [clause for clause in clauses if passage.shared(predicate, [clause])]
    naming = [clause for clause in clauses if passage.shared(subject, [clause])]
    if not (saying and naming) or set(saying) & set(naming):
        return False
    return all(_stands_alone(clause, passage) for clause in (*saying, *naming))


def _stands_alone(clause: Span, passage: Passage) -> bool:
    """Whether a clause is a name and what is said of it, and leans on no other clause."""
    if passage.cues(lexicon.PRONOUN, clause) or passage.cues(lexicon.ELLIPSIS, clause):
        return False
    words = passage.wording.between(*clause)
    telling = [word for word in words if word.content]
    if len(telling) < 2 or not telling[0].capital or telling[-1].capital:
        return False
    if not telling[0].plain.isascii():
        return len(telling) == 2 and not any(word.plain == "и" for word in passage.words)
    return words[words.index(telling[0]) + 1].plain in _AUXILIARY


def _amount_of_another(quantity: Expr, number: Num, passage: Passage) -> bool:
    """Whether the quantity is named better by a sentence that has another number."""
    having = [span for span in passage.sentences if passage.shared(number, [span])]
    if not having or any(passage.cues(lexicon.PRONOUN, span) for span in having):
        return False
    return any(
        numbers_written(passage.source[slice(*span)])
        and passage.shared(quantity, [span]) > passage.shared(quantity, having)
        for span in passage.sentences
        if span not in having
    )
