"""Two small checks of propositional reasoning."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ankyra.errors import LimitReached
from ankyra.language.formulas import FALSE, TRUE, And, Expr, negation
from ankyra.language.propositional import as_literal, asserted, atoms_of, normal, simplify

MOST_SPLITS = 20_000


def entails(premises: Iterable[Expr], conclusion: Expr) -> bool:
    """By truth tables over the atoms of one step."""
    open_ = [simplify(normal(And((*premises, negation(conclusion)))), {}, [])]
    for _ in range(MOST_SPLITS):
        if not open_:
            return True
        formula = open_.pop()
        if formula == TRUE:
            return False
        if formula != FALSE:
            forced = dict(filter(None, map(as_literal, asserted(formula))))
            cases = [forced] if forced else [{atoms_of([formula])[0]: value} for value in (True, False)]
            open_ += [simplify(formula, case, []) for case in cases]
    raise LimitReached("a step with too many cases")


def refutes(clauses: Sequence[Sequence[int]], lemmas: Sequence[Sequence[int]]) -> bool:
    """Does each lemma, and then the empty clause, follow from what is before it by unit propagation?"""
    watching: dict[int, list[list[int]]] = defaultdict(list)
    true: set[int] = set()

    def clashes(assumed: list[int], trail: list[int]) -> bool:
        while assumed:
            literal = assumed.pop()
            if -literal in true:
                return True
            if literal not in true:
                true.add(literal)
                trail.append(literal)
                watchers, watching[-literal] = watching[-literal], []
                for clause in watchers:
                    if clause[0] == -literal:
                        clause[0], clause[1] = clause[1], clause[0]
                    other = next((n for n in range(2, len(clause)) if -clause[n] not in true), 1)
                    clause[1], clause[other] = clause[other], clause[1]
                    watching[clause[1]].append(clause)
                    if other == 1:
                        assumed.append(clause[0])
        return False

    for number, given in enumerate([*clauses, *lemmas]):
        if number >= len(clauses):
            trail: list[int] = []
            follows = clashes([-literal for literal in given], trail)
            true.difference_update(trail)
            if not follows:
                return False
        clause = [literal for literal in dict.fromkeys(given) if -literal not in true]
        if len(clause) > 1:
            watching[clause[0]].append(clause)
            watching[clause[1]].append(clause)
        elif not clause or clashes(clause, []):
            return True
    return False
