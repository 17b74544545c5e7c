"""What a phrase says beyond its own symbol: that a big dog is a dog, and the cat a cat.

A link is made only to a symbol that the text uses. It is certain where the grammar guarantees it, and otherwise it
is a hypothesis, so that an answer which needs it says so.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ankyra.language.formulas import App, Binder, Exists, Expr, Var, walk
from ankyra.readers.english import lexicon
from ankyra.readers.english.logic import both, deny, rule
from ankyra.readers.english.symbols import VARIABLES, Symbol, Vocabulary, adjective_kind, key
from ankyra.readers.english.words import ADVERBS, PLACES

_CIRCUMSTANCES = PLACES | {"at", "to", "with", "during"}


@dataclass(frozen=True, slots=True)
class Link:
    """`quote` is the sentence whose wording makes it certain, or empty for a hypothesis."""

    formula: Expr
    quote: str = ""


def links(vocabulary: Vocabulary) -> Iterator[Link]:
    for symbol in vocabulary.symbols.values():
        if symbol.kind == "the" or len(symbol.words) > 1:
            for weaker, certain in implied(symbol, vocabulary):
                yield Link(_implication(symbol, weaker), symbol.sentence if certain else "")
            if symbol.kind == "class":
                yield from _composed(symbol, vocabulary)
            elif symbol.kind == "state" and symbol.words[-1] == "than" and not symbol.tense:
                yield from _ordering(symbol)


def implied(symbol: Symbol, vocabulary: Vocabulary) -> Iterator[tuple[Symbol, bool]]:
    """The symbols that hold wherever this one does, each with whether that is certain."""
    words, tense = symbol.words, symbol.tense
    if symbol.kind == "verb":
        found = _without_circumstances(symbol, vocabulary)
    elif symbol.kind == "role":
        found = _heads(words[:-1], tense, vocabulary, 0)
        if lexicon.keeps_head(words[:-1]):
            found += [(vocabulary.get(key("role", words[at:], tense, 2)), False) for at in range(1, len(words) - 1)]
    elif symbol.kind == "the":
        noun = words[: words.index("of")] if "of" in words else words
        found = _heads(noun, "", vocabulary, 0) + _modifiers(noun, "", vocabulary)
    elif words[0] == "very" and len(words) == 2:
        found = [(vocabulary.get(key(symbol.kind, words[1:], tense)), True)]
    elif symbol.kind == "class" and vocabulary.has("noun", symbol.name):
        found = _heads(words, tense, vocabulary, 1) + _modifiers(words, tense, vocabulary)
    else:
        found = []
    return ((weaker, certain) for weaker, certain in found if weaker)


_Found = list[tuple[Symbol | None, bool]]


def _heads(words: tuple[str, ...], tense: str, vocabulary: Vocabulary, first: int) -> _Found:
    """A known adjective leaves its noun true. Another word may not, as in "sea lion"."""
    certain = all(map(lexicon.keeps_noun_true, words[:-1]))
    starts = range(first, len(words) if lexicon.keeps_head(words) else 1)
    return [(vocabulary.get(key("class", words[start:], tense)), certain or not start) for start in starts]


def _modifiers(words: tuple[str, ...], tense: str, vocabulary: Vocabulary) -> _Found:
    if not lexicon.keeps_head(words):
        return []
    found: _Found = []
    for at, word in enumerate(words[:-1]):
        if not all(map(lexicon.is_adjective, words[at + 1 : -1])):  # "black cat owner"
            continue
        adjective = vocabulary.get(key(adjective_kind((word,)), (word,), tense))
        if adjective and vocabulary.has("adjective", adjective.name):
            if lexicon.holds_alone(word, words[-1]):
                found.append((adjective, all(map(lexicon.is_adjective, words[:-1]))))
            elif _has_one_standard(word, words[-1], vocabulary):
                found.append((adjective, False))
    return found


def _has_one_standard(word: str, noun: str, vocabulary: Vocabulary) -> bool:
    """ "Small" has, if the text puts it before one noun only. In "French teacher" the word may name what is taught."""
    if word in lexicon.DEGREES or lexicon.tells_of_role(word, noun):
        return False
    if lexicon.is_role(noun) and not lexicon.is_adjective(word):
        return False
    classes = (symbol.words for symbol in vocabulary.symbols.values() if symbol.kind == "class")
    return not vocabulary.has("graded", word) and all(words[-1] == noun for words in classes if word in words[:-1])


def _composed(symbol: Symbol, vocabulary: Vocabulary) -> Iterator[Link]:
    """What is big and a dog is taken for a big dog."""
    adjectives = [adjective for adjective, _ in _modifiers(symbol.words, symbol.tense, vocabulary) if adjective]
    head = vocabulary.get(key("class", symbol.words[-1:], symbol.tense))
    if head and len(adjectives) == len(symbol.words) - 1:
        x = Var("x")
        yield Link(rule((Binder("x"),), both(part(x) for part in (*adjectives, head)), symbol(x)))


def _ordering(comparative: Symbol) -> Iterator[Link]:
    """ "Taller than" is taken to be transitive, and never mutual."""
    x, y, z = map(Var, "xyz")
    yield Link(rule(tuple(map(Binder, "xyz")), both((comparative(x, y), comparative(y, z))), comparative(x, z)))
    yield Link(rule(tuple(map(Binder, "xy")), comparative(x, y), deny(comparative(y, x))))


def _without_circumstances(verb: Symbol, vocabulary: Vocabulary) -> _Found:
    if verb.tense == "must_not":
        return []
    words, arity, certain = verb.words, verb.arity, True
    found: _Found = []
    if words[-1] in _CIRCUMSTANCES and arity > 1:
        words, arity, certain = words[:-1], arity - 1, False
        found.append((vocabulary.get(key("verb", words, verb.tense, arity)), certain))
    if words[0] in lexicon.RESULTING and len(words) == 2 and words[1] in lexicon.ONLY_ADJECTIVES and not verb.tense:
        found.append((vocabulary.get(key("quality", words[1:])), False))
    elif words[-1] in ADVERBS and len(words) > 1:
        found.append((vocabulary.get(key("verb", words[:-1], verb.tense, arity)), certain))
    return found


def _implication(stronger: Symbol, weaker: Symbol) -> Expr:
    if not stronger.arity:
        return weaker(stronger())
    names = VARIABLES[: stronger.arity]
    variables = [Var(name) for name in names]
    return rule(tuple(map(Binder, names)), stronger(*variables), weaker(*variables[: weaker.arity]))


def instances(vocabulary: Vocabulary, formulas: Sequence[Expr]) -> Iterator[Link]:
    """Whoever eats mice is taken to eat some mouse."""
    symbols = vocabulary.symbols.values()
    classes = {
        symbol(): members
        for symbol in symbols
        if symbol.kind == "name" and vocabulary.has("kind", symbol.name)
        if (members := vocabulary.get(key("class", symbol.words)))
    }
    if not classes:
        return
    verbs = {
        verb.name: verb
        for verb in symbols
        if verb.kind == "verb" and verb.arity == 2 and not lexicon.is_opaque(verb.words, verb.tense)
    }
    pairs = dict.fromkeys(
        (verbs[node.name], kind)
        for formula in formulas
        for node in walk(formula)
        if isinstance(node, App) and node.name in verbs and len(node.args) == 2
        if isinstance(kind := node.args[1], App) and kind in classes
    )
    x, y = Var("x"), Var("y")
    for verb, kind in pairs:
        yield Link(rule((Binder("x"),), verb(x, kind), Exists((Binder("y"),), both((classes[kind](y), verb(x, y))))))
