"""A question, with what it supposes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from string import ascii_uppercase
from typing import Literal

from ankyra.language.formulas import Expr, Forall, Iff, Implies, free_variables, walk
from ankyra.readers import Unread
from ankyra.readers.english import frames
from ankyra.readers.english.logic import apart
from ankyra.readers.english.meaning import Meaning
from ankyra.readers.english.passage import Passage
from ankyra.readers.english.scope import ASKED, ASSERTED, CLAIMED
from ankyra.readers.english.syntax import Clause, Conditional, Joined, Phrase, Simple, Which
from ankyra.readers.english.tokens import clean
from ankyra.readers.english.words import AUXILIARIES, QUESTION_WORDS, Refusal
from ankyra.text.sentences import sentences

_ASKING = QUESTION_WORDS.union(AUXILIARIES)
_FRONTED = re.compile(rf"\bif\s.*?(?=(?:,|,?\sthen)\s+(?:{'|'.join(sorted(_ASKING))})\b)", re.I | re.S)
_TRAILING = re.compile(r"\bif\s.*\w", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Query:
    """`formulas` has one member, or one for each option. A supposition comes with its quote."""

    kind: Literal["ask", "which", "choose"]
    formulas: tuple[Expr, ...]
    given: tuple[tuple[Expr, str], ...] = ()
    presupposed: tuple[tuple[Expr, str], ...] = ()


def read_question(passage: Passage, question: str, options: Sequence[str]) -> Query | Unread:
    given: list[tuple[Expr, str]] = []
    asked: list[Query] = []
    at = question
    try:
        for sentence in sentences(question):
            at = sentence.text
            if supposition := frames.supposed(clean(at)):
                given += [(part, at) for part in apart(passage.formula(supposition, at, ASSERTED))]
            elif text := frames.unframed(clean(at)):
                if asked or options:
                    raise Refusal("it is not “Which of these is true?”" if options else "it is a second question")
                asked.append(_query(passage, text, at))
        if len(options) > len(ascii_uppercase):
            raise Refusal("it has more options than there are letters")
        discourse = passage.discourse
        for at in options:
            passage.discourse = discourse
            asked.append(_query(passage, clean(at), at))
            if asked[-1].kind != "ask" or asked[-1].given or at.rstrip().endswith("?"):
                raise Refusal("an option must be a claim")
        if not asked:
            raise Refusal("it asks nothing")
    except Refusal as refusal:
        return Unread(at, str(refusal))
    return Query(
        "choose" if options else asked[0].kind,
        tuple(query.formulas[0] for query in asked),
        (*given, *asked[0].given),
        tuple(pair for query in asked for pair in query.presupposed),
    )


def _query(passage: Passage, text: str, sentence: str) -> Query:
    words = passage.dictionary.words(text)
    keys = [word.key for word in words]
    inverted = keys[0] in _ASKING or (
        keys[0] == "if" and any(key in (",", "then") and after in _ASKING for key, after in pairwise(keys))
    )
    return passage.read(words, sentence, partial(_meant, inverted=inverted), asks=inverted)


def _meant(meaning: Meaning, clause: Clause, *, inverted: bool) -> Query:
    sentence = meaning.vocabulary.sentence
    given: tuple[tuple[Expr, str], ...] = ()
    if inverted and isinstance(clause, Conditional) and _is_particular(clause.condition):
        condition, fronted, clause = clause.condition, clause.fronted, clause.main
        if fronted:  # a pronoun comes after what it stands for
            supposed, formula = meaning.formula(condition, ASSERTED), meaning.formula(clause, ASKED)
        else:
            formula, supposed = meaning.formula(clause, ASKED), meaning.formula(condition, ASSERTED)
        quote = (_FRONTED if fronted else _TRAILING).search(sentence)  # what is asked is no ground for it
        given = ((supposed, quote[0] if quote else sentence),)
    elif isinstance(clause, Conditional) and isinstance(clause.main, Which):
        raise Refusal("its condition is about no one in particular")
    else:
        formula = meaning.formula(clause, ASKED if inverted else CLAIMED)
    if not meaning.classical and any(isinstance(node, Forall | Implies | Iff) for node in walk(formula)):
        raise Refusal("it asks for a general law, which only classical logic can establish")
    presupposed = tuple((exists, sentence) for exists in meaning.presupposed if not free_variables(exists))
    return Query("which" if isinstance(clause, Which) else "ask", (formula,), given, presupposed)


def _is_particular(condition: Clause) -> bool:
    """ "If Tom is a cat" supposes something, and "if someone is a cat" begins a general law."""
    match condition:
        case Joined(_, parts):
            return all(map(_is_particular, parts))
        case Simple(Phrase(determiner, noun)):
            return determiner not in ("a", "some", "any") and bool(determiner or not noun.plural)
    return True
