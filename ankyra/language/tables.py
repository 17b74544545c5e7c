"""A scenario that is written out in full."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ankyra.errors import Declined
from ankyra.language.evaluate import Scenario, Value
from ankyra.language.sorts import Individual
from ankyra.language.theory import BOOL, Signature

Cell = tuple[str, tuple[Individual, ...]]


def cell_text(name: str, args: Sequence[Individual]) -> str:
    return f"{name}({', '.join(map(str, args))})" if args else name


class NoValue(Declined):
    pass


class Table(Scenario):
    """An atom that is not in `cells` is false."""

    def __init__(
        self, signature: Signature, things: Mapping[str, Sequence[Individual]], cells: dict[Cell, Value]
    ) -> None:
        super().__init__(signature)
        self.things, self.cells = things, cells

    def universe(self, sort: str) -> Sequence[Individual]:
        return self.things.get(sort) or super().universe(sort)

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        value = self.cells.get((name, args))
        if value is None and self.signature.symbols[name, len(args)].result != BOOL:
            raise NoValue(f"no value for `{name}`")
        return False if value is None else value
