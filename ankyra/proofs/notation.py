"""Writing guarded formulas as the theory's author would."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from itertools import count

from ankyra.language.formulas import Aggregate, App, Binder, Compare, Exists, Expr, Forall, In, Num, rebind, rebuild
from ankyra.language.guards import Guards
from ankyra.language.horn import UNNAMED
from ankyra.language.printer import show
from ankyra.language.sorts import Scope, enter, name_of, sort_of, term_of
from ankyra.language.theory import Signature, Sort, Symbol


class Notation:
    """Also names the individuals that a proof speaks of and the theory does not. `signature` includes them."""

    def __init__(self, signature: Signature) -> None:
        self.signature, self._shared = signature, True
        self._ordered = any(sort.names for sort in signature.sorts.values())
        self._unnamed: dict[str, App] = {}
        self._guards: Guards | None = None

    @property
    def guards(self) -> Guards:
        if not self._guards or self._guards.signature is not self.signature:
            self._guards = Guards(self.signature)
        return self._guards

    def unused_name(self, sort: str, taken: Container[object] = ()) -> str:
        names = (f"{sort.lower()}{number}" for number in count(1))
        symbols, members = self.signature.symbols, self.signature.members
        return next(name for name in names if (name, 0) not in symbols and name not in members and name not in taken)

    def fresh(self, sort: str) -> App:
        if self._shared:
            self.signature, self._shared = replace(self.signature, symbols=dict(self.signature.symbols)), False
        name = self.unused_name(sort)
        self.signature.symbols[name, 0] = Symbol(name, (), sort)
        return App(name)

    def familiar(self, node: Expr, scope: Scope | None = None) -> Expr:
        """With names for positions in ordered sorts, and without `: Thing`."""
        inner = scope or {}
        match node:
            case App(name, ()) if name.startswith(UNNAMED):
                if name not in self._unnamed:
                    self._unnamed[name] = self.fresh(name.removeprefix(UNNAMED))
                return self._unnamed[name]
            case App(name, args) if args and self._ordered:
                sorts = (self.signature.sorts[sort] for sort in self.signature.symbols[name, len(args)].arguments)
                return App(name, tuple(self.member(arg, sort, inner) for arg, sort in zip(args, sorts, strict=True)))
            case Compare(op, left, right) if self._ordered:
                sorts = (sort_of(side, self.signature, inner) for side in (right, left))
                return Compare(
                    op, *(self.member(side, sort, inner) for side, sort in zip((left, right), sorts, strict=True))
                )
            case In(term, tuple() as members) if self._ordered:
                sort = sort_of(term, self.signature, inner)
                return In(self.familiar(term, inner), tuple(self.member(member, sort, inner) for member in members))
            case Forall() | Exists() | Aggregate():
                binders = tuple(Binder(b.name) if b.domain == "Thing" else b for b in node.binders)
                return rebind(node, binders, self.familiar(node.body, enter(inner, node.binders, self.signature)))
        return rebuild(node, lambda child: self.familiar(child, inner))

    def member(self, term: Expr, sort: Sort, scope: Scope) -> Expr:
        return term_of(name_of(term.value, sort)) if isinstance(term, Num) else self.familiar(term, scope)

    def show(self, node: Expr) -> str:
        return show(self.familiar(node))
