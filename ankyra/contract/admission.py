"""What the contract makes of a theory's proposals."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from ankyra.language.theory import Definition, Preference, Question, SortDeclaration, Statement, Theory, Without
from ankyra.result import Citation, Gap, Rejection

Proposal: TypeAlias = Statement | Preference | Without | Definition | SortDeclaration


@dataclass(slots=True)
class Admission:
    """A proposal that is neither a hypothesis nor rejected is an axiom. A sort's or definition's label is its name."""

    citations: dict[Proposal, Citation] = field(default_factory=dict)
    hypotheses: set[Proposal] = field(default_factory=set)
    rejected: dict[Proposal, Rejection] = field(default_factory=dict)
    unread: list[Gap] = field(default_factory=list)  # an `unread_sentence` for each sentence: these are omissions
    gaps: list[Gap] = field(default_factory=list)  # those that drop nothing, such as `unnamed_member`
    refused: dict[Question, Gap] = field(default_factory=dict)  # questions that fail check 3
    rests_on: dict[Question, list[Definition | SortDeclaration]] = field(default_factory=dict)
    """For a question, the definitions that only it uses and the sorts that are hypotheses or rejected."""
    in_question: dict[Question, list[Statement]] = field(default_factory=dict)
    """The `given` lines that leave a question no words of its own. If they settle it, they are what it asks."""
    unchecked: list[str] = field(default_factory=list)  # the checks that could not run on this text

    def trust(self, theory: Theory, own: Theory) -> None:
        """Makes axioms of the lines of `theory` that are the user's `own` standing rules, unless they say `assume`."""
        labels = {line.label for line in own.statements if not line.assumed} | {line.label for line in own.preferences}
        sorts, keys = {sort.name for sort in own.sorts}, {(d.name, len(d.parameters)) for d in own.definitions}
        trusted: set[Proposal] = {line for line in theory.statements if line.label in labels}
        trusted.update(line for line in theory.preferences if line.label in labels)
        trusted.update(sort for sort in theory.sorts if sort.name in sorts)
        trusted.update(d for d in theory.definitions if (d.name, len(d.parameters)) in keys)
        self.hypotheses -= trusted
        self.rests_on = {q: [g for g in grounds if g not in trusted] for q, grounds in self.rests_on.items()}
