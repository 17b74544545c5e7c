"""What a wording takes for granted. It holds whether its sentence asserts, denies, supposes or asks."""

from __future__ import annotations

import re

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import names_in, negates
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.words import Word, parts_of, stems_of
from ankyra.language.formulas import App, Exists, Expr, Forall, Implies, Not, conjuncts

_DEFINITE = re.compile(r"(?:\bthe|['’]s)\s+$", re.IGNORECASE)


def unpacks_phrase(formula: Expr, passage: Passage) -> bool:
    """Whether a formula says only that a big dog is a dog, or that "the otter" is an otter."""
    match formula:
        case Forall(_, Implies(App(phrase, arguments), App(part, kept))) if kept == arguments[: len(kept)]:
            return phrase != part and bool(_place_of(phrase, part, passage))
        case App(part, (App(phrase, ()),)):
            words = _place_of(phrase.partition("_of_")[0], part, passage)
            if not words or words != passage.wording.between(words[0].start, words[-1].end):
                return False
            return bool(_DEFINITE.search(passage.source, passage.span[0], words[0].start))
    return False


def is_privative(phrase: str, part: str) -> bool:
    """Whether a name is `part` with a word that takes it back, as in `fake_doctor` or `not_guilty`."""
    inner = stems_of(parts_of(part))
    if not inner <= stems_of(parts_of(phrase)):
        return False
    added = [word.plain for word in parts_of(phrase) if word.stem not in inner]
    takes_back = any(word in lexicon.PRIVATIVE or word.startswith(lexicon.PRIVATIVE_STEMS) for word in added)
    return takes_back or (not added and negates(phrase) and not negates(part))


def _place_of(phrase: str, part: str, passage: Passage) -> list[Word]:
    """The words of a phrase, if it has those of `part`. In "Toy guns are not guns", "guns" also stands apart."""
    whole, inner = parts_of(phrase), parts_of(part)
    if negates(phrase) or is_privative(phrase, part) or not inner or not stems_of(inner) <= stems_of(whole):
        return []
    found = {word.stem: passage.wording.find(word, passage.words) for word in whole}
    if not all(found.values()) or any(len(found[word.stem]) > len(min(found.values(), key=len)) for word in inner):
        return []
    return [words[0] for words in found.values()]


def is_presupposed(given: Expr, asked: Expr, passage: Passage) -> bool:
    """Whether `given` says only that there are some of what a general question is about: "Do kiwis fly?"."""
    match given, asked.body if isinstance(asked, Not) else asked:
        case Exists(binders, subject), Forall(general, Implies(condition, said)) if binders == general[: len(binders)]:
            # Otherwise "no cat is black" could be put as a law about black cats, and be refuted by supposing one.
            says_more = bool(set(names_in(said)) - set(names_in(subject)))
            named = all(passage.wording.mentions(name, stems_of(passage.words)) for name in names_in(subject))
            return says_more and named and set(conjuncts(subject)) <= set(conjuncts(condition))
    return False
