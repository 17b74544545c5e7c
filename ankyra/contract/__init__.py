"""The proposal contract: with a source text, only what is quoted from it is an axiom."""

from __future__ import annotations

from ankyra.contract.admission import Admission
from ankyra.language.theory import Semantics, Theory

__all__ = ["Admission", "admit"]


def admit(
    theory: Theory,
    source: str | None,
    *,
    question_at: int | None = None,
    literal: bool = False,
    semantics: Semantics | None = None,
) -> Admission:
    """Class each proposal of a checked theory as cited, hypothesis or rejected, and find what nothing read.

    With no `source` the statements are the user's own. From `question_at` on, the source is the question and its
    options. `literal` says that a grammar made the formulas from their quotes, so that no heuristic is needed.
    `semantics` is the user's choice: under `defeasible` any rule may be a default.
    """
    if source is None:
        return Admission(hypotheses={statement for statement in theory.statements if statement.assumed})
    from ankyra.contract.gate import Gate
    from ankyra.contract.source import Source

    if literal:
        return Gate(theory, Source(source, question_at)).admit()
    from ankyra.contract.checked_gate import CheckedGate

    defeasible = (semantics or theory.semantics) == "defeasible"
    return CheckedGate(theory, Source(source, question_at), defeasible).admit()
