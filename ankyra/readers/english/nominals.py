"""The grammar of noun phrases."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace

from ankyra.readers.english import lexicon
from ankyra.readers.english.parsing import Parser, Parses
from ankyra.readers.english.syntax import (
    Denied,
    Joined,
    Name,
    Nominal,
    Noun,
    Phrase,
    Predicate,
    Pronoun,
    Quality,
    Relation,
)
from ankyra.readers.english.tokens import Word
from ankyra.readers.english.words import (
    ANY_NUMBER,
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    MANY,
    OBJECT_PRONOUNS,
    ONE,
    PLACES,
    PREPOSITIONS,
    QUANTIFIERS,
    RELATIVES,
    SPEAKERS,
    SUBJECT_PRONOUNS,
)

_RELATIONAL = frozenset({"of", "at", "for"})
_ATTACHED = RELATIVES | PREPOSITIONS


def number(subject: Nominal) -> frozenset[str]:
    """The numbers of the verbs that agree with a subject."""
    match subject:
        case Phrase():
            return MANY if subject.noun.plural else ONE
        case Pronoun("they") | Joined("and" | "both"):
            return MANY
        case Joined() | Name(("I" | "you",)):
            return ANY_NUMBER
    return ONE


def _takes_clause(word: Word) -> bool:
    return (word.past or word.third or word.base) in lexicon.CLAUSAL


def _cuts_relative(subject: Nominal) -> bool:
    """Whether this is "(anyone who is a citizen) and (an adult)", which nobody means."""
    match subject:
        case Joined(_, (Phrase(_, noun), Phrase("a"), *_)):
            return noun.such_that is not None
    return False


def _without_but(found: Parses[Nominal]) -> Parses[Nominal]:
    """Between nouns, "but" means "except"."""
    return [(nominal, end) for nominal, end in found if not (isinstance(nominal, Joined) and nominal.word == "but")]


class NominalParser(Parser, ABC):
    def __init__(self, words: list[Word], known: frozenset[str], *, guessing: bool) -> None:
        super().__init__(words, known, guessing=guessing)
        self._nominals: dict[tuple[int, bool], Parses[Nominal]] = {}

    @abstractmethod
    def relative(self, at: int, numbers: frozenset[str]) -> Parses[Predicate]:
        """What follows "who", "that" or "which"."""

    @abstractmethod
    def state(self, at: int, tense: str) -> Parses[Predicate]:
        """An adjective or a participle, with what it governs."""

    def subjects(self, at: int) -> Parses[Nominal]:
        if not self.may_list(at):
            return self.nominal(at, subject=True)
        found = _without_but(self.coordinated(lambda start: self.nominal(start, subject=True), at))
        return [(subject, end) for subject, end in found if not _cuts_relative(subject)]

    def objects(self, at: int) -> Parses[Nominal]:
        return _without_but(self.coordinated(self.nominal, at)) if self.may_list(at) else self.nominal(at)

    def nominal(self, at: int, *, subject: bool = False) -> Parses[Nominal]:
        found = self._nominals.get((at, subject))
        if found is None:
            found = self._nominals[at, subject] = self._plain(at, subject)
            for owner, end in found:  # the list grows, which reads "Ann's friend's dog"
                if self.keys[end] == "'s":
                    found += [
                        (Phrase("the", replace(noun, of=("of", owner))), stop)
                        for noun, stop in self.compounds(end + 1, ANY_NUMBER)
                    ]
        self.step(len(found))
        return found

    def _plain(self, at: int, subject: bool) -> Parses[Nominal]:
        key = self.keys[at]
        if not key:
            return self._names(at) + self._bare(at, subject)
        if key in DETERMINERS:
            determiner, numbers = DETERMINERS[key]
            return [
                (Phrase(determiner, replace(noun, plural=False) if key == "each-of" else noun), end)
                for noun, end in self.nouns(at + 1, numbers, definite=determiner in ("the", "that"))
            ]
        if key in QUANTIFIERS:
            determiner, head = QUANTIFIERS[key]
            nouns: Parses[Noun] = [(Noun((head,), pronoun=True), at + 1)]
            following = self.words[at + 1]
            if following.lower in lexicon.ADJECTIVES or (subject and following.base and self.keys[at + 2] == "is"):
                nouns.append((Noun((following.lower, head), pronoun=True, adjectival=following.adjective), at + 2))
            return [(Phrase(determiner, noun), end) for noun, end in nouns + self._narrowed(*nouns[0])]
        if key == "whoever" and subject:
            return [
                (Phrase("every", Noun(("person",), such_that=predicate, pronoun=True)), end)
                for predicate, end in self.relative(at + 1, ONE)
            ]
        if key == "numeral":
            return [(Name((self.words[at].text,)), at + 1)]
        if key in SPEAKERS:
            return [(Name((SPEAKERS[key],)), at + 1)]
        pronoun = (SUBJECT_PRONOUNS if subject else OBJECT_PRONOUNS).get(key)
        return [(Pronoun(pronoun), at + 1)] if pronoun else []

    def _names(self, at: int) -> Parses[Nominal]:
        found: Parses[Nominal] = []
        end = at
        while self.words[end].capital:
            end += 1
            found.append((Name(tuple(word.text for word in self.words[at:end])), end))
        # A sentence's first capital says nothing, so there "Birds" and "Green" are names only before "is" and the like.
        if at == 0 and found and self.keys[1] not in ("is", "was", "has", "does", "'s"):
            first = self.words[0]
            if first.lower in lexicon.ADJECTIVES or (first.numbers != ONE and not self.words[1].third):
                del found[0]
        if at == 0 and end > 1 and self._opens_sentence(*self.words[:2]):
            return [(name, stop) for name, stop in found if stop == 1]
        return found

    @staticmethod
    def _opens_sentence(first: Word, second: Word) -> bool:
        """ "Sadly Tom" and "Poor Tom" are not names, though "Uncle Tom" is."""
        if first.lower in lexicon.GIVEN_NAMES or first.lower in lexicon.PEOPLE:
            return False
        return second.lower in lexicon.GIVEN_NAMES or first.lower.endswith("ly")

    def _bare(self, at: int, subject: bool) -> Parses[Nominal]:
        first = self.words[at]
        if first.capital and first.lower in lexicon.GIVEN_NAMES:
            return []
        verb = (first.third or first.base) in lexicon.VERBS
        if verb and at and (self.keys[at - 1] in CONJUNCTIONS or self.keys[at - 1] == ",") and not subject:
            return []
        found: Parses[Nominal] = []
        for noun, end in self.nouns(at, ANY_NUMBER):
            last = self.words[at + len(noun.words) - 1]
            if verb and len(noun.words) > 1 and not self.guessing:
                continue
            if last.capital and not (noun.plural and subject):  # it is read as a name
                continue
            adverb = last.adverb and not (last.lower == "home" and self.keys[at - 1] in PREPOSITIONS)
            if not noun.plural and (noun.such_that or adverb or last.lower in lexicon.ONLY_ADJECTIVES):
                continue
            if subject or noun.plural or last.numbers == ONE:  # "eats fish" is one reading, not one for each number
                found.append((Phrase("", noun), end))
        return found

    def compounds(self, at: int, numbers: frozenset[str]) -> Parses[Noun]:
        """A noun with the words before it: "big, red fire engines"."""
        found: Parses[Noun] = []
        before: tuple[str, ...] = ()
        adjectival = True
        while True:
            if self.keys[at] == "very" and not self.keys[at + 1]:
                before, at = (*before, "very"), at + 1
            word = self.words[at]
            if not word.noun:
                return found
            at += 1
            if not before or self._may_end_compound(at - 1):
                for form in ("many", "one"):
                    if form in word.numbers and form in numbers:
                        found.append((Noun((*before, word.noun), form == "many", adjectival=adjectival), at))
            if word.numbers == MANY and not (word.capital and at > 1) and word.lower not in lexicon.PLURAL_MODIFIERS:
                return found
            before += (word.lower,)
            if self.keys[at] == "," and (lexicon.is_adjective(word.lower) or self._precedes_things(at + 1)):
                at += 1
            elif not word.adjective:
                adjectival = False

    def _precedes_things(self, at: int) -> bool:
        return not self.keys[at] and self.words[at + 1].noun in ("thing", "person")

    def _may_end_compound(self, at: int) -> bool:
        """Without this, "keeps the door open" would be about a door open, and "sees the dog run" about a dog run."""
        word = self.words[at]
        if (word.third or word.base) in lexicon.VERBS and any(map(_takes_clause, self.words[:at])):
            return False
        if word.lower in lexicon.ONLY_ADJECTIVES or (word.adverb and word.lower != "home"):
            return False
        if word.participle in lexicon.VERBS or word.past in lexicon.VERBS or word.lower.endswith("ed"):
            return word.base in lexicon.VERBS or word.lower in ("bed", "seed", "speed", "breed", "shed", "rose")
        return self.guessing or word.third not in lexicon.VERBS

    def nouns(self, at: int, numbers: frozenset[str], *, definite: bool = False) -> Parses[Noun]:
        """A noun with the words before and after it. A definite one names an individual, and takes only "of"."""
        found = self.compounds(at, numbers)
        for noun, end in found[:]:
            key = self.keys[end]
            if key == "of" or (key in _RELATIONAL and not definite):
                for other, stop in self.objects(end + 1):
                    found.append((related := replace(noun, of=(key, other)), stop))
                    if not definite:
                        found += self._narrowed(related, stop)
            elif not definite and key not in AUXILIARIES:
                found += self._narrowed(noun, end)
        return found

    def _narrowed(self, noun: Noun, at: int) -> Parses[Noun]:
        self.step()
        key, word = self.keys[at], self.words[at]
        found: Parses[Predicate] = []
        if key in RELATIVES:
            found = self.relative(at + 1, MANY if noun.plural else ONE)
        elif key in PLACES:
            found = [(Relation((key,), (other,), kind="place"), end) for other, end in self.objects(at + 1)]
        elif key in ("with", "without"):
            for other, end in self.objects(at + 1):
                if not isinstance(other, Name | Pronoun):  # "with Ann" is company
                    having = Relation(("have",), (other,))
                    found.append((having if key == "with" else Denied(having), end))
        elif not key and self.keys[at + 1] in _ATTACHED and (word.participle or word.lower in lexicon.ADJECTIVES):
            found = [(state, end) for state, end in self.state(at, "") if not isinstance(state, Quality)]
        return [(replace(noun, such_that=predicate), end) for predicate, end in found]
