"""The "it" that stands for nothing."""

from __future__ import annotations

from ankyra.language.formulas import Expr, Var
from ankyra.readers.english import lexicon
from ankyra.readers.english.logic import deny, join
from ankyra.readers.english.reference import candidates
from ankyra.readers.english.scope import Scope, check_conjunction
from ankyra.readers.english.syntax import Denied, Joined, Predicate, Quality, Relation
from ankyra.readers.english.terms import Terms, spelled
from ankyra.readers.english.words import Refusal


def weather(predicate: Predicate, scope: Scope, terms: Terms) -> Expr | None:
    """The proposition, if this is said of the weather. "It rains" and "it is raining" are one."""
    match predicate:
        case Denied(denied):
            found = weather(denied, scope._replace(negated=True), terms)
            return found and deny(found)
        case Joined(word, parts):
            said = [found for part in parts if (found := weather(part, scope, terms))]
            if len(said) < len(parts):
                return None
            check_conjunction(word, scope)
            return join(word, said)
        case Relation((verb,), (), "" | "past" | "will" as tense) if verb in lexicon.WEATHER_VERBS:
            word = verb.removesuffix("e") + "ing"
        case Quality((word,), tense) | Relation(_, (), tense, "freezing" as word) if _is_weather(word, terms):
            pass
        case _:
            return None
    return terms.vocabulary.symbol("weather", (word,), tense, 0, spelled((word,), tense))()


def _is_weather(word: str, terms: Terms) -> bool:
    """ "It is cold" is about the weather only if there is nothing that "it" could stand for."""
    if word not in lexicon.WEATHER and word not in lexicon.WEATHER_OR_QUALITY:
        return False
    things = candidates("it", terms.referents)
    if any(isinstance(thing.term, Var) for thing in things):
        return False
    if word in lexicon.WEATHER_OR_QUALITY and (things or candidates("it", terms.discourse.recent)):
        raise Refusal("“it” may be the weather or a thing")
    return True
