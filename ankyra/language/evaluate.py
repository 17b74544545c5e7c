"""The value of a guarded formula or term in one scenario."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, TypeAlias

from ankyra.errors import Declined
from ankyra.language.arithmetic import COMPARISONS, calculate
from ankyra.language.formulas import (
    Aggregate,
    And,
    App,
    Binder,
    Compare,
    Count,
    Distinct,
    Domain,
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
)
from ankyra.language.guards import limited
from ankyra.language.sorts import Individual, contains
from ankyra.language.theory import BOOL, Signature, Symbol

Value: TypeAlias = Individual | bool
Bindings: TypeAlias = Mapping[str, Individual]


class Scenario:
    """One way that things could be. A subclass says what the symbols mean, with `apply` and `universe`."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        """The truth of an atom, or the value of a function or constant."""
        raise Declined("a model that is not written out")

    def arbitrary(self, symbol: Symbol) -> Value:
        """A value for a symbol that nothing constrains."""
        if symbol.result == BOOL:
            return False
        sort = self.signature.sorts[symbol.result]
        return (sort.members[0] if sort.members else 0) if sort.numeric else self.members(sort.name, {})[0]

    def universe(self, sort: str) -> Sequence[Individual]:
        """Everything in a sort that the theory does not enumerate."""
        raise Declined(f"a variable that ranges over all of {sort}")

    def value(self, term: Expr) -> Value:
        result: Value = self.evaluate(term, {})
        return result

    def evaluate(self, node: Expr, bound: Bindings) -> Any:
        evaluate = self.evaluate
        match node:
            case App():
                if not node.args and node.name in self.signature.members:
                    return node.name
                return self.apply(node.name, tuple([evaluate(argument, bound) for argument in node.args]))
            case Var():
                return bound[node.name]
            case Num() | Truth():
                return node.value
            case Compare():
                return COMPARISONS[node.op](evaluate(node.left, bound), evaluate(node.right, bound))
            case Not():
                return not evaluate(node.body, bound)
            case And():
                return all(evaluate(part, bound) for part in node.parts)
            case Or():
                return any(evaluate(part, bound) for part in node.parts)
            case Implies():
                return not evaluate(node.left, bound) or evaluate(node.right, bound)
            case Iff() | Xor():
                return (evaluate(node.left, bound) == evaluate(node.right, bound)) == isinstance(node, Iff)
            case Op():
                return calculate(node.op, [evaluate(argument, bound) for argument in node.args])
            case Forall():
                return all(evaluate(node.body, inner) for inner in self.assignments(node.binders, bound))
            case Exists():
                return any(evaluate(node.body, inner) for inner in self.assignments(node.binders, bound))
            case In():
                return self._within(evaluate(node.term, bound), node.domain, bound)
            case If():
                return evaluate(node.then if evaluate(node.condition, bound) else node.otherwise, bound)
            case Count():
                return sum(evaluate(part, bound) for part in node.parts)
            case Distinct():
                return len({evaluate(part, bound) for part in node.parts}) == len(node.parts)
            case Aggregate():
                values = [evaluate(node.body, inner) for inner in self.assignments(node.binders, bound)]
                return len(set(values)) == len(values) if node.kind == "distinct" else calculate("+", [0, *values])
        raise Declined("a question about all models")

    def _within(self, value: Individual, domain: Domain, bound: Bindings) -> bool:
        if isinstance(domain, range):
            return not isinstance(value, str) and value.denominator == 1 and int(value) in domain
        if isinstance(domain, str) and ((sort := self.signature.sorts[domain]).numeric or sort.members is None):
            return contains(sort, value)
        return value in self.members(domain, bound)

    def members(self, domain: Domain | None, bound: Bindings) -> Sequence[Individual]:
        if isinstance(domain, tuple):
            return [self.evaluate(term, bound) for term in domain]
        if not isinstance(domain, str):
            return limited(domain or ())
        sort = self.signature.sorts[domain]
        if sort.members is None:
            return self.universe(domain)
        if sort.numeric or self.signature.sorts[sort.root].members:
            return limited(sort.members)
        return [self.evaluate(App(str(name)), bound) for name in sort.members]  # named members of an open sort

    def assignments(self, binders: Sequence[Binder], bound: Bindings) -> Iterator[Bindings]:
        names = [binder.name for binder in binders]
        for values in product(*(self.members(binder.domain, bound) for binder in binders)):
            yield {**bound, **dict(zip(names, values, strict=True))}


class Names(Scenario):
    """Each name is a thing of its own, as it is outside classical logic. Enough to evaluate comparisons."""

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        return super().apply(name, args) if args else name
