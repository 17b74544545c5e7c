"""What a pronoun or "the N" stands for. It must have exactly one candidate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ankyra.language.formulas import Expr, Var
from ankyra.readers.english import lexicon
from ankyra.readers.english.syntax import Noun
from ankyra.readers.english.words import Refusal

_MAX_INDIVIDUALS = 12  # past this no pronoun reaches into another sentence, which keeps reading linear
_PERSONS = ("man", "woman", "person")
_NOUNS = {"animal": lexicon.ANIMALS, "person": lexicon.PEOPLE, "man": lexicon.MEN, "woman": lexicon.WOMEN}
_SORTS = {noun: sort for sort, nouns in _NOUNS.items() for noun in nouns}  # the later sort is the narrower
# The sorts that a pronoun is first taken for, and those that it may stand for when there is none of them.
_STANDS_FOR = {
    "it": ({"thing", "animal", "name"}, set()),
    "he": ({"man", "person", "name"}, {"animal", "thing"}),
    "she": ({"woman", "person", "name"}, {"animal", "thing"}),
}


@dataclass(slots=True)
class Referent:
    """`sort` is man, woman, person, animal, thing, or name for a name that does not tell.

    A substance, a part ("has a tail") or a place ("in a box") is in the `background`.
    """

    term: Expr
    sort: str
    plural: bool = False
    nouns: list[tuple[str, ...]] = field(default_factory=list)
    indefinite_pronoun: bool = False
    background: bool = field(default=False, compare=False)


def of_noun(term: Expr, noun: Noun) -> Referent:
    return Referent(term, _SORTS.get(noun.words[-1], "thing"), noun.plural, [noun.words], noun.pronoun)


def of_name(term: Expr, first: str) -> Referent:
    if first not in lexicon.GIVEN_NAMES:
        return Referent(term, "name")
    return Referent(term, "man" if first in lexicon.HIS_NAMES else "woman" if first in lexicon.HER_NAMES else "person")


class Discourse(NamedTuple):
    """The individuals that the text has named, and those of its last sentence that a pronoun may go on with."""

    earlier: tuple[Referent, ...] = ()
    recent: Sequence[Referent] = ()

    def after(self, referents: list[Referent], *, conditional: bool) -> Discourse:
        """A sentence with a variable leaves no one to go on with, and a conditional leaves only people."""
        earlier = self.earlier
        if len(earlier) > _MAX_INDIVIDUALS:
            return Discourse(earlier)
        named = [referent for referent in referents if not isinstance(referent.term, Var)]
        for referent in named:
            if referent not in earlier:
                earlier += (referent,)
        if len(named) < len(referents):
            return Discourse(earlier)
        return Discourse(earlier, [r for r in named if r.sort in _PERSONS] if conditional else named)


def candidates(pronoun: str, referents: Sequence[Referent]) -> list[Referent]:
    if pronoun == "they":
        found = [r for r in referents if r.plural or (isinstance(r.term, Var) and r.sort in _PERSONS)]
        if all(referent.background for referent in found):  # "if a wug has wings, they …"
            found += [r for r in referents if isinstance(r.term, Var) and not r.indefinite_pronoun]
        if any(referent.sort == "person" and referent.indefinite_pronoun for referent in found):
            found = [referent for referent in found if referent.sort != "thing"]
    else:
        likely, possible = _STANDS_FOR[pronoun]
        single = [r for r in referents if not r.plural]
        found = [r for r in single if r.sort in likely or (pronoun == "it" and _is_called_animal(r))]
        if not any(isinstance(r.term, Var) for r in found):  # "If a pilot sees Tom, he …", whatever "pilot" means
            found += [r for r in single if r.sort in possible and (not found or isinstance(r.term, Var))]
    return list({referent.term: referent for referent in found}.values()) if len(found) > 1 else found


def _is_called_animal(referent: Referent) -> bool:
    return not isinstance(referent.term, Var) and any(words[-1] in lexicon.ANIMALS for words in referent.nouns)


def antecedent(pronoun: str, referents: list[Referent], discourse: Discourse, subject: Expr | None) -> Referent:
    """`subject` is that of the pronoun's own clause, which only a reflexive can stand for."""
    found = candidates(pronoun, [r for r in referents if r.term != subject] if subject else referents)
    # A subject carries on the rule's subject: "if an animal has a tail and eats meat, it …".
    if len(found) > 1 and subject is None:
        salient = [referent for referent in found if not referent.background]
        if len(salient) == 1 and (pronoun != "it" or isinstance(salient[0].term, Var)):
            return salient[0]
    variables = [referent for referent in found if isinstance(referent.term, Var)]
    # In a rule, "something … it" and "someone … they" are one variable, whatever individuals stand between them.
    if len(variables) == 1 and variables[0].indefinite_pronoun and pronoun in ("it", "they"):
        return variables[0]
    if not found:
        found = [r for r in candidates(pronoun, discourse.earlier) if r.term != subject]
        if len(found) == 1 and all(found[0].term != referent.term for referent in discourse.recent):
            found = []
    if len(found) != 1:
        raise Refusal(f"“{pronoun}” can stand for more than one thing" if found else f"“{pronoun}” has no antecedent")
    return found[0]


def described(noun: Noun, referents: list[Referent]) -> Referent | None:
    """What "the N" points back to within its sentence."""
    size = len(noun.words)
    found = {r.term: r for r in referents if any(words[-size:] == noun.words for words in r.nouns)}
    if len(found) > 1:
        raise Refusal(f"“the {' '.join(noun.words)}” can stand for more than one thing")
    return next(iter(found.values()), None)
