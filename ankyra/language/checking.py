"""From a theory as written to a checked one: labels, definitions and sorts."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from ankyra.language.declarations import declared_signature
from ankyra.language.definitions import Definitions
from ankyra.language.formulas import Expr, Modal, walk
from ankyra.language.inference import Inference
from ankyra.language.theory import Preference, Question, Statement, Theory
from ankyra.language.tokens import Tokens


def check(theory: Theory, tokens: Tokens, bound: dict[str, int]) -> Theory:
    """`bound` has the place where a statement binds each variable."""
    _check_labels(theory, tokens)
    signature = declared_signature(theory, tokens)
    definitions = Definitions(theory, signature, tokens)
    inference = Inference(signature, {(s.name, len(s.arguments)): s.at for s in theory.symbols}, tokens)

    def infer(written: Expr, line: int, term: bool = False) -> tuple[Expr, bool]:
        formula, before = definitions.expand(written), len(inference.variables)
        inference.line = line
        if term:
            inference.term(formula)
        else:
            inference.formula(formula)
        return formula, len(inference.variables) > before

    statements = [*theory.statements, *(given for question in theory.questions for given in question.given)]
    stated = [infer(statement.written, statement.at) for statement in statements]
    inference.asserted = False
    asked = [[infer(written, q.at, q.kind == "value") for written in q.written] for q in theory.questions]
    for name, at in bound.items():
        if free := inference.inferred.get((name, 0)):
            cause = f"`{name}` is free here, but a variable at {tokens.where(at)}: bind it, declare it or rename it"
            raise tokens.error(free.first.at, cause)
    inference.finish()

    checked: dict[Statement, Statement] = {}
    for statement, (formula, unsorted) in zip(statements, stated, strict=True):
        if unsorted or formula is not statement.formula:
            checked[statement] = replace(statement, formula=inference.fill(formula) if unsorted else formula)
    questions = tuple(
        replace(
            question,
            formulas=tuple(inference.fill(formula) if unsorted else formula for formula, unsorted in formulas),
            given=tuple(checked.get(given, given) for given in question.given),
        )
        for question, formulas in zip(theory.questions, asked, strict=True)
    )
    return replace(
        theory,
        statements=tuple(checked.get(statement, statement) for statement in theory.statements),
        questions=questions,
        signature=signature,
    )


def _check_labels(theory: Theory, tokens: Tokens) -> None:
    places: dict[str, int] = {}

    def claim(lines: Iterable[Statement | Preference], taken: dict[str, int]) -> None:
        for line in lines:
            other = places.get(line.label, taken.setdefault(line.label, line.at))
            if other != line.at:
                raise tokens.error(line.at, f"the label `{line.label}` is also used at {tokens.where(other)}")

    def need(labels: Iterable[str], at: int) -> None:
        for label in labels:
            if label not in places:
                raise tokens.error(at, f"no statement has the label `{label}`")

    claim(theory.statements, places)
    order: TopologicalSorter[str] = TopologicalSorter()
    for preference in theory.preferences:
        need((preference.winner, *preference.losers), preference.at)
        order.add(preference.winner, *preference.losers)
    try:
        order.prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        at = next(preference.at for preference in theory.preferences if preference.winner in cycle)
        raise tokens.error(at, f"the preferences form a cycle: {' > '.join(cycle)}") from None
    for question in theory.questions:
        need(_replaced(question), question.at)
    claim(theory.preferences, places)
    for question in theory.questions:
        claim(question.given, {})
        for without in question.without:
            need(without.labels, without.at)


def _replaced(question: Question) -> list[str]:
    return [
        node.label for formula in question.written for node in walk(formula) if isinstance(node, Modal) and node.label
    ]
