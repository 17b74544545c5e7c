"""Two symbols that may be one concept. Kept apart, they would turn a true answer into "unknown" or a wrong "no"."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from ankyra.readers import Unread
from ankyra.readers.english import lexicon, links, morphology
from ankyra.readers.english.symbols import Symbol, Vocabulary, key


def clashes(vocabulary: Vocabulary, *, exhaustive: bool) -> Iterator[Unread]:
    """An answer is `exhaustive` when it rests on what does not follow: a closed world, or a list of names."""
    order = {symbol: place for place, symbol in enumerate(vocabulary.symbols.values())}
    for pair in (*_individuals(vocabulary), *(_predicates(vocabulary) if exhaustive else ())):
        first, second = sorted(pair, key=order.__getitem__)
        yield Unread(second.sentence, f"it is unclear how “{second.shown}” is related to “{first.shown}”")
    for symbol in order:
        if vocabulary.has("counted", symbol.name) and vocabulary.has("named", symbol.name) and not symbol.arity:
            yield Unread(symbol.sentence, f"“{symbol.shown}” is both a name and a common noun")


def _individuals(vocabulary: Vocabulary) -> Iterator[tuple[Symbol, Symbol]]:
    """ "Nadal" and "Rafa Nadal"; "the ball" and "the red ball"; a name that is also said of something."""
    for symbol in vocabulary.symbols.values():
        words = symbol.words
        others = []
        if symbol.kind == "the" and "of" in words:
            others = [
                key("role", words[: words.index("of") + 1], arity=2),
                key("the", words[: words.index("of")], arity=0),
            ]
        elif symbol.kind == "the":
            others = [key("the", words[start:], arity=0) for start in range(1, len(words))]
        elif symbol.kind == "name" and words == ("you",):  # it may mean anyone
            named = (other for other in vocabulary.symbols.values() if vocabulary.has("named", other.name))
            yield from ((symbol, other) for other in named if other.kind == "name" and other is not symbol)
        elif symbol.kind == "name" and vocabulary.has("named", symbol.name):
            parts = [part for at in range(1, len(words)) for part in (words[at:], words[:at])]
            others = [key("name", part, arity=0) for part in parts] + [key("the", words, arity=0)]
            said = vocabulary.get(key("class", words))
            if said and vocabulary.has("adjective", said.name):
                yield symbol, said
        for other in filter(None, map(vocabulary.get, others)):
            if other.kind != "name" or vocabulary.has("named", other.name):
                yield symbol, other


def _root(word: str) -> str:
    """What all the forms of a word share."""
    word = morphology.from_past(word, ()) or morphology.from_participle(word, ()) or word
    word = morphology.from_progressive(word, ()) or morphology.as_noun(word)[0]
    return re.sub(r"(.)\1$", r"\1", morphology.stem(word).removesuffix("e"))


def _predicates(vocabulary: Vocabulary) -> Iterator[tuple[Symbol, Symbol]]:
    """ "Flies" and "can fly"; "eats" and "eats fish"; "likes cats" and "is a cat"."""
    families: defaultdict[str, list[Symbol]] = defaultdict(list)
    for symbol in vocabulary.symbols.values():
        if symbol.kind in ("verb", "state", "weather") or (symbol.arity == 1 and len(symbol.words) == 1):
            families[_root(symbol.words[0])].append(symbol)
        elif symbol.arity or vocabulary.has("kind", symbol.name) or vocabulary.has("group", symbol.name):
            words = symbol.words[:-1] if symbol.kind == "role" else symbol.words
            if lexicon.keeps_head(words):
                families[_root(words[-1])].append(symbol)
    yield from _unlinked_adjectives(vocabulary)
    yield from _species(vocabulary)
    for family in families.values():
        for one, other in combinations(family, 2):
            if _overlap(one, other) and not _linked(one, other, vocabulary):
                yield one, other


def _unlinked_adjectives(vocabulary: Vocabulary) -> Iterator[tuple[Symbol, Symbol]]:
    """ "Is big" and "is a big dog", where the text has big cats too."""
    for symbol in vocabulary.symbols.values():
        for word in symbol.words[:-1] if symbol.kind == "class" else ():
            adjective = vocabulary.get(key("quality", (word,), symbol.tense))
            if adjective and all(weaker is not adjective for weaker, _ in links.implied(symbol, vocabulary)):
                yield symbol, adjective


def _species(vocabulary: Vocabulary) -> Iterator[tuple[Symbol, Symbol]]:
    """ "The whale is a mammal" may be about every whale."""
    for symbol in vocabulary.symbols.values():
        if symbol.kind == "the" and symbol.words[-1] in lexicon.ANIMALS and vocabulary.has("classified", symbol.name):
            members = vocabulary.get(key("class", symbol.words))
            if members and vocabulary.has("introduced", symbol.words[-1]):
                yield symbol, members


def _overlap(one: Symbol, other: Symbol) -> bool:
    """ "Lives in" and "lives near" are plainly two relations, as "red cars" and "old cars" are two kinds."""
    short, long = sorted((one.words, other.words), key=len)
    if not one.arity and not other.arity:
        return long[-len(short) :] == short
    return len(short) == 1 or short[1:] == long[1 : len(short)] or not one.arity or not other.arity


def _linked(one: Symbol, other: Symbol, vocabulary: Vocabulary) -> bool:
    return any(
        weaker is target and certain
        for source, target in ((one, other), (other, one))
        for weaker, certain in links.implied(source, vocabulary)
    )
