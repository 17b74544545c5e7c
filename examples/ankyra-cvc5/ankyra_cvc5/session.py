"""A new cvc5 solver for each goal, fed with Ankyra's SMT-LIB encoding."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import cvc5

from ankyra.backend import Declined, LimitReached, Open, Premise, Proved, Scenario, Session
from ankyra.language.evaluate import Value
from ankyra.language.formulas import Expr, exact, negation
from ankyra.language.sorts import Individual, term_of
from ankyra_encodings.smt import Script


class Cvc5Session(Session):
    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        script = Script(self.signature)
        formulas = [script.formula(formula) for formula in (*(p.formula for p in premises), negation(goal))]
        if script.powers:
            raise Declined("an unknown exponent")
        run = Run(script)
        run.solver.setOption("rlimit-per", str(self.limits.steps))
        run.solver.setOption("tlimit-per", str(int(1000 * self.limits.seconds_left()) + 1))
        run.execute(["(set-logic ALL)", *script.declarations, *(f"(assert {formula})" for formula in formulas)])
        answer = run.solver.checkSat()
        if answer.isUnknown():
            raise LimitReached(f"cvc5 gave up: {answer}")
        return Open(run) if answer.isSat() else Proved(premises)

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        return Script(self.signature).dialogue([(premise.label, premise.formula) for premise in premises], goals)


class Run(Scenario):
    """A solver, and once it has said `sat`, its model."""

    def __init__(self, script: Script) -> None:
        super().__init__(script.signature)
        self.script, self.spoken_of = script, set(script.symbols)
        self.terms = cvc5.TermManager()
        self.solver = cvc5.Solver(self.terms)
        self.solver.setOption("produce-models", "true")
        self.solver.setOption("finite-model-find", "true" if script.open_sorts else "false")
        self.solver.setOption("nl-cov", "true")
        self.parser = cvc5.InputParser(self.solver)
        self.things: dict[Individual, Any] = {}

    def execute(self, commands: Sequence[str]) -> None:
        self.parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, "\n".join(commands), "theory")
        while not (command := self.parser.nextCommand()).isNull():
            if "error" in (reply := command.invoke(self.solver, self.parser.getSymbolManager())):
                raise ValueError(reply)

    def _parsed(self, text: str) -> Any:
        self.parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, text, "term")
        return self.parser.nextTerm()

    def _read(self, term: Any) -> Value:
        if term.isBooleanValue():
            return bool(term.getBooleanValue())
        if term.isRealValue():
            return exact(term.getRealValue())
        if term.getSort().isUninterpretedSort():
            self.things[f"#{term}"] = term
            return f"#{term}"
        if not term.getSort().isDatatype():
            raise Declined("a value that is not a fraction")
        return next(name for (name, _), own in self.script.symbols.items() if own == str(term))

    def universe(self, sort: str) -> Sequence[Individual]:
        for declared in self.parser.getSymbolManager().getDeclaredSorts():
            if str(declared) == self.script.sorts.get(sort):
                return list(map(self._read, self.solver.getModelDomainElements(declared)))
        return super().universe(sort) if self.signature.sorts[sort].numeric else [f"#{sort}"]

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        key = name, len(args)
        if key not in self.spoken_of:
            return self.arbitrary(self.signature.symbols[key])
        term = self._parsed(self.script.symbols[key])
        if args:
            sorts = term.getSort().getFunctionDomainSorts()
            term = self.terms.mkTerm(cvc5.Kind.APPLY_UF, term, *map(self._argument, args, sorts))
        return self._read(self.solver.getValue(term))

    def _argument(self, value: Individual, sort: Any) -> Any:
        if sort.isReal():
            return self.terms.mkReal(str(value))
        return self.things[value] if value in self.things else self._parsed(self.script.term(term_of(value))[0])
