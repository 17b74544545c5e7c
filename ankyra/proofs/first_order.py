"""Steps for a first-order proof. A solver picks the instances that matter; they are then put in a natural order."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from ankyra.backend import Feature, Limits, Premise
from ankyra.language.formulas import FALSE, App, Expr, Truth, negation, rebuild
from ankyra.language.propositional import CONNECTIVES, normal
from ankyra.language.theory import BOOL, Signature, Symbol
from ankyra.proofs.lemmas import Lemma, Lemmas
from ankyra.proofs.natural import Argument, Stuck
from ankyra.proofs.nodes import Node
from ankyra.proofs.notation import Notation
from ankyra.routing.matrix import capable, installed
from ankyra.solving.prover import Prover, Sessions
from ankyra.solving.support import Shrinker

ROUNDS = 5
FEW_LEMMAS = 150  # these are tried without a solver first


def explain_first_order(goal: Expr, core: Sequence[Premise], notation: Notation, limits: Limits) -> Node | None:
    formulas = [*(normal(premise.formula) for premise in core), normal(negation(goal))]
    lemmas, letters = Lemmas(formulas, notation), _Letters(limits)
    for attempt in range(ROUNDS):
        if not lemmas.grow() and attempt:
            break
        if len(lemmas.found) <= FEW_LEMMAS:
            with suppress(Stuck):
                return Argument(core, lemmas.found, limits, splits=False).prove(goal)
        if (needed := letters.needed(formulas, lemmas.found)) is not None:
            for chosen in (needed, lemmas.found):
                with suppress(Stuck):
                    return Argument(core, chosen, limits, splits=True).prove(goal)
            break
    return None


class _Letters:
    """The same formulas with a letter for each atom, as a problem for a propositional solver."""

    def __init__(self, limits: Limits) -> None:
        self.signature, self.limits = Signature(), limits
        self.letters: dict[Expr, App] = {}

    def _premise(self, formula: Expr) -> Premise:
        def lettered(node: Expr) -> Expr:
            if isinstance(node, CONNECTIVES | Truth):
                return rebuild(node, lettered)
            letter = self.letters.setdefault(node, App(f"a{len(self.letters)}"))
            self.signature.symbols[letter.name, 0] = Symbol(letter.name, (), BOOL)
            return letter

        return Premise("", lettered(formula))

    def needed(self, formulas: Sequence[Expr], lemmas: Sequence[Lemma]) -> list[Lemma] | None:
        """A minimal set of lemmas with which the formulas clash."""
        fixed, optional = (
            dict.fromkeys(map(self._premise, formulas)),
            {self._premise(one.implication): one for one in lemmas},
        )
        backends = capable(frozenset([Feature.PREDICATES, Feature.NON_HORN]), "classical", installed().values())
        prover = Prover(Sessions(self.signature, self.limits), backends, "classical", (*fixed, *optional))
        finding = prover.prove(FALSE)
        return (
            [optional[premise] for premise in Shrinker(prover, fixed).shrink(finding)[1]] if finding.follows else None
        )
