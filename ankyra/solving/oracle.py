"""Questions about all models, answered by asking what follows."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ankyra.backend import Open, Premise
from ankyra.errors import Declined, LimitReached
from ankyra.language.evaluate import Value
from ankyra.language.formulas import TRUE, Expr, Iff, Num, Number, negation, negative
from ankyra.language.guards import UNDEFINED
from ankyra.language.modal import bound_by, never
from ankyra.language.sorts import sort_of
from ankyra.solving.prover import Finding, Prover

PLAIN_ROUNDS = 3
MOST_ROUNDS = 300


class NotInForce(Exception):
    """`replaces` names a statement that was rejected or set aside."""


def value_in(finding: Finding, term: Expr) -> Value:
    """In the scenario of a goal that does not follow."""
    if not finding.scenario:
        raise Declined(f"it asks for a value, and {finding.backend} gives no scenarios")
    return finding.scenario.value(term)


class SolverOracle:
    def __init__(self, prover: Prover) -> None:
        self.prover = prover
        self.log: list[Finding] = []

    def follows(self, goal: Expr) -> bool:
        self.log.append(self.prover.prove(goal))
        return self.log[-1].follows

    def replaces(self, label: str, formula: Expr) -> bool:
        premise = next((premise for premise in self.prover.premises if premise.label == label), None)
        if premise is None:
            raise NotInForce(label)
        others = tuple(other for other in self.prover.premises if other is not premise)
        finding = self.prover.prove(Iff(premise.formula, formula), others)
        self.log.append(replace(finding, about_all_models=True, replaced=premise))
        return finding.follows

    def extreme(self, term: Expr, guard: Expr, lowest: bool) -> Expr:
        """Each model that passes the best value so far gives a better one. The last is proved to be a bound."""
        prove, sign = self.prover.prove, 1 if lowest else -1
        witness = prove(negation(guard))
        if witness.follows:
            self.log.append(replace(witness, about_all_models=True))
            return UNDEFINED
        whole = sort_of(term, self.prover.sessions.signature, {}).root == "Int"
        best, floor, stride = sign * _number(witness, term), None, 1
        for attempt in range(MOST_ROUNDS):
            if attempt == PLAIN_ROUNDS:
                with suppress(Declined):
                    limit = self._infimum(term if lowest else negative(term), guard)
                    if limit is None:
                        return self._never_reached(witness)
                    if (reached := prove(never(term, guard, sign * limit))).follows:
                        return self._never_reached(witness)
                    witness, best = reached, limit
            target = best
            if whole and attempt > PLAIN_ROUNDS:
                target, stride = (best - stride if floor is None else (floor + best + 1) // 2), 2 * stride
            bound = prove(bound_by(term, guard, lowest, sign * target))
            if not bound.follows:
                witness, best = bound, sign * _number(bound, term)
            elif target == best:
                self.log += [
                    replace(bound, about_all_models=True),
                    replace(witness, goal=never(term, guard, sign * best)),
                ]
                return Num(sign * best)
            else:
                floor = target
        raise LimitReached(f"the {'lowest' if lowest else 'highest'} value was not found in {MOST_ROUNDS} rounds")

    def _infimum(self, term: Expr, guard: Expr) -> Number | None:
        # Only the backend at work is asked: a finite search ends by itself, and should not move to another.
        prover = replace(self.prover, backends=[self.prover.backends[self.prover.current]], current=0)
        premises = prover.premises if guard == TRUE else (*prover.premises, Premise("", guard))
        return prover.call(lambda session: session.infimum(term, premises))

    def _never_reached(self, finding: Finding) -> Expr:
        self.log.append(replace(finding, outcome=Open(), about_all_models=True))
        return UNDEFINED


def _number(finding: Finding, term: Expr) -> Number:
    value = value_in(finding, term)
    assert not isinstance(value, str)
    return value
