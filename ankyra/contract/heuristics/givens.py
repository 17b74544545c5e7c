"""A question's `given` lines, held against its words as a whole: they neither are the question nor leave out an if."""

from __future__ import annotations

from collections.abc import Iterator, Sequence, Set

from ankyra.contract.heuristics.claims import has, name_parts
from ankyra.contract.heuristics.passage import Passage, Span, overlap
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.heuristics.suppositions import suppositions_in
from ankyra.contract.source import Place, Role
from ankyra.language.formulas import And, App, Expr, If, Iff, Implies, Modal, Num, Op, Or, Xor, walk
from ankyra.language.theory import Question


def asks_apart(question: Question, given: Sequence[Expr], quotes: Sequence[Place], prose: Prose) -> bool:
    """Whether what is asked has words of its own, beside those that the suppositions quote. It needs no language."""
    source = prose.source
    indexes = [index for index, role in enumerate(source.roles) if role is not Role.DESCRIBES]
    passage = prose.passage(Place(0, 0, range(indexes[0], indexes[-1] + 1)))
    inside = sorted((place.start, place.end) for place in quotes)
    outside, reached = [], passage.span[0]
    for start, end in [*inside, (passage.span[1], passage.span[1])]:
        outside += [overlap((reached, start), (source.sentences[i].start, source.sentences[i].end)) for i in indexes]
        reached = max(reached, end)
    (asked,) = question.written
    if passage.shared(asked, outside) & passage.shared(asked, inside):
        return True
    return any(passage.shared(term, outside) for term in _said(asked).difference(*map(_said, given)))


def _said(formula: Expr) -> set[Expr]:
    """Its numbers, and its symbols other than individuals."""
    numbers: set[Expr] = {node for node in walk(formula) if isinstance(node, Num)}
    return numbers | {App(node.name) for node in walk(formula) if isinstance(node, App) and node.args}


def unread_suppositions(question: Question, quotes: Sequence[Place], prose: Prose, symbolic: Set[str]) -> Iterator[str]:
    """Those that have a word for a symbol (a stem in `symbolic`), and that no part of the question covers."""
    source = prose.source
    if not source.question and source.roles.count(Role.ASKS) != 1:
        return
    for index, role in enumerate(source.roles):
        if role not in (Role.ASKS, Role.SUPPOSES):
            continue
        passage = prose.passage(Place(0, 0, range(index, index + 1)))
        for span in suppositions_in(passage, passage.span) if role is Role.ASKS else [passage.span]:
            quoted = any(prose.wording.between(*overlap(span, (place.start, place.end))) for place in quotes)
            if not quoted and not _is_covered(span, question, passage, symbolic):
                yield source.text[slice(*span)].strip(",， ")


def _is_covered(span: Span, question: Question, passage: Passage, symbolic: Set[str]) -> bool:
    words = passage.wording.between(*span)
    telling = [word for word in words if word.content and word.stem in symbolic]
    if not telling or any(word.plain in ("which", "following") for word in words):  # the options are what it supposes
        return True
    if any(passage.shared(line.written, [span]) for line in question.given):
        return True
    if any(line.quote is None for line in question.without):
        return True

    def holds_it(formula: Expr) -> bool:
        if any(isinstance(node, Modal) and node.kind == "replaces" for node in walk(formula)):
            return True
        if has(formula, And, Or, Implies, Iff, Xor, If, Op):
            return bool(passage.shared(formula, [span]))
        # In "Is Bob given a key?" the cue is a word of what is asked.
        used = {word for part in name_parts(formula) for word in passage.wording.find(part, words)}
        return span[0] > passage.span[0] and used.issuperset(telling)

    return all(map(holds_it, question.written))
