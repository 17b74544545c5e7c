"""The named individuals of a theory."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ankyra.errors import Declined
from ankyra.language.formulas import (
    Aggregate,
    App,
    Binder,
    Count,
    Domain,
    Exists,
    Expr,
    Forall,
    In,
    Modal,
    Num,
    Number,
    Op,
    walk,
)
from ankyra.language.guards import limited
from ankyra.language.sorts import contains, members_of, term_of
from ankyra.language.theory import BOOL, INFINITE_NUMBERS, Signature, Symbol


def constants(formulas: Iterable[Expr], signature: Signature, declared: bool = True) -> dict[str, str]:
    """Each constant that the formulas mention, or that is declared, with its sort."""
    found = [symbol for symbol in signature.symbols.values() if symbol.declared] if declared else []
    found += symbols_in(formulas, signature)
    return {symbol.name: symbol.result for symbol in found if not symbol.arguments and symbol.result != BOOL}


def candidates(binder: Binder, formulas: Sequence[Expr], signature: Signature) -> list[Expr]:
    """What `which` asks about: the members of a finite domain, or else those that the formulas name."""
    if isinstance(binder.domain, tuple):
        if not all(isinstance(term, Num) or (isinstance(term, App) and not term.args) for term in binder.domain):
            raise Declined("`which` over a set of terms that are not names or numbers")
        return list(dict.fromkeys(binder.domain))
    if isinstance(binder.domain, range):
        return list(map(term_of, limited(binder.domain)))
    sort = signature.sorts[str(binder.domain)]
    if sort.members is not None:
        return [App(sort.names[int(m) - 1]) if sort.names else term_of(m) for m in limited(sort.members)]
    if not sort.numeric:
        named = constants(formulas, signature).items()
        return [App(name) for name, own in named if signature.sorts[own].root == sort.name]
    return [Num(number) for number in _numbers(formulas, signature) if contains(sort, number)]


def _numbers(formulas: Sequence[Expr], signature: Signature) -> list[Number]:
    """Every number that the formulas can speak of. A list that missed one would be a wrong answer."""
    nodes = [node for formula in formulas for node in walk(formula)]
    unknown = any(symbol.result in INFINITE_NUMBERS for symbol in symbols_in(formulas, signature))
    if any(isinstance(node, Op | Count | Aggregate) or (unknown and isinstance(node, Modal)) for node in nodes):
        raise Declined("`which` over numbers that are computed or unknown (ask `value`, or give a range)")
    domains: list[Domain | None] = [name for name, sort in signature.sorts.items() if sort.numeric]
    domains += [node.domain for node in nodes if isinstance(node, In)]
    domains += [binder.domain for node in nodes if isinstance(node, Forall | Exists) for binder in node.binders]
    found = [value for domain in domains for value in limited(members_of(domain, signature) or ())]
    found += [node.value for node in nodes if isinstance(node, Num)]
    return [value for value in dict.fromkeys(found) if not isinstance(value, str)]


def in_order(terms: Iterable[Expr]) -> list[str]:
    """Names and numbers as an answer lists them."""
    terms = list(terms)
    numbers = sorted(term.value for term in terms if isinstance(term, Num))
    return [*map(str, numbers), *sorted(term.name for term in terms if isinstance(term, App))]


def symbols_in(formulas: Iterable[Expr], signature: Signature) -> list[Symbol]:
    keys = {
        (node.name, len(node.args)): None for formula in formulas for node in walk(formula) if isinstance(node, App)
    }
    return [signature.symbols[key] for key in keys if key in signature.symbols]
