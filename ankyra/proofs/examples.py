"""The scenarios of one result: for each goal that does not follow, one in which it fails."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ankyra.errors import Declined, LimitReached
from ankyra.language.formulas import Modal, negation, walk
from ankyra.language.tables import Table
from ankyra.language.theory import Question
from ankyra.proofs.notation import Notation
from ankyra.proofs.scenarios import Vocabulary, example, tabulate
from ankyra.result import Example
from ankyra.solving.prover import Finding

MOST_SCENARIOS = 40
MOST_PREMISES = 2000  # past this, a scenario is too large to show


class Examples:
    def __init__(self, question: Question, notation: Notation) -> None:
        self.question, self.notation = question, notation
        self.shown: list[Example] = []
        self._tables: list[Table] = []

    def show(self, findings: Sequence[Finding], both_sides: bool) -> bool:
        """False if some cannot be written out. `both_sides`: they are those of a claim, and of its denial."""
        premises = max((finding.premises for finding in findings), key=len, default=())
        if not findings or len(premises) > MOST_PREMISES:
            return not findings
        formulas = [*(premise.formula for premise in premises), *self.question.formulas, *(f.goal for f in findings)]
        vocabulary = Vocabulary(formulas, self.notation.signature)
        captions = ["the claim is false", "the claim is true"] if both_sides else [""] * len(findings)
        done = [self._show(finding, caption, vocabulary) for finding, caption in zip(findings, captions, strict=True)]
        return all(done)

    def _show(self, finding: Finding, caption: str, vocabulary: Vocabulary) -> bool:
        claim = negation(finding.goal)
        with suppress(Declined, LimitReached):
            if self.question.kind == "which" and any(table.value(claim) for table in self._tables):
                return True
            if finding.scenario and len(self.shown) < MOST_SCENARIOS:
                table = tabulate(finding.scenario, [*(p.formula for p in finding.premises), claim], vocabulary)
                self._tables += [] if finding.replaced else [table]
                caption = caption or (self._about(finding.option) if finding.option else self.notation.show(claim))
                self._add(example(caption, claim, table, self.notation))
                return True
        return False

    def _add(self, new: Example) -> None:
        """One table may serve several options."""
        for number, old in enumerate(self.shown):
            if (old.true, old.values, old.things) == (new.true, new.values, new.things):
                self.shown[number] = replace(old, caption=f"{old.caption}; {new.caption}")
                return
        self.shown.append(new)

    def _about(self, option: str) -> str:
        formula = self.question.formulas[self.question.options.index(option)]
        kinds = {node.kind for node in walk(formula) if isinstance(node, Modal)}
        return option + (" is possible" if kinds == {"could"} else " can be false" if kinds <= {"must"} else "")
