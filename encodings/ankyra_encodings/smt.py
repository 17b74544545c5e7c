"""Guarded formulas as SMT-LIB text. Identifiers are generated, so a theory's names never reach a solver as code."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product

from ankyra.backend import Declined, LimitReached
from ankyra.language.arithmetic import MAX_BITS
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
    Number,
    Op,
    Or,
    Truth,
    Var,
    Xor,
)
from ankyra.language.guards import MAX_INSTANCES
from ankyra.language.sorts import members_of, term_of
from ankyra.language.theory import BOOL, Key, Signature
from ankyra_encodings.identifiers import ascii_part

Term = tuple[str, str]  # its text, and its sort in SMT-LIB
Scope = Mapping[str, Term]

MOST_UNFOLDED = 5_000  # past this, a quantifier over a finite sort is left to the solver
POWER = "any_power"
_CONNECTIVES = {And: "and", Or: "or", Implies: "=>", Iff: "=", Xor: "xor"}
_OPERATORS = """\
(define-fun floor_of ((a Real)) Int (to_int a))
(define-fun ceil_of ((a Real)) Int (- (to_int (- a))))
(define-fun round_of ((a Real)) Int (ite (>= a 0.0) (to_int (+ a 0.5)) (- (to_int (- 0.5 a)))))
(define-fun mod_Int ((a Int) (b Int)) Int (ite (> b 0) (mod a b) (- (mod (- a) (- b)))))
(define-fun mod_Real ((a Real) (b Real)) Real (- a (* b (to_real (to_int (/ a b))))))
(define-fun abs_Int ((a Int)) Int (ite (< a 0) (- a) a))
(define-fun abs_Real ((a Real)) Real (ite (< a 0.0) (- a) a))
(define-fun min_Int ((a Int) (b Int)) Int (ite (< a b) a b))
(define-fun min_Real ((a Real) (b Real)) Real (ite (< a b) a b))
(define-fun max_Int ((a Int) (b Int)) Int (ite (< a b) b a))
(define-fun max_Real ((a Real) (b Real)) Real (ite (< a b) b a))
(declare-fun any_power (Real Real) Real)
"""
_DEFINITIONS = {line.split()[1]: line for line in _OPERATORS.splitlines()}


def number(value: Number, sort: str) -> str:
    text = str(abs(value.numerator))
    if sort == "Real":
        text = f"{text}.0" if value.denominator == 1 else f"(/ {text}.0 {value.denominator}.0)"
    return f"(- {text})" if value < 0 else text


def _call(head: str, args: Sequence[str]) -> str:
    return f"({head} {' '.join(args)})" if args else head


def _joined(head: str, parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else _call(head, parts)


def _as(term: Term, sort: str) -> str:
    """`to_int` meets only arguments whose guard says that they are whole."""
    text, own = term
    if own == sort:
        return text
    return f"{text}.0" if text.isdecimal() and sort == "Real" else f"(to_{sort.lower()} {text})"


def _alike(terms: Sequence[Term]) -> tuple[list[str], str]:
    sort = "Real" if any(own == "Real" for _, own in terms) else terms[0][1]
    return [_as(term, sort) for term in terms], sort


class Script:
    """`declarations` grows as formulas are encoded. It includes assertions that only say what a symbol means."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self.declarations: list[str] = []
        self.sorts: dict[str, str] = {"Int": "Int", "Real": "Real", BOOL: "Bool"}
        self.open_sorts: list[str] = []
        self.symbols: dict[Key, str] = {}
        self.powers: list[tuple[str, str]] = []
        """The arguments of each `any_power`, which the solver knows nothing about: a model must be checked on them."""
        self.roots: dict[tuple[str, int], str] = {}
        self._defined: set[str] = set()
        self._numbers = count(1)
        self._instances = 0
        self._quantifiers = 0

    def formula(self, node: Expr) -> str:
        self._instances = self._quantifiers = 0
        return self._formula(node, {})

    def term(self, node: Expr) -> Term:
        self._instances = self._quantifiers = 0
        return self._term(node, {})

    def _fresh(self, name: str) -> str:
        return f"{ascii_part(name).lstrip('0123456789_') or 'x'}.{next(self._numbers)}"

    def sort(self, name: str) -> str:
        root = name if name == BOOL else self.signature.sorts[name].root
        if root not in self.sorts:
            own = self.sorts[root] = self._fresh(root)
            members = self.signature.sorts[root].members
            if members is None:
                self.open_sorts.append(own)
                self.declarations.append(f"(declare-sort {own} 0)")
            else:
                names = [self.symbols.setdefault((str(member), 0), self._fresh(str(member))) for member in members]
                self.declarations.append(f"(declare-datatypes (({own} 0)) (({' '.join(f'({n})' for n in names)})))")
        return self.sorts[root]

    def symbol(self, key: Key) -> str:
        if key not in self.symbols:
            symbol = self.signature.symbols[key]
            arguments, result = " ".join(map(self.sort, symbol.arguments)), self.sort(symbol.result)
            self.symbols[key] = self._fresh(symbol.name)
            self.declarations.append(f"(declare-fun {self.symbols[key]} ({arguments}) {result})")
            if symbol.result not in (BOOL, "Int", "Real") and self.signature.sorts[symbol.result].root != symbol.result:
                binders = tuple(Binder(f"x{n}", sort) for n, sort in enumerate(symbol.arguments))
                within: Expr = In(App(symbol.name, tuple(Var(binder.name) for binder in binders)), symbol.result)
                axiom = self._formula(Forall(binders, within) if binders else within, {})
                self.declarations.append(f"(assert {axiom})")
        return self.symbols[key]

    def _operator(self, name: str, args: Sequence[str]) -> str:
        if name not in self._defined:
            self._defined.add(name)
            self.declarations.append(_DEFINITIONS[name])
        return _call(name, args)

    def _formula(self, node: Expr, scope: Scope) -> str:
        match node:
            case App():
                return self._term(node, scope)[0]
            case Truth():
                return str(node.value).lower()
            case Not():
                return f"(not {self._formula(node.body, scope)})"
            case And() | Or():
                return _call(_CONNECTIVES[type(node)], [self._formula(part, scope) for part in node.parts])
            case Implies() | Iff() | Xor():
                return _call(_CONNECTIVES[type(node)], [self._formula(p, scope) for p in (node.left, node.right)])
            case Compare():
                sides, _ = _alike([self._term(node.left, scope), self._term(node.right, scope)])
                return _call("distinct" if node.op == "!=" else node.op, sides)
            case In():
                return self._within(self._term(node.term, scope), node.domain, scope)
            case Forall() | Exists():
                return self._quantified(node, scope)
            case Distinct() | Aggregate():
                terms, _ = _alike([self._term(part, inner) for part, inner in self._parts(node, scope)])
                return _call("distinct", terms) if len(terms) > 1 else "true"
        raise Declined("a question about all models")

    def _members(self, domain: Domain | None, scope: Scope) -> list[Term]:
        terms = domain if isinstance(domain, tuple) else map(term_of, members_of(domain, self.signature) or ())
        return [self._term(term, scope) for term in terms]

    def _within(self, term: Term, domain: Domain | None, scope: Scope) -> str:
        text, sort = term
        members = domain if isinstance(domain, tuple) else members_of(domain, self.signature)
        if members is not None and not isinstance(members, range):
            return _joined("or", [_call("=", _alike([term, member])[0]) for member in self._members(domain, scope)])
        tests = [f"(is_int {text})"] if sort == "Real" and domain != "Real" else []
        if members is not None:
            tests.append(f"(<= {number(members[0], sort)} {text} {number(members[-1], sort)})")
        elif domain == "Nat":
            tests.append(f"(<= {number(0, sort)} {text})")
        return _joined("and", tests or ["true"])

    def _assignments(self, binders: Sequence[Binder], scope: Scope) -> Iterator[Scope]:
        self._instances += math.prod(len(members_of(binder.domain, self.signature) or ()) for binder in binders)
        if self._instances > MAX_INSTANCES:
            raise LimitReached(f"a formula has more instances than the limit of {MAX_INSTANCES:,}")
        for terms in product(*(self._members(binder.domain, scope) for binder in binders)):
            yield {**scope, **{binder.name: term for binder, term in zip(binders, terms, strict=True)}}

    def _parts(self, node: Count | Distinct | Aggregate, scope: Scope) -> list[tuple[Expr, Scope]]:
        if isinstance(node, Aggregate):
            return [(node.body, inner) for inner in self._assignments(node.binders, scope)]
        return [(part, scope) for part in node.parts]

    def _quantified(self, node: Forall | Exists, scope: Scope) -> str:
        forall, size = isinstance(node, Forall), 1
        unfolded, variables, ranges, scope = [], [], [], dict(scope)
        for binder in node.binders:
            members = members_of(binder.domain, self.signature)
            if members is not None and (isinstance(binder.domain, tuple) or size * len(members) <= MOST_UNFOLDED):
                size *= len(members)
                unfolded.append(binder)
                continue
            domain = binder.domain
            variable = scope[binder.name] = (
                self._fresh(binder.name),
                self.sort(domain if isinstance(domain, str) else "Int"),
            )
            variables.append("({} {})".format(*variable))
            if not isinstance(domain, str) or self.signature.sorts[domain].root != domain:
                ranges.append(self._within(variable, domain, scope))
        self._quantifiers += bool(variables)
        bodies = [self._formula(node.body, inner) for inner in self._assignments(unfolded, scope)]
        self._quantifiers -= bool(variables)
        body = _joined("and" if forall else "or", bodies)
        if ranges:
            body = _call("=>" if forall else "and", [*ranges, body])
        return f"({'forall' if forall else 'exists'} ({' '.join(variables)}) {body})" if variables else body

    def _term(self, node: Expr, scope: Scope) -> Term:
        match node:
            case Var():
                return scope[node.name]
            case Num():
                sort = "Int" if isinstance(node.value, int) else "Real"
                return number(node.value, sort), sort
            case App():
                key = node.name, len(node.args)
                symbol = self.signature.symbols.get(key)
                if symbol is None:
                    sort = self.sort(self.signature.members[node.name])
                    return self.symbols[key], sort
                args = [
                    _as(self._term(a, scope), self.sort(s)) for a, s in zip(node.args, symbol.arguments, strict=True)
                ]
                return _call(self.symbol(key), args), self.sort(symbol.result)
            case Op("**", (base, exponent)):
                return self._power(self._term(base, scope), exponent, scope)
            case Op():
                return self._arithmetic(node.op, [self._term(argument, scope) for argument in node.args])
            case If():
                branches, sort = _alike([self._term(node.then, scope), self._term(node.otherwise, scope)])
                return _call("ite", [self._formula(node.condition, scope), *branches]), sort
            case Aggregate("sum"):
                terms, sort = _alike([self._term(part, inner) for part, inner in self._parts(node, scope)])
                return _joined("+", terms), sort
            case Count() | Aggregate("count"):
                ones = [f"(ite {self._formula(part, inner)} 1 0)" for part, inner in self._parts(node, scope)]
                return _joined("+", ones), "Int"
        return self._formula(node, scope), "Bool"

    def _arithmetic(self, op: str, terms: Sequence[Term]) -> Term:
        args, sort = _alike(terms)
        if op in ("+", "-", "*"):
            return _call(op, args), sort
        if op == "/":
            return _call("/", [_as(term, "Real") for term in terms]), "Real"
        if op in ("floor", "ceil", "round"):
            return (args[0] if sort == "Int" else self._operator(f"{op}_of", args)), "Int"
        while len(args) > 2:
            args = [*args[2:], self._operator(f"{op}_{sort}", args[:2])]
        return self._operator(f"{op}_{sort}", args), sort

    def _power(self, base: Term, exponent: Expr, scope: Scope) -> Term:
        """SMT-LIB has no powers. A whole one is a product, and a root is the number whose power is the base."""
        fixed = exponent.value if isinstance(exponent, Num) else None
        if self._quantifiers and not isinstance(fixed, int):
            raise Declined("a root or an unknown exponent under a quantifier")
        if fixed is None:
            self.powers.append((_as(base, "Real"), _as(self._term(exponent, scope), "Real")))
            return self._operator(POWER, self.powers[-1]), "Real"
        if max(abs(fixed.numerator), fixed.denominator) > MAX_BITS:
            raise LimitReached(f"an exponent is past the limit of {MAX_BITS:,}")
        if fixed.denominator != 1:
            base = self._root(_as(base, "Real"), fixed.denominator), "Real"
        text, sort = base
        if not fixed:
            return "1", "Int"
        power = f"(let ((base {text})) {_joined('*', ['base'] * abs(fixed.numerator))})", sort
        return power if fixed > 0 else (f"(/ 1.0 {_as(power, 'Real')})", "Real")

    def _root(self, radicand: str, degree: int) -> str:
        if (radicand, degree) not in self.roots:
            root = self.roots[radicand, degree] = self._fresh("root")
            meaning = f"(and (>= {root} 0.0) (= {_call('*', [root] * degree)} {radicand}))"
            self.declarations += [f"(declare-fun {root} () Real)", f"(assert (=> (>= {radicand} 0.0) {meaning}))"]
        return self.roots[radicand, degree]

    def dialogue(self, premises: Sequence[tuple[str, Expr]], goals: Sequence[Expr]) -> str:
        """A whole script, in which `unsat` means that a goal follows."""
        lines = [f"(assert {self.formula(formula)}) ; {label}" for label, formula in premises]
        lines += [f"(push 1) (assert (not {self.formula(goal)})) (check-sat) (pop 1)" for goal in goals]
        return "\n".join(["(set-logic ALL)", *self.declarations, *lines])
