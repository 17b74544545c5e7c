"""Classical answers by going through every model. It shares only the parser with the product."""

import math
import operator
from fractions import Fraction
from itertools import product

from ankyra.language import formulas as f

COMPARE = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Undefined(Exception):
    pass


def power(base, exponent):
    if exponent != int(exponent):
        raise NotImplementedError
    if base == 0 and exponent <= 0:
        raise Undefined
    return Fraction(base) ** int(exponent)


OPERATORS = {
    "+": lambda *args: sum(args),
    "*": lambda *args: math.prod(args),
    "-": operator.neg,
    "/": lambda a, b: Fraction(a) / b,
    "mod": lambda a, b: a - b * math.floor(Fraction(a) / b),
    "**": power,
    "abs": abs,
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda a: int(math.copysign(1, a)) * math.floor(abs(a) + Fraction(1, 2)),
}


class Model:
    def __init__(self, signature, things, cells):
        self.signature, self.things, self.cells = signature, things, cells

    def domain(self, domain, bound):
        if isinstance(domain, tuple):
            return list(dict.fromkeys(self.value(term, bound) for term in domain))
        return domain if isinstance(domain, range) else self.signature.sorts[domain].members or self.things

    def each(self, node, bound):
        for values in product(*(self.domain(binder.domain, bound) for binder in node.binders)):
            yield {**bound, **{binder.name: value for binder, value in zip(node.binders, values, strict=True)}}

    def holds(self, node, bound, peers=None):
        def holds(inner, bound=bound):
            return self.holds(inner, bound, peers)

        match node:
            case f.Truth(value):
                return value
            case f.Not(body):
                return not holds(body)
            case f.And(parts):
                return all(map(holds, parts))
            case f.Or(parts):
                return any(map(holds, parts))
            case f.Implies(left, right):
                return not holds(left) or holds(right)
            case f.Iff(left, right):
                return holds(left) == holds(right)
            case f.Xor(left, right):
                return holds(left) != holds(right)
            case f.Forall():
                return all(holds(node.body, inner) for inner in self.each(node, bound))
            case f.Exists():
                return any(holds(node.body, inner) for inner in self.each(node, bound))
            case f.Modal(kind, body):
                return (all if kind == "must" else any)(peer.holds(body, bound, peers) for peer in peers)
        try:
            match node:
                case f.Compare(op, left, right):
                    return COMPARE[op](self.value(left, bound, peers), self.value(right, bound, peers))
                case f.In(term, domain):
                    return self.value(term, bound, peers) in list(self.domain(domain, bound))
                case f.Distinct(parts):
                    return len({self.value(part, bound, peers) for part in parts}) == len(parts)
                case f.Aggregate():
                    values = [self.value(node.body, inner, peers) for inner in self.each(node, bound)]
                    return len(set(values)) == len(values)
            return self.value(node, bound, peers)
        except Undefined:
            return False

    def value(self, node, bound, peers=None):
        match node:
            case f.Num(value):
                return value
            case f.Var(name):
                return bound[name]
            case f.App(name, ()) if name in self.signature.members:
                names = self.signature.sorts[self.signature.members[name]].names
                return names.index(name) + 1 if names else name
            case f.App(name, args):
                cell = name, tuple(self.value(argument, bound, peers) for argument in args)
                if cell not in self.cells:
                    raise Undefined
                return self.cells[cell]
            case f.Op(op, args):
                try:
                    return OPERATORS[op](*(self.value(argument, bound, peers) for argument in args))
                except ZeroDivisionError:
                    raise Undefined from None
            case f.If(condition, then, otherwise):
                return self.value(then if self.holds(condition, bound, peers) else otherwise, bound, peers)
            case f.Count(parts):
                return sum(self.holds(part, bound, peers) for part in parts)
            case f.Aggregate(kind):
                get = self.holds if kind == "count" else self.value
                return sum(get(node.body, inner, peers) for inner in self.each(node, bound))
            case f.Modal(kind, body):
                if not (values := {peer.maybe(body, bound, peers) for peer in peers} - {None}):
                    raise Undefined
                return min(values) if kind == "lowest" else max(values)
        raise TypeError(node)

    def maybe(self, term, bound, peers):
        try:
            return self.value(term, bound, peers)
        except Undefined:
            return None


def interpretations(signature, things=(), numbers=()):
    """Every model over these things; `numbers` stand in for the reals."""

    def members(sort):
        return (
            (False, True)
            if sort == "Bool"
            else signature.sorts[sort].members or (numbers if sort == "Real" else things)
        )

    cells = [(s, args) for s in signature.symbols.values() for args in product(*map(members, s.arguments))]
    for values in product(*(members(symbol.result) for symbol, _ in cells)):
        yield Model(signature, things, {(s.name, args): value for (s, args), value in zip(cells, values, strict=True)})


def satisfying(theory, question, models):
    statements = [*theory.statements, *question.given]
    return [model for model in models if all(model.holds(statement.formula, {}) for statement in statements)]


def answer(question, models):
    """The answer or the verdict, if `models` are all the models that matter."""
    if not models:
        return "contradiction"

    def follows(formula, bound=None):
        about_all = not any(
            isinstance(n, f.App) and n.name not in models[0].signature.members for n in outside(formula)
        )
        return all(model.holds(formula, bound or {}, models) for model in (models[:1] if about_all else models))

    asked = question.formulas[0]
    if question.kind == "ask":
        return "yes" if follows(asked) else "no" if follows(f.Not(asked)) else "unsupported"
    if question.kind == "choose":
        chosen = [label for label, option in zip(question.options, question.formulas, strict=True) if follows(option)]
        return chosen[0] if len(chosen) == 1 else "unsupported"
    if question.kind == "which":
        (binder,) = asked.binders
        found = [
            str(value) for value in models[0].domain(binder.domain, {}) if follows(asked.body, {binder.name: value})
        ]
        return sorted(found) or "unsupported"
    values = {model.maybe(asked, {}, models) for model in (models[:1] if isinstance(asked, f.Modal) else models)}
    return str(values.pop()) if len(values) == 1 and None not in values else "unsupported"


def outside(node):
    """The nodes that are not under `must`, `could`, `lowest` or `highest`."""
    if not isinstance(node, f.Modal):
        yield node
        for child in f.children(node):
            yield from outside(child)
