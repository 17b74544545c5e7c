"""Which lines of a theory are in force for a question, and what they give."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ankyra.contract.admission import Admission, Proposal
from ankyra.errors import InputError
from ankyra.language.theory import Definition, Preference, Question, SortDeclaration, Theory, Without
from ankyra.options import Options
from ankyra.solving.bases import Bases, Basis, Line


def label_of(proposal: Proposal) -> str:
    return proposal.name if isinstance(proposal, Definition | SortDeclaration) else proposal.label


@dataclass(slots=True)
class Standing:
    """The proposals that bear on one question and are not plain axioms."""

    hypotheses: list[Proposal] = field(default_factory=list)  # they can be tried with and without
    built_in: list[Proposal] = field(default_factory=list)  # hypotheses that the question cannot be asked without
    withheld: list[Proposal] = field(default_factory=list)
    rejected: list[Proposal] = field(default_factory=list)

    @property
    def dropped(self) -> list[Proposal]:
        return [*self.rejected, *self.withheld]


class Docket:
    def __init__(self, theory: Theory, admission: Admission, options: Options, bases: Bases) -> None:
        self.admission, self.options, self.bases = admission, options, bases
        self.lines: list[Line] = [*theory.statements, *theory.preferences]
        self.unusual = [line for line in self.lines if line in admission.hypotheses or line in admission.rejected]
        self.aside = set(options.without)
        if self.aside:
            others: list[Proposal] = [*admission.hypotheses, *(g for q in theory.questions for g in q.given)]
            if unknown := self.aside - {line.label for line in self.lines} - set(map(label_of, others)):
                raise InputError(f"no statement has the label `{min(unknown)}`")
        self._base = lru_cache(maxsize=16)(self._build)

    def standing(self, question: Question) -> Standing:
        standing, admission = Standing(), self.admission
        structural = admission.rests_on.get(question, [])
        set_aside = self.aside | self._set_aside(question, ())
        for proposal in (*self.unusual, *question.given, *question.without, *structural):
            if label_of(proposal) in set_aside and proposal not in structural:
                continue
            if proposal in admission.rejected:
                standing.rejected.append(proposal)
            elif proposal in admission.hypotheses:
                if self.options.strict or label_of(proposal) in self.aside:
                    standing.withheld.append(proposal)
                else:
                    (standing.built_in if proposal in structural else standing.hypotheses).append(proposal)
        return standing

    def _in_force(self, proposal: Proposal, hypotheses: Collection[Proposal]) -> bool:
        if proposal in self.admission.hypotheses:
            return proposal in hypotheses
        return proposal not in self.admission.rejected

    def _set_aside(self, question: Question, hypotheses: Collection[Proposal]) -> set[str]:
        return {label for line in question.without if self._in_force(line, hypotheses) for label in line.labels}

    def _build(self, aside: frozenset[str], hypotheses: frozenset[Proposal]) -> Basis:
        return self.bases.of(
            [line for line in self.lines if line.label not in aside and self._in_force(line, hypotheses)]
        )

    def basis(self, question: Question, hypotheses: Sequence[Proposal]) -> Basis:
        """The axioms, with just these hypotheses."""
        aside = self.aside | self._set_aside(question, hypotheses)
        base = self._base(frozenset(aside), frozenset(hypotheses).intersection(self.unusual))
        given = [line for line in question.given if line.label not in aside and self._in_force(line, hypotheses)]
        return self.bases.supposing(base, given)


def changes_other_lines(proposal: Proposal) -> bool:
    """Without such a line the others mean something else, so no answer stands once it is dropped."""
    return isinstance(proposal, Preference | Without | Definition | SortDeclaration)
