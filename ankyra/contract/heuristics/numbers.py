"""Check 3: which numbers of a formula the text has to supply."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Set
from fractions import Fraction

from ankyra.contract.heuristics.claims import magnitude
from ankyra.language.formulas import (
    Aggregate,
    App,
    Compare,
    Count,
    Domain,
    Exists,
    Expr,
    Forall,
    If,
    In,
    Modal,
    Num,
    Number,
    Op,
    Var,
    children,
)
from ankyra.language.sorts import members_of
from ankyra.language.theory import Signature


class Positions:
    """The ranges that count a text's items. Their members need not be written: "last" is one, and so is "Friday"."""

    def __init__(self, signature: Signature, sizes: Set[Number]) -> None:
        self.signature, self.sizes = signature, sizes

    def last(self, domain: Domain | None) -> int:
        """The last position, if the domain is such a range; else 0."""
        if isinstance(domain, str):
            sort = self.signature.sorts.get(domain)
            if sort and sort.names:
                return len(sort.names)
            members = sort.members if sort and sort.numeric else None
            if isinstance(members, tuple) and set(members) == set(range(1, len(members) + 1)):
                members = range(1, len(members) + 1)
            return self.last(members) if isinstance(members, range) else 0
        if not isinstance(domain, range) or domain.start not in (0, 1):
            return 0
        return domain[-1] if {domain[-1], domain.stop - domain.start} & self.sizes else 0

    def missing(self, formula: Expr, written: Collection[Number], *, asked: bool = False) -> list[Number]:
        """The formula's numbers that are neither written nor exempt. What is asked may also count the items."""
        search = _Search(self, {0, 1, *written}, asked)
        return list(dict.fromkeys(search.missing(formula, {}, 0)))


class _Search:
    def __init__(self, positions: Positions, written: set[Number], asked: bool) -> None:
        self.positions, self.written, self.asked = positions, written, asked
        self.signature = positions.signature

    def missing(self, node: Expr, scope: Mapping[str, int], last: int) -> Iterator[Number]:
        """Where the node stands for a position or a distance, `last` is the greatest that it can be."""
        match node:
            case Num(value):
                if magnitude(value) not in self.written and not (value.denominator == 1 and magnitude(value) <= last):
                    yield magnitude(value)
                return
            case Op("/", (above, Num(below))) if below:
                quotient = abs(Fraction(above.value if isinstance(above, Num) else 1) / below)
                if quotient in self.written - {1}:  # 3/4 for "75%", and x / 4 for "25%"
                    yield from () if isinstance(above, Num) else self.missing(above, scope, 0)
                    return
            case App() if symbol := self.signature.symbols.get((node.name, len(node.args))):
                for argument, sort in zip(node.args, symbol.arguments, strict=True):
                    yield from self.missing(argument, scope, self.positions.last(sort))
                return
            case Compare() | In():
                last = max(self.last(child, scope) for child in children(node))
                if isinstance(node, In):
                    yield from self.ends(node.domain, last)
            case Forall() | Exists() | Aggregate():
                # A variable over part of a counting range, such as 2..5, stands for positions too.
                widest = max(map(self.positions.last, self.signature.sorts))
                scope = dict(scope)
                for binder in node.binders:
                    scope[binder.name] = self.bound(binder.domain, widest)
                    yield from self.ends(binder.domain, scope[binder.name])
                    for term in binder.domain if isinstance(binder.domain, tuple) else ():
                        yield from self.missing(term, scope, widest)
                yield from self.missing(node.body, scope, 0)
                return
        for child in children(node):
            yield from self.missing(child, scope, last if isinstance(node, Compare | In | Op | If | Modal) else 0)

    def bound(self, domain: Domain | None, widest: int) -> int:
        inline = members_of(domain, self.signature) if isinstance(domain, range | tuple) else None
        within = inline and all(isinstance(end, int) and 0 <= end <= widest for end in (inline[0], inline[-1]))
        return self.positions.last(domain) or (widest if within else 0)

    def ends(self, domain: Domain | None, last: int) -> Iterator[Number]:
        for end in (domain[0], domain[-1]) if isinstance(domain, range) else ():
            yield from self.missing(Num(end), {}, last)

    def last(self, term: Expr, scope: Mapping[str, int]) -> int:
        match term:
            case Var():
                return scope.get(term.name, 0)
            case App():
                symbol = self.signature.symbols.get((term.name, len(term.args)))
                return self.positions.last(symbol.result if symbol else self.signature.members.get(term.name))
            case Count() if self.asked:
                return len(term.parts)
            case Aggregate("count") if self.asked:
                size = 1
                for binder in term.binders:
                    members = members_of(binder.domain, self.signature) or ()
                    size *= members.stop - members.start if isinstance(members, range) else len(members)
                return size
            case Op() | If() | Modal():
                return max(self.last(child, scope) for child in children(term))
        return 0
