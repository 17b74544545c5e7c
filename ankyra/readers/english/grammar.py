"""The grammar of clauses, sentences and questions. It finds every parse, and chooses none."""

from __future__ import annotations

from itertools import pairwise

from ankyra.readers.english.nominals import number
from ankyra.readers.english.parsing import Parses
from ankyra.readers.english.predicates import PredicateParser
from ankyra.readers.english.syntax import (
    Clause,
    Conditional,
    Joined,
    Nominal,
    Noun,
    Phrase,
    Predicate,
    Simple,
    There,
    Untrue,
    Which,
    leaves,
    tense_of,
)
from ankyra.readers.english.tokens import Word
from ankyra.readers.english.words import (
    ANY_NUMBER,
    AUXILIARIES,
    CONDITIONS,
    MANY,
    ONE,
    OPENERS,
    QUANTIFIERS,
    QUESTION_WORDS,
    Refusal,
)


def parses(words: list[Word], known: frozenset[str], *, asks: bool = False) -> list[Clause]:
    """Every parse of a sentence. Those whose verbs are all in the lexicon hide the others."""
    if words[0].key in OPENERS:
        words = words[2:] if words[1].key == "," else words[1:]
    for guessing in (False, True):
        parser = SentenceParser(words, known, guessing=guessing)
        if "but" in parser.keys:
            _check_exception(parser.keys)
        found = parser.question(0) if asks else parser.sentence(0)
        if whole := [clause for clause, end in found if end == len(words) - 1]:
            return whole
    raise Refusal(_cause({word.key for word in words}))


def _check_exception(keys: list[str]) -> None:
    """ "Eats all animals but fish" would otherwise be read with a verb "to fish"."""
    for at, key in enumerate(keys):
        if key == "but" and keys[at - 1] != ",":
            before = keys[max(1, at - 3) : at]
            if any(word in QUANTIFIERS or word in ("all", "every", "any", "no") for word in before):
                raise Refusal("“but” may mean “except”")


def _cause(keys: set[str]) -> str:
    if {"and", "or"} <= keys:
        return "“and” and “or” can be grouped in two ways, or the sentence is outside the grammar"
    if "only" in keys:
        return "“only” is read just before a plural subject and in “only if”"
    return "its form is outside the grammar"


def _is_past(clause: Clause) -> bool:
    if isinstance(clause, Joined):
        return any(map(_is_past, clause.parts))
    return isinstance(clause, Simple) and any(tense_of(leaf) == "past" for leaf in leaves(clause.predicate))


class SentenceParser(PredicateParser):
    def sentence(self, at: int) -> Parses[Clause]:
        found = self._statement(at)
        for first, end in found[:]:
            if self.keys[end] == ";":
                self.step()
                found += [(Joined("and", (first, rest)), stop) for rest, stop in self.sentence(end + 1)]
        return found

    def _statement(self, at: int) -> Parses[Clause]:
        if CONDITIONS.get(self.keys[at]) in ("if", "unless"):
            return [
                (Conditional(CONDITIONS[self.keys[at]], condition, main, fronted=True), stop)
                for condition, start in self._fronted_condition(at)
                for main, stop in self._clauses(start)
                if not self._may_stand_apart(main, start, stop)
            ]
        found = self._clauses(at)
        for main, end in found[:]:
            after = self.past_comma(end)
            if word := CONDITIONS.get(self.keys[after]):
                if isinstance(main, Joined | Untrue):
                    raise Refusal("the condition may cover all that stands before it, or only the last part")
                found += [
                    (Conditional(word, condition, main, fronted=False), stop)
                    for condition, stop in self._condition(after)
                    if not self._may_stand_apart(condition, after + 1, stop)
                ]
        return found

    def _may_stand_apart(self, clause: Clause, start: int, stop: int) -> bool:
        """In "If A then B, but C", C may be outside the conditional."""
        if not isinstance(clause, Joined) or len(clause.parts) > 2:
            return False
        keys = self.keys[start:stop]
        return clause.word == "but" or (",", clause.word) in pairwise(keys)

    def _condition(self, at: int) -> Parses[Clause]:
        """ "When Tom arrived" says that he did, so it is not a condition."""
        found = self._clauses(at + 1)
        return [(clause, end) for clause, end in found if self.keys[at] != "when" or not _is_past(clause)]

    def _fronted_condition(self, at: int) -> Parses[Clause]:
        """A condition that comes first, with the place where the main clause starts."""
        found = []
        for condition, end in self._condition(at):
            after = self.past_comma(end)
            found.append((condition, after + (self.keys[after] == "then")))
        return found

    def _clauses(self, at: int) -> Parses[Clause]:
        found = self.coordinated(self._clause, at)
        if self.keys[at] == "not-that" and any(isinstance(clause, Joined) for clause, _ in found):
            raise Refusal("the denial may cover one clause or all of them")
        return found

    def _clause(self, at: int) -> Parses[Clause]:
        self.step()
        key = self.keys[at]
        if key == "not-that":
            return [(Untrue(clause), end) for clause, end in self._clause(at + 1)]
        if key == "there":
            return self._there(self.keys[at + 1], at + 2)
        found: Parses[Clause] = []
        for subject, end in self._subjects(at):
            for predicate, stop in self.predicates(end, number(subject)):
                found.append((Simple(subject, predicate), stop))
            if isinstance(subject, Joined) and self.keys[end : end + 2] in (["are", "both"], ["were", "both"]):
                each = Joined("both", subject.parts)
                found += [(Simple(each, said), stop) for said, stop in self.after(self.keys[end], end + 2, MANY)]
        return found

    def _subjects(self, at: int) -> Parses[Nominal]:
        """Also "Ann and Bob both"."""
        found = self.subjects(at)
        if "both" not in self.keys:
            return found
        return found + [
            (Joined("both", subject.parts), end + 1)
            for subject, end in found
            if self.keys[end] == "both" and isinstance(subject, Joined) and subject.word == "and"
        ]

    def _there(self, verb: str, at: int) -> Parses[Clause]:
        if verb not in ("is", "are"):
            return []
        return [
            (There(subject), end)
            for subject, end in self.nominal(at)
            if isinstance(subject, Phrase) and subject.determiner in ("", "a", "some", "any", "no")
        ]

    def question(self, at: int) -> Parses[Clause]:
        if self.keys[at] == "if":
            return [
                (Conditional("if", condition, main, fronted=True), stop)
                for condition, start in self._fronted_condition(at)
                for main, stop in self._asked(start)
            ]
        found = self._asked(at)
        for main, end in found[:]:
            after = self.past_comma(end)
            if self.keys[after] == "if":
                found += [
                    (Conditional("if", condition, main, fronted=False), stop)
                    for condition, stop in self._clauses(after + 1)
                ]
        return found

    def _asked(self, at: int) -> Parses[Clause]:
        key = self.keys[at]
        if key in QUESTION_WORDS:
            nouns: Parses[Noun | None] = [] if key == "which" else [(None, at + 1)]
            if key in ("which", "what"):
                nouns += self.compounds(at + 1, ANY_NUMBER)
            return [(Which(noun, rest), stop) for noun, end in nouns for rest, stop in self._wanted(noun, end)]
        if key not in AUXILIARIES:
            return []
        if self.keys[at + 1] == "not":
            raise Refusal("“yes” to a negative question can mean either thing")
        if self.keys[at + 1] == "there":
            return self._there(key, at + 2)
        found: Parses[Clause] = [
            (Simple(subject, predicate), stop)
            for subject, end in self._subjects(at + 1)
            for predicate, stop in self.after(key, end, number(subject))
        ]
        for _, stop in found:
            if "or" in self.keys[at:stop] and self.keys[stop] == ".":
                raise Refusal("a question with “or” may ask which, not whether; “Is it true that …” asks whether")
        return found

    def _wanted(self, noun: Noun | None, at: int) -> Parses[Predicate]:
        found = self.predicates(at, ANY_NUMBER if noun is None else MANY if noun.plural else ONE)
        if self.keys[at] in AUXILIARIES:
            for subject, end in self.nominal(at + 1, subject=True):
                found = found + self.with_gap(subject, end, self.keys[at])
        return found
