"""Equality between individuals, whose laws are added as clauses only where a model breaks them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from ankyra.language.sorts import Individual
from ankyra.language.tables import Cell
from ankyra_encodings.gates import Term, cases


class Classes:
    """The individuals that one model makes equal. `equalities` has a variable for each pair that is compared."""

    def __init__(self, equalities: Mapping[tuple[Individual, Individual], int], true: Callable[[int], bool]) -> None:
        self.equalities, self.true = equalities, true
        linked = defaultdict(list)
        for (left, right), variable in equalities.items():
            if true(variable):
                linked[left].append((right, variable))
                linked[right].append((left, variable))
        self.first: dict[Individual, Individual] = {}
        self._because: dict[Individual, list[int]] = {}  # the equalities that join it to its class's first member
        for start in linked:
            found: list[tuple[Individual, list[int]]] = [(start, [])]
            for thing, path in found:
                if thing not in self.first:
                    self.first[thing], self._because[thing] = start, path
                    found += [(other, [*path, variable]) for other, variable in linked[thing]]

    def canonical(self, cell: Cell) -> Cell:
        return cell[0], tuple(self.first.get(argument, argument) for argument in cell[1])

    def _unless_equal(self, lefts: tuple[Individual, ...], rights: tuple[Individual, ...]) -> list[int]:
        pairs = ((left, right) for left, right in zip(lefts, rights, strict=True) if left != right)
        return [
            -variable for left, right in pairs for variable in sorted({*self._because[left]} ^ {*self._because[right]})
        ]

    def broken(self, atoms: Mapping[Cell, int], cells: Mapping[Cell, Term]) -> Iterator[list[int]]:
        """Clauses that are true of equality, and false in this model."""
        if not self.first:
            return
        for (left, right), variable in self.equalities.items():
            if left in self.first and self.first[left] == self.first.get(right) and not self.true(variable):
                yield [*self._unless_equal((left,), (right,)), variable]
        seen: dict[Cell, tuple[Cell, int, object]] = {}
        truths: dict[Cell, Term] = {cell: {1: variable, 0: -variable} for cell, variable in atoms.items()}
        for cell, term in (*truths.items(), *cells.items()):
            value, literal = next((value, literal) for value, literal in cases(term) if self.true(literal))
            other, its_literal, its_value = seen.setdefault(self.canonical(cell), (cell, literal, value))
            if value != its_value:
                yield [*self._unless_equal(cell[1], other[1]), -literal, -its_literal]
