"""What the heuristics see of a formula."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.words import Word, parts_of, spelled_out
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    Aggregate,
    And,
    App,
    Compare,
    Count,
    Distinct,
    Exists,
    Expr,
    Forall,
    Iff,
    Implies,
    In,
    Not,
    Num,
    Number,
    Or,
    Truth,
    Xor,
    children,
    conjunction,
    conjuncts,
    disjunction,
    negation,
    walk,
)


@dataclass(frozen=True, slots=True)
class Claim:
    written: Expr
    expanded: Expr
    bodies: tuple[Expr, ...] = ()  # of the definitions that it uses, and answers for
    cited: tuple[Expr, ...] = ()  # of those that have a quote of their own
    defines: bool = False
    default: bool = False

    @property
    def formula(self) -> Expr:
        """What its sentence has to say: a definition that has its own sentence stays folded."""
        return undisguised(self.written if self.cited else self.expanded)

    @property
    def assertions(self) -> list[Expr]:
        """The conjuncts, with a negation moved into a disjunction."""
        found: list[Expr] = []
        for part in conjuncts(self.formula):
            match part:
                case Not(Or(parts)):
                    found += map(Not, parts)
                case Not(Not(inner)):
                    found += Claim(inner, inner).assertions
                case _:
                    found.append(part)
        return found

    @property
    def parts(self) -> list[Word]:
        return name_parts(self.written, *self.bodies)


def undisguised(formula: Expr) -> Expr:
    """Without the connectives that add nothing: `true -> p`, `p or p` and `p or false` are all `p`."""
    match formula:
        case Not(Truth(value)):
            return Truth(not value)
        case And() | Or():
            idle = Truth(isinstance(formula, And))
            parts = [part for part in dict.fromkeys(map(undisguised, formula.parts)) if part != idle]
            return conjunction(parts) if isinstance(formula, And) else disjunction(parts)
        case Implies() | Iff():
            left, right = undisguised(formula.left), undisguised(formula.right)
            if _is_trivial(left):
                return right
            if right == FALSE:
                return negation(left)
            if isinstance(formula, Iff) and _is_trivial(right):
                return left
    return formula


def _is_trivial(formula: Expr) -> bool:
    match formula:
        case Or():
            return any(part == TRUE or Not(part) in formula.parts for part in formula.parts)
        case Compare("=", left, right):
            return left == right
    return formula == TRUE


def names_in(*formulas: Expr) -> list[str]:
    return list(dict.fromkeys(node.name for formula in formulas for node in walk(formula) if isinstance(node, App)))


def sorts_in(*formulas: Expr) -> list[str]:
    binding = (node for formula in formulas for node in walk(formula) if isinstance(node, Forall | Exists | Aggregate))
    return [b.domain for node in binding for b in node.binders if isinstance(b.domain, str) and b.domain != "Thing"]


def magnitude(number: Number) -> Number:
    return -number if number < 0 else number


def numbers_in(*formulas: Expr) -> set[Number]:
    return {magnitude(node.value) for formula in formulas for node in walk(formula) if isinstance(node, Num)}


def name_parts(*formulas: Expr) -> list[Word]:
    return distinct_parts([*names_in(*formulas), *sorts_in(*formulas)])


def distinct_parts(names: Iterable[str]) -> list[Word]:
    parts = (part for name in names for part in parts_of(name) if part.content or len(part.plain) == 1)
    return list({part.stem: part for part in parts}.values())


def plain_fact(formula: Expr) -> tuple[App | Compare, bool] | None:
    """The atom or equation of a ground literal, and whether it is affirmed."""
    match formula:
        case Not():
            inner = plain_fact(formula.body)
            return inner and (inner[0], not inner[1])
        case App() | Compare("=" | "!=") if all(
            isinstance(node, App | Num) for part in children(formula) for node in walk(part)
        ):
            return formula, not (isinstance(formula, Compare) and formula.op == "!=")
    return None


def negates(name: str) -> bool:
    """Whether a name has a negation in it, as `cannot_fly` has."""
    return bool(lexicon.NEGATION.search(spelled_out(name)))


def has(formula: Expr, *kinds: type) -> bool:
    return any(isinstance(node, kinds) for node in walk(formula))


def can_deny(formula: Expr) -> bool:
    """Whether a formula has any form that a negation in the text could have become."""
    if (fact := plain_fact(formula)) and isinstance(fact[0], Compare):
        return not fact[1]
    return has(formula, Not, Xor, Compare, In, Count, Distinct, Aggregate, Truth) or any(
        map(negates, names_in(formula))
    )


def signed_atoms(formula: Expr, sign: bool | None = True) -> Iterator[tuple[App, bool | None]]:
    """Each atom, and whether it stands affirmed, denied or (None) in a place that is neither."""
    match formula:
        case App():
            yield formula, sign
        case Not():
            yield from signed_atoms(formula.body, None if sign is None else not sign)
        case Implies():
            yield from signed_atoms(Not(formula.left), sign)
            yield from signed_atoms(formula.right, sign)
        case _:
            kept = sign if isinstance(formula, And | Or | Forall | Exists) else None
            for child in children(formula):
                yield from signed_atoms(child, kept)
