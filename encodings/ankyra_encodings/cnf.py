"""Guarded formulas as clauses, added a formula at a time.

A quantifier over an open sort is grounded over the names met so far, and one witness for each `exists`. That is exact
while no function has values in the sort, and no `exists` depends on a `forall`. More individuals then change no answer,
since each may be a copy of another, so each `forall` is simply instantiated again as they appear.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from ankyra.backend import Declined, Scenario
from ankyra.language.arithmetic import calculate
from ankyra.language.evaluate import Bindings, Value
from ankyra.language.formulas import (
    Aggregate,
    And,
    App,
    Binder,
    Compare,
    Count,
    Distinct,
    Exists,
    Expr,
    Forall,
    If,
    Iff,
    Implies,
    In,
    Not,
    Num,
    Op,
    Or,
    Truth,
    Var,
    Xor,
    free_variables,
)
from ankyra.language.guards import limited
from ankyra.language.horn import UNNAMED, is_open
from ankyra.language.sorts import Individual, contains, domain_sort, members_of
from ankyra.language.tables import Cell, cell_text
from ankyra.language.theory import BOOL, Signature
from ankyra_encodings.equality import Classes
from ankyra_encodings.gates import BOTH, FLIPPED, IF_FALSE, IF_TRUE, NO, YES, Gates, Term, cases


@dataclass(slots=True)
class _Universal:
    """Unless `excuse` is true, the rest of the quantifier holds for each individual (or fails, for an `exists`)."""

    node: Forall | Exists
    index: int
    bound: Bindings
    excuse: int
    done: int = 0


class Encoder(Gates):
    def __init__(self, signature: Signature, most_clauses: int) -> None:
        super().__init__(most_clauses)
        self.signature = signature
        self.atoms: dict[Cell, int] = {}
        self.cells: dict[Cell, Term] = {}
        self.equalities: dict[tuple[Individual, Individual], int] = {}
        self.universe: dict[str, list[Individual]] = defaultdict(list)
        self._things: set[Individual] = set()
        self._universals: dict[str, list[_Universal]] = defaultdict(list)
        self._quantifiers: dict[object, int] = {}
        self._free: dict[int, tuple[Expr, list[str]]] = {}  # by id; the node is kept so that the id stays its own
        self._results: dict[object, tuple[Term, object]] = {}

    def assumption(self, formula: Expr) -> int:
        """A literal that, assumed, makes the formula true."""
        literal = self._formula(formula, {}, IF_TRUE)
        growing = bool(self._universals)
        while growing:
            growing = False
            for sort, universals in list(self._universals.items()):
                things = self.universe[sort] or [self._witness(sort)]
                for universal in universals:
                    while universal.done < len(things):
                        growing = True
                        universal.done += 1
                        self._instantiate(universal, things[universal.done - 1])
        return literal

    def _witness(self, sort: str) -> str:
        name = f"{UNNAMED}{len(self._things) + 1}"
        self._things.add(name)
        self.universe[sort].append(name)
        return name

    def _instantiate(self, universal: _Universal, thing: Individual) -> None:
        node, forall = universal.node, isinstance(universal.node, Forall)
        bound = {**universal.bound, node.binders[universal.index].name: thing}
        rest = self._quantified(node, universal.index + 1, bound, IF_TRUE if forall else IF_FALSE)
        self.reserve(1)
        self.clauses.append([universal.excuse, rest if forall else -rest])

    def _formula(self, node: Expr, bound: Bindings, sides: int) -> int:
        match node:
            case Compare():
                return self._comparison(node, bound, sides)
            case App():
                return self._atom(node.name, [self._term(argument, bound) for argument in node.args])
            case Not():
                return -self._formula(node.body, bound, FLIPPED[sides])
            case And():
                return self.every((self._formula(part, bound, sides) for part in node.parts), sides)
            case Or():
                return self.some((self._formula(part, bound, sides) for part in node.parts), sides)
            case Implies():
                left = self._formula(node.left, bound, FLIPPED[sides])
                return YES if left == NO else self.some((-left, self._formula(node.right, bound, sides)), sides)
            case Iff() | Xor():
                same = self.same(self._formula(node.left, bound, BOTH), self._formula(node.right, bound, BOTH))
                return same if isinstance(node, Iff) else -same
            case Forall() | Exists():
                return self._quantified(node, 0, bound, sides)
            case In():
                return self._within(node, bound, sides)
            case Distinct() | Aggregate():
                terms = [self._term(part, inner) for part, inner in self._parts(node, bound)]
                return self.different(terms, sides) if self._is_thing(terms[0]) else self.distinct(terms, sides)
            case Truth():
                return YES if node.value else NO
        raise Declined("a term in a formula's place")

    def _is_thing(self, term: Term) -> bool:
        return isinstance(term, str) and term in self._things

    def compare(self, op: str, left: Term, right: Term, sides: int) -> int:
        if op == "=" and self._is_thing(left) and left != right:
            pair = min(str(left), str(right)), max(str(left), str(right))
            return self.equalities.get(pair) or self.equalities.setdefault(pair, self.variable())
        return super().compare(op, left, right, sides)

    def _comparison(self, node: Compare, bound: Bindings, sides: int) -> int:
        left, right = node.left, self._term(node.right, bound)
        counts = isinstance(left, Count) or (isinstance(left, Aggregate) and left.kind == "count")
        if counts and not isinstance(right, dict | str):
            return self.compare(node.op, self._count(left, bound, math.floor(right) + 1), right, sides)
        return self.compare(node.op, self._term(left, bound), right, sides)

    def _within(self, node: In, bound: Bindings, sides: int) -> int:
        term = self._term(node.term, bound)
        if isinstance(node.domain, tuple):
            return self.some((self.compare("=", term, self._term(t, bound), sides) for t in node.domain), sides)
        sort = domain_sort(node.domain, self.signature, {})
        if self._is_thing(term):
            members = [self._cell(str(name), ()) for name in sort.members or ()]
            return self.some((self.compare("=", term, member, sides) for member in members), sides)
        if isinstance(term, dict):
            return self.holds(term, lambda value: contains(sort, value), sides)
        return YES if contains(sort, term) else NO

    def _members(self, binder: Binder) -> Sequence[Individual]:
        members = members_of(binder.domain, self.signature)
        if members is None:
            raise Declined(f"a variable that ranges over all of {binder.domain}")
        self.reserve(len(members))
        if isinstance(members[0], str) and members[0] not in self.signature.members:
            for name in members:
                self._cell(str(name), ())
        return limited(members)

    def _quantified(self, node: Forall | Exists, index: int, bound: Bindings, sides: int) -> int:
        if index == len(node.binders):
            return self._formula(node.body, bound, sides)
        binder, forall = node.binders[index], isinstance(node, Forall)
        if not is_open(binder.domain, self.signature):
            members = self._members(binder)
            each = (self._quantified(node, index + 1, {**bound, binder.name: value}, sides) for value in members)
            return self.every(each, sides) if forall else self.some(each, sides)

        if id(node) not in self._free:
            self._free[id(node)] = node, sorted(free_variables(node))
        names = [*self._free[id(node)][1], *(outer.name for outer in node.binders[:index])]
        key = id(node), index, sides, *(bound[name] for name in names)
        if key not in self._quantifiers:
            gate = self._quantifiers[key] = self.variable()
            sort, sign = str(binder.domain), 1 if forall else -1
            for_each, for_one = (IF_TRUE, IF_FALSE) if forall else (IF_FALSE, IF_TRUE)
            if sides & for_each:
                self._universals[sort].append(_Universal(node, index, bound, -sign * gate))
            if sides & for_one:
                rest = self._quantified(node, index + 1, {**bound, binder.name: self._witness(sort)}, for_one)
                self.clauses.append([sign * gate, -sign * rest])
        return self._quantifiers[key]

    def _parts(self, node: Expr, bound: Bindings) -> Iterator[tuple[Expr, Bindings]]:
        if isinstance(node, Aggregate):
            names, domains = [binder.name for binder in node.binders], list(map(self._members, node.binders))
            self.reserve(math.prod(map(len, domains)))
            for values in product(*domains):
                yield node.body, {**bound, **dict(zip(names, values, strict=True))}
        elif isinstance(node, Count | Distinct):
            yield from ((part, bound) for part in node.parts)

    def _count(self, node: Expr, bound: Bindings, cap: int | None = None) -> Term:
        literals = [self._formula(part, inner, BOTH) for part, inner in self._parts(node, bound)]
        key = "count", cap, *literals
        if key not in self._results:
            self._results[key] = self.count(literals, cap), None
        return self._results[key][0]

    def _term(self, node: Expr, bound: Bindings) -> Term:
        match node:
            case Var():
                return bound[node.name]
            case App():
                if not node.args:
                    return node.name if node.name in self.signature.members else self._cell(node.name, ())
                args: list[Any] = [self._term(argument, bound) for argument in node.args]
                if dict not in map(type, args):
                    return self._cell(node.name, tuple(args))
                return self.select([(when, self._cell(node.name, values)) for when, values in self._branches(args)])
            case Num():
                return node.value
            case Op():
                return self._fold(node.op, [self._term(argument, bound) for argument in node.args])
            case If():
                condition = self._formula(node.condition, bound, BOTH)
                if abs(condition) == YES:
                    return self._term(node.then if condition == YES else node.otherwise, bound)
                then, otherwise = self._term(node.then, bound), self._term(node.otherwise, bound)
                if self._is_thing(then):
                    raise Declined("a conditional term of an open sort")
                return self.select([([condition], then), ([-condition], otherwise)])
            case Aggregate("sum"):
                return self._fold("+", [0, *(self._term(part, inner) for part, inner in self._parts(node, bound))])
        return self._count(node, bound)

    def _branches(self, args: Sequence[Term]) -> Iterator[tuple[list[int], tuple[Any, ...]]]:
        """Each way that the arguments can turn out."""
        self.reserve(math.prod(len(argument) for argument in args if isinstance(argument, dict)))
        for picks in product(*map(cases, args)):
            yield [literal for _, literal in picks], tuple(value for value, _ in picks)

    def _fold(self, op: str, args: list[Any]) -> Term:
        if dict not in map(type, args):
            return _total(op, args)
        if len(args) > 2:
            middle = len(args) // 2
            args = [half[0] if len(half) == 1 else self._fold(op, half) for half in (args[:middle], args[middle:])]
            return self._fold(op, args)
        key = op, *((id(argument),) if isinstance(argument, dict) else argument for argument in args)
        if key not in self._results:
            choices = [argument for argument in args if isinstance(argument, dict)]
            if len(choices) == 1:
                result = self.image(choices[0], lambda v: _total(op, [v if a is choices[0] else a for a in args]))
            else:
                result = self.select([(when, _total(op, values)) for when, values in self._branches(args)])
            self._results[key] = result, args
        return self._results[key][0]

    def _cell(self, name: str, args: tuple[Individual, ...]) -> Term:
        cell = self.cells.get((name, args))
        if cell is None:
            sort = self.signature.sorts[self.signature.symbols[name, len(args)].result]
            if sort.members is not None and not is_open(sort.root, self.signature):
                cell = self.choice(sort.members)
            elif args or not is_open(sort.name, self.signature):
                raise Declined(f"`{name}`, whose values cannot be listed")
            else:
                cell = name
                self._things.add(name)
                self.universe[sort.name].append(name)
            self.cells[name, args] = cell
        return cell

    def _atom(self, name: str, args: list[Any]) -> int:
        if dict not in map(type, args):
            key = name, tuple(args)
            return self.atoms.get(key) or self.atoms.setdefault(key, self.variable())
        gate = self.variable()
        for when, values in self._branches(args):
            atom, unless = self._atom(name, list(values)), [-literal for literal in when]
            self.clauses += [[*unless, -gate, atom], [*unless, gate, -atom]]
        return gate

    def legend(self) -> Iterator[tuple[int, str]]:
        yield from ((literal, cell_text(*cell)) for cell, literal in self.atoms.items())
        yield from ((literal, f"{left} = {right}") for (left, right), literal in self.equalities.items())
        for cell, term in self.cells.items():
            if isinstance(term, dict):
                yield from ((literal, f"{cell_text(*cell)} = {value}") for value, literal in term.items())


def _total(op: str, args: Sequence[Any]) -> Individual:
    try:
        return calculate(op, args)
    except ZeroDivisionError:
        return 0  # the term's guard is false here, so any value will do


class Assignment(Scenario):
    """A solver's model. What was encoded after it was found is not constrained in it, and takes any value."""

    def __init__(self, encoder: Encoder, model: list[int]) -> None:
        super().__init__(encoder.signature)
        self._model = model + [-variable for variable in range(len(model) + 1, encoder.variables + 1)]
        self._classes = Classes(encoder.equalities, self._true)
        self.broken = list(self._classes.broken(encoder.atoms, encoder.cells))
        """While there are any such clauses, it is no model."""
        self._atoms, self._cells, first = encoder.atoms, encoder.cells, self._classes.first
        if first:
            self._atoms = {self._classes.canonical(cell): literal for cell, literal in encoder.atoms.items()}
            self._cells = {self._classes.canonical(cell): term for cell, term in encoder.cells.items()}
        self._universe = {sort: [t for t in all_ if first.get(t, t) == t] for sort, all_ in encoder.universe.items()}
        self._values: dict[Cell, Value] = {}

    def universe(self, sort: str) -> Sequence[Individual]:
        if self.signature.sorts[sort].numeric:
            return super().universe(sort)
        return self._universe.get(sort) or [f"{UNNAMED}{sort}"]

    def _true(self, literal: int) -> bool:
        return abs(literal) <= len(self._model) and self._model[abs(literal) - 1] == literal

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        value = self._values.get((name, args))
        if value is None:
            value = self._values[name, args] = self._look_up(name, args)
        return value

    def _look_up(self, name: str, args: tuple[Individual, ...]) -> Value:
        symbol = self.signature.symbols[name, len(args)]
        if symbol.result == BOOL:
            return self._true(self._atoms.get((name, args), NO))
        for value, literal in cases(self._cells.get((name, args), {})):
            value = self._classes.first.get(value, value)
            if self._true(literal) and value in self.members(symbol.result, {}):
                return value
        return self.arbitrary(symbol)
