"""Whom "someone" and "people" cover."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ankyra.language.formulas import TRUE, And, App, Binder, Expr, Implies, Var, conjuncts, rebuild, walk
from ankyra.readers import Unread
from ankyra.readers.english import lexicon
from ankyra.readers.english.links import Link
from ankyra.readers.english.logic import both, rule
from ankyra.readers.english.symbols import Symbol, Vocabulary, key

_PERSON = key("class", ("person",))


def someone_is_anything(vocabulary: Vocabulary, *, classical: bool) -> bool:
    """Whether "someone" is a bare variable: the text sorts nothing into kinds, and speaks only of its characters.

    In classical logic a character has a given name. A rule set, like a fable, may also cast "the bear".
    """
    if _PERSON not in vocabulary.symbols or vocabulary.has("unrestricted", "person"):
        return False
    if vocabulary.has_nouns() or (classical and vocabulary.has("range", "thing")):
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


class People:
    """Who counts as a person, in a text where that is a condition."""

    def __init__(self, vocabulary: Vocabulary, formulas: Sequence[Expr]) -> None:
        self._vocabulary, self._formulas = vocabulary, formulas
        self._nouns = {
            s.name: s for s in vocabulary.symbols.values() if s.kind == "class" and vocabulary.has("noun", s.name)
        }
        self._said: defaultdict[Expr, set[str]] = defaultdict(set)  # the predicates that have this subject
        for formula in formulas:
            for atom in _atoms(formula):
                self._said[atom.args[0]].add(atom.name)
        if not any("person" in names for names in self._said.values()):
            self._said.clear()

    def hypotheses(self) -> Iterator[Link]:
        """That a teacher is a person, and so is a named individual of which the text gives no other kind."""
        if not self._said:
            return
        person, x = self._vocabulary.symbols[_PERSON], Var("x")
        for noun in self._nouns.values():
            if noun is not person and _is_personal(noun):
                yield Link(rule((Binder("x"),), noun(x), person(x)))
        for symbol in _individuals(self._vocabulary):
            if self._is_likely(symbol) and "person" not in self._kinds(symbol):
                yield Link(person(symbol()))

    def doubts(self) -> Iterator[Unread]:
        """The individuals that a rule about people may cover, and that are neither people nor plainly something else.

        Leaving them out would make a list of names too short, and a closed world say no.
        """
        if not self._said:
            return
        rules = [node for formula in self._formulas for node in walk(formula) if isinstance(node, Implies)]
        for symbol in _individuals(self._vocabulary):
            if symbol() not in self._said or self._is_likely(symbol) or self._vocabulary.has("kind", symbol.name):
                continue
            reached = _reached(self._said[symbol()], rules)
            nouns = [self._nouns[name] for name in reached if name in self._nouns]
            if "person" in reached or any(_is_personal(noun) or noun.words[-1] in lexicon.ANIMALS for noun in nouns):
                continue
            # "Everyone pays" is hardly about the invoice, where "everyone who is late" may be about the late one.
            needed = [names for each in rules for names in _asked_of_people(each) if names or symbol.kind == "name"]
            if any(names <= reached for names in needed):
                yield Unread(symbol.sentence, f"it is unclear whether “{symbol.shown}” counts as a person")

    def _kinds(self, individual: Symbol) -> set[str]:
        return {self._nouns[name].words[-1] for name in self._said.get(individual(), ()) if name in self._nouns}

    def _is_likely(self, individual: Symbol) -> bool:
        kinds = self._kinds(individual)
        if individual.kind == "the":
            return _is_personal(individual) and kinds.isdisjoint(lexicon.ANIMALS)
        if _has_given_name(individual):
            return all(noun in lexicon.PEOPLE or lexicon.is_role(noun) for noun in kinds)
        # A name that is never a subject is more often a place or a language.
        subject = individual() in self._said and not self._vocabulary.has("kind", individual.name)
        return subject and kinds <= lexicon.PEOPLE


def _is_personal(noun: Symbol) -> bool:
    return noun.words[-1] in lexicon.PEOPLE and lexicon.keeps_head(noun.words)


def _atoms(formula: Expr) -> Iterator[App]:
    return (node for node in walk(formula) if isinstance(node, App) and node.args)


def _asked_of_people(law: Implies) -> Iterator[set[str]]:
    """For each person in a rule's condition, the other predicates that must hold of them."""
    atoms = [part for part in conjuncts(law.left) if isinstance(part, App) and part.args]
    for person in atoms:
        if person.name == "person":
            yield {atom.name for atom in atoms if atom is not person and atom.args[0] == person.args[0]}


def _reached(names: set[str], rules: Sequence[Implies]) -> set[str]:
    """The predicates that rules may lead to from these, whatever their arguments."""
    steps = [({a.name for a in _atoms(each.left)}, {a.name for a in _atoms(each.right)}) for each in rules]
    reached = set(names)
    while new := {name for left, right in steps if not reached.isdisjoint(left) for name in right} - reached:
        reached |= new
    return reached
