from typing import get_args

from ankyra.language import formulas, load
from ankyra.language.theory import SEMANTICS
from ankyra.options import LOGICS, MIXED
from ankyra_datasets.stored import synthetic


def test_every_row_is_right(bench):
    summary = bench("synthetic")
    assert summary["correct"] == summary["rows"] == 143
    assert list(summary["by_logic"]) == [*LOGICS, MIXED]
    assert set(summary["by_backend"]) == {"clingo", "pysat", "sympy", "z3", "none"}
    assert all(figures["abstentions"]["unsupported"] for figures in summary["by_logic"].values())
    assert summary["proven_under"] == 1


def test_every_construct_is_there():
    rows = list(synthetic())
    theories = [load(row.theories[0]) for row in rows]
    questions = [question for theory in theories for question in theory.questions]
    written = [s.written for theory in theories for s in theory.statements] + [f for q in questions for f in q.written]
    nodes = [node for formula in written for node in formulas.walk(formula)]

    def among(kind, field):
        return {getattr(node, field) for node in nodes if isinstance(node, kind)}

    assert set(map(type, nodes)) == set(get_args(formulas.Expr))
    assert among(formulas.Compare, "op") == set(get_args(formulas.Comparison))
    assert among(formulas.Op, "op") == {"+", "-", "*", "/", "**", "mod", "abs", "floor", "ceil", "round", "min", "max"}
    assert among(formulas.Modal, "kind") == {"must", "could", "lowest", "highest", "replaces"}
    assert among(formulas.Aggregate, "kind") == {"count", "sum", "distinct"}
    assert {question.kind for question in questions} == {"ask", "which", "value", "choose"}
    assert {row.semantics or "classical" for row in rows} == set(SEMANTICS)
    for part in ("sorts", "symbols", "definitions", "preferences", "skips"):
        assert any(getattr(theory, part) for theory in theories)
