"""Evidence as the fields of a result, each step beside its quote."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ankyra.contract.admission import Admission, Proposal
from ankyra.engine.docket import label_of
from ankyra.language.formulas import App, Binder, Exists, Expr, Forall, conjunction, walk
from ankyra.language.printer import show, show_sort
from ankyra.language.sorts import domain_sort
from ankyra.language.theory import Preference, Question, Statement, Theory
from ankyra.language.words import Words
from ankyra.proofs.evidence import Evidence
from ankyra.proofs.nodes import Node
from ankyra.proofs.scenarios import Vocabulary
from ankyra.result import Gap, Ground, Missing, Result, Step
from ankyra.solving.bases import Bases

MOST_READ_BACK = 200
MOST_CHARACTERS = 20_000  # of the source, to learn its wording from


def ground_of(line: Statement | Preference, admission: Admission, words: Words) -> Ground:
    if isinstance(line, Statement):
        formula, reading = show(line.written), words.formula(line.formula)
        reading = f"normally, {reading}" if line.default else reading
    else:
        formula = f"prefer {line.winner} > {', '.join(line.losers)}"
        reading = f"{line.winner} wins over {', '.join(line.losers)}"
    citation = admission.citations.get(line)
    if line in admission.hypotheses:
        return Ground(line.label, "hypothesis", formula, reading)
    if not citation:
        return Ground(line.label, "premise", formula, reading, line.quote)
    return Ground(
        line.label, "cited", formula, reading, citation.text, citation.sentence, (citation.start, citation.end)
    )


class Reporter:
    def __init__(self, theory: Theory, admission: Admission, bases: Bases, source: str | None) -> None:
        self.theory, self.admission, self.bases, self.sourced = theory, admission, bases, source is not None
        quotes = (statement.quote or "" for statement in theory.statements[:MOST_READ_BACK])
        self.words = Words(" ".join(quotes) if source is None else source[:MOST_CHARACTERS])

    def _quote(self, line: Proposal | None) -> str | None:
        if line is None or line in self.admission.hypotheses:
            return None
        citation = self.admission.citations.get(line)
        return citation.text if citation else line.quote

    def with_evidence(self, result: Result, question: Question, evidence: Evidence) -> Result:
        lines = self.bases.lines
        in_force = [premise for premise in evidence.prover.premises if premise in lines]
        support = [lines[premise] for premise in in_force if premise in evidence.support]
        settled = result.answer is not None or result.verdict == "contradiction"
        read_back = support
        if (self.sourced or not settled) and len(in_force) <= MOST_READ_BACK:
            read_back = [lines[premise] for premise in in_force]
        gaps = list(result.gaps)
        if not evidence.minimal:
            gaps.append(Gap("limit_reached", "the support may not be minimal: a limit was reached while reducing it"))
        if (
            question.given
            and isinstance(result.answer, str)
            and not any(f.rests_on_absence(evidence.classical) for f in evidence.decision.findings)
        ):
            unused = [
                lines[p]
                for p in in_force[-len(question.given) :]
                if lines[p] in question.given and p not in evidence.support
            ]
            gaps += [Gap("unused_premise", f"the proof does not need {self._named(line)}") for line in unused]
        return replace(
            result,
            support=[line.label for line in support if isinstance(line, Statement)] if settled else [],
            steps=self._steps(evidence),
            statements=[ground_of(line, self.admission, self.words) for line in read_back],
            scenarios=evidence.examples.shown,
            missing=[
                Missing(answer, list(map(show, facts)), self.words.formula(conjunction(facts)))
                for answer, facts in evidence.missing.items()
            ],
            gaps=gaps,
            enumerations=self._enumerations(question, read_back if evidence.examples.shown else support)
            if settled
            else [],
        )

    def _named(self, line: Proposal) -> str:
        quote = self._quote(line)
        return f"{label_of(line)} (“{quote}”)" if quote else label_of(line)

    def _enumerations(self, question: Question, lines: Iterable[Statement | Preference]) -> list[str]:
        declarations = [sort for sort in self.theory.sorts if sort.domain is not None]
        if not declarations:
            return []
        signature = self.theory.signature
        formulas = [*question.formulas, *(line.formula for line in lines if isinstance(line, Statement))]
        used = {sort.name for sort in Vocabulary(formulas, signature).finite}
        used |= {signature.members.get(node.name, "") for f in formulas for node in walk(f) if isinstance(node, App)}
        return [show_sort(sort) for sort in declarations if sort.name in used]

    def _steps(self, evidence: Evidence) -> list[Step]:
        numbers = {node: number for number, node in enumerate(evidence.order.depths, 1)}
        return [self._step(node, numbers, depth, evidence) for node, depth in evidence.order.depths.items()]

    def _step(self, node: Node, numbers: dict[Node, int], depth: int, evidence: Evidence) -> Step:
        line, notation = self.bases.lines.get(node.rule) if node.rule else None, evidence.notation
        stated = line.formula if node.kind == "statement" and isinstance(line, Statement) else node.conclusion
        conclusion = notation.familiar(stated)
        domains = (
            {b.name: b.domain for n in walk(node.rule.formula) for b in _binders(n)}
            if node.rule and node.bindings
            else {}
        )
        bindings = {
            name: show(notation.member(term, domain_sort(domains.get(name, "Thing"), notation.signature, {}), {}))
            for name, term in node.bindings.items()
        }
        return Step(
            numbers[node],
            node.kind,
            show(conclusion),
            self.words.formula(conclusion),
            node.rule.label if node.rule else None,
            bindings,
            [numbers[premise] for premise in node.premises],
            self._quote(line),
            line.label if line and line in self.admission.hypotheses else None,
            node.note,
            depth,
            node.option,
        )


def _binders(node: Expr) -> tuple[Binder, ...]:
    return node.binders if isinstance(node, Forall | Exists) else ()
