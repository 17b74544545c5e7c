"""The formula of a parse. Whatever has two readings is refused here, if the grammar has not told them apart."""

from __future__ import annotations

from collections.abc import Callable

from ankyra.language.formulas import TRUE, App, Compare, Exists, Expr, Iff, Var, conjuncts, free_variables
from ankyra.readers.english import generics, lexicon, reference
from ankyra.readers.english.logic import both, deny, join, opened, rule
from ankyra.readers.english.reference import Discourse
from ankyra.readers.english.scope import (
    CLAIMED,
    CONDITION,
    Scope,
    begins_with_denial,
    check_conjunction,
    check_denied_clause,
    check_joined_objects,
    check_objects,
    check_predicates,
    check_quantifier,
    quantifies,
)
from ankyra.readers.english.symbols import WANTED, Kind, Symbol, Vocabulary
from ankyra.readers.english.syntax import (
    Always,
    Clause,
    Conditional,
    Denied,
    Gap,
    Identity,
    Joined,
    Member,
    Nominal,
    Noun,
    Phrase,
    Predicate,
    Pronoun,
    Quality,
    Relation,
    Simple,
    There,
    Untrue,
    Which,
    leaves,
    tense_of,
)
from ankyra.readers.english.terms import Terms, spelled
from ankyra.readers.english.weather import weather
from ankyra.readers.english.words import PREPOSITIONS, Refusal

Body = Callable[[Expr], Expr]

_IT = Pronoun("it")


class Meaning(Terms):
    """One reading of one sentence."""

    def __init__(self, vocabulary: Vocabulary, discourse: Discourse, *, classical: bool) -> None:
        super().__init__(vocabulary, discourse)
        self.classical = classical
        self.presupposed: list[Expr] = []  # that there are some of what a question generalises about
        self._subjects: set[str] = set()  # the variables of indefinite subjects
        self._unclear: dict[str, str] = {}  # those that mean "every" only if a pronoun comes back to them

    def formula(self, clause: Clause, scope: Scope) -> Expr:
        formula = self._clause(clause, scope)
        for variable, noun in self._unclear.items():
            if variable not in self.referred:
                raise Refusal(f"“{noun}” may mean every one or some; “every” or “some” says which")
        if self.referred and free_variables(formula) - {WANTED.name}:
            raise Refusal("a pronoun stands outside the reach of its quantifier")
        return formula

    def _clause(self, clause: Clause, scope: Scope) -> Expr:
        match clause:
            case Simple(subject, predicate):
                return self._simple(subject, predicate, scope)
            case Conditional(word, condition, main, fronted):
                return (self._fronted if fronted else self._trailing)(word, condition, main, scope)
            case Joined(word, parts):
                check_conjunction(word, scope)
                formula = join(word, [self._clause(part, scope) for part in parts])
                binders, body = opened(formula, self.referred) if scope.mood != "condition" else ((), formula)
                return Exists(binders, body) if binders else formula
            case There(Phrase(determiner, noun)):
                self._introduce(noun, scope)
                formula = self._exists(noun, lambda _: TRUE)
                return deny(formula) if determiner == "no" else formula
            case Untrue(denied):
                check_denied_clause(denied)
                return deny(self._clause(denied, CLAIMED))
            case Which(noun, predicate):
                variable = WANTED
                classes = self._noun(noun, variable) if noun else TRUE
                return both((classes, self._predicate(predicate, variable, scope)))
        raise AssertionError(clause)

    def _fronted(self, word: str, condition: Clause, main: Clause, scope: Scope) -> Expr:
        """What is indefinite in a condition is universal in the rule: "if a farmer owns a donkey, he feeds it"."""
        premise = self._clause(condition, CONDITION)
        return self._conditional(word, premise, self._clause(main, scope))

    def _conditional(self, word: str, premise: Expr, conclusion: Expr) -> Expr:
        if word == "unless":
            return rule((), deny(premise), conclusion)
        if word == "only if":
            return rule((), conclusion, premise)
        if word == "iff":
            return Iff(conclusion, premise)
        binders, premise = opened(premise, self.referred | self._subjects)
        return rule(binders, self._sorted(premise), conclusion)

    def _trailing(self, word: str, condition: Clause, main: Clause, scope: Scope) -> Expr:
        """The subject's quantifier reaches over the condition: "Birds fly unless they are penguins"."""
        inner = scope if word in ("if", "unless") else CONDITION if word == "only if" else CLAIMED
        premise = CLAIMED if word == "iff" else CONDITION

        def conditional(conclusion: Expr) -> Expr:
            return self._conditional(word, self._clause(condition, premise), conclusion)

        if not (isinstance(main, Simple) and isinstance(main.subject, Phrase) and quantifies(main.subject)):
            return conditional(self._clause(main, inner))
        determiner, noun, predicate = main.subject.determiner, main.subject.noun, main.predicate
        if determiner == "no" and inner is scope:
            predicate = Denied(predicate)
        elif determiner in ("no", "only", "not all") or (determiner == "some" and not noun.pronoun):
            raise Refusal(f"“{determiner}” and the condition can combine in two ways")
        variable, binders = self.variable(noun)
        if determiner in ("a", "some"):
            self._unclear[variable.name] = noun.words[-1]
        classes = self._range(noun, variable)
        mentioned = len(self.referents)
        conclusion = self._predicate(predicate, variable, inner._replace(under="all"))
        # What the conclusion grants ("get bonuses") is not what the condition is about.
        self.referents[mentioned:] = [r for r in self.referents[mentioned:] if r.sort != "thing" or not r.plural]
        return rule(binders, classes, conditional(conclusion))

    def _simple(self, subject: Nominal, predicate: Predicate, scope: Scope) -> Expr:
        if subject == _IT and (impersonal := weather(predicate, scope, self)):
            return impersonal
        if (term := self.individual(subject)) is not None:
            return self._predicate(predicate, term, scope)
        if isinstance(subject, Joined):
            generics.check_shared_words(subject)
            generics.check_joined_subject(subject, predicate)
            check_conjunction(subject.word, scope)
            if subject.word == "nor":
                return both(self._simple(part, Denied(predicate), scope) for part in subject.parts)
            return join(subject.word, [self._simple(part, predicate, scope) for part in subject.parts])
        assert isinstance(subject, Phrase)
        return self._quantified(subject, predicate, scope)

    def _quantified(self, subject: Phrase, predicate: Predicate, scope: Scope) -> Expr:
        determiner, noun = subject.determiner, subject.noun
        if noun.plural:
            generics.check_each(predicate)
        if determiner == "any" and scope.mood == "asked":
            if any(tense_of(leaf) == "can" for leaf in leaves(predicate)):
                raise Refusal("“can any” may ask about some or about all")
            determiner = "some"
        if determiner == "a" and self.variables and reference.described(noun, self.referents):
            raise Refusal(f"the second “a {noun.words[-1]}” may or may not be the first")
        if determiner == "some" and noun.pronoun and noun.such_that and scope.mood in ("asserted", "claimed"):
            raise Refusal("“someone who” and “something that” may mean any or a particular one")
        variable, binders = self.variable(noun)
        if determiner == "some" or (scope.mood == "condition" and determiner in ("a", "any", "")):
            self._subjects.add(variable.name)
            self._introduce(noun, scope)
            if not determiner:
                self._unclear[variable.name] = noun.words[-1]
            classes = self._noun(noun, variable)
            return Exists(binders, both((classes, self._predicate(predicate, variable, scope._replace(under="some")))))
        if determiner in ("", "a"):
            generics.check_generic(subject, predicate)
            if determiner and noun.such_that:
                self._introduce(noun, scope)
        if determiner == "only":
            if len(noun.words) > 1 or noun.of or noun.such_that:
                raise Refusal("“only” may apply to the whole phrase or to one word of it")
            premise = self._predicate(predicate, variable, Scope("condition", under="all", gap=scope.gap))
            return rule(binders, premise, both(self.classes(noun, "", variable, ranges=False)))
        # Outside classical logic only rules can be stated, and "not all" is not one.
        like_every = noun.pronoun and noun.such_that  # "everyone who is a minor cannot vote"
        if determiner == "all" and self.classical and not like_every and begins_with_denial(predicate):
            raise Refusal("“all … not” can mean “none” or “not all”")
        classes = self._range(noun, variable)
        if scope.mood in ("asked", "claimed") and classes is not TRUE:
            self.presupposed.append(Exists(binders, classes))
        inner = scope._replace(under="no" if determiner == "no" else "all")
        if determiner == "not all":
            said = self._predicate(predicate, variable, inner._replace(mood="claimed"))
            if scope.mood == "claimed" and self.classical:  # the general law shows what the claim presupposes
                return deny(rule(binders, classes, said))
            return Exists(binders, both((classes, deny(said))))
        said = self._predicate(predicate, variable, inner)
        return rule(binders, classes, deny(said) if determiner == "no" else said)

    def _range(self, noun: Noun, variable: Var) -> Expr:
        """What a universal quantifier ranges over."""
        if noun.words == ("person",) and not noun.such_that and not noun.of:
            self.vocabulary.note("unrestricted", "person")
        return self._sorted(self._noun(noun, variable))

    def _sorted(self, condition: Expr) -> Expr:
        """In "someone who is a wumpus", the noun tells what the variable stands for, and "someone" does not."""
        parts = conjuncts(condition)
        for referent in self.referents:
            if referent.indefinite_pronoun and referent.sort == "person" and len(referent.nouns) > 1:
                atoms = [part for part in parts if isinstance(part, App) and part.args == (referent.term,)]
                if any(atom.name != "person" and self.vocabulary.has("noun", atom.name) for atom in atoms):
                    parts = [part for part in parts if part != App("person", (referent.term,))]
                    condition = both(parts)
        return condition

    def _introduce(self, noun: Noun, scope: Scope) -> None:
        if scope.mood == "asserted":
            self.vocabulary.note("introduced", noun.words[-1])

    def _exists(self, noun: Noun, body: Body) -> Expr:
        variable, binders = self.variable(noun)
        return Exists(binders, both((self._noun(noun, variable), body(variable))))

    def _noun(self, noun: Noun, term: Expr, tense: str = "", scope: Scope | None = None) -> Expr:
        """`scope` is given where the noun is a predicate, and not the range of a variable."""
        inner = scope or CONDITION
        if noun.of:
            preposition, other = noun.of
            words = (*noun.words, preposition)
            role = self.vocabulary.symbol("role", words, tense, 2, spelled(words, tense))
            parts = [self._object(other, term, inner, words, "", lambda owner: role(term, owner))]
        else:
            parts = self.classes(noun, tense, term, ranges=scope is None)
        if noun.such_that:
            parts.append(self._predicate(noun.such_that, term, inner._replace(negated=False)))
        return both(parts)

    def _predicate(self, predicate: Predicate, term: Expr, scope: Scope) -> Expr:
        match predicate:
            case Quality(words, tense):
                return self.quality(words, tense, term)
            case Relation():
                return self._relation(predicate, term, scope)
            case Member(noun, tense):
                return self._member(noun, tense, term, scope)
            case Denied(denied):
                return deny(self._predicate(denied, term, scope._replace(negated=True)))
            case Joined(word, parts):
                check_predicates(predicate, scope)
                generics.check_shared_object(predicate)
                inner = scope._replace(negated=True) if word == "nor" else scope
                return join(word, [self._predicate(part, term, inner) for part in parts])
            case Always(habit):
                # What always holds, holds. The converse fails, so the word can be dropped only from an assertion.
                if scope.mood != "asserted" or scope.negated or scope.under == "no":
                    raise Refusal("“always” and “never” are read only in what is asserted")
                return self._predicate(habit, term, scope)
            case Identity(other):
                if not self.classical:
                    raise Refusal("it gives one thing two names, which only classical logic allows")
                return self._object(other, term, scope, (), "", lambda same: Compare("=", term, same))
            case Simple(subject, said):
                return self._simple(subject, said, scope._replace(gap=term))

    def _member(self, noun: Noun, tense: str, term: Expr, scope: Scope) -> Expr:
        noun = noun.subkind or noun
        for referent in self.referents:
            if referent.term == term:
                referent.nouns.append(noun.words)
        if isinstance(term, App):
            self.vocabulary.note("classified", term.name)
            if not scope.negated:
                self._introduce(noun, scope)
        return self._noun(noun, term, tense, scope)

    def _relation(self, relation: Relation, subject: Expr, scope: Scope) -> Expr:
        symbol = self._symbol(relation)
        unfinished = relation.kind == "progressive" and relation.words[0] in lexicon.CREATING
        tense = "unfinished" if unfinished else relation.tense

        def atom(terms: tuple[Expr, ...]) -> Expr:
            if len(terms) == len(relation.objects):
                return symbol(*terms, subject) if relation.kind == "passive" else symbol(subject, *terms)
            other = relation.objects[len(terms)]
            return self._object(other, subject, scope, relation.words, tense, lambda t: atom((*terms, t)))

        check_objects(relation)
        return atom(())

    def _symbol(self, relation: Relation) -> Symbol:
        words, tense, arity = relation.words, relation.tense, len(relation.objects) + 1
        written = (relation.form or words[0], *words[1:])
        if relation.kind in ("verb", "passive"):
            name = "_".join(written if tense in ("", "past") else (tense, *written))
            # An ending can hide how a verb is spelled, so the form as written tells past verbs apart.
            return self.vocabulary.symbol("verb", written, tense, arity, name)
        kind: Kind = "state" if arity > 1 else "class"
        name = spelled(written, tense)
        return self.vocabulary.symbol(
            kind, written, tense, arity, f"is_{name}" if relation.kind == "place" and not tense else name
        )

    def _in_background(self, body: Body, preposition: str) -> Body:
        sorts = ("thing", "name") if preposition == "in" else ("thing",)  # "in Oslo" names no person

        def marked(term: Expr) -> Expr:
            if self.referents and (last := self.referents[-1]).term == term and last.sort in sorts:
                last.background = True
            return body(term)

        return marked

    def _object(
        self, nominal: Nominal, subject: Expr, scope: Scope, verb: tuple[str, ...], tense: str, body: Body
    ) -> Expr:
        if verb == ("have",) or (verb and verb[-1] in PREPOSITIONS):
            body = self._in_background(body, verb[-1])
        if (term := scope.gap if isinstance(nominal, Gap) else self.individual(nominal, subject)) is not None:
            return body(term)
        opaque = lexicon.is_opaque(verb, tense)
        if isinstance(nominal, Joined):
            generics.check_shared_words(nominal)
            check_joined_objects(nominal.word, scope, tense, opaque=opaque)
            return join(nominal.word, [self._object(p, subject, scope, verb, tense, body) for p in nominal.parts])
        assert isinstance(nominal, Phrase)
        determiner, noun = nominal.determiner, nominal.noun
        check_quantifier(determiner, noun, scope)
        if determiner in ("all", "every"):
            variable, binders = self.variable(noun)
            return rule(binders, self._range(noun, variable), body(variable))
        if opaque or (not determiner and (len(verb) != 1 or verb[0] not in lexicon.POSSESSIVE)):
            formula = body(self.kind(noun, counted=noun.plural or determiner == "a"))
        else:
            if determiner != "no" and not scope.negated:
                self._introduce(noun, scope)
            formula = self._exists(noun, body)
        return deny(formula) if determiner == "no" else formula
