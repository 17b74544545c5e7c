"""A text read sentence by sentence, each in the light of those before it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from ankyra.language.formulas import Expr
from ankyra.readers.english.grammar import parses
from ankyra.readers.english.meaning import Meaning
from ankyra.readers.english.reference import Discourse
from ankyra.readers.english.scope import Scope
from ankyra.readers.english.symbols import Vocabulary
from ankyra.readers.english.syntax import Clause, Conditional
from ankyra.readers.english.tokens import Dictionary, Word
from ankyra.readers.english.words import Refusal

T = TypeVar("T")


@dataclass(slots=True)
class Passage:
    dictionary: Dictionary
    classical: bool
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    discourse: Discourse = field(default_factory=Discourse)

    def continued(self, text: str) -> Passage:
        """A passage that goes on with `text`, and leaves this one as it is."""
        return Passage(Dictionary(text, self.dictionary), self.classical, self.vocabulary.copy(), self.discourse)

    def formula(self, text: str, sentence: str, scope: Scope) -> Expr:
        """The meaning of `text`, which is `sentence` or a part of it, made `clean`."""
        return self.read(self.dictionary.words(text), sentence, lambda meaning, clause: meaning.formula(clause, scope))

    def read(
        self, words: list[Word], sentence: str, interpret: Callable[[Meaning, Clause], T], *, asks: bool = False
    ) -> T:
        """What all the parses mean. If they differ, only one may keep to the symbols that the text already has."""
        discourse, self.discourse = self.discourse, Discourse(self.discourse.earlier)
        readings: list[tuple[T, Meaning, Clause]] = []
        for clause in parses(words, self.dictionary.known, asks=asks):
            meaning = Meaning(Vocabulary(self.vocabulary, sentence), discourse, classical=self.classical)
            result = interpret(meaning, clause)
            if not readings or all(result != other for other, _, _ in readings):
                readings.append((result, meaning, clause))
        if len(readings) > 1:
            readings = [reading for reading in readings if not reading[1].vocabulary.symbols]
            if len(readings) != 1:
                raise Refusal("it has more than one reading")
        result, meaning, clause = readings[0]
        self.vocabulary.accept(meaning.vocabulary)
        self.discourse = discourse.after(meaning.referents, conditional=isinstance(clause, Conditional))
        return result
