"""A record's theory, with its quotes checked and the statements in force worked out."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from ankyra.language import load, parse
from ankyra.language.evaluate import Names
from ankyra.language.expressions import ExpressionParser
from ankyra.language.formulas import (
    TRUE,
    Aggregate,
    Binder,
    Compare,
    Distinct,
    Exists,
    Expr,
    Forall,
    In,
    rebind,
    rebuild,
)
from ankyra.language.guards import Guards, all_of
from ankyra.language.horn import is_open
from ankyra.language.implicit import background, effective, is_default
from ankyra.language.inference import Inference
from ankyra.language.names import symbols_in
from ankyra.language.propositional import atoms_of, simplify
from ankyra.language.theory import BOOL, Preference, Question, Statement, Without
from ankyra.language.tokens import END, Tokens
from ankyra.verification.record import Proposal, Record

_WORDS = re.compile(r"(?:(?<![\w%)])-)?\d+(?:[.,]\d+)*|[^\W_]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


Line = Statement | Preference | Without


class Invalid(Exception):
    pass


def need(condition: object, fault: str) -> None:
    if not condition:
        raise Invalid(fault)


def _letters(text: str) -> list[str]:
    """What is left of words when white space, case, accents and typography are set aside."""
    return _WORDS.findall(_DASHES.sub("-", unicodedata.normalize("NFKD", text).casefold()))


def _content(line: Line) -> object:
    if isinstance(line, Statement):
        return line.label, line.written, line.default, line.assumed
    return (line.label, line.winner, line.losers) if isinstance(line, Preference) else None


@dataclass(frozen=True, slots=True)
class Axiom:
    formula: Expr  # guarded
    default: bool = False
    quote: str | None = None
    hypothesis: bool = False
    stated: bool = True  # false for the language's own


class Case:
    def __init__(self, record: Record) -> None:
        self.record, self.result = record, record.result
        self.unchecked: list[str] = []
        self.trusted: list[str] = []
        self.theory = theory = load(record.theory, "the theory")
        self.signature, self.guards = theory.signature, Guards(theory.signature)
        self.axioms: dict[str, Axiom] = {}
        self.preferences: list[Preference] = []
        self.omissions = bool(self.result.rejected)
        self.question: Question | None = None
        self.semantics = declared = record.options.semantics or theory.semantics or "classical"
        need(self.result.semantics == declared, "the result names another semantics than the run's")
        if record.question is not None:
            need(0 <= record.question < len(theory.questions), "the theory has no such question")
            self.question = theory.questions[record.question]
            self._check_question(self.question)
            if record.proposals or self.result.verdict != "insufficient":
                self._admit(self.question)

    def _check_question(self, question: Question) -> None:
        declarations = "".join(
            f"pred {name}({', '.join(['T'] * arity)})\n" for name, arity in self._own if name.isascii()
        )
        asked = parse(f"{declarations}{self.result.question or ''}", "the result's question").questions
        same = [(q.kind, q.options, q.written) for q in asked] == [(question.kind, question.options, question.written)]
        need(same, "the result answers another question than the theory's")

    @cached_property
    def _own(self) -> set[tuple[str, int]]:
        """The built-in names that the theory uses for symbols of its own."""
        declared = {(symbol.name, len(symbol.arguments)) for symbol in self.theory.symbols}
        declared |= {(definition.name, len(definition.parameters)) for definition in self.theory.definitions}
        given = [line for question in self.theory.questions for line in question.given]
        used = symbols_in((line.formula for line in (*self.theory.statements, *given)), self.signature)
        modal = {("lowest", 1), ("highest", 1), ("replaces", 2)}
        return declared | (modal & {(symbol.name, len(symbol.arguments)) for symbol in used})

    def _quote(self, line: Line, entry: Proposal, standing: Collection[object]) -> str | None:
        """Checks that the line can have this class. Returns its quote as the source has it."""
        source, assumed = self.record.source, isinstance(line, Statement) and line.assumed
        own = (source is None or _content(line) in standing) and not assumed
        need(own == (entry.kind == "premise"), f"{line.label} is {'not ' * (not own)}the user's own premise")
        if entry.kind == "rejected":
            need(
                any(each.label == line.label for each in self.result.rejected),
                f"{line.label} is not listed as rejected",
            )
        elif entry.kind == "hypothesis":
            need(assumed or not line.quote, f"{line.label} has a quote, so it is no hypothesis")
        elif entry.kind == "cited":
            start, end = entry.span or (0, 0)
            found = (source or "")[max(0, start) : max(0, end)]
            fits = found and not assumed and _letters(found) == _letters(line.quote or "")
            need(fits, f"{line.label}'s quote is not in the source")
            return found
        return line.quote if own else None

    def _admit(self, question: Question) -> None:
        record, result, theory = self.record, self.result, self.theory
        entries = {proposal.label: proposal for proposal in record.proposals}
        need(not (record.options.strict and result.hypotheses), "a strict run uses a hypothesis")
        for label in result.hypotheses:
            need(label in entries and entries[label].kind == "hypothesis", f"{label} is not a hypothesis")
        knowledge = parse(record.knowledge)
        standing = {_content(line) for line in knowledge.statements} | {_content(p) for p in knowledge.preferences}
        lines: list[Line] = [*theory.statements, *theory.preferences, *question.given, *question.without]
        need(all(line.label in entries for line in lines), "a line of the theory has no class")
        quotes = {line.label: self._quote(line, entries[line.label], standing) for line in lines}

        def in_force(label: str) -> bool:
            if entries[label].kind != "hypothesis":
                return entries[label].kind != "rejected"
            return label in result.hypotheses or (result.answer is None and not record.options.strict)  # all were tried

        aside = {*record.options.without, *(label for w in question.without if in_force(w.label) for label in w.labels)}
        dropped = {"rejected", "hypothesis"} if record.options.strict else {"rejected"}
        left_out = [line for line in lines if entries[line.label].kind in dropped and line.label not in aside]
        self.omissions |= bool(left_out)
        self.preferences = [line for line in theory.preferences if in_force(line.label) and line.label not in aside]
        losers = {label for preference in self.preferences for label in preference.losers}
        for label, formula in background(self.signature).items():
            self.axioms[label] = Axiom(self.guards.formula(formula, {}), stated=False)
        statements = {line.label: line for line in (*theory.statements, *question.given)}
        for label, line in statements.items():
            if in_force(label) and label not in aside:
                default, formula = is_default(line, self.semantics, losers), self.guards.formula(line.formula, {})
                self.axioms[label] = Axiom(formula, default, quotes[label], entries[label].kind == "hypothesis")
        self.semantics = effective(self.semantics, any(axiom.default for axiom in self.axioms.values()))
        if result.answer is not None:
            need(all(isinstance(line, Statement) for line in left_out), "a `prefer` or `without` is left out")
            for label in entries.keys() - quotes.keys():  # sorts and definitions
                need(entries[label].kind != "hypothesis" or label in result.hypotheses, f"it rests on {label}")
        for ground in result.statements:
            need(ground.quote == quotes.get(ground.label), f"the result shows another quote for {ground.label}")
            if ground.label in statements:
                same = self.written(ground.formula) == _with_domains(statements[ground.label].written)
                need(same, f"the result shows another formula for {ground.label}")

    def guarded(self, node: Expr) -> Expr:
        """Outside classical logic different names are different things, so a test on names alone is settled too."""
        node = self.guards.formula(node, {})
        if self.semantics == "classical":
            return node
        for symbol in symbols_in([node], self.signature):
            is_name = not symbol.arguments and is_open(symbol.result, self.signature)
            need(is_name or symbol.result == BOOL, f"`{symbol.name}` has no meaning under this semantics")
        tests = [atom for atom in atoms_of([node]) if isinstance(atom, Compare | In | Distinct)]
        return simplify(node, {test: bool(Names(self.signature).value(test)) for test in tests}, []) if tests else node

    def written(self, text: str, term: bool = False) -> Expr:
        """A formula or term of the evidence, as it is written."""
        parser = ExpressionParser(Tokens(text, f"`{text[:60]}`"))
        parser.own = self._own
        node = parser.expression() if term else parser.formula()
        need(set(parser.items[parser.at :]) == {END} and not parser.implicit, f"`{text[:60]}` is not one formula")
        return _with_domains(node)

    def formula(self, text: str) -> Expr:
        """A formula of the evidence, checked against the signature and guarded."""
        node = self.written(text)
        self._check_sorts(node, text, term=False)
        return self.guarded(node)

    def term(self, text: str) -> Expr:
        """Likewise a term, which must have a value."""
        node, conditions = self.written(text, term=True), list[Expr]()
        self._check_sorts(node, text, term=True)
        node = self.guards.term(node, {}, conditions)
        need(all_of(conditions) == TRUE, f"`{text}` may have no value")
        return node

    def _check_sorts(self, node: Expr, text: str, term: bool) -> None:
        inference = Inference(self.signature, defaultdict(int), Tokens(text, f"`{text[:60]}`"))
        (inference.term if term else inference.formula)(node)
        need(not inference.inferred, f"`{text[:60]}` has a name that the theory does not have")


def _with_domains(node: Expr) -> Expr:
    node = rebuild(node, _with_domains)
    if isinstance(node, Forall | Exists | Aggregate):
        binders = tuple(Binder(b.name, "Thing") if b.domain is None else b for b in node.binders)
        return rebind(node, binders, node.body)
    return node
