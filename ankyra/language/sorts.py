"""What a signature says about terms and domains."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ankyra.language.formulas import Aggregate, App, Binder, Domain, Expr, If, Modal, Num, Number, Op, Var
from ankyra.language.theory import BUILT_IN_SORTS, Signature, Sort

INT, REAL = BUILT_IN_SORTS["Int"], BUILT_IN_SORTS["Real"]
Individual: TypeAlias = Number | str
Scope: TypeAlias = Mapping[str, Sort]


def contains(sort: Sort, value: Individual) -> bool:
    """For a value of the sort's own kind."""
    if isinstance(value, str):
        return sort.members is None or value in sort.members
    if sort.root == "Int" and value.denominator != 1:
        return False
    if sort.members is not None:
        return int(value) in sort.members
    return sort.name != "Nat" or value >= 0


def includes(outer: Sort, inner: Sort) -> bool:
    """For two sorts of one kind."""
    if outer is inner or outer.name == "Real" or outer.name == inner.root:
        return True
    if inner.members is None:
        return False
    if isinstance(inner.members, range) and not isinstance(outer.members, tuple):
        return contains(outer, inner.members[0]) and contains(outer, inner.members[-1])
    return all(contains(outer, member) for member in inner.members)


def term_of(value: Individual) -> Expr:
    return App(value) if isinstance(value, str) else Num(value)


def members_of(domain: Domain | None, signature: Signature) -> Sequence[Individual] | None:
    """The members of a finite sort, a range, or a set of numbers and names; None if the domain is not finite."""
    if isinstance(domain, str):
        return signature.sorts[domain].members
    if isinstance(domain, tuple):
        return [term.value if isinstance(term, Num) else term.name for term in domain if isinstance(term, Num | App)]
    return domain


def domain_sort(domain: Domain | None, signature: Signature, scope: Scope) -> Sort:
    """A sort that holds every member of the domain."""
    if isinstance(domain, str):
        return signature.sorts[domain]
    if isinstance(domain, range):
        return Sort(f"{domain[0]}..{domain[-1]}", "Int", domain)
    return _join([sort_of(term, signature, scope) for term in domain or ()], signature)


def enter(scope: Scope, binders: Sequence[Binder], signature: Signature) -> Scope:
    inner = dict(scope)
    for binder in binders:
        inner[binder.name] = domain_sort(binder.domain, signature, inner)
    return inner


def sort_of(term: Expr, signature: Signature, scope: Scope) -> Sort:
    """A sort that holds every value of the term."""
    match term:
        case Var():
            return scope[term.name]
        case App():
            symbol = signature.symbols.get((term.name, len(term.args)))
            return signature.sorts[symbol.result if symbol else signature.members[term.name]]
        case Num():
            return INT if isinstance(term.value, int) else REAL
        case If():
            return _join([sort_of(branch, signature, scope) for branch in (term.then, term.otherwise)], signature)
        case Modal():
            return sort_of(term.body, signature, scope)
        case Op("floor" | "ceil" | "round"):
            return INT
        case Op("/"):
            return REAL
        case Op("**", (base, power)):
            whole = isinstance(power, Num) and isinstance(power.value, int) and power.value >= 0
            return signature.sorts[sort_of(base, signature, scope).root] if whole else REAL
        case Op():
            sort = _join([sort_of(argument, signature, scope) for argument in term.args], signature)
            return sort if term.op in ("min", "max") else signature.sorts[sort.root]
        case Aggregate("sum"):
            return signature.sorts[sort_of(term.body, signature, enter(scope, term.binders, signature)).root]
    return INT


def _join(sorts: Sequence[Sort], signature: Signature) -> Sort:
    if not sorts:
        return INT
    if all(sort == sorts[0] for sort in sorts):
        return sorts[0]
    if sorts[0].names and all(sort.names == sorts[0].names for sort in sorts):
        return signature.sorts[signature.members[sorts[0].names[0]]]
    return REAL if any(sort.root == "Real" for sort in sorts) else signature.sorts[sorts[0].root]


def name_of(value: Individual, sort: Sort) -> Individual:
    """A value as the theory names it: a position in an ordered sort is a member's name."""
    if sort.names and isinstance(value, int) and 1 <= value <= len(sort.names):
        return sort.names[value - 1]
    return value
