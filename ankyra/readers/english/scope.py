"""Where a phrase stands, and the places where it would have two readings."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ankyra.language.formulas import Expr
from ankyra.readers.english import lexicon
from ankyra.readers.english.syntax import Clause, Denied, Joined, Nominal, Noun, Phrase, Predicate, Relation, Simple
from ankyra.readers.english.words import ALTERNATIVES, PLAIN_TENSES, Refusal


class Scope(NamedTuple):
    """A claim is a statement whose truth is in question. `under` is the subject's quantifier."""

    mood: Literal["asserted", "condition", "claimed", "asked"]
    negated: bool = False
    under: Literal["", "all", "some", "no"] = ""
    gap: Expr | None = None


ASSERTED, CONDITION, CLAIMED, ASKED = Scope("asserted"), Scope("condition"), Scope("claimed"), Scope("asked")


def quantifies(phrase: Phrase) -> bool:
    return phrase.determiner not in ("the", "that") and (bool(phrase.determiner) or phrase.noun.plural)


def begins_with_denial(predicate: Predicate) -> bool:
    return isinstance(predicate.parts[0] if isinstance(predicate, Joined) else predicate, Denied)


def check_denied_clause(clause: Clause) -> None:
    match clause:
        case Simple(Phrase("" | "a" | "any") as subject) if quantifies(subject):
            raise Refusal("the denial may mean “none” or “not all”")


def check_conjunction(word: str, scope: Scope) -> None:
    if word == "either" and scope.mood in ("asked", "claimed") and not scope.negated:
        raise Refusal("“either … or” may or may not allow both; “or both” or “but not both” says which")
    if scope.negated and word in ("and", "but", "nor"):
        raise Refusal(f"“not” may or may not reach past “{word}”")


def check_predicates(joined: Joined[Predicate], scope: Scope) -> None:
    """ "Can swim or fly" grants both, and "must swim or fly" demands neither."""
    check_conjunction(joined.word, scope)
    modals = {part.tense for part in joined.parts if isinstance(part, Relation)} - PLAIN_TENSES
    if modals and joined.word in ALTERNATIVES and not (scope.negated and modals == {"can"}):
        raise Refusal("“or” under “can” or “must” may offer a choice")


def check_objects(relation: Relation) -> None:
    if sum(map(_has_scope, relation.objects)) > 1:
        raise Refusal("its two objects can be quantified in either order")


def _has_scope(nominal: Nominal) -> bool:
    if isinstance(nominal, Phrase):
        return nominal.determiner not in ("", "the", "that")
    return isinstance(nominal, Joined)


def check_joined_objects(word: str, scope: Scope, tense: str, *, opaque: bool) -> None:
    check_conjunction(word, scope)
    if tense == "must_not":
        raise Refusal("“must not” may cover each of the things or their combination")
    if word in ALTERNATIVES and opaque and not (scope.negated and tense != "must"):
        raise Refusal("“or” may offer a choice here")


def check_quantifier(determiner: str, noun: Noun, scope: Scope) -> None:
    """An object's quantifier is read inside the subject's and inside "not", and only where nobody reads otherwise."""
    negative = scope.negated or scope.under == "no"
    narrow = scope.mood == "condition"  # "everyone who loves someone"
    if determiner in ("only", "not all"):
        raise Refusal(f"“{determiner}” is read only in a subject")
    if determiner == "any" and not negative and scope.mood not in ("condition", "asked"):
        raise Refusal("“any” may mean some or every here")
    if determiner in ("all", "every"):
        if noun.words[-1] in lexicon.TIMES:
            raise Refusal("it depends on time")
        unclear = scope.negated or (scope.under == "some" and not narrow)
    elif determiner == "some":
        unclear = negative or (scope.under == "all" and not narrow)
    else:
        unclear = determiner == "no" and negative
    if unclear:
        raise Refusal("its quantifiers and negations can be taken in either order")
