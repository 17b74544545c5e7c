"""The named individuals of a theory."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ankyra.errors import Declined
from ankyra.language.formulas import App, Binder, Compare, Expr, Num, Op, conjunction, walk
from ankyra.language.guards import limited
from ankyra.language.sorts import contains, term_of
from ankyra.language.theory import BOOL, Question, Signature, Symbol


def constants(formulas: Iterable[Expr], signature: Signature, declared: bool = True) -> dict[str, str]:
    """Each constant that the formulas mention, or that is declared, with its sort."""
    found = [symbol for symbol in signature.symbols.values() if symbol.declared] if declared else []
    found += symbols_in(formulas, signature)
    return {symbol.name: symbol.result for symbol in found if not symbol.arguments and symbol.result != BOOL}


def with_all_names(question: Question, named: Sequence[Expr], signature: Signature) -> list[Expr]:
    """Outside classical logic variables range over the names of the whole question, so each option gets those too.

    `named` is the statements' formulas, then the question's.
    """
    stated = constants(named[: -len(question.formulas)], signature)
    new = [name for name in constants(question.formulas, signature) if name not in stated]
    return [
        conjunction([option, *(Compare("=", App(n), App(n)) for n in new if App(n) not in walk(option))])
        for option in question.formulas
    ]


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
    nodes = [node for formula in formulas for node in walk(formula)]
    if any(isinstance(node, Op) for node in nodes):
        raise Declined("`which` over numbers that may be computed, and so have no name (ask `value`, or give a range)")
    return list({node: None for node in nodes if isinstance(node, Num) and contains(sort, node.value)})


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
