"""The grammar of what is said about a subject."""

from __future__ import annotations

from dataclasses import replace

from ankyra.readers.english import lexicon, morphology
from ankyra.readers.english.nominals import NominalParser, number
from ankyra.readers.english.parsing import Parses
from ankyra.readers.english.syntax import (
    Always,
    Denied,
    Gap,
    Identity,
    Joined,
    Member,
    Nominal,
    Noun,
    Phrase,
    Predicate,
    Quality,
    Relation,
    Simple,
)
from ankyra.readers.english.words import (
    AUXILIARIES,
    FREQUENCIES,
    MANY,
    ONE,
    PARTICLES,
    PREPOSITIONS,
    Refusal,
    listed,
)

_DESTINATIONS = listed("work practice")  # "goes to work" has no infinitive


class PredicateParser(NominalParser):
    gapped = False  # whether a verb's missing object is what the clause is about

    def predicates(self, at: int, numbers: frozenset[str]) -> Parses[Predicate]:
        if not self.may_list(at):
            return self._finite(at, numbers)
        found = self.coordinated(lambda start: self._finite(start, numbers), at)
        if len(found) > 1 and numbers == MANY:
            return [(predicate, end) for predicate, end in found if not _shares_auxiliary(predicate)]
        return found

    def _narrowed(self, noun: Noun, at: int) -> Parses[Noun]:
        outer, self.gapped = self.gapped, False  # a gap is never inside a noun phrase
        found = super()._narrowed(noun, at)
        self.gapped = outer
        return found

    def relative(self, at: int, numbers: frozenset[str]) -> Parses[Predicate]:
        found = self.predicates(at, numbers)
        if self.keys[at - 1] != "whoever" and (self.keys[at] or self.words[at].capital):
            for subject, end in self.nominal(at, subject=True):
                found = found + self.with_gap(subject, end)
        return found

    def with_gap(self, subject: Nominal, at: int, auxiliary: str = "") -> Parses[Predicate]:
        """A clause that lacks its object."""
        outer, self.gapped = self.gapped, True
        found = self.after(auxiliary, at, number(subject)) if auxiliary else self._finite(at, number(subject))
        self.gapped = outer
        return [(Simple(subject, predicate), end) for predicate, end in found if _has_gap(predicate)]

    def _finite(self, at: int, numbers: frozenset[str]) -> Parses[Predicate]:
        self.step()
        key, word = self.keys[at], self.words[at]
        if key in FREQUENCIES:
            return [(_how_often(key, predicate), end) for predicate, end in self._finite(at + 1, numbers)]
        if key in ("do", "does", "did") and self.keys[at + 1] != "not" and self.words[at + 1].base not in lexicon.VERBS:
            _, tense, agreeing = AUXILIARIES[key]
            return self._verb("do", at + 1, tense, "did" if tense else "") if agreeing & numbers else []
        if key in AUXILIARIES:
            found = self.after(key, at + 1, numbers)
            if key in ("has", "have") and AUXILIARIES[key][2] & numbers:
                found = found + self._verb("have", at + 1, "")
            return found
        if key or word.capital:
            return []
        base = word.third if word.third and "one" in numbers else word.base if "many" in numbers else ""
        if word.past and word.past != base and not word.third:
            return self._verb(word.past, at + 1, "past", word.lower) if self._is_verb(word.past) else []
        return self._verb(base, at + 1, "") if base and self._is_verb(base) else []

    def _is_verb(self, base: str) -> bool:
        return base in lexicon.VERBS or (self.guessing and base not in lexicon.ADJECTIVES)

    def after(self, auxiliary: str, at: int, numbers: frozenset[str]) -> Parses[Predicate]:
        """What follows an auxiliary, whether the subject stands before it or, in a question, after it."""
        kind, tense, agreeing = AUXILIARIES[auxiliary]
        if not agreeing & numbers:
            return []
        if kind == "be":
            return self._complements(at, tense, numbers)
        if self.keys[at] in FREQUENCIES:
            return [(_how_often(self.keys[at], rest), end) for rest, end in self.after(auxiliary, at + 1, numbers)]
        denied = self.keys[at] == "not"
        at += denied
        if denied and tense == "must":  # a prohibition is not the lack of an obligation
            tense, denied = "must_not", False
        if self.keys[at] == "be":
            if tense != "will":
                raise Refusal(f"“{auxiliary} be” may state a rule or only a likelihood")
            found = self._complements(at + 1, tense, numbers)
        elif kind == "have":
            found = self._perfect(at)
        else:
            found = self.coordinated(lambda start: self._infinitive(start, tense), at)
        found = [(rest, end) for rest, end in found if not (isinstance(rest, Joined) and rest.word == "but")]
        return [(Denied(predicate), end) for predicate, end in found] if denied else found

    def _infinitive(self, at: int, tense: str) -> Parses[Predicate]:
        word = self.words[at]
        base = word.key if word.key in ("have", "do") else word.base
        if not base or word.capital or not self._is_verb(base) or (word.past and word.past != base):
            return []
        if tense == "past":
            return self._verb(base, at + 1, tense, morphology.past(base, self.known))
        return self._verb(base, at + 1, tense)

    def _perfect(self, at: int) -> Parses[Predicate]:
        word = self.words[at]
        if word.participle and self._is_verb(word.participle):
            return self._verb(word.participle, at + 1, "has", word.lower)
        return []

    def _verb(self, base: str, at: int, tense: str, form: str = "", kind: str = "verb") -> Parses[Predicate]:
        """What a verb governs: [particle] [object] [adverb] [preposition and object]."""
        if base == "have" and self.keys[at] == "to":
            return [] if tense else self._infinitive(at + 1, "must")
        words: tuple[str, ...] = (base,)
        if self.keys[at] in PARTICLES:
            words, at = (base, self.keys[at]), at + 1
        frames: list[tuple[tuple[str, ...], tuple[Nominal, ...], int]] = [(words, (), at)]
        frames += [(words, (other,), end) for other, end in self._governed(at)]
        for words, objects, end in frames[:]:
            word = self.words[end]
            state = word.lower in lexicon.ONLY_ADJECTIVES and not objects  # "gets wet", "looks happy"
            if word.adverb or word.key in ("inside", "outside", "in", "on") or state:
                frames.append(((*words, word.lower), objects, end + 1))
        for words, objects, end in frames[:]:
            if self.keys[end] in PREPOSITIONS and not (objects and self.keys[end] == "of"):
                frames += [
                    ((*words, self.keys[end]), (*objects, other), stop) for other, stop in self._governed(end + 1)
                ]
        return [
            (Relation(words, objects, tense, form, kind), end)
            for words, objects, end in frames
            if len(words) + len(objects) > 1 or base not in ("have", "do")
        ]

    def _governed(self, at: int) -> Parses[Nominal]:
        word = self.words[at]
        verb = word.base in lexicon.VERBS and not word.capital
        if verb and self.keys[at - 1] == "to" and word.lower not in _DESTINATIONS:
            return []
        found = self.objects(at)
        return [*found, (Gap(), at)] if self.gapped else found

    def _complements(self, at: int, tense: str, numbers: frozenset[str]) -> Parses[Predicate]:
        found = self.coordinated(lambda start: self._complement(start, tense, numbers), at)
        for first, end in found[:]:
            if self.keys[end] == "," and self.keys[end + 1] == "not" and not isinstance(first, Joined):
                rests = self._complement(end + 1, tense, numbers)
                found += [(Joined("but", (first, rest)), stop) for rest, stop in rests]
        if self.keys[at] == "not":
            return [(reading, end) for predicate, end in found for reading in _denials(predicate)]
        return found

    def _complement(self, at: int, tense: str, numbers: frozenset[str]) -> Parses[Predicate]:
        self.step()
        key = self.keys[at]
        if key == "not":
            start = at + 1
            rests = self._complements if self.keys[start] in ("both", "either") else self._complement
            return [(Denied(rest), end) for rest, end in rests(start, tense, numbers)]
        if key in FREQUENCIES:
            return [(_how_often(key, rest), end) for rest, end in self._complement(at + 1, tense, numbers)]
        if key in ("a", "an"):
            return [(Member(noun, tense), end) for noun, end in self.nouns(at + 1, ONE)]
        if key in PARTICLES:
            return [(Quality((key,), tense), at + 1)]
        if key in PREPOSITIONS:
            found: Parses[Predicate] = [
                (Relation((key,), (other,), tense, kind="place"), end) for other, end in self._governed(at + 1)
            ]
            return [*found, (Quality((key,), tense), at + 1)] if key in ("inside", "outside", "on") else found
        if key in ("someone", "somebody", "something"):
            nominals = self.nominal(at)
            return [(Member(other.noun, tense), end) for other, end in nominals if isinstance(other, Phrase)]
        found = self.state(at, tense)
        if "many" in numbers:
            found += [
                (Member(noun, tense), end)
                for noun, end in self.nouns(at, MANY)
                if end > at + 1 or self.words[at].numbers == MANY  # "are fish" is already read as a state
            ]
        if key == "the" or "'s" in self.keys:
            for other, end in self.nominal(at):
                if isinstance(other, Phrase) and other.determiner == "the":
                    if other.noun.of:
                        found.append((Member(other.noun, tense), end))
                    elif not tense and not other.noun.plural:
                        found.append((Identity(other), end))
        return found

    def state(self, at: int, tense: str) -> Parses[Predicate]:
        if self.keys[at] == "very":
            return [
                (replace(state, words=("very", *state.words)), end)
                for state, end in self.state(at + 1, tense)
                if isinstance(state, Quality)
            ]
        word, following = self.words[at], self.keys[at + 1]
        if not word.noun or word.numbers == MANY:
            return []
        if word.progressive and not word.capital:
            return self._verb(word.progressive, at + 1, tense, word.lower, "progressive")
        found: Parses[Predicate] = [(Quality((word.noun,), tense), at + 1)]
        if following == "than":
            others = self._governed(at + 2)
            if not all(_is_one_thing(other) for other, _ in others):
                raise Refusal("“than” is read only before one named thing")
            return [(Relation((word.lower, "than"), (other,), tense, kind="state"), end) for other, end in others]
        if following == "to" and word.lower in lexicon.PERMISSIONS:
            modal = "_".join(filter(None, (tense, word.lower, "to")))
            if infinitives := self._infinitive(at + 2, modal):
                return found + infinitives
        if following == "by" and (verb := word.participle) and (verb in lexicon.VERBS or verb in self.known):
            form = morphology.past(verb, self.known) if tense == "past" else ""
            found += [
                (Relation((verb,), (agent,), tense, form, "passive"), end) for agent, end in self._governed(at + 2)
            ]
        elif following in PREPOSITIONS and (word.lower, following) not in (("kind", "of"), ("sort", "of")):
            found += [
                (Relation((word.lower, following), (other,), tense, kind="state"), end)
                for other, end in self._governed(at + 2)
            ]
        return found


def _is_one_thing(nominal: Nominal) -> bool:
    """ "Taller than a child" and "taller than Ann or Bob" may compare with one or with each."""
    if isinstance(nominal, Phrase):
        return nominal.determiner in ("the", "") and not nominal.noun.plural
    return not isinstance(nominal, Joined)


def _how_often(word: str, predicate: Predicate) -> Predicate:
    return Always(Denied(predicate) if word == "never" else predicate)


def _denials(predicate: Predicate) -> list[Predicate]:
    """ "Not red or blue" may deny one word or both. "Not a cat or a dog" denies both."""
    match predicate:
        case Joined("and" | "or" as word, (Denied(first), *rest)) if not isinstance(rest[-1], Denied):
            wide = Denied(Joined(word, (first, *rest)))
            return [wide] if all(isinstance(part, Member) for part in (first, *rest)) else [predicate, wide]
    return [predicate]


def _has_gap(predicate: Predicate) -> bool:
    if isinstance(predicate, Denied):
        return _has_gap(predicate.predicate)
    return isinstance(predicate, Relation) and predicate.objects.count(Gap()) == 1


def _shares_auxiliary(predicate: Predicate) -> bool:
    """Whether this is "(can swim) and (fly)" or "(do not swim) or (fly)", which nobody means."""
    match predicate:
        case Joined("and", (Relation(tense="can" | "must" | "will"), *rest)) | Joined(
            "or", (Denied(Relation()), *rest)
        ):
            return all(isinstance(part, Relation) and not part.tense and not part.objects for part in rest)
    return False
