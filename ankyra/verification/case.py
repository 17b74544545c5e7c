"""A record's theory, with its quotes checked and the statements in force worked out."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass

from ankyra.language import load, parse
from ankyra.language.expressions import ExpressionParser
from ankyra.language.formulas import TRUE, Aggregate, Binder, Exists, Expr, Forall, rebind, rebuild
from ankyra.language.guards import Guards, all_of
from ankyra.language.implicit import background, effective, is_default
from ankyra.language.inference import Inference
from ankyra.language.theory import Preference, Question, Statement, Without
from ankyra.language.tokens import END, Tokens
from ankyra.verification.record import Record

_WORDS = re.compile(r"\d+(?:[.,]\d+)*|[^\W_]")


class Invalid(Exception):
    pass


def need(condition: object, fault: str) -> None:
    if not condition:
        raise Invalid(fault)


def _letters(text: str) -> list[str]:
    """What is left of words when white space, case, accents and typography are set aside."""
    return _WORDS.findall(unicodedata.normalize("NFKD", text).casefold())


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
            f"pred {name}({', '.join(['T'] * arity)})\n" for name, arity in self._own() if name.isascii()
        )
        asked = parse(f"{declarations}{self.result.question or ''}", "the result's question").questions
        same = [(q.kind, q.options, q.written) for q in asked] == [(question.kind, question.options, question.written)]
        need(same, "the result answers another question than the theory's")

    def _own(self) -> set[tuple[str, int]]:
        """The built-in names that the theory uses for symbols of its own."""
        declared = {(symbol.name, len(symbol.arguments)) for symbol in self.theory.symbols}
        declared |= {(definition.name, len(definition.parameters)) for definition in self.theory.definitions}
        return declared | (self.signature.symbols.keys() & {("lowest", 1), ("highest", 1), ("replaces", 2)})

    def _admit(self, question: Question) -> None:
        record, rejected = self.record, {rejection.label for rejection in self.result.rejected}
        entries = {proposal.label: proposal for proposal in record.proposals}
        need(not (record.options.strict and self.result.hypotheses), "a strict run uses a hypothesis")
        for label in self.result.hypotheses:
            need(label in entries and entries[label].kind == "hypothesis", f"{label} is not a hypothesis")
        named = {sort.name for sort in self.theory.sorts} | {definition.name for definition in self.theory.definitions}
        quotes: dict[str, str | None] = {}
        knowledge = parse(record.knowledge)
        standing = {line.label for line in knowledge.statements} | {line.label for line in knowledge.preferences}

        def in_force(line: Statement | Preference | Without) -> bool:
            need(line.label in entries, f"{line.label} has no class")
            entry, assumed = entries[line.label], isinstance(line, Statement) and line.assumed
            if entry.kind == "rejected":
                need(line.label in rejected, f"the result does not say that {line.label} was rejected")
            elif entry.kind == "hypothesis":
                need(assumed or record.source is not None, f"{line.label} is a premise, not a hypothesis")
                self.omissions |= record.options.strict and line.label not in record.options.without
                # An abstention is reached with all the hypotheses.
                return line.label in self.result.hypotheses or (
                    self.result.answer is None and not record.options.strict
                )
            elif entry.kind == "premise":
                own = record.source is None or line.label in standing
                need(own and not assumed, f"{line.label} is neither cited nor the user's premise")
                quotes[line.label] = line.quote
            else:
                need(not assumed and entry.span and line.quote, f"{line.label} is not cited")
                start, end = entry.span or (0, 0)
                quotes[line.label] = found = (record.source or "")[max(0, start) : max(0, end)]
                need(
                    found and _letters(found) == _letters(line.quote or ""),
                    f"{line.label}'s quote is not in the source",
                )
            return entry.kind != "rejected"

        aside = {*record.options.without, *(label for w in question.without if in_force(w) for label in w.labels)}
        self.preferences = [line for line in self.theory.preferences if in_force(line) and line.label not in aside]
        losers = {label for preference in self.preferences for label in preference.losers}
        for label, formula in background(self.signature).items():
            self.axioms[label] = Axiom(self.guards.formula(formula, {}), stated=False)
        statements = {line.label: line for line in (*self.theory.statements, *question.given)}
        for label, line in statements.items():
            if in_force(line) and label not in aside:
                default, formula = is_default(line, self.semantics, losers), self.guards.formula(line.formula, {})
                self.axioms[label] = Axiom(formula, default, quotes.get(label), entries[label].kind == "hypothesis")
        self.semantics = effective(self.semantics, any(axiom.default for axiom in self.axioms.values()))
        if self.result.answer is not None:
            for label in named & entries.keys() - statements.keys():
                need(entries[label].kind != "hypothesis" or label in self.result.hypotheses, f"it rests on {label}")
        for ground in self.result.statements:
            need(ground.quote == quotes.get(ground.label), f"the result shows another quote for {ground.label}")
            if ground.label in statements:
                same = self.written(ground.formula) == _with_domains(statements[ground.label].written)
                need(same, f"the result shows another formula for {ground.label}")

    def written(self, text: str, term: bool = False) -> Expr:
        """A formula or term of the evidence, as it is written."""
        parser = ExpressionParser(Tokens(text, f"`{text[:60]}`"))
        parser.own = self._own()
        node = parser.expression() if term else parser.formula()
        need(set(parser.items[parser.at :]) == {END} and not parser.implicit, f"`{text[:60]}` is not one formula")
        return _with_domains(node)

    def formula(self, text: str) -> Expr:
        """A formula of the evidence, checked against the signature and guarded."""
        node = self.written(text)
        self._check_sorts(node, text, term=False)
        return self.guards.formula(node, {})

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
