"""Scenarios, checked by evaluating every statement in them."""

from __future__ import annotations

from dataclasses import dataclass

from ankyra.language.evaluate import Names, Value
from ankyra.language.formulas import App, Expr, Num, Op, walk
from ankyra.language.horn import is_open
from ankyra.language.sorts import Individual, contains
from ankyra.language.tables import Cell, NoValue, Table
from ankyra.language.theory import BOOL
from ankyra.verification.case import Case, Invalid, need
from ankyra.verification.record import Example


@dataclass(frozen=True, slots=True)
class Witness:
    table: Table
    breaks: set[str]  # the statements that are false in it

    def value(self, node: Expr) -> Value:
        try:
            return self.table.value(node)
        except NoValue as error:
            raise Invalid(f"a scenario gives {error}") from None


def witness(case: Case, example: Example) -> Witness:
    signature, things = case.signature, example.things
    need(
        all(sort in signature.sorts and is_open(sort, signature) and things[sort] for sort in things),
        "a scenario has no such sort",
    )

    def individual(node: Expr, sort_name: str) -> Individual:
        node = case.guards.positions.get(node.name, node) if isinstance(node, App) else node
        sort = signature.sorts[sort_name]
        if sort.numeric:
            need(
                all(isinstance(part, Num) or (isinstance(part, Op) and part.op == "/") for part in walk(node)),
                "a scenario has a name for a number",
            )
            need(Num(0) not in getattr(node, "args", ())[1:], "a scenario divides by zero")
            value = Names(signature).value(node)
            need(contains(sort, value), f"a scenario leaves the sort {sort.name}")
            return value
        name = node.name if isinstance(node, App) and not node.args else ""
        inside = things.get(sort.root, ()) if is_open(sort.root, signature) else sort.members or ()
        need(name in inside, f"a scenario leaves the sort {sort.name}")
        return name

    def cell(text: str, predicate: bool) -> tuple[Cell, str]:
        node = case.written(text, term=not predicate)
        symbol = signature.symbols.get((node.name, len(node.args))) if isinstance(node, App) else None
        if not symbol or not isinstance(node, App) or (symbol.result == BOOL) != predicate:
            raise Invalid(f"a scenario speaks of `{text}`, which the theory does not have")
        roots = (signature.sorts[sort].root for sort in symbol.arguments)
        return (node.name, tuple(map(individual, node.args, roots))), symbol.result

    cells: dict[Cell, Value] = {
        (name, ()): name
        for sort, names in things.items()
        for name in names
        if (symbol := signature.symbols.get((name, 0)))
        and symbol.result != BOOL
        and signature.sorts[symbol.result].root == sort
    }
    cells.update((cell(text, predicate=True)[0], True) for text in example.true)
    for text, written in example.values.items():
        key, sort = cell(text, predicate=False)
        cells[key] = individual(case.written(written, term=True), sort)
    found = Witness(Table(signature, things, cells), set())
    for (name, args), value in cells.items():
        result = signature.symbols[name, len(args)].result
        if result != BOOL and signature.sorts[result].members and is_open(signature.sorts[result].root, signature):
            need(
                value in [found.value(App(str(m))) for m in signature.sorts[result].members or ()],
                f"a scenario leaves the sort {result}",
            )
    found.breaks.update(label for label, axiom in case.axioms.items() if not found.value(axiom.formula))
    need(found.value(case.formula(example.shows)), f"a scenario does not show `{example.shows}`")
    return found
