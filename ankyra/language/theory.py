"""A theory: its vocabulary, statements and questions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from ankyra.language.formulas import Binder, Domain, Expr

Semantics: TypeAlias = Literal["classical", "rules", "closed", "defeasible"]
SEMANTICS: tuple[Semantics, ...] = get_args(Semantics)
Key: TypeAlias = tuple[str, int]
"""A symbol's name and arity."""

BOOL = "Bool"
"""The result of a predicate. Not a sort that a theory can name."""
IS_A: Key = ("is_a", 2)


@dataclass(frozen=True, slots=True, eq=False)
class SortDeclaration:
    name: str
    domain: Domain | None  # None for an open sort
    ordered: bool = False
    quote: str | None = None
    at: int = -1  # here and below: the line's token, for error messages


@dataclass(frozen=True, slots=True, eq=False)
class SymbolDeclaration:
    name: str
    arguments: tuple[str, ...]
    result: str
    quote: str | None = None
    at: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    name: str
    parameters: tuple[Binder, ...]
    body: Expr
    quote: str | None = None
    at: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """A statement or a `given`. In a checked theory `formula` has its definitions expanded and its sorts filled in."""

    label: str
    formula: Expr
    written: Expr
    quote: str | None = None
    default: bool = False
    assumed: bool = False
    at: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Preference:
    label: str
    winner: str
    losers: tuple[str, ...]
    quote: str | None = None
    at: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Without:
    label: str
    labels: tuple[str, ...]
    quote: str | None = None
    at: int = -1


@dataclass(frozen=True, slots=True, eq=False)
class Skip:
    reason: str
    quote: str


@dataclass(frozen=True, slots=True, eq=False)
class Question:
    """`formulas` holds the one thing asked, or one formula for each of `options`.

    `which x. F` is held as `Exists(x, F)`. As in a statement, `written` is before the definitions are expanded.
    """

    kind: Literal["ask", "which", "value", "choose"]
    formulas: tuple[Expr, ...]
    written: tuple[Expr, ...]
    options: tuple[str, ...] = ()
    given: tuple[Statement, ...] = ()
    without: tuple[Without, ...] = ()
    quote: str | None = None
    at: int = -1


@dataclass(frozen=True, slots=True)
class Sort:
    """`root` is the widest sort that holds this one: `Int` or `Real` for numbers, else an open or enumerated sort.

    An ordered sort is a sort of integers: `members` are positions, and `names[position - 1]` is a member's name.
    """

    name: str
    root: str
    members: range | tuple[int, ...] | tuple[str, ...] | None = None  # None if not finite
    names: tuple[str, ...] = ()

    @property
    def numeric(self) -> bool:
        return self.root in ("Int", "Real")


BUILT_IN_SORTS = {
    "Thing": Sort("Thing", "Thing"),
    "Int": Sort("Int", "Int"),
    "Nat": Sort("Nat", "Int"),
    "Real": Sort("Real", "Real"),
}
INFINITE_NUMBERS = ("Int", "Nat", "Real")


@dataclass(frozen=True, slots=True)
class Symbol:
    name: str
    arguments: tuple[str, ...]
    result: str  # a sort's name, or BOOL
    declared: bool = False


@dataclass(frozen=True, slots=True)
class Signature:
    """Every sort and symbol, declared or inferred. The members of enumerated and ordered sorts are not symbols."""

    sorts: dict[str, Sort] = field(default_factory=lambda: dict(BUILT_IN_SORTS))
    symbols: dict[Key, Symbol] = field(default_factory=dict)
    members: dict[str, str] = field(default_factory=dict)  # a member's name -> its widest sort


@dataclass(frozen=True, slots=True)
class Theory:
    sorts: tuple[SortDeclaration, ...] = ()
    symbols: tuple[SymbolDeclaration, ...] = ()
    definitions: tuple[Definition, ...] = ()
    statements: tuple[Statement, ...] = ()
    preferences: tuple[Preference, ...] = ()
    skips: tuple[Skip, ...] = ()
    questions: tuple[Question, ...] = ()
    semantics: Semantics | None = None
    signature: Signature = field(default_factory=Signature)
