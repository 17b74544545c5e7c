"""Clauses for connectives and for terms with finitely many values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, TypeAlias

from ankyra.backend import LimitReached
from ankyra.language.arithmetic import COMPARISONS
from ankyra.language.sorts import Individual

YES, NO = 1, -1  # variable 1 is true
Choice: TypeAlias = dict[Individual, int]
"""A literal for each value that a term can take. Exactly one of them is true."""
Term: TypeAlias = Individual | Choice

# What a gate's literal must guarantee: if true, that its formula is; if false, that its formula is not.
IF_TRUE, IF_FALSE, BOTH = 1, 2, 3
FLIPPED = (0, IF_FALSE, IF_TRUE, BOTH)


def cases(term: Term) -> Iterable[tuple[Individual, int]]:
    return term.items() if isinstance(term, dict) else ((term, YES),)


class Gates:
    """Each gate only defines its own new variables, so clauses for one formula never restrict another."""

    def __init__(self, most_clauses: int) -> None:
        self.clauses: list[list[int]] = [[YES]]
        self.variables = 1
        self.most_clauses = most_clauses

    def reserve(self, clauses: int) -> None:
        if len(self.clauses) + clauses > self.most_clauses:
            raise LimitReached(f"the grounding has more clauses than the limit of {self.most_clauses:,}")

    def variable(self) -> int:
        self.variables += 1
        return self.variables

    def every(self, literals: Iterable[int], sides: int) -> int:
        kept = []
        for literal in literals:
            if literal == NO:
                return NO
            if literal != YES:
                kept.append(literal)
        if len(kept) < 2:
            return kept[0] if kept else YES
        self.reserve(len(kept))
        gate = self.variable()
        if sides & IF_TRUE:
            self.clauses += [[-gate, literal] for literal in kept]
        if sides & IF_FALSE:
            self.clauses.append([gate, *[-literal for literal in kept]])
        return gate

    def some(self, literals: Iterable[int], sides: int) -> int:
        return -self.every((-literal for literal in literals), FLIPPED[sides])

    def same(self, left: int, right: int) -> int:
        if abs(left) == YES or abs(right) == YES:
            return left * right
        gate = self.variable()
        self.clauses += [[-gate, -left, right], [-gate, left, -right], [gate, left, right], [gate, -left, -right]]
        return gate

    def at_most_one(self, literals: Sequence[int], unless: int = NO) -> None:
        self.reserve(3 * len(literals))
        if len(literals) <= 8:
            self.clauses += [[unless, -left, -right] for left, right in combinations(literals, 2)]
            return
        seen = literals[0]
        for literal in literals[1:]:
            following = self.variable()
            self.clauses += [[unless, -seen, -literal], [-seen, following], [-literal, following]]
            seen = following

    def choice(self, values: Sequence[Individual]) -> Term:
        if len(values) == 1:
            return values[0]
        self.reserve(3 * len(values))
        if len(values) == 2:
            variable = self.variable()
            return {values[0]: variable, values[1]: -variable}
        choice = {value: self.variable() for value in values}
        self.clauses.append(list(choice.values()))
        self.at_most_one(self.clauses[-1])
        return choice

    def select(self, branches: Sequence[tuple[list[int], Term]]) -> Term:
        """The term of the one branch whose literals are all true."""
        result = self.choice(list({value: None for _, term in branches for value, _ in cases(term)}))
        if isinstance(result, dict):
            for conditions, term in branches:
                unless = [-condition for condition in conditions]
                self.clauses += [[*unless, -literal, result[value]] for value, literal in cases(term)]
                self.reserve(0)
        return result

    def image(self, choice: Choice, function: Callable[[Any], Individual]) -> Term:
        sources: dict[Individual, list[int]] = {}
        for value, literal in choice.items():
            sources.setdefault(function(value), []).append(literal)
        if len(sources) == 1:
            return next(iter(sources))
        return {value: self.some(literals, BOTH) for value, literals in sources.items()}

    def holds(self, choice: Choice, test: Callable[[Any], bool], sides: int) -> int:
        inside, outside = list[int](), list[int]()
        for value, literal in choice.items():
            (inside if test(value) else outside).append(literal)
        return self.some(inside, sides) if len(inside) <= len(outside) else -self.some(outside, FLIPPED[sides])

    def compare(self, op: str, left: Term, right: Term, sides: int) -> int:
        if op == "!=":
            return -self.compare("=", left, right, FLIPPED[sides])
        test = COMPARISONS[op]
        if not isinstance(right, dict):
            if not isinstance(left, dict):
                return YES if test(left, right) else NO
            return left.get(right, NO) if op == "=" else self.holds(left, lambda value: test(value, right), sides)
        if not isinstance(left, dict):
            return right.get(left, NO) if op == "=" else self.holds(right, lambda value: test(left, value), sides)
        self.reserve(len(left) * (2 if op == "=" else 1 + len(right) // 4))
        gate, clauses = self.variable(), self.clauses
        for value, literal in left.items():
            if sides & IF_TRUE:
                fitting = [right.get(value, NO)] if op == "=" else [b for v, b in right.items() if test(value, v)]
                clauses.append([-gate, -literal, *fitting])
            if sides & IF_FALSE:
                failing = [-right.get(value, NO)] if op == "=" else [b for v, b in right.items() if not test(value, v)]
                clauses.append([gate, -literal, *failing])
        return gate

    def different(self, terms: Sequence[Term], sides: int) -> int:
        return self.every((self.compare("!=", a, b, sides) for a, b in combinations(terms, 2)), sides)

    def distinct(self, terms: Sequence[Term], sides: int) -> int:
        """The same as `different` for terms whose values are known to differ, in fewer clauses."""
        if sides != IF_TRUE:
            return self.different(terms, sides)
        takers: dict[Individual, list[int]] = {}
        for term in terms:
            for value, literal in cases(term):
                takers.setdefault(value, []).append(literal)
        if len(takers) < len(terms):
            return NO
        gate = self.variable()
        for literals in takers.values():
            self.at_most_one(literals, unless=-gate)
            if len(takers) == len(terms):  # implied, but hard for a solver to find
                self.clauses.append([-gate, *literals])
        return gate

    def count(self, literals: Sequence[int], cap: int | None = None) -> Term:
        """How many are true. With a cap, its value stands for that many or more."""
        sure, unknown = literals.count(YES), [literal for literal in literals if abs(literal) != YES]
        width = len(unknown) if cap is None else max(0, min(len(unknown), cap - sure))
        self.reserve(4 * len(unknown) * width)
        at_least = [YES] + [NO] * (width + 1)
        for done, literal in enumerate(unknown):
            for number in range(min(done + 1, width), 0, -1):
                gate, already, one_short = self.variable(), at_least[number], at_least[number - 1]
                self.clauses += [
                    [gate, -already], [gate, -one_short, -literal], [-gate, already, literal], [-gate, one_short],
                ]  # fmt: skip
                at_least[number] = gate
        if not width:
            return sure
        return {sure + n: self.every([at_least[n], -at_least[n + 1]], BOTH) for n in range(width + 1)}
