"""What the grammar finds in a sentence."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

# The trees are never changed. They are not frozen only because the grammar builds many and keeps few.


@dataclass(slots=True)
class Joined(Generic[T]):
    """`word` is and, but, both, or, either, nor, or xor for "but not both"."""

    word: str
    parts: tuple[T, ...]


@dataclass(slots=True)
class Name:
    words: tuple[str, ...]


@dataclass(slots=True)
class Pronoun:
    word: str  # it, he, she, they or self


@dataclass(slots=True)
class Noun:
    """The head is the last of `words`, in the singular. `of` makes it a relation: "a friend of Ann"."""

    words: tuple[str, ...]
    plural: bool = False
    of: tuple[str, Nominal] | None = None
    such_that: Predicate | None = None
    pronoun: bool = False  # someone, everything
    adjectival: bool = False  # the words before the head are all adjectives

    @property
    def subkind(self) -> Noun | None:
        """The "bird" of "a kind of bird"."""
        match self:
            case Noun(("kind" | "type" | "sort",), of=("of", Phrase("", noun)), such_that=None):
                return noun
        return None


@dataclass(slots=True)
class Phrase:
    determiner: str  # empty for a bare noun
    noun: Noun


@dataclass(slots=True)
class Gap:
    """The place of what a relative clause or a question is about: "whom does Ann like _"."""


@dataclass(slots=True)
class Quality:
    words: tuple[str, ...]
    tense: str = ""


@dataclass(slots=True)
class Member:
    noun: Noun
    tense: str = ""


@dataclass(slots=True)
class Identity:
    other: Nominal


@dataclass(slots=True)
class Relation:
    """A verb, a preposition, or an adjective with its preposition. The first of `words` is its base form."""

    words: tuple[str, ...]
    objects: tuple[Nominal, ...] = ()
    tense: str = ""
    form: str = ""  # how the symbol spells the first word, if not as the base
    kind: str = "verb"  # or state, place, progressive, passive


@dataclass(slots=True)
class Denied:
    predicate: Predicate


@dataclass(slots=True)
class Always:
    predicate: Predicate


@dataclass(slots=True)
class Simple:
    """As a predicate, it is a clause with a gap: "that Ann likes _"."""

    subject: Nominal
    predicate: Predicate


@dataclass(slots=True)
class There:
    subject: Phrase


@dataclass(slots=True)
class Untrue:
    clause: Clause


@dataclass(slots=True)
class Conditional:
    word: str  # if, unless, only if or iff
    condition: Clause
    main: Clause
    fronted: bool


@dataclass(slots=True)
class Which:
    noun: Noun | None
    predicate: Predicate


Nominal: TypeAlias = "Name | Pronoun | Phrase | Gap | Joined[Nominal]"
Predicate: TypeAlias = "Quality | Member | Identity | Relation | Denied | Always | Simple | Joined[Predicate]"
Clause: TypeAlias = "Simple | There | Untrue | Conditional | Which | Joined[Clause]"


def leaves(predicate: Predicate) -> Iterator[Predicate]:
    if isinstance(predicate, Joined):
        for part in predicate.parts:
            yield from leaves(part)
    elif isinstance(predicate, Denied | Always):
        yield from leaves(predicate.predicate)
    else:
        yield predicate


def tense_of(leaf: Predicate) -> str:
    return leaf.tense if isinstance(leaf, Relation | Quality | Member) else ""
