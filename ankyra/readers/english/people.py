"""Whom "someone" and "people" cover."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ankyra.language.formulas import TRUE, And, App, Binder, Expr, Implies, Var, rebuild, walk
from ankyra.readers.english import lexicon
from ankyra.readers.english.links import Link
from ankyra.readers.english.logic import both, rule
from ankyra.readers.english.symbols import Symbol, Vocabulary, key

_PERSON = key("class", ("person",))


def are_everything(vocabulary: Vocabulary, *, classical: bool) -> bool:
    """Whether "someone" is a bare variable: the text sorts nothing into kinds, and speaks only of its characters.

    In classical logic a character has a given name. A rule set, like a fable, may also cast "the bear".
    """
    if _PERSON not in vocabulary.symbols or vocabulary.has("unrestricted", "person"):
        return False
    if any(use == "noun" for use, _ in vocabulary.uses) or (classical and vocabulary.has("range", "thing")):
        return False
    return all(
        _has_given_name(symbol) or (not classical and _is_character(symbol, vocabulary))
        for symbol in _individuals(vocabulary)
    )


def _individuals(vocabulary: Vocabulary) -> list[Symbol]:
    return [symbol for symbol in vocabulary.symbols.values() if symbol.kind in ("name", "the")]


def _has_given_name(symbol: Symbol) -> bool:
    return symbol.kind == "name" and symbol.words[0] in lexicon.GIVEN_NAMES


def _is_character(symbol: Symbol, vocabulary: Vocabulary) -> bool:
    if symbol.kind == "name":
        return not vocabulary.has("kind", symbol.name)
    return symbol.words[-1] in lexicon.ANIMALS or symbol.words[-1] in lexicon.PEOPLE


def without_person(formula: Expr) -> Expr:
    match formula:
        case App(name, args):
            return TRUE if name == "person" and args else formula
        case And(parts):
            return both(map(without_person, parts))
        case Implies(condition, conclusion):
            return rule((), without_person(condition), without_person(conclusion))
    return rebuild(formula, without_person)


def hypotheses(vocabulary: Vocabulary, formulas: Sequence[Expr]) -> Iterator[Link]:
    """That a teacher is a person, and so is a named individual of which the text gives no other kind."""
    person = vocabulary.get(_PERSON)
    if not person or not vocabulary.has("range", "person"):
        return
    atoms = [node for formula in formulas for node in walk(formula) if isinstance(node, App) and node.args]
    if all(atom.name != person.name for atom in atoms):
        return
    nouns = {s.name: s for s in vocabulary.symbols.values() if s.kind == "class" and vocabulary.has("noun", s.name)}
    for noun in nouns.values():
        if noun is not person and noun.words[-1] in lexicon.PEOPLE and lexicon.keeps_head(noun.words):
            yield Link(rule((Binder("x"),), noun(Var("x")), person(Var("x"))))
    kinds: dict[Expr, set[str]] = {}
    for atom in atoms:
        said = kinds.setdefault(atom.args[0], set())
        if len(atom.args) == 1 and atom.name in nouns:
            said.add(nouns[atom.name].words[-1])
    for symbol in _individuals(vocabulary):
        said = kinds.get(symbol(), set())
        if symbol.kind == "the":
            likely = symbol.words[-1] in lexicon.PEOPLE and lexicon.keeps_head(symbol.words)
        elif _has_given_name(symbol):
            likely = all(noun in lexicon.PEOPLE or noun.endswith(("er", "or", "ist", "ian")) for noun in said)
        else:
            # A name that is never a subject is more often a place or a language.
            likely = symbol() in kinds and not said and not vocabulary.has("kind", symbol.name)
        if likely and "person" not in said and said.isdisjoint(lexicon.ANIMALS):
            yield Link(person(symbol()))
