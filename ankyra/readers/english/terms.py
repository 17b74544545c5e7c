"""The meaning of nouns and of the phrases that name one thing."""

from __future__ import annotations

from ankyra.language.formulas import App, Binder, Expr, Var
from ankyra.readers.english import lexicon, morphology, reference
from ankyra.readers.english.reference import Discourse, Referent
from ankyra.readers.english.symbols import VARIABLES, Vocabulary, adjective_kind, key
from ankyra.readers.english.syntax import Name, Nominal, Noun, Phrase, Pronoun
from ankyra.readers.english.words import SPEAKERS, Refusal

_BOUND = [(Var(name), (Binder(name),)) for name in VARIABLES]
_COPULAS = {"": "", "past": "was_", "will": "will_be_"}


def spelled(words: tuple[str, ...], tense: str) -> str:
    """The name of what follows "is", "was" or "will be"."""
    return _COPULAS[tense] + "_".join(words)


class Terms:
    """The part of one reading of a sentence that keeps track of what has been mentioned."""

    def __init__(self, vocabulary: Vocabulary, discourse: Discourse) -> None:
        self.vocabulary = vocabulary
        self.discourse = discourse
        self.referents: list[Referent] = []
        self.referred: set[str] = set()  # the variables that a pronoun or "the N" stands for
        self.variables = 0

    def variable(self, noun: Noun) -> tuple[Var, tuple[Binder, ...]]:
        if self.variables == len(_BOUND):
            raise Refusal("it has too many quantifiers")
        variable, binders = _BOUND[self.variables]
        self.variables += 1
        self.referents.append(reference.of_noun(variable, noun))
        return variable, binders

    def individual(self, nominal: Nominal, subject: Expr | None = None) -> Expr | None:
        """The term of a phrase that names one thing. `subject` is given for an object."""
        match nominal:
            case Name(words):
                return self._name(words)
            case Phrase("the" | "that" as determiner, noun):
                return self._definite(determiner, noun)
            case Pronoun("self"):
                return subject
            case Pronoun(word):
                return self._again(reference.antecedent(word, self.referents, self.discourse, subject))
            case Phrase("", noun) if not noun.plural and noun.words[-1] in lexicon.GIVEN_NAMES:
                return self._name(noun.words)
            case Phrase("", noun) if not noun.plural and subject is None:
                return self.kind(noun, counted=False)
        return None

    def _again(self, referent: Referent) -> Expr:
        if isinstance(referent.term, Var):
            self.referred.add(referent.term.name)
        else:
            self.referents.append(referent)
        return referent.term

    def _name(self, words: tuple[str, ...]) -> Expr:
        spelling = "_".join(words).replace("-", "_").replace("'", "_")
        parts = tuple(spelling.lower().split("_"))
        if spelling.isdecimal():
            return self._numeral(spelling)
        symbol = self.vocabulary.symbol("name", parts, arity=0, spelling=spelling)
        self.vocabulary.note("named", symbol.name)
        if spelling not in SPEAKERS.values():
            self.referents.append(reference.of_name(symbol(), parts[0]))
        return symbol()

    def _numeral(self, digits: str) -> Expr:
        """A name like any other: nothing is known of a number but what the text says."""
        term = self.vocabulary.symbol("numeral", (digits,), arity=0, spelling=f"number_{digits}")()
        self.referents.append(Referent(term, "thing"))
        return term

    def _definite(self, determiner: str, noun: Noun) -> Expr:
        head, words = noun.words[-1], _as_written(noun)
        if noun.of:
            owner = self.individual(noun.of[1])
            if not isinstance(owner, App):
                raise Refusal(f"“the {head} of” is read only with a named owner")
            words = (*words, "of", owner.name)
        elif self.variables or determiner == "that":
            variables = [referent for referent in self.referents if isinstance(referent.term, Var)]
            if referent := reference.described(noun, variables):
                return self._again(referent)
            if determiner == "that" or head in ("person", "individual", "thing", "animal"):
                raise Refusal(f"“{determiner} {head}” has no clear antecedent")
        if self.vocabulary.has("introduced", head) and not self.vocabulary.get(key("the", words, arity=0)):
            raise Refusal(f"“the {head}” may or may not be the one that is mentioned before")
        symbol = self.vocabulary.symbol("the", words, arity=0)
        if noun.plural:
            self.vocabulary.note("group", symbol.name)
        self.referents.append(reference.of_noun(term := symbol(), noun))
        return term

    def kind(self, noun: Noun, *, counted: bool) -> Expr:
        """A kind or a substance as one thing: what "likes cats", "needs a laptop" and "afraid of water" are about."""
        if noun.of or noun.such_that or noun.pronoun:
            raise Refusal(f"“{noun.words[-1]}” may mean a particular one, all of them or any")
        symbol = self.vocabulary.symbol("name", noun.words, arity=0, spelling="_".join(_as_written(noun)))
        self.vocabulary.note("kind", symbol.name)
        if counted:
            self.vocabulary.note("counted", symbol.name)
        self.referents.append(referent := reference.of_noun(symbol(), noun))
        referent.background = referent.sort == "thing"
        return referent.term

    def quality(self, words: tuple[str, ...], tense: str, term: Expr) -> Expr:
        symbol = self.vocabulary.symbol(adjective_kind(words), words, tense, 1, spelled(words, tense))
        self.vocabulary.note("adjective", symbol.name)
        return symbol(term)

    def classes(self, noun: Noun, tense: str, term: Expr, *, ranges: bool) -> list[Expr]:
        """What a noun and the words before it say of a term. It `ranges` when it tells what a variable stands for."""
        adjectives, words = _separable(noun)
        atoms = [self.quality(adjective, tense, term) for adjective in adjectives]
        if words in (("thing",), ("person",)):
            for adjective in adjectives:
                self.vocabulary.note("graded", adjective[-1])
            if ranges or words == ("thing",):
                self.vocabulary.note("range", words[0])
                return atoms if words == ("thing",) else [self.vocabulary.symbol("class", words)(term), *atoms]
        symbol = self.vocabulary.symbol("class", words, tense, 1, spelled(words, tense))
        self.vocabulary.note("noun", symbol.name)
        return [*atoms, symbol(term)]


def _as_written(noun: Noun) -> tuple[str, ...]:
    return (*noun.words[:-1], morphology.plural(noun.words[-1])) if noun.plural else noun.words


def _separable(noun: Noun) -> tuple[list[tuple[str, ...]], tuple[str, ...]]:
    """The adjectives that hold of a thing whatever the noun, and the words that stay together as one class."""
    words = noun.words
    if len(words) == 1 or not lexicon.keeps_head(words):
        return [], words
    *modifiers, head = words
    if head != "thing" and not noun.adjectival:  # "black cat owner"
        return [], words
    adjectives: list[tuple[str, ...]] = []
    kept: list[str] = []
    for before, word in zip(("", *modifiers), modifiers, strict=False):
        if word != "very":
            adjective = ("very", word) if before == "very" else (word,)
            if head in ("thing", "person") or lexicon.holds_alone(word, head):
                adjectives.append(adjective)
            else:
                kept += adjective
    return adjectives, (*kept, head)
