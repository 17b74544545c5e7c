"""One symbol for each concept, and a record of how the text uses it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ankyra.language.formulas import App, Expr, Var
from ankyra.readers.english import lexicon
from ankyra.readers.english.words import listed

Kind: TypeAlias = Literal["class", "quality", "role", "verb", "state", "weather", "name", "the", "numeral"]
"""A class is a noun or an unknown adjective, a role a noun with a preposition, a state an adjective with one."""
Key: TypeAlias = tuple[Kind, str, str, int]
Use: TypeAlias = Literal[
    "noun",  # a class that is used as a noun
    "adjective",  # a class or a quality that is used as an adjective
    "graded",  # an adjective that stands before "things" or "people"
    "named",  # an individual that is written with a capital
    "kind",  # an individual that stands for a kind: "likes cats"
    "counted",  # a kind that is plural or indefinite
    "classified",  # an individual that is put in a class
    "group",  # "the streets"
    "introduced",  # a noun that a later "the" may point back to
    "range",  # "thing" or "person", as the range of a variable
    "unrestricted",  # the same with nothing to narrow it: "all people"
]

VARIABLES = ("x", "y", "z", *(f"x{number}" for number in range(1, 200)))
WANTED = Var("w")  # what "who" or "what" asks for
_KEYWORDS = listed("not and or xor in mod if then else forall exists all true false must could replaces is_a distinct")
_RESERVED = _KEYWORDS.union(VARIABLES, [WANTED.name])
_NOT_INDIVIDUALS = listed("count sum abs min max floor ceil round lowest highest Thing Int Nat Real")
_PREFIXES = {"verb": "does_", "the": "the_", "weather": "it_is_", "name": "named_"}


@dataclass(slots=True, eq=False)
class Symbol:
    """`words` are base forms, and `sentence` is where the symbol first occurs."""

    name: str
    kind: Kind
    words: tuple[str, ...]
    tense: str
    arity: int
    sentence: str
    constant: App = field(init=False)

    def __post_init__(self) -> None:
        self.constant = App(self.name)

    def __call__(self, *args: Expr) -> App:
        return App(self.name, args) if args else self.constant

    @property
    def shown(self) -> str:
        """As a message names it."""
        words = self.name.replace("_", " ")
        if self.kind == "the" and not words.startswith("the "):
            return f"the {words}"
        return f"{words} …" if self.arity > 1 else words


def key(kind: Kind, words: tuple[str, ...], tense: str = "", arity: int = 1) -> Key:
    return kind, "_".join(words), tense, arity


def adjective_kind(words: tuple[str, ...]) -> Kind:
    """ "Is orange" and "is an orange" differ, where "is human" and "is a human" do not."""
    return "quality" if words[-1] in lexicon.QUALITIES else "class"


class Vocabulary:
    """The symbols of a text. A draft holds those of one reading of a sentence, until that reading is accepted."""

    __slots__ = ("_base", "_taken", "sentence", "symbols", "uses")

    def __init__(self, base: Vocabulary | None = None, sentence: str = "") -> None:
        self.symbols: dict[Key, Symbol] = {}
        self.uses: set[tuple[Use, str]] = set()
        self.sentence = sentence
        self._taken: set[tuple[str, int]] = set()
        self._base = base

    def accept(self, draft: Vocabulary) -> None:
        self.symbols |= draft.symbols
        self.uses |= draft.uses
        self._taken |= draft._taken

    def copy(self) -> Vocabulary:
        twin = Vocabulary()
        twin.accept(self)
        return twin

    def get(self, wanted: Key) -> Symbol | None:
        return (self._base and self._base.symbols.get(wanted)) or self.symbols.get(wanted)

    def has(self, use: Use, name: str) -> bool:
        return (use, name) in self.uses or (self._base is not None and self._base.has(use, name))

    def has_nouns(self) -> bool:
        return any(use == "noun" for use, _ in self.uses)

    def note(self, use: Use, name: str) -> None:
        self.uses.add((use, name))

    def symbol(self, kind: Kind, words: tuple[str, ...], tense: str = "", arity: int = 1, spelling: str = "") -> Symbol:
        """The symbol of a concept. Two concepts with one spelling, such as "a fly" and "to fly", get two names."""
        wanted = key(kind, words, tense, arity)
        if found := self.get(wanted):
            return found
        name = spelling or wanted[1]
        if not self._is_free(name, arity):
            name = _PREFIXES.get(kind, "is_") + name
        while not self._is_free(name, arity):
            name += "_"
        self._taken.add((name, arity))
        found = self.symbols[wanted] = Symbol(name, kind, words, tense, arity, self.sentence)
        return found

    def _is_free(self, name: str, arity: int) -> bool:
        if name in _RESERVED or (not arity and name in _NOT_INDIVIDUALS) or (name, arity) in self._taken:
            return False
        return self._base is None or self._base._is_free(name, arity)
