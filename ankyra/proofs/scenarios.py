"""A solver's model, written out as a table."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product

from ankyra.errors import Declined
from ankyra.language.evaluate import Scenario, Value
from ankyra.language.formulas import Aggregate, Exists, Expr, Forall, walk
from ankyra.language.horn import is_open
from ankyra.language.names import symbols_in
from ankyra.language.sorts import Individual, name_of
from ankyra.language.tables import Table, cell_text
from ankyra.language.theory import BOOL, INFINITE_NUMBERS, Signature, Symbol
from ankyra.proofs.notation import Notation
from ankyra.result import Example

MOST_CELLS = 5000


class _Filling(Table):
    """Takes from the solver's model each cell that is looked up."""

    def __init__(self, model: Scenario, things: Mapping[str, Sequence[Individual]]) -> None:
        super().__init__(model.signature, things, {})
        self.model = model

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        if (name, args) not in self.cells:
            self.cells[name, args] = self.model.apply(name, args)
        return self.cells[name, args]


class Vocabulary:
    """The symbols and open sorts of some formulas."""

    def __init__(self, formulas: Sequence[Expr], signature: Signature) -> None:
        self.symbols = symbols_in(formulas, signature)
        binding = (node for f in formulas for node in walk(f) if isinstance(node, Forall | Exists | Aggregate))
        names = [binder.domain for node in binding for binder in node.binders if isinstance(binder.domain, str)]
        names += [name for symbol in self.symbols for name in (*symbol.arguments, symbol.result) if name != BOOL]
        sorts = [signature.sorts[name] for name in dict.fromkeys(names)]
        self.finite = [sort for sort in sorts if sort.members is not None]
        self.open = list({sort.root: None for sort in sorts if is_open(sort.root, signature)})


def tabulate(model: Scenario, formulas: Sequence[Expr], vocabulary: Vocabulary) -> Table:
    """The formulas are true in the model. Unnamed things that they can do without are left out."""
    signature, symbols = model.signature, vocabulary.symbols
    things = {sort: list(model.universe(sort)) for sort in vocabulary.open}
    if things and not any(symbol.arguments and _into_open(symbol, signature) for symbol in symbols):
        named = {model.apply(symbol.name, ()) for symbol in symbols if _into_open(symbol, signature)}
        _prune(_Filling(model, things), things, named, formulas)
    table, size = _Filling(model, things), 0
    listable = [s for s in symbols if not any(name in INFINITE_NUMBERS for name in s.arguments)]
    for symbol in listable:
        domains = [table.members(sort, {}) for sort in symbol.arguments]
        if (size := size + math.prod(map(len, domains))) > MOST_CELLS:
            raise Declined("a scenario too large to show")
        for args in product(*domains):
            table.apply(symbol.name, args)
    if len(listable) < len(symbols):
        for formula in formulas:
            table.value(formula)
    return Table(signature, things, table.cells)


def _into_open(symbol: Symbol, signature: Signature) -> bool:
    return symbol.result != BOOL and is_open(signature.sorts[symbol.result].root, signature)


def _prune(table: Table, things: dict[str, list[Individual]], named: set[Value], formulas: Sequence[Expr]) -> None:
    def keeps(sort: str, fewer: list[Individual]) -> bool:
        before, things[sort] = things[sort], fewer
        with suppress(Declined):
            if fewer and all(map(table.value, formulas)):
                return True
        things[sort] = before
        return False

    for sort, everything in things.items():
        spare = [thing for thing in everything if thing not in named]
        if spare and not keeps(sort, [thing for thing in everything if thing in named]):
            for thing in spare:
                keeps(sort, [other for other in things[sort] if other != thing])


def example(caption: str, shows: Expr, table: Table, notation: Notation) -> Example:
    signature = table.signature
    names: dict[Value, str] = {}
    for (name, args), value in table.cells.items():
        if not args and _into_open(signature.symbols[name, 0], signature):
            names.setdefault(value, name)
    for sort, things in table.things.items():
        for thing in things:
            if thing not in names:
                names[thing] = notation.unused_name(sort, names.values())

    def written(value: Individual, sort: str) -> Individual:
        return names.get(value, value) if isinstance(value, str) else name_of(value, signature.sorts[sort])

    true, values = [], {}
    for (name, args), value in table.cells.items():
        symbol = signature.symbols[name, len(args)]
        if value is not False:
            cell = cell_text(name, [written(*pair) for pair in zip(args, symbol.arguments, strict=True)])
            if value is True:
                true.append(cell)
            elif (text := str(written(value, symbol.result))) != cell:
                values[cell] = text
    universe = {sort: [names[thing] for thing in things] for sort, things in table.things.items()}
    return Example(caption, notation.show(shows), true, values, universe)
