"""Whether a question's formula can be what the question's words ask. A proof of something else is a wrong answer."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, distinct_parts, has, names_in, numbers_in, plain_fact, sorts_in
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.polarity import polarity_fault
from ankyra.contract.heuristics.words import Word, parts_of, stems_of
from ankyra.language.formulas import App, Expr, Implies, Modal, Or, Var, walk
from ankyra.language.printer import show
from ankyra.language.theory import BOOL, Question, Signature

_OR_NOT = re.compile(r"\b(?:or\s+not?|или\s+нет)\b", re.IGNORECASE)


def asking_fault(question: Question, bodies: Sequence[Expr], passage: Passage, signature: Signature) -> Fault | None:
    """`passage` is the whole question, and `bodies` are those of the definitions that it uses."""
    if fault := _ready_made_fault(question, passage):
        return fault
    if question.kind not in ("ask", "which"):  # quantities and options are rightly put in the reader's own terms
        return None
    wording, here = passage.wording, stems_of(passage.words)
    used = [*question.written, *bodies, *(line.written for line in question.given)]
    explained = {
        stem for part in distinct_parts([*names_in(*used), *sorts_in(*used)]) for stem in wording.likeness(part)
    }
    spare = [word for word in passage.words if word.content and word.stem not in explained]
    asked = names_in(*question.written)
    unspoken = [name for name in asked if _telling(name) and not wording.mentions(name, here)]
    predicates = {name for (name, _), symbol in signature.symbols.items() if symbol.result == BOOL}
    own = [name for name in asked if name in predicates]
    mostly_spoken = 2 * len(set(own) & set(unspoken)) < len(own)  # the odd one out is then likely a synonym
    for name in (name for name in unspoken if not (mostly_spoken and name in own)):
        if other := _displaced(name, spare, passage, signature, predicates):
            return Fault("other_question", f"{passage} speaks of `{other}`, and the formula of `{name}` instead")
    nameless = not any(isinstance(node, App) and not node.args for formula in used for node in walk(formula))
    if nameless and (other := _displaced("", [word for word in spare if word.capital], passage, signature, predicates)):
        return Fault("other_question", f"{passage} speaks of `{other}`, and the formula does not")
    if own and set(own) <= set(unspoken) and any(word.plain not in lexicon.LIGHT_WORDS for word in spare):
        cause = f"{passage} has no word for `{own[0]}`: use its words, and link two wordings by a hypothesis"
        return Fault("other_question", cause)
    return _polarity_fault(question, passage) or _form_fault(question, passage)


def _ready_made_fault(question: Question, passage: Passage) -> Fault | None:
    """An option such as `1 = 1` is about nothing, unless the question is about those very numbers."""
    for formula in question.written if question.kind == "choose" else ():
        bare = not names_in(formula) and not has(formula, Var, Modal)
        if bare and not numbers_in(formula) <= numbers_written(passage.text):
            return Fault("other_question", f"`{show(formula)}` hands over an answer: translate the option")
    return None


def _form_fault(question: Question, passage: Passage) -> Fault | None:
    """A modal or a disjunction makes a definite answer of an open one, so the question needs words for it."""
    if question.kind != "ask":
        return None
    (formula,) = question.written
    modal = next((node for node in walk(formula) if isinstance(node, Modal) and node.kind in ("must", "could")), None)
    if modal and not lexicon.MODAL.search(passage.text):
        return Fault("other_question", f"{passage} has no word for `{modal.kind}`: ask it as it stands")
    text = _OR_NOT.sub("", passage.text)
    cues = lexicon.ALTERNATIVE, lexicon.CONDITION, lexicon.SUPPOSING, lexicon.NEGATION, lexicon.ANY_OF, lexicon.MODAL
    if isinstance(formula, Or | Implies) and not any(cue.search(text) for cue in cues):
        return Fault("other_question", f"{passage} has no alternative or condition: ask it as it stands")
    return None


def _telling(name: str) -> bool:
    return any(
        part.content and lexicon.LIGHT_WORDS.isdisjoint((part.plain, f"{part.plain}d")) for part in parts_of(name)
    )


def _displaced(
    name: str, spare: Sequence[Word], passage: Passage, signature: Signature, predicates: set[str]
) -> str | None:
    """A symbol of the same kind that the question's unused words spell out."""
    stems = stems_of(spare)
    for other in dict.fromkeys([*(other for other, _ in signature.symbols), *signature.members]):
        if (other in predicates) == (name in predicates) and _telling(other) and passage.wording.spells(other, stems):
            return other
    return None


def _polarity_fault(question: Question, passage: Passage) -> Fault | None:
    """Only for a plain fact in a plain sentence. "Isn't it so?" and "true or false" are left alone."""
    fact = plain_fact(question.written[0]) if question.kind == "ask" else None
    if not (fact and isinstance(fact[0], App)) or question.given or question.without or len(passage.sentences) > 1:
        return None
    negations = passage.cues(lexicon.NEGATION, passage.span)
    cues = lexicon.VEILED_NEGATION, lexicon.SUPPOSING, lexicon.ALTERNATIVE
    if any(cue.search(passage.text) for cue in cues) or (negations and passage.text.endswith(("?", "？"))):
        return None
    fault = polarity_fault(Claim(question.written[0], question.formulas[0]), passage)
    return fault and Fault("other_question", f"{fault.message}: ask it as it stands")
