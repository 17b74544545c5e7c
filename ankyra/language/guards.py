"""The form that every backend gets, so that all agree on terms with no value.

An atom or comparison is joined to the conditions under which its terms have values. Members of ordered sorts become
numbers, what is constant is computed, and a binder over a set is kept only if the set holds numbers and names.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from ankyra.errors import LimitReached
from ankyra.language.arithmetic import COMPARISONS, Irrational, calculate
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    Aggregate,
    And,
    App,
    Binder,
    Compare,
    Comparison,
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
    Xor,
    conjunction,
    conjuncts,
    disjunction,
    negation,
    rebind,
    rebuild,
    substitute,
    walk,
)
from ankyra.language.sorts import (
    Individual,
    Scope,
    contains,
    domain_sort,
    enter,
    includes,
    members_of,
    sort_of,
    term_of,
)
from ankyra.language.theory import Signature

MAX_INSTANCES = 1_000_000
MOST_WRITTEN_OUT = 500
ZERO, ONE = Num(0), Num(1)
UNDEFINED = Op("/", (ONE, ZERO))


def all_of(parts: Iterable[Expr]) -> Expr:
    """Nested conjunctions are merged, so that guarding a guarded formula changes nothing."""
    kept = [part for part in parts if part != TRUE]
    if And in map(type, kept):
        kept = list(dict.fromkeys(inner for part in kept for inner in conjuncts(part)))
    return FALSE if FALSE in kept else conjunction(kept)


def any_of(parts: Iterable[Expr]) -> Expr:
    kept = [part for part in parts if part != FALSE]
    return TRUE if TRUE in kept else disjunction(kept)


def connect(node: Implies | Iff | Xor, left: Expr, right: Expr) -> Expr:
    """`node`'s connective between two formulas, simplified if the result does not need it."""
    if isinstance(node, Implies):
        if isinstance(left, Truth):
            return right if left.value else TRUE
        return TRUE if right == TRUE else Implies(left, right)
    if isinstance(left, Truth):
        left, right = right, left
    if isinstance(right, Truth):
        return left if right.value == isinstance(node, Iff) else negation(left)
    return type(node)(left, right)


def _instances(node: Forall | Exists | Aggregate, signature: Signature) -> Iterator[tuple[list[Expr], Expr]]:
    """The body for each value of the variables, after the conditions under which that value is not a repeat."""
    first, rest = node.binders[0], node.binders[1:]
    if isinstance(first.domain, tuple):
        terms = list(dict.fromkeys(first.domain))
    else:
        terms = list(map(term_of, limited(members_of(first.domain, signature) or ())))
    differ = all(isinstance(t, Num) for t in terms) or all(
        isinstance(t, App) and t.name in signature.members and not t.args for t in terms
    )
    for number, term in enumerate(terms):
        new: list[Expr] = [] if differ else [Compare("!=", term, earlier) for earlier in terms[:number]]
        inner = substitute(rebind(node, rest, node.body) if rest else node.body, {first.name: term})
        if rest and isinstance(inner, Forall | Exists | Aggregate):
            yield from ((new + more, body) for more, body in _instances(inner, signature))
        else:
            yield new, inner


def limited(members: Sequence[Individual]) -> Sequence[Individual]:
    if len(members) > MAX_INSTANCES:
        raise LimitReached(f"a sort has more members than the {MAX_INSTANCES:,} that can be gone through one by one")
    return members


def unfold(node: Forall | Exists | Aggregate, signature: Signature) -> Expr:
    """The same without its binders."""
    found = list(_instances(node, signature))
    if not isinstance(node, Aggregate):
        return (conjunction if isinstance(node, Forall) else disjunction)(body for _, body in found)
    if node.kind == "count":
        return Count(tuple(conjunction([*new, body]) for new, body in found))
    if node.kind == "sum":
        parts = tuple(If(conjunction(new), body, ZERO) if new else body for new, body in found)
        return Op("+", parts) if len(parts) > 1 else parts[0] if parts else ZERO
    if not any(new for new, _ in found):
        return Distinct(tuple(body for _, body in found))
    pairs = combinations(found, 2)
    return conjunction(Implies(conjunction([*a, *b]), Compare("!=", one, other)) for (a, one), (b, other) in pairs)


class Guards:
    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        sorts = signature.sorts
        self.positions = {
            name: Num(sorts[s].names.index(name) + 1) for name, s in signature.members.items() if sorts[s].names
        }
        self.whole = {name for name, sort in sorts.items() if name in (sort.root, "Real") and name != "Int"}

    def formula(self, node: Expr, scope: Scope) -> Expr:
        guards: list[Expr] = []
        match node:
            case App():
                atom = self._apply(node, scope, guards)
            case Not():
                body = self.formula(node.body, scope)
                return node if body is node.body else negation(body)
            case And():
                return all_of([self.formula(part, scope) for part in node.parts])
            case Or():
                return any_of([self.formula(part, scope) for part in node.parts])
            case Implies() | Iff() | Xor():
                return connect(node, self.formula(node.left, scope), self.formula(node.right, scope))
            case Compare():
                atom = self._compare(node.op, self.term(node.left, scope, guards), self.term(node.right, scope, guards))
            case Forall() | Exists():
                return self._quantified(node, scope)
            case In():
                domain = node.domain
                if isinstance(domain, tuple):
                    domain = tuple(self.term(term, scope, guards) for term in domain)
                atom = self._within(self.term(node.term, scope, guards), domain, scope)
            case Distinct():
                terms = tuple(self.term(part, scope, guards) for part in node.parts)
                atom = Distinct(terms)
                if len(terms) < 2 or all(self._fixed(term) is not None for term in terms):
                    atom = Truth(len(set(terms)) == len(terms))
            case Aggregate():
                atom = self._aggregate(node, scope, guards)
            case _:
                return node
        return all_of([*dict.fromkeys(guards), atom]) if guards else atom

    def term(self, node: Expr, scope: Scope, guards: list[Expr]) -> Expr:
        """Appends to `guards` what must hold for the term to have a value."""
        match node:
            case App():
                return self._apply(node, scope, guards) if node.args else self.positions.get(node.name, node)
            case Op():
                return self._calculate(
                    node.op, tuple(self.term(arg, scope, guards) for arg in node.args), scope, guards
                )
            case If():
                condition = self.formula(node.condition, scope)
                if isinstance(condition, Truth):
                    return self.term(node.then if condition.value else node.otherwise, scope, guards)
                branches = []
                for branch, other in ((node.then, negation(condition)), (node.otherwise, condition)):
                    own: list[Expr] = []
                    branches.append(self.term(branch, scope, own))
                    guards.append(any_of([other, all_of(own)]))
                return If(condition, *branches)
            case Count():
                parts = tuple(self.formula(part, scope) for part in node.parts)
                return Num(parts.count(TRUE)) if all(isinstance(part, Truth) for part in parts) else Count(parts)
            case Aggregate():
                return self._aggregate(node, scope, guards)
        return node

    def ground(self, formula: Expr) -> Expr:
        """With every sum and every `forall` over a small finite domain written out."""

        def write_out(node: Expr) -> Expr:
            if isinstance(node, Forall | Aggregate):
                sizes = [len(members_of(binder.domain, self.signature) or ()) for binder in node.binders]
                return write_out(unfold(node, self.signature)) if 0 < math.prod(sizes) <= MOST_WRITTEN_OUT else node
            return rebuild(node, write_out)

        binds = any(isinstance(node, Forall | Aggregate) for node in walk(formula))
        return self.formula(write_out(formula), {}) if binds else formula

    def _fixed(self, term: Expr) -> Individual | None:
        if isinstance(term, Num):
            return term.value
        return term.name if isinstance(term, App) and not term.args and term.name in self.signature.members else None

    def _compare(self, op: Comparison, left: Expr, right: Expr) -> Expr:
        if (a := self._fixed(left)) is not None and (b := self._fixed(right)) is not None:
            return Truth(COMPARISONS[op](a, b))
        return Compare(op, left, right)

    def _within(self, term: Expr, domain: Domain, scope: Scope) -> Expr:
        value = self._fixed(term)
        if isinstance(domain, tuple):
            if term in domain or not domain or (value is not None and None not in map(self._fixed, domain)):
                return Truth(term in domain)
            return In(term, domain)
        sort = domain_sort(domain, self.signature, scope)
        if value is not None:
            return Truth(contains(sort, value))
        return TRUE if includes(sort, sort_of(term, self.signature, scope)) else In(term, domain)

    def _apply(self, node: App, scope: Scope, guards: list[Expr]) -> Expr:
        args, changed = [], False
        for written, sort in zip(node.args, self.signature.symbols[node.name, len(node.args)].arguments, strict=True):
            argument = self.term(written, scope, guards)
            if sort not in self.whole and (guard := self._within(argument, sort, scope)) != TRUE:
                guards.append(guard)
            args.append(argument)
            changed = changed or argument is not written
        return App(node.name, tuple(args), node.at) if changed else node

    def _calculate(self, op: str, args: tuple[Expr, ...], scope: Scope, guards: list[Expr]) -> Expr:
        if op in ("/", "mod"):
            guards.append(self._compare("!=", args[1], ZERO))
        elif op == "**":
            base, power = args
            guards.append(any_of([self._compare("!=", base, ZERO), self._compare(">", power, ZERO)]))
            guards.append(any_of([self._compare(">=", base, ZERO), self._within(power, "Int", scope)]))
        numbers = [argument.value for argument in args if isinstance(argument, Num)]
        if len(numbers) == len(args):
            with suppress(ZeroDivisionError, Irrational):
                return Num(calculate(op, numbers))
        return Op(op, args)

    def _binders(self, node: Forall | Exists | Aggregate) -> tuple[Binder, ...] | None:
        """None if a set is empty, or holds a term whose value is not known."""
        binders = []
        for binder in node.binders:
            if isinstance(binder.domain, tuple):
                terms = [
                    self.positions.get(t.name, t) if isinstance(t, App) and not t.args else t for t in binder.domain
                ]
                repeats_matter = isinstance(node, Aggregate)  # two names may be one thing
                if not terms or not all(
                    self._fixed(t) is not None or (self._named(t) and not repeats_matter) for t in terms
                ):
                    return None
                binder = Binder(binder.name, tuple(dict.fromkeys(terms)))
            binders.append(binder)
        return tuple(binders)

    def _named(self, term: Expr) -> bool:
        if not isinstance(term, App) or term.args:
            return False
        sort = sort_of(term, self.signature, {})
        return sort.members is None and not sort.numeric

    def _quantified(self, node: Forall | Exists, scope: Scope) -> Expr:
        kind, binders = type(node), self._binders(node)
        if binders is not None:
            body = self.formula(node.body, enter(scope, binders, self.signature))
            return kind(binders, body)
        if len(node.binders) > 1:
            return self.formula(kind(node.binders[:1], kind(node.binders[1:], node.body)), scope)
        return self.formula(unfold(node, self.signature), scope)

    def _aggregate(self, node: Aggregate, scope: Scope, guards: list[Expr]) -> Expr:
        binders = self._binders(node)
        if binders is None:
            unfolded = unfold(node, self.signature)
            return self.formula(unfolded, scope) if node.kind == "distinct" else self.term(unfolded, scope, guards)
        inner = enter(scope, binders, self.signature)
        if node.kind == "count":
            return Aggregate("count", binders, self.formula(node.body, inner))
        own: list[Expr] = []
        body = self.term(node.body, inner, own)
        if (guard := all_of(own)) != TRUE:
            guards.append(Forall(binders, guard))
        return Aggregate(node.kind, binders, body)
