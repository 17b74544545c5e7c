"""The parser of formulas and terms, by precedence climbing."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeVar, cast

from ankyra.errors import TheoryError
from ankyra.language.formulas import (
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
    Modal,
    Not,
    Num,
    Op,
    Or,
    Truth,
    Var,
    Xor,
    conjunction,
    exact,
    negative,
)
from ankyra.language.theory import Key
from ankyra.language.tokens import CLOSERS, END, Tokens, describe, is_name

T = TypeVar("T")

MAX_DEPTH = 200
MAX_DIGITS = 1000

IFF, IMPLIES, OR, AND, NOT, COMPARE, SUM, PRODUCT, MINUS, POWER, ATOM = range(1, 12)
LEVELS = {
    "<->": IFF, "->": IMPLIES, "or": OR, "xor": OR, "and": AND,
    "=": COMPARE, "!=": COMPARE, "<": COMPARE, "<=": COMPARE, ">": COMPARE, ">=": COMPARE, "in": COMPARE,
    "not": COMPARE,  # of `not in`
    "+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "mod": PRODUCT, "**": POWER,
}  # fmt: skip
_COMPARISONS = frozenset(["=", "!=", "<", "<=", ">", ">="])
_QUANTIFIERS: dict[str, type[Forall | Exists]] = {
    "forall": Forall, "all": Forall, "∀": Forall, "exists": Exists, "∃": Exists,
}  # fmt: skip
_UNARY = frozenset(["abs", "floor", "ceil", "round"])
BUILT_IN = _UNARY | {"min", "max", "count", "sum", "distinct", "must", "could", "lowest", "highest", "replaces"}
_KEYWORDS = frozenset([*_QUANTIFIERS, "not", "if", "true", "false"])
_NUMBER = re.compile(r"\d+(?:\.\d+)?%?")


def as_formula(node: Expr) -> Expr:
    """Where a formula stands, `-` is negation, and `round(x)` or `count(x)` can only be a predicate."""
    match node:
        case App():
            return node
        case Op("-", (body,)):
            return Not(as_formula(body))
        case Op(name, args) if name in BUILT_IN:
            return App(name, args)
        case Count(args):
            return App("count", args)
        case Modal("lowest" | "highest" as name, body):
            return App(name, (body,))
    return node


class ExpressionParser:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.items, self.at = tokens, tokens.items, 0
        self.scope: list[str] = []
        self.implicit: dict[str, None] = {}  # the `?x` of the current line
        self.bound: dict[str, int] = {}  # where a statement binds each name
        self.own: set[Key] = set()  # built-in names that this theory uses for symbols of its own
        self.in_question = False
        self.depth = 0

    def unexpected(self, wanted: str) -> TheoryError:
        token = self.items[self.at]
        if token in ('"', "“"):
            return self.tokens.error(self.at, "this quotation mark is not closed on its line")
        return self.tokens.error(self.at, f"expected {wanted}, found {describe(token)}")

    def accept(self, token: str) -> bool:
        found = self.items[self.at] == token
        self.at += found
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.unexpected(describe(token))

    def name(self, wanted: str = "a name") -> str:
        token = self.items[self.at]
        if not is_name(token):
            raise self.unexpected(wanted)
        self.at += 1
        return token

    def several(self, item: Callable[[], T]) -> tuple[T, ...]:
        found = [item()]
        while self.accept(","):
            found.append(item())
        return tuple(found)

    def bracketed(self, item: Callable[[], T]) -> tuple[T, ...]:
        """The items in the bracket that opens here."""
        closer = CLOSERS[self.items[self.at]]
        self.at += 1
        found = []
        while not self.accept(closer):
            found.append(item())
            if not self.accept(",") and self.items[self.at] != closer:
                raise self.unexpected(f"`,` or `{closer}`")
        return tuple(found)

    def formula(self, level: int = IFF) -> Expr:
        return as_formula(self.expression(level))

    def expression(self, level: int = IFF) -> Expr:
        depth = self.depth
        self._deepen()
        node = self._prefix()
        if self.items[self.at] in LEVELS:
            node = self._infix(node, level)
        self.depth = depth
        return node

    def _deepen(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.tokens.error(self.at, f"the formula is nested more deeply than the limit of {MAX_DEPTH}")

    def _infix(self, left: Expr, loosest: int) -> Expr:
        while (level := LEVELS.get(op := self.items[self.at], 0)) >= loosest:
            self._deepen()
            if level == COMPARE:
                left = self._comparison(left)
            elif op in ("and", "or"):
                parts = [as_formula(left)]
                while self.accept(op):
                    parts.append(self.formula(level + 1))
                left = And(tuple(parts)) if op == "and" else Or(tuple(parts))
            elif level == SUM or op == "*":
                terms = [left]
                while (sign := self.items[self.at]) in (("*",) if op == "*" else ("+", "-")):
                    self.at += 1
                    term = self.expression(level + 1)
                    terms.append(negative(term) if sign == "-" else term)
                left = Op("*" if op == "*" else "+", tuple(terms))
            else:
                self.at += 1
                if op == "->":
                    left = Implies(as_formula(left), self.formula(level))
                elif level < COMPARE:
                    left = (Iff if op == "<->" else Xor)(as_formula(left), self.formula(level + 1))
                else:
                    left = Op(op, (left, self.expression(MINUS)))
        return left

    def _comparison(self, left: Expr) -> Expr:
        if self.items[self.at] == "not":
            if self.items[self.at + 1] != "in":
                raise self.unexpected("an operator")
            self.at += 2
            return Not(In(left, self.domain()))
        if self.accept("in"):
            return In(left, self.domain())
        links = []
        while (op := self.items[self.at]) in _COMPARISONS:
            self.at += 1
            right = self.expression(SUM)
            links.append(Compare(cast(Comparison, op), left, right))
            left = right
        return conjunction(links)

    def _prefix(self) -> Expr:
        at = self.at
        token, following = self.items[at], self.items[at + 1]
        self.at += 1
        if token in _KEYWORDS:
            if token == "not":
                return Not(self.formula(NOT))
            if token in _QUANTIFIERS and is_name(following) and following not in LEVELS:
                return self._quantified(_QUANTIFIERS[token])
            if token == "if":
                return self._conditional()
            if token in ("true", "false") and following != "(":
                return Truth(token == "true")
        if is_name(token):
            if token[0] == "?" and token not in self.scope:
                self.implicit[token] = None
                return Var(token)
            if following != "(":
                return Var(token) if token in self.scope else App(token, (), at)
            if token in BUILT_IN:
                return self._built_in(token, at)
            return App(token, self.bracketed(self.expression), at)
        if token == "(":
            node = self.expression()
            self.expect(")")
            return node
        if token == "-":
            return negative(self.expression(MINUS))
        self.at = at
        return self._number()

    def _number(self) -> Num:
        token = self.items[self.at]
        if not token[0].isdecimal():
            raise self.unexpected("a formula or a term")
        if len(token) > MAX_DIGITS:
            cause = f"this number has more digits than the limit of {MAX_DIGITS}"
        elif _NUMBER.fullmatch(token):
            self.at += 1
            if token.isdecimal():
                return Num(int(token))
            return Num(exact(Fraction(token.removesuffix("%")) / (100 if token[-1] == "%" else 1)))
        elif "," in token:
            cause = f"`{token}` could be one number or several: drop the comma, or put a space after it"
        elif "-" in token:
            cause = f"`{token}` looks like a date, and there are no dates: to subtract, put spaces around `-`"
        else:
            cause = f"`{token}` is neither a number nor a name: a name does not start with a digit"
        raise self.tokens.error(self.at, cause)

    def _conditional(self) -> Expr:
        condition = self.formula()
        self.expect("then")
        then = self.expression()
        if not self.accept("else"):
            raise self.unexpected("`else` (a rule is written `A -> B`)")
        return If(condition, then, self.expression(SUM))

    def _built_in(self, name: str, at: int) -> Expr:
        if name in ("count", "sum", "distinct") and self._binder_ahead():
            self.at += 1
            binders = self.binders()
            self.expect(".")
            body = self.formula() if name == "count" else self.expression()
            self.release(binders)
            self.expect(")")
            return Aggregate(cast(Any, name), binders, body)
        args = self.bracketed(self.expression)
        key = name, len(args)
        if key in self.own or not args:
            return App(name, args, at)
        if name == "count":
            return Count(tuple(map(as_formula, args)))
        if len(args) > 1 and name == "distinct":
            return Distinct(args)
        if (len(args) == 1 and name in _UNARY) or (len(args) > 1 and name in ("min", "max")):
            return Op(name, args)
        if key in (("must", 1), ("could", 1)):
            if not self.in_question:
                raise self.tokens.error(at, f"`{name}` speaks about all models, so it stands only in a question")
            return Modal(cast(Any, name), as_formula(args[0]))
        if not self.in_question:
            self.own.add(key)
        elif key in (("lowest", 1), ("highest", 1)):
            return Modal(cast(Any, name), args[0])
        elif key == ("replaces", 2) and isinstance(args[0], App) and not args[0].args:
            return Modal("replaces", as_formula(args[1]), args[0].name)
        return App(name, args, at)

    def _binder_ahead(self) -> bool:
        at = self.at + 1
        while is_name(self.items[at]) and self.items[at + 1] == ",":
            at += 2
        return is_name(self.items[at]) and self.items[at + 1] in (":", ".")

    def _quantified(self, kind: type[Forall | Exists]) -> Expr:
        binders = self.binders()
        if self.accept("."):
            body = self.formula()
        else:
            body = self.expression(NOT)
            if any(self._used_further_right(binder.name) for binder in binders):
                body = self._infix(body, IFF)
        self.release(binders)
        return kind(binders, as_formula(body))

    def _used_further_right(self, name: str) -> bool:
        items, at, depth = self.items, self.at, 0
        rebound = None  # the depth of the bracket in which another quantifier has taken the name
        while (token := items[at]) != END and depth >= 0 and (depth or token != ","):
            depth += (token in CLOSERS) - (token in ")}]")
            if rebound is not None and depth < rebound:
                rebound = None
            if token == name and rebound is None:
                first = at
                while items[first - 1] == "," and is_name(items[first - 2]):
                    first -= 2
                if items[first - 1] not in _QUANTIFIERS and items[at + 1] != ":":
                    return True
                rebound = depth
            at += 1
        return False

    def binders(self) -> tuple[Binder, ...]:
        """Reads `x, y: Piece, s: Slot` and brings the names into scope, until `release`."""
        done: list[Binder] = []
        waiting: list[str] = []
        while True:
            name = self.name("a variable")
            if name in waiting or any(binder.name == name for binder in done):
                raise self.tokens.error(self.at - 1, f"`{name}` is bound twice")
            if not self.in_question:
                self.bound.setdefault(name, self.at - 1)
            waiting.append(name)
            if self.accept(":") or self.accept("in"):
                domain = self.domain()
                done += [Binder(variable, domain) for variable in waiting]
                self.scope += waiting
                waiting = []
            if not self.accept(",") and not (waiting and self._names_then_dot()):
                self.scope += waiting
                return (*done, *map(Binder, waiting))

    def _names_then_dot(self) -> bool:
        """As in `all x y. F`."""
        at = self.at
        while is_name(self.items[at]) and self.items[at] not in _KEYWORDS and self.items[at] not in LEVELS:
            at += 1
        return at > self.at and self.items[at] == "."

    def release(self, binders: tuple[Binder, ...]) -> None:
        del self.scope[len(self.scope) - len(binders) :]

    def domain(self) -> Domain:
        if self.items[self.at] == "{":
            return self.bracketed(self.expression)
        if is_name(self.items[self.at]):
            return self.name()
        at = self.at
        low = self._integer()
        self.expect("..")
        high = self._integer()
        if high < low:
            raise self.tokens.error(at, f"the range {low}..{high} is empty")
        if high - low >= 2**62:
            raise self.tokens.error(at, "this range has more members than the limit of 2 ** 62: use `Int`")
        return range(low, high + 1)

    def _integer(self) -> int:
        sign = -1 if self.accept("-") else 1
        if not self.items[self.at].isdecimal():
            raise self.unexpected("a sort, a set such as {a, b} or a range such as 1..5")
        return sign * int(self._number().value)
