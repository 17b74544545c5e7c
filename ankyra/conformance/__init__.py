"""Checks that a backend keeps the interface's promises: `python -m ankyra.conformance NAME`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.resources import files

from ankyra.backend import Backend, Open, Premise, Problem, Proved, Session
from ankyra.errors import Declined, SolverError
from ankyra.language import load
from ankyra.language.formulas import Expr
from ankyra.language.printer import show, show_question
from ankyra.options import Options
from ankyra.solving.decider import Decider


@dataclass(slots=True)
class Report:
    passed: int = 0
    abstained: list[str] = field(default_factory=list)  # always allowed
    failed: list[str] = field(default_factory=list)


class _Audited(Session):
    """Checks each core by proving the goal from it, and each scenario by evaluating the premises in it."""

    def __init__(self, problem: Problem, inner: Session) -> None:
        super().__init__(problem)
        self.inner = inner

    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        self.inner.question_names = self.question_names
        outcome, classical = self.inner.prove(goal, premises), self.problem.semantics == "classical"
        if isinstance(outcome, Proved):
            if not set(outcome.core) <= set(premises):
                raise SolverError("its core has a premise that it was not given")
            if not classical and not outcome.derive:
                raise SolverError("outside classical logic it must give a derivation")
            if classical and not isinstance(self.inner.prove(goal, tuple(outcome.core)), Proved):
                raise SolverError(f"{show(goal)} does not follow from its core")
        elif isinstance(outcome, Open) and outcome.scenario:
            with suppress(Declined):
                if broken := [premise.label for premise in premises if not outcome.scenario.value(premise.formula)]:
                    raise SolverError(f"its scenario breaks {broken[0]}")
                if outcome.scenario.value(goal):
                    raise SolverError(f"its scenario does not make {show(goal)} false")
        return outcome


def _corpus() -> Iterator[tuple[str, str]]:
    for block in re.split(r"^=== ", (files(__package__) / "corpus.txt").read_text(encoding="utf-8"), flags=re.M)[1:]:
        name, _, text = block.partition("\n")
        yield name, text


def check(backend: Backend) -> Report:
    """Puts every question of the corpus that the backend's capabilities cover, in this process."""
    report, audited = Report(), replace(backend, open=lambda problem: _Audited(problem, backend.open(problem)))
    for name, text in _corpus():
        theory = load(text, name)
        decider = Decider(theory.signature, theory.semantics or "classical", Options())
        decider.backends = [audited]
        for question, wanted in zip(theory.questions, re.findall(r"#= (\S+)", text), strict=True):
            place, aside = f"{name}: {show_question(question)}", {label for w in question.without for label in w.labels}
            base = decider.bases.of([line for line in theory.statements if line.label not in aside])
            decider.limits.restart()
            try:
                decision = decider.decide(question, decider.bases.supposing(base, question.given))
            except SolverError as error:
                report.failed.append(f"{place}: {error}")
                continue
            got = (
                ",".join(decision.answer) if isinstance(decision.answer, list) else decision.answer or decision.verdict
            )
            if got == wanted:
                report.passed += 1
            elif got not in ("insufficient", "out_of_fragment"):
                report.failed.append(f"{place}: it gives {got}, not {wanted}")
            elif decision.prover:
                report.abstained.append(f"{place}: {decision.gaps[0].message}")
    return report
