"""The parser of a theory's lines: declarations, statements and questions."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import count
from typing import Any, cast

from ankyra.language.expressions import LEVELS, ExpressionParser
from ankyra.language.formulas import Binder, Domain, Exists, Expr, Forall
from ankyra.language.theory import (
    BOOL,
    SEMANTICS,
    Definition,
    Preference,
    Question,
    Semantics,
    Skip,
    SortDeclaration,
    Statement,
    SymbolDeclaration,
    Theory,
    Without,
)
from ankyra.language.tokens import END, Tokens, is_name

_QUESTIONS = ("ask", "which", "value", "choose")
_HEADS = frozenset(
    [
        *_QUESTIONS,
        "sort",
        "fun",
        "pred",
        "define",
        "semantics",
        "default",
        "assume",
        "prefer",
        "skip",
        "given",
        "without",
    ]
)
_ESCAPE = re.compile(r"""\\(["“”\\])""")


class TheoryParser(ExpressionParser):
    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        self.sorts: list[SortDeclaration] = []
        self.symbols: list[SymbolDeclaration] = []
        self.definitions: list[Definition] = []
        self.statements: list[Statement] = []
        self.preferences: list[Preference] = []
        self.skips: list[Skip] = []
        self.questions: list[Question] = []
        self.given: list[Statement] = []
        self.without: list[Without] = []
        self.semantics: Semantics | None = None
        self.counters = {head: count(1) for head in ("given", "without", "prefer")}

    def theory(self) -> Theory:
        """The theory as written: no name is resolved, and no sort is inferred."""
        last = len(self.items) - 3
        while self.at < last:
            if self.items[self.at] != END:
                self._line()
            if not self.accept(END):
                hint = " (a statement has no full stop)" if self.items[self.at] == "." else ""
                raise self.unexpected(f"an operator or the end of the line{hint}")
        if pending := self.given or self.without:
            raise self.tokens.error(pending[0].at, "no question follows this line")
        return Theory(
            tuple(self.sorts),
            tuple(self.symbols),
            tuple(self.definitions),
            tuple(self.statements),
            tuple(self.preferences),
            tuple(self.skips),
            tuple(self.questions),
            self.semantics,
        )

    def _head(self) -> str:
        """The keyword that opens the line here, if the word is one: `value(house) = 3` and `value = 3` state facts."""
        word = self.items[self.at]
        if word not in _HEADS:
            return ""
        following = self.items[self.at + 1]
        if following == ":" or (following == "(" and self.tokens.touches_next(self.at)):
            return ""
        if (
            following in LEVELS
            and following not in ("not", "-")
            and (following, self.items[self.at + 2]) != ("in", "(")
        ):
            return ""
        self.at += 1
        return word

    def _line(self) -> None:
        at = self.at
        match head := self._head():
            case "" | "default" | "assume":
                heads: set[str] = {head}
                if head and self.items[self.at] in ("default", "assume"):
                    heads.add(self._head())
                label = self._label() or f"s{len(self.statements) + 1}"
                formula = self._closed_formula()
                self.statements.append(
                    Statement(label, formula, formula, self._quote(), "default" in heads, "assume" in heads, at)
                )
            case "given":
                label = self._label() or self._next_label(head)
                formula = self._closed_formula()
                self.given.append(Statement(label, formula, formula, self._quote(), at=at))
            case "without":
                self.without.append(Without(self._next_label(head), self.several(self.name), self._quote(), at))
            case "prefer":
                label = self._label() or self._next_label(head)
                winner = self.name("a rule's label")
                self.expect(">")
                self.preferences.append(Preference(label, winner, self.several(self.name), self._quote(), at))
            case "skip":
                reason = self._string()
                self.expect("@")
                self.skips.append(Skip(reason, self._string()))
            case "semantics":
                self._semantics()
            case "sort":
                self._sort()
            case "fun" | "pred":
                self._symbols(head)
            case "define":
                self._definition()
            case _:
                self._question(head, at)
        if self.implicit:
            raise self.tokens.error(at, f"`{next(iter(self.implicit))}` is not bound on this line")

    def _label(self) -> str | None:
        if self.items[self.at + 1] != ":":
            return None
        label = self.name("a label")
        self.at += 1
        return label

    def _next_label(self, head: str) -> str:
        return f"{head}{next(self.counters[head])}"

    def _string(self) -> str:
        token = self.items[self.at]
        if token[0] not in '"“' or len(token) < 2:
            raise self.unexpected("words in quotation marks")
        self.at += 1
        return _ESCAPE.sub(r"\1", token[1:-1]) if "\\" in token else token[1:-1]

    def _quote(self) -> str | None:
        return self._string() if self.accept("@") else None

    def _closed_formula(self) -> Expr:
        formula = self.formula()
        if self.implicit:
            formula = Forall(tuple(map(Binder, self.implicit)), formula)
            self.implicit = {}
        return formula

    def _semantics(self) -> None:
        name = self.items[self.at]
        if name not in SEMANTICS:
            raise self.unexpected(f"one of {', '.join(SEMANTICS)}")
        if self.semantics not in (None, name):
            raise self.tokens.error(self.at, f"the semantics is already `{self.semantics}`")
        self.semantics = name
        self.at += 1
        self._quote()

    def _sort(self) -> None:
        at, name = self.at, self.name("the sort's name")
        domain: Domain | None = None
        ordered = False
        if self.accept("="):
            ordered = self.items[self.at] == "["
            if is_name(self.items[self.at]):
                raise self.unexpected("the sort's members, as {a, b}, [a, b] or 1..5")
            domain = self.bracketed(self.expression) if ordered else self.domain()
        self.sorts.append(SortDeclaration(name, domain, ordered, self._quote(), at))

    def _symbols(self, head: str) -> None:
        def sort() -> str:
            return self.name("a sort's name")

        def symbol() -> SymbolDeclaration:
            at, name = self.at, self.name()
            return SymbolDeclaration(name, self.bracketed(sort) if self.items[self.at] == "(" else (), BOOL, at=at)

        symbols, result = self.several(symbol), BOOL
        if head == "fun":
            self.expect(":")
            if (result := sort()) == BOOL:
                raise self.tokens.error(self.at - 1, "what is true or false is declared with `pred`")
        quote = self._quote()
        self.symbols += [replace(symbol, result=result, quote=quote) for symbol in symbols]
        self.own.update((symbol.name, len(symbol.arguments)) for symbol in symbols)

    def _definition(self) -> None:
        at, name = self.at, self.name()
        parameters: tuple[Binder, ...] = ()
        if self.accept("(") and not self.accept(")"):
            parameters = self.binders()
            self.expect(")")
        self.expect(":=")
        body = self.expression()
        self.release(parameters)
        self.definitions.append(Definition(name, parameters, body, self._quote(), at))
        self.own.add((name, len(parameters)))

    def _question(self, kind: str, at: int) -> None:
        self.in_question = True
        options: tuple[str, ...] = ()
        formulas: tuple[Expr, ...]
        if kind == "ask":
            formulas = (self._closed_formula(),)
        elif kind == "value":
            formulas = (self.expression(),)
        elif kind == "which":
            binders = self.binders()
            if len(binders) > 1:
                raise self.tokens.error(at, "`which` takes one variable")
            self.expect(".")
            formulas = (Exists(binders, self.formula()),)
            self.release(binders)
        else:
            if self.items[self.at] != "{":
                raise self.unexpected("`{`")
            pairs = self.bracketed(self._option)
            options, formulas = tuple(label for label, _ in pairs), tuple(formula for _, formula in pairs)
            if not options or len(set(options)) < len(options):
                raise self.tokens.error(at, "`choose` needs options, each with a label of its own")
        self.questions.append(
            Question(
                cast(Any, kind), formulas, formulas, options, tuple(self.given), tuple(self.without), self._quote(), at
            )
        )
        self.given, self.without, self.in_question = [], [], False

    def _option(self) -> tuple[str, Expr]:
        label = self.items[self.at]
        if not (is_name(label) or label.isdecimal()):
            raise self.unexpected("an option's label")
        self.at += 1
        self.expect(":")
        formula = self._closed_formula()
        self._quote()
        return label, formula
