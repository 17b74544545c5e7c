"""Check 5: what definitions and sorts may bring in without a statement."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from graphlib import TopologicalSorter

from ankyra.contract.admission import Admission
from ankyra.contract.heuristics import Enumerations, computes
from ankyra.contract.heuristics.claims import names_in, signed_atoms
from ankyra.contract.source import Place
from ankyra.language.formulas import Aggregate, App, Compare, Exists, Expr, Forall, In, Modal, Num, Op, walk
from ankyra.language.theory import BOOL, Definition, SortDeclaration, Statement, Theory
from ankyra.result import Gap


class Doors:
    def __init__(self, theory: Theory, text: Enumerations, admission: Admission) -> None:
        self.theory, self.text, self.admission = theory, text, admission
        self.definitions = {(d.name, len(d.parameters)): d for d in theory.definitions}

    def definitions_in_order(self) -> Iterable[Definition]:
        """Each after those that it uses."""
        return TopologicalSorter({d: self.definitions_used([d.body]) for d in self.theory.definitions}).static_order()

    def definitions_used(self, written: Iterable[Expr]) -> list[Definition]:
        """Directly, or through other definitions."""
        used: dict[Definition, None] = {}
        waiting = list(written) if self.definitions else []
        while waiting:
            for node in walk(waiting.pop()):
                definition = self.definitions.get((node.name, len(node.args))) if isinstance(node, App) else None
                if definition and definition not in used:
                    used[definition] = None
                    waiting.append(definition.body)
        return list(used)

    def close(self, cited: Mapping[Statement, Place], quoted_sorts: Mapping[SortDeclaration, Place]) -> None:
        theory, admission = self.theory, self.admission
        vouched = {d for s in theory.statements if s in cited for d in self._vouched(s, cited[s])}
        stated = [s.formula for s in theory.statements if s not in admission.rejected]
        ranges = [sort for sort in theory.sorts if self._has_foreign_numbers(sort) or self._fixes_a_value(sort)]
        orders = [
            sort
            for sort in theory.sorts
            if sort.ordered and not self.text.gives_order(_names(sort), quoted_sorts.get(sort))
        ]
        used = self._sorts_used(stated) if ranges else set()
        compared = self._sorts_compared(stated) if orders else set()
        for question in theory.questions:
            known = vouched | {d for s in question.given if s in cited for d in self._vouched(s, cited[s])}
            asked = [*question.formulas, *(s.formula for s in question.given if s not in admission.rejected)]
            here, compared_here = used | self._sorts_used(asked), compared | self._sorts_compared(asked)
            grounds: list[Definition | SortDeclaration] = [
                *(
                    d
                    for d in self.definitions_used(question.written)
                    if d not in known and d not in admission.citations
                ),
                *(sort for sort in ranges if sort.name in here),
                *(sort for sort in orders if _names(sort)[0] in compared_here),
            ]
            if grounds:
                admission.rests_on[question] = grounds
                admission.hypotheses.update(ground for ground in grounds if ground not in admission.rejected)
        admission.hypotheses.update(ranges)
        admission.gaps += self._unnamed(cited)

    def _unnamed(self, cited: Iterable[Statement]) -> Iterator[Gap]:
        """The members of enumerations, and the individuals in cited statements, that the text has no word for."""
        signature = self.theory.signature
        sorts = dict(signature.members)
        for name in names_in(*(statement.formula for statement in cited)):
            symbol = signature.symbols.get((name, 0))
            if symbol and symbol.result != BOOL and signature.sorts[symbol.result].members is None:
                sorts |= {} if signature.sorts[symbol.result].numeric else {name: symbol.result}
        for name, sort in sorts.items():
            if not self.text.names(name):
                yield Gap("unnamed_member", f"the text does not name `{name}`, a member of `{sort}`")

    def _vouched(self, statement: Statement, place: Place) -> Iterator[Definition]:
        """The definitions that a cited statement ties to the text. Merely using one is not enough."""
        atoms = set(signed_atoms(statement.written)) if self.definitions else set()
        idle = {atom.name for atom, sign in atoms if (atom, not sign) in atoms and sign is not None}
        for node in walk(statement.written) if self.definitions else ():
            definition = self.definitions.get((node.name, len(node.args))) if isinstance(node, App) else None
            if definition and (self.text.names(definition.name, place) or self._abbreviates(definition, idle)):
                yield from self.definitions_used([node])

    def _abbreviates(self, definition: Definition, idle: set[str]) -> bool:
        """Whether it is a name of the reader's own for some arithmetic, and not a concept that is asked about."""
        bodies = [definition.body, *(inner.body for inner in self.definitions_used([definition.body]))]
        arithmetic = computes(bodies, self.theory.signature) or all(isinstance(body, Num | Op) for body in bodies)
        return arithmetic and definition.name not in idle and not self.text.only_asked(definition.name)

    def _fixes_a_value(self, declaration: SortDeclaration) -> bool:
        """A function into a sort of one member has its value with no statement."""
        signature = self.theory.signature
        members = signature.sorts[declaration.name].members
        single = bool(members and not members[1:])
        return single and any(symbol.result == declaration.name for symbol in signature.symbols.values())

    def _has_foreign_numbers(self, declaration: SortDeclaration) -> bool:
        sort = self.theory.signature.sorts[declaration.name]
        return sort.numeric and not sort.names and not self.text.gives_numbers(sort)

    def _sorts_used(self, formulas: Iterable[Expr]) -> set[str]:
        used: set[object] = set()
        for node in (node for formula in formulas for node in walk(formula)):
            match node:
                case App() if symbol := self.theory.signature.symbols.get((node.name, len(node.args))):
                    used.update(symbol.arguments, [symbol.result])
                case App() if node.name in self.theory.signature.members:
                    used.add(self.theory.signature.members[node.name])
                case Forall() | Exists() | Aggregate():
                    used.update(binder.domain for binder in node.binders)
                case In():
                    used.add(node.domain)
        return {name for name in used if isinstance(name, str)}

    def _sorts_compared(self, formulas: Iterable[Expr]) -> set[str]:
        """The members of the ordered sorts in those formulas that could depend on an order."""
        sorts = self.theory.signature.sorts
        ordering = (formula for formula in formulas if any(map(_orders, walk(formula))))
        return {name for sort in self._sorts_used(ordering) if sort in sorts for name in sorts[sort].names}


def _orders(node: Expr) -> bool:
    match node:
        case Compare():
            return node.op not in ("=", "!=")
        case Modal() | Aggregate():
            return node.kind in ("lowest", "highest", "sum")
        case In():
            return isinstance(node.domain, range)
    return isinstance(node, Op | Num)


def _names(sort: SortDeclaration) -> list[str]:
    return [member.name for member in sort.domain if isinstance(member, App)] if isinstance(sort.domain, tuple) else []
