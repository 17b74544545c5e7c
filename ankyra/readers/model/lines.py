"""A reply's strings as lines of a theory.

Each string is parsed alone and printed again, so that it gives just the line that its place in the reply allows.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from ankyra.errors import TheoryError
from ankyra.knowledge import PREFIX
from ankyra.language.formulas import Truth, walk
from ankyra.language.parser import TheoryParser
from ankyra.language.printer import quoted, show_question, show_theory
from ankyra.language.theory import Key, Theory
from ankyra.language.tokens import Tokens
from ankyra.readers.model.replies import Declared, DescriptionReply, Option, Proposals, QuestionReply, Stated
from ankyra.result import Rejection

DECLARATION, QUESTION, SKIP = "declaration", "question", "skip"
NOT_EXPRESSIBLE = "not_expressible"
STATEMENTS = ("strict", "default")
SUPPOSITIONS = ("given", "without")
_HEADS = {"strict": "{}:", "default": "default {}:", "prefer": "prefer {}:", "given": "given {}:", "without": "without"}
_DECLARES = re.compile(r"\s*(?:sort|fun|pred|define)\s+(\w+)")
_NOT_OF_A_FORMULA = re.compile('[#@"“”]')  # a comment would silently cut a formula short


@dataclass(frozen=True, slots=True)
class Line:
    """`kind` is a statement's kind, or one of the three above. With a `fault`, it is no part of the theory."""

    label: str
    kind: str
    text: str
    quote: str | None = None
    fault: Rejection | None = None

    def __str__(self) -> str:
        if self.quote is None:
            return "assume " * (self.kind in STATEMENTS) + self.text
        return f"{self.text} @ {quoted(self.quote)}"

    @property
    def body(self) -> str:
        """The line without its label."""
        return self.text.replace(f"{self.label}: ", "", 1)

    def dropped(self, code: str, message: str) -> Line:
        return replace(self, fault=Rejection(self.label, code, message))


class _Malformed(Exception):
    pass


class Transcriber:
    """`declared` has the symbols declared so far: one named like a built-in function takes its place."""

    def __init__(self, declared: Theory) -> None:
        self.declared: set[Key] = set()
        self._note(declared)

    def description(self, reply: DescriptionReply) -> list[Line]:
        lines = [
            line.dropped("misplaced", f"only a question has a `{line.kind}`") if line.kind in SUPPOSITIONS else line
            for line in self._proposals(reply)
        ]
        skips = [skip for skip in reply.skipped if skip.quote.strip()]
        return lines + [Line(SKIP, SKIP, f"skip {quoted(skip.reason)}", skip.quote) for skip in skips]

    def question(self, reply: QuestionReply, question: str, options: Sequence[str]) -> list[Line]:
        lines, line = list(self._proposals(reply)), Line(QUESTION, QUESTION, "")
        if reply.kind == "none":
            return [line.dropped(NOT_EXPRESSIBLE, f"the model could not express it: {reply.formula}")]
        try:
            _check_options(reply, question, options)
            body = f"{{ {', '.join(map(self._option, reply.options))} }}" if reply.kind == "choose" else reply.formula
            return [*lines, replace(line, text=self._asked(reply.kind, body))]
        except _Malformed as error:
            return [*lines, line.dropped("malformed", str(error))]

    def _note(self, theory: Theory) -> None:
        self.declared.update((symbol.name, len(symbol.arguments)) for symbol in theory.symbols)
        self.declared.update((definition.name, len(definition.parameters)) for definition in theory.definitions)

    def _parse(self, head: str, body: str, supposes: bool = False) -> Theory:
        """With no line break, comment or quote in it, a string that parses is one line."""
        body = " ".join(body.split())
        try:
            if found := _NOT_OF_A_FORMULA.search(body):
                raise _Malformed(f"`{found[0]}` cannot stand in a formula, in `{body[:200]}`")
            parser = TheoryParser(Tokens(f"{head} {body}" + "\nask p" * supposes, "<reply>"))
            parser.own.update(self.declared)
            return parser.theory()
        except TheoryError as error:
            raise _Malformed(f"{error.cause}, in `{body[:200]}`") from None

    def _proposals(self, reply: Proposals) -> Iterator[Line]:
        for declared in reply.declarations:
            yield from self._declarations(declared)
        yield from map(self.statement, reply.statements)

    def _declarations(self, declared: Declared) -> list[Line]:
        head = _DECLARES.match(declared.declaration)
        line = Line(head[1] if head else DECLARATION, DECLARATION, "", _quote(declared.quote))
        if not head:
            cause = f"`{declared.declaration[:200]}` is not a `sort`, `fun`, `pred` or `define` declaration"
            return [line.dropped("malformed", cause)]
        try:
            theory = self._parse("", declared.declaration)
        except _Malformed as error:
            return [line.dropped("malformed", str(error))]
        names = [each.name for group in (theory.sorts, theory.symbols, theory.definitions) for each in group]
        if not names:  # "sort mod 2 = 0" is a statement about a number named `sort`
            return [line.dropped("malformed", f"`{declared.declaration[:200]}` declares nothing")]
        self._note(theory)
        printed = show_theory(theory).splitlines()
        return [replace(line, label=name, text=text) for name, text in zip(names, printed, strict=True)]

    def statement(self, stated: Stated) -> Line:
        label = unicodedata.normalize("NFC", stated.label.strip())
        line = Line(label, stated.kind, "", _quote(stated.quote))
        try:
            if not label.isidentifier():
                raise _Malformed("a label is letters, digits and `_`, and starts with a letter")
            if label.startswith(PREFIX):
                raise _Malformed(f"a label that starts with `{PREFIX}` is for the user's standing rules")
            theory = self._parse(_HEADS[stated.kind].format(label), stated.formula, stated.kind in SUPPOSITIONS)
            if stated.kind not in STATEMENTS and theory.statements:
                raise _Malformed(f"`{stated.formula[:200]}` does not name statements by their labels")
        except _Malformed as error:
            return line.dropped("malformed", str(error))
        return replace(line, text=show_theory(theory).splitlines()[0])

    def _asked(self, kind: str, body: str) -> str:
        theory = self._parse(kind, body)
        if not theory.questions:
            raise _Malformed(f"`{body[:200]}` is not something to ask")
        (question,) = theory.questions
        if any(isinstance(node, Truth) for formula in question.written for node in walk(formula)):
            raise _Malformed("`true` or `false` in a question hands over an answer: translate what is asked")
        return show_question(question)

    def _option(self, option: Option) -> str:
        try:
            return f"{option.label}: {self._asked('ask', option.formula).removeprefix('ask ')}"
        except _Malformed as error:
            raise _Malformed(f"option {option.label}: {error}") from None


def _quote(quote: str | None) -> str | None:
    return quote if quote and quote.strip() else None


def _check_options(reply: QuestionReply, question: str, options: Sequence[str]) -> None:
    """The answer is an option's label, so the labels have to be the user's."""
    labels, letters = [option.label for option in reply.options], list(ascii_uppercase[: len(options)])
    if options and (reply.kind != "choose" or labels != letters):
        raise _Malformed(f"the kind must be `choose`, with the options {', '.join(letters)} in that order")
    if (reply.kind == "choose") != bool(labels) or (labels and reply.formula.strip()):
        raise _Malformed("a `choose` has options and no formula, and any other kind has a formula and no options")
    for label in () if options else labels:
        if not (label.isalnum() and re.search(rf"(?<![^\W一-鿿]){label}(?![^\W一-鿿])", question)):
            raise _Malformed(f"the question has no option `{label[:40]}`")
