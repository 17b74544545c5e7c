"""Immutable formulas and terms, and the ways to walk them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeAlias

Number: TypeAlias = int | Fraction
Comparison: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">="]


@dataclass(frozen=True, slots=True)
class Num:
    value: Number


@dataclass(frozen=True, slots=True)
class Truth:
    value: bool


@dataclass(frozen=True, slots=True)
class Var:
    name: str


@dataclass(frozen=True, slots=True)
class App:
    """A symbol with its arguments: an atom, a function's value, a constant or a sort's member."""

    name: str
    args: tuple[Expr, ...] = ()
    at: int = field(default=-1, compare=False, repr=False)  # the name's token, for error messages


@dataclass(frozen=True, slots=True)
class Not:
    body: Expr


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Implies:
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Iff:
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Xor:
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class Binder:
    """A variable and what it ranges over. In a checked theory the domain is never None."""

    name: str
    domain: Domain | None = None


@dataclass(frozen=True, slots=True)
class Forall:
    binders: tuple[Binder, ...]
    body: Expr


@dataclass(frozen=True, slots=True)
class Exists:
    binders: tuple[Binder, ...]
    body: Expr


@dataclass(frozen=True, slots=True)
class Compare:
    op: Comparison
    left: Expr
    right: Expr


@dataclass(frozen=True, slots=True)
class In:
    term: Expr
    domain: Domain


@dataclass(frozen=True, slots=True)
class Op:
    """Arithmetic: `+ * min max` of two or more terms, `/ mod **` of two, `- abs floor ceil round` of one.

    `a - b` is `a + (-b)`, and the negative of a number is a number.
    """

    op: str
    args: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class If:
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True, slots=True)
class Count:
    """How many of the formulas are true."""

    parts: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Distinct:
    parts: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Aggregate:
    kind: Literal["count", "sum", "distinct"]
    binders: tuple[Binder, ...]
    body: Expr


@dataclass(frozen=True, slots=True)
class Modal:
    """Speaks about all models, so it stands only in a question. `label` is the statement that `replaces` names."""

    kind: Literal["must", "could", "lowest", "highest", "replaces"]
    body: Expr
    label: str = ""


Expr: TypeAlias = (
    Num | Truth | Var | App | Not | And | Or | Implies | Iff | Xor | Forall | Exists
    | Compare | In | Op | If | Count | Distinct | Aggregate | Modal
)  # fmt: skip
Domain: TypeAlias = str | range | tuple[Expr, ...]
"""A sort's name, a range of integers, or a set of terms."""

TRUE, FALSE = Truth(True), Truth(False)


def exact(number: Number) -> Number:
    """Whole numbers are always `int`, so that equal numbers print alike."""
    return number.numerator if number.denominator == 1 else number


def conjunction(parts: Iterable[Expr]) -> Expr:
    kept = tuple(parts)
    return And(kept) if len(kept) > 1 else kept[0] if kept else TRUE


def disjunction(parts: Iterable[Expr]) -> Expr:
    kept = tuple(parts)
    return Or(kept) if len(kept) > 1 else kept[0] if kept else FALSE


def negation(formula: Expr) -> Expr:
    match formula:
        case Not():
            return formula.body
        case Truth():
            return Truth(not formula.value)
    return Not(formula)


def negative(term: Expr) -> Expr:
    return Num(-term.value) if isinstance(term, Num) else Op("-", (term,))


def conjuncts(formula: Expr) -> list[Expr]:
    if isinstance(formula, And):
        return [inner for part in formula.parts for inner in conjuncts(part)]
    return [formula]


def _listed(domain: Domain | None) -> tuple[Expr, ...]:
    return domain if isinstance(domain, tuple) else ()


def children(node: Expr) -> tuple[Expr, ...]:
    match node:
        case App() | Op():
            return node.args
        case Var() | Num() | Truth():
            return ()
        case Not() | Modal():
            return (node.body,)
        case And() | Or() | Count() | Distinct():
            return node.parts
        case Compare() | Implies() | Iff() | Xor():
            return node.left, node.right
        case Forall() | Exists() | Aggregate():
            return (*(term for binder in node.binders for term in _listed(binder.domain)), node.body)
        case In():
            return (node.term, *_listed(node.domain))
        case If():
            return node.condition, node.then, node.otherwise


def walk(node: Expr) -> Iterator[Expr]:
    """The node and everything inside it, in reading order."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        stack += children(node)[::-1]


def _map_domain(domain: Domain, change: Callable[[Expr], Expr]) -> Domain:
    return tuple(map(change, domain)) if isinstance(domain, tuple) else domain


def rebind(node: Forall | Exists | Aggregate, binders: tuple[Binder, ...], body: Expr) -> Expr:
    return Aggregate(node.kind, binders, body) if isinstance(node, Aggregate) else type(node)(binders, body)


def rebuild(node: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """The node with `change` applied to each of its children."""
    match node:
        case App():
            return App(node.name, tuple(map(change, node.args)), node.at) if node.args else node
        case Var() | Num() | Truth():
            return node
        case Not():
            return Not(change(node.body))
        case And() | Or() | Count() | Distinct():
            return type(node)(tuple(map(change, node.parts)))
        case Compare():
            return Compare(node.op, change(node.left), change(node.right))
        case Implies() | Iff() | Xor():
            return type(node)(change(node.left), change(node.right))
        case Forall() | Exists() | Aggregate():
            binders = tuple(
                Binder(b.name, _map_domain(b.domain, change)) if isinstance(b.domain, tuple) else b
                for b in node.binders
            )
            return rebind(node, binders, change(node.body))
        case Op():
            return Op(node.op, tuple(map(change, node.args)))
        case In():
            return In(change(node.term), _map_domain(node.domain, change))
        case If():
            return If(change(node.condition), change(node.then), change(node.otherwise))
        case Modal():
            return Modal(node.kind, change(node.body), node.label)


def free_variables(node: Expr) -> set[str]:
    match node:
        case Var():
            return {node.name}
        case Forall() | Exists() | Aggregate():
            found = free_variables(node.body)
            for binder in reversed(node.binders):
                found.discard(binder.name)
                found.update(*map(free_variables, _listed(binder.domain)))
            return found
    return set().union(*map(free_variables, children(node)))


def substitute(node: Expr, terms: Mapping[str, Expr]) -> Expr:
    """Put terms for free variables, renaming a bound variable that would capture one of theirs."""
    if isinstance(node, Var):
        return terms.get(node.name, node)
    if not isinstance(node, Forall | Exists | Aggregate):
        return rebuild(node, lambda child: substitute(child, terms))
    inner, binders = dict(terms), []
    for binder in node.binders:
        domain = binder.domain
        if isinstance(domain, tuple):
            domain = tuple(substitute(term, inner) for term in domain)
        name = binder.name
        inner.pop(name, None)
        incoming = set().union(*map(free_variables, inner.values()))
        if name in incoming:
            taken = incoming | free_variables(node.body) | {other.name for other in node.binders}
            while name in taken:
                name += "_"
            inner[binder.name] = Var(name)
        binders.append(Binder(name, domain))
    return rebind(node, tuple(binders), substitute(node.body, inner))
