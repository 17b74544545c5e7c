"""Sort inference: uses that must agree are merged, and each class of uses gets one sort."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ankyra.errors import TheoryError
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
    Modal,
    Not,
    Num,
    Op,
    Or,
    Truth,
    Var,
    Xor,
    rebind,
    rebuild,
    walk,
)
from ankyra.language.printer import show
from ankyra.language.sorts import includes
from ankyra.language.theory import BOOL, IS_A, Key, Signature, Sort, Symbol
from ankyra.language.tokens import Tokens

_NUMBER = "a number"


@dataclass(slots=True, eq=False)
class _Slot:
    """The sort of something, as far as it is known."""

    kind: str | None = None  # a root sort, or _NUMBER
    why: Expr | int = -1  # the use or declaration that fixed the kind
    order: tuple[str, ...] = ()  # the names of the ordered sort that it has met
    counted: bool = False  # it has met a plain number
    parent: _Slot | None = None
    passed_as: list[str] = field(default_factory=list)  # declared sorts of the arguments that it has filled

    def find(self) -> _Slot:
        slot = self
        while slot.parent:
            slot.parent = slot.parent.parent or slot.parent
            slot = slot.parent
        return slot


@dataclass(slots=True)
class _Inferred:
    first: App
    arguments: list[_Slot]
    result: _Slot | None  # None for a predicate
    equated: bool = False  # a statement says that it equals something


class Inference:
    """Call `formula` or `term` on everything, then `finish`, then `fill` on the same formulas in the same order."""

    def __init__(self, signature: Signature, declared_at: dict[Key, int], tokens: Tokens) -> None:
        self.signature, self.declared_at, self.tokens = signature, declared_at, tokens
        self.inferred: dict[Key, _Inferred] = {}
        self.scope: dict[str, _Slot] = {}
        self.variables: list[_Slot] = []  # of binders with no domain, in reading order
        self.aggregated: list[tuple[Binder, _Slot, int]] = []
        self.asserted = True  # false inside a question, a negation or a condition
        self.line = 0  # the place of last resort
        self._domains: Iterator[str] = iter(())

    def _at(self, place: Expr | int) -> int:
        if isinstance(place, int):
            return place
        return next((node.at for node in walk(place) if isinstance(node, App) and node.at >= 0), self.line)

    def _error(self, node: Expr, cause: str) -> TheoryError:
        return self.tokens.error(self._at(node), f"`{show(node)[:80]}` {cause}")

    def _of_sort(self, name: str, why: Expr | int) -> _Slot:
        sort = self.signature.sorts.get(name)
        if sort is None:
            raise self.tokens.error(self.line, f"the sort `{name}` is not declared")
        return _Slot(_NUMBER if sort.numeric else sort.root, why, sort.names, sort.numeric and not sort.names)

    def _number(self, node: Expr) -> _Slot:
        return _Slot(_NUMBER, self.line if isinstance(node, Num) else node, counted=True)

    def _unify(self, node: Expr, found: _Slot, wanted: _Slot) -> None:
        found, wanted = found.find(), wanted.find()
        if found is wanted:
            return
        if found.kind and wanted.kind:
            two_orders = found.order and wanted.order and found.order != wanted.order
            if found.kind != wanted.kind or two_orders:
                has, needs = (
                    f"{self._name(slot)} (see {self.tokens.where(self._at(slot.why))})" for slot in (found, wanted)
                )
                raise self._error(node, f"is {has}, but stands where {needs} is needed")
        if not wanted.kind:
            wanted.kind, wanted.why = found.kind, found.why
        wanted.order, wanted.counted = wanted.order or found.order, wanted.counted or found.counted
        found.parent = wanted

    def _name(self, slot: _Slot) -> str:
        if slot.order:
            return f"a member of {self.signature.members[slot.order[0]]}"
        return _NUMBER if slot.kind == _NUMBER else f"a member of {slot.kind}"

    def _root(self, slot: _Slot) -> str:
        slot = slot.find()
        if slot.kind != _NUMBER:
            return slot.kind or "Thing"
        return self.signature.members[slot.order[0]] if slot.order and not slot.counted else "Real"

    def formula(self, node: Expr) -> None:
        match node:
            case App():
                self._apply(node, predicate=True)
            case Not() | Modal("must" | "could" | "replaces"):
                self._mentioned(node.body)
            case And() | Or():
                for part in node.parts:
                    self.formula(part)
            case Implies():
                self._mentioned(node.left)
                self.formula(node.right)
            case Iff() | Xor():
                self.formula(node.left)
                self.formula(node.right)
            case Forall() | Exists():
                outer = self._bind(node)
                self.formula(node.body)
                self.scope = outer
            case Compare():
                left = self.term(node.left)
                if isinstance(node.right, Num):  # a number has no place of its own to blame
                    self._unify(node.left, left, self._number(node))
                else:
                    self._unify(node.right, self.term(node.right), left)
                if node.op == "=":
                    self._equate(node.left)
                    if isinstance(node.left, App) and node.left.name in self.signature.members:
                        self._equate(node.right)
                elif node.op != "!=":
                    self._unify(node.left, left, _Slot(_NUMBER, node))
            case In():
                self._unify(node.term, self.term(node.term), self._domain(node.domain, node))
                if isinstance(node.domain, tuple):
                    self._equate(node.term)
            case Distinct():
                self._alike(node.parts)
            case Aggregate("distinct"):
                outer = self._bind(node)
                self.term(node.body)
                self.scope = outer
            case Truth():
                pass
            case _:
                raise self._error(node, "is a term, but stands where a formula is needed")

    def term(self, node: Expr) -> _Slot:
        match node:
            case App():
                slot = self._apply(node, predicate=False)
                assert slot
                return slot
            case Var():
                return self.scope[node.name]
            case Num():
                pass
            case Op("min" | "max"):
                slot = self._alike(node.args)
                self._unify(node, slot, _Slot(_NUMBER, node))
                return slot
            case Op():
                for argument in node.args:
                    self._unify(argument, self.term(argument), _Slot(_NUMBER, node))
            case If():
                self.formula(node.condition)
                return self._alike((node.then, node.otherwise))
            case Count():
                for part in node.parts:
                    self.formula(part)
            case Aggregate("count" | "sum"):
                outer = self._bind(node)
                if node.kind == "count":
                    self.formula(node.body)
                else:
                    self._unify(node.body, self.term(node.body), self._number(node))
                self.scope = outer
            case Modal("lowest" | "highest"):
                slot = self.term(node.body)
                self._unify(node.body, slot, _Slot(_NUMBER, node))
                return slot
            case _:
                raise self._error(node, "is a formula, but stands where a term is needed (`<->` compares formulas)")
        return self._number(node)

    def _mentioned(self, node: Expr) -> None:
        asserted, self.asserted = self.asserted, False
        self.formula(node)
        self.asserted = asserted

    def _alike(self, terms: tuple[Expr, ...]) -> _Slot:
        slot = _Slot()
        for term in terms:
            self._unify(term, self.term(term), slot)
        return slot

    def _equate(self, node: Expr) -> None:
        if self.asserted and isinstance(node, App) and (symbol := self.inferred.get((node.name, len(node.args)))):
            symbol.equated = True

    def _domain(self, domain: Domain, node: Expr) -> _Slot:
        if isinstance(domain, str):
            return self._of_sort(domain, node)
        return self._number(node) if isinstance(domain, range) else self._alike(domain)

    def _bind(self, node: Forall | Exists | Aggregate) -> dict[str, _Slot]:
        """Brings the variables into scope, and returns the scope outside."""
        outer, self.scope = self.scope, dict(self.scope)
        for binder in node.binders:
            if binder.domain is None:
                slot = _Slot()
                self.variables.append(slot)
            else:
                slot = self._domain(binder.domain, node)
            if isinstance(node, Aggregate):
                self.aggregated.append((binder, slot, self.line))
            self.scope[binder.name] = slot
        return outer

    def _apply(self, node: App, predicate: bool) -> _Slot | None:
        key = node.name, len(node.args)
        inferred = self.inferred.get(key)
        if inferred is None:
            if not node.args and (home := self.signature.members.get(node.name)):
                if predicate:
                    raise self._error(node, f"is a member of {home}, but stands where a formula is needed")
                return self._of_sort(home, node)
            if symbol := self.signature.symbols.get(key):
                return self._apply_declared(node, symbol, predicate)
            slots = [_Slot()] * 2 if key == IS_A else [_Slot() for _ in node.args]
            inferred = self.inferred[key] = _Inferred(node, slots, None if predicate else _Slot())
        elif predicate != (inferred.result is None):
            raise self._mixed_use(node, predicate, inferred.first)
        for argument, slot in zip(node.args, inferred.arguments, strict=True):
            self._unify(argument, self.term(argument), slot)
        return inferred.result

    def _apply_declared(self, node: App, symbol: Symbol, predicate: bool) -> _Slot | None:
        at = self.declared_at[node.name, len(node.args)]
        if predicate != (symbol.result == BOOL):
            raise self._mixed_use(node, predicate, at)
        for argument, sort in zip(node.args, symbol.arguments, strict=True):
            slot = self.term(argument)
            slot.passed_as.append(sort)
            self._unify(argument, slot, self._of_sort(sort, at))
        return None if predicate else self._of_sort(symbol.result, at)

    def _mixed_use(self, node: App, predicate: bool, other: Expr | int) -> TheoryError:
        here, there = ("formula", "term") if predicate else ("term", "formula")
        return self._error(
            node, f"is a {here} here, but `{node.name}` is a {there} at {self.tokens.where(self._at(other))}"
        )

    def _sort(self, slot: _Slot) -> Sort:
        """The widest declared sort that it is passed as, if one holds the others; else the widest of its kind."""
        sorts = self.signature.sorts
        wanted = [sorts[name] for name in dict.fromkeys(slot.passed_as)]
        widest = (sort for sort in wanted if all(includes(sort, other) for other in wanted))
        return next(widest, None) or sorts[self._root(slot)]

    def finish(self) -> None:
        """Adds the inferred symbols to the signature."""
        for key, symbol in self.inferred.items():
            # The widest sort, so that no use of a name, in a question or a dropped line, can narrow its values.
            result = self.signature.sorts[self._root(symbol.result)] if symbol.result else None
            # A slip in a member's name would otherwise stand for some other member.
            if result and not key[1] and not symbol.equated and (result.names or _enumerated(result)):
                cause = f"is not a member of {result.name}; for an unknown one, write `fun {key[0]}: {result.name}`"
                raise self._error(symbol.first, cause)
            arguments = tuple(map(self._root, symbol.arguments))
            self.signature.symbols[key] = Symbol(key[0], arguments, result.name if result else BOOL)
        for binder, slot, line in self.aggregated:
            domain = self._sort(slot).name if binder.domain is None else binder.domain
            if isinstance(domain, str) and self.signature.sorts[domain].members is None:
                cause = f"`count`, `sum` and `distinct` need a finite sort, but `{binder.name}` ranges over {domain}"
                raise self.tokens.error(line, cause)
        self._domains = (self._sort(slot).name for slot in self.variables)

    def fill(self, node: Expr) -> Expr:
        """The formula with a domain on every binder."""
        if not isinstance(node, Forall | Exists | Aggregate):
            return rebuild(node, self.fill)
        binders = []
        for binder in node.binders:
            domain = next(self._domains) if binder.domain is None else binder.domain
            binders.append(Binder(binder.name, tuple(map(self.fill, domain)) if isinstance(domain, tuple) else domain))
        return rebind(node, tuple(binders), self.fill(node.body))


def _enumerated(sort: Sort) -> bool:
    return sort.members is not None and not sort.numeric
