"""Whether what is said of several things, or of "a thing", is said of each."""

from __future__ import annotations

from ankyra.readers.english import lexicon
from ankyra.readers.english.syntax import (
    Always,
    Denied,
    Identity,
    Joined,
    Member,
    Name,
    Nominal,
    Noun,
    Phrase,
    Predicate,
    Quality,
    Relation,
    Simple,
    leaves,
    tense_of,
)
from ankyra.readers.english.words import ALTERNATIVES, PLACES, Refusal

_LOCATIONS = PLACES - {"from"} | {"at"}


def _head(leaf: Predicate) -> str:
    """The word of a predicate that has no object."""
    match leaf:
        case Quality(words) | Member(Noun(words, of=None)):
            return words[-1]
        case Relation(words, objects) if not objects or words[0] in lexicon.COLLECTIVE:
            return words[0]
    return ""


def check_each(predicate: Predicate) -> None:
    """A plural subject: "Dodos are extinct" is not about each dodo."""
    for leaf in leaves(predicate):
        words = leaf.noun.words if isinstance(leaf, Member) and not leaf.noun.of else (_head(leaf),)
        if word := next((word for word in words if word in lexicon.COLLECTIVE), None):
            raise Refusal(f"“{word}” is said of a group or a kind, not of each member")
        if isinstance(leaf, Member) and not leaf.noun.plural and not leaf.noun.pronoun and not leaf.noun.subkind:
            raise Refusal(f"“{leaf.noun.words[-1]}” is singular, so it may be said of the group or of each member")


def _is_episode(leaf: Predicate) -> bool:
    if isinstance(leaf, Relation):
        if leaf.kind == "place" and leaf.words[0] in _LOCATIONS:
            return True
        if leaf.kind == "progressive" and (leaf.objects or leaf.words[0] in lexicon.VERBS):
            return True
    return tense_of(leaf) in ("past", "has")


def _tells_of_presence(leaf: Predicate) -> bool:
    """ "Tickets are available" and "wolves live in Canada" say only that some are, and some do."""
    match leaf:
        case Relation(("live" | "grow" | "occur", place), (Name() | Phrase("the"),)):
            return place in PLACES
        case Relation((verb,), (Name() | Phrase("the"),)):
            return verb in lexicon.SWARMING
        case Relation(("come", "in")):
            return True
    return isinstance(leaf, Quality) and leaf.words[-1] in lexicon.PRESENCE


def _names_individual(part: Predicate | Nominal) -> bool:
    match part:
        case Name() | Phrase("the"):
            return True
        case Member(noun) | Phrase(_, noun):
            inner = (noun.of and noun.of[1], noun.such_that)
            return any(_names_individual(phrase) for phrase in inner if phrase)
        case Relation(_, parts) | Joined(_, parts):
            return any(map(_names_individual, parts))
        case Denied(said) | Always(said):
            return _names_individual(said)
    return isinstance(part, Simple | Identity)


def check_generic(subject: Phrase, predicate: Predicate) -> None:
    """ "Dogs bark" is about all dogs, and "Dogs are barking" about some. "A dog barks" can be either."""
    said = list(leaves(predicate))
    noun = subject.noun
    ruling = noun.such_that or noun.words[-1] == "thing"  # nobody reports events in these words
    general = not any(map(_is_episode, said)) and (bool(ruling) or not any(map(_tells_of_presence, said)))
    if subject.determiner == "a":
        narrowed = noun.such_that is not None and not any(map(_is_episode, leaves(noun.such_that)))
        ruled = all(tense_of(leaf).startswith("must") for leaf in said)
        # A sentence that names an individual tells a story: "A man who knows Ann is a doctor".
        particular = any(map(_names_individual, (Member(noun), *said)))
        general = general and (ruled or (not particular and (narrowed or isinstance(said[0], Member))))
    if not general:
        raise Refusal(f"“{noun.words[-1]}” may mean every one or a particular one; “every” or “some” says which")


def check_joined_subject(subject: Joined[Nominal], predicate: Predicate) -> None:
    """ "Ann and Bob are friends" and "Ann and Bob lift the piano" are not said of each."""
    determiners = [part.determiner if isinstance(part, Phrase) else "the" for part in subject.parts]
    general = [
        isinstance(part, Phrase) and (part.determiner in ("all", "every") or (not part.determiner and part.noun.plural))
        for part in subject.parts
    ]
    if any(general):
        if not all(general) or subject.word in ALTERNATIVES:
            raise Refusal("its subject joins phrases whose quantifiers are unclear")
    elif not set(determiners) <= {"the", ""}:
        raise Refusal("its subject joins phrases whose quantifiers are unclear")
    if subject.word not in ("and", "both"):
        return
    for leaf in leaves(predicate):
        together = _head(leaf) in lexicon.RECIPROCAL
        if isinstance(leaf, Relation) and leaf.kind in ("verb", "progressive") and not any(general):
            together = together or leaf.words[0] not in lexicon.DISTRIBUTIVE
        if together and subject.word != "both":
            raise Refusal("the subjects may be meant together or each alone; “both” says each")


def check_shared_object(joined: Joined[Predicate]) -> None:
    """In "likes and admires Ann" the object belongs to both verbs, and in "flies and lays eggs" to one."""
    *firsts, last = (part.predicate if isinstance(part, Denied) else part for part in joined.parts)
    if not isinstance(last, Relation) or last.kind == "place" or not (last.objects or last.words[1:]):
        return
    for first in firsts:
        match first:
            case Relation((verb,), ()) if last.kind in ("verb", "progressive"):
                shares = verb not in lexicon.INTRANSITIVE or len(last.words) > 1
            case Quality((word,)):
                shares = word not in lexicon.ADJECTIVES and (word.endswith("ed") or word in lexicon.PARTICIPLES)
            case _:
                shares = False
        if shares:
            raise Refusal("what follows the last verb may belong to the one before it too")


def check_shared_words(nominals: Joined[Nominal]) -> None:
    """In "old men and women" or "no cats or dogs", a word may belong to one part or to all."""
    first, *rest = nominals.parts
    bare = [part.noun for part in rest if isinstance(part, Phrase) and not part.determiner]
    if not bare or not isinstance(first, Phrase):
        return
    shares_start = len(first.noun.words) > 1 and any(len(noun.words) == 1 for noun in bare)
    if first.determiner in ("", "all"):
        last = bare[-1]
        shares_end = bool(last.such_that or last.of or (first.noun.plural != last.plural and last.words[1:]))
    else:
        shares_end = first.determiner != "a" or not all(noun.plural for noun in bare)
    if shares_start or shares_end:
        raise Refusal("a word may belong to one of the joined phrases or to all of them")
