"""The whole contract, for formulas that a model or a person wrote."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ankyra.contract.admission import Proposal
from ankyra.contract.doors import Doors
from ankyra.contract.faults import Fault
from ankyra.contract.gate import Gate
from ankyra.contract.heuristics import (
    Claim,
    Heuristics,
    asks_apart,
    draws_on,
    is_borrowed,
    is_presupposed,
    states,
    unpacks_phrase,
    unread_clauses,
    unread_suppositions,
)
from ankyra.contract.source import Place, Role, Source
from ankyra.language.formulas import App, Expr, Iff, Var
from ankyra.language.theory import BOOL, Definition, Preference, Question, Statement, Theory, Without
from ankyra.result import Gap


class CheckedGate(Gate):
    def __init__(self, theory: Theory, source: Source, defeasible: bool) -> None:
        super().__init__(theory, source)
        self.defeasible = defeasible
        self.heuristics = Heuristics(theory, source)
        self.doors = Doors(theory, self.heuristics.enumerations, self.admission)
        self.statements = {statement.label: statement for statement in theory.statements}
        self.claims: dict[Proposal, Claim] = {}
        self.quotes: dict[int, list[tuple[Place, Claim | None]]] = defaultdict(list)
        self.cited: dict[Statement, Place] = {}

    def classify_all(self) -> None:
        for definition in self.doors.definitions_in_order():
            if definition.quote is not None:
                self.classify(definition)
        super().classify_all()
        quoted_sorts = {}
        for sort in self.theory.sorts:
            if sort.quote and (place := self._declared(sort.quote, [sort.name])):
                self.admission.citations[sort] = self.source.citation(place)
                quoted_sorts[sort] = place
        for symbol in self.theory.symbols:
            if symbol.quote and symbol.result != BOOL:
                self._declared(symbol.quote, [*symbol.arguments, symbol.result])
        for question in self.theory.questions:
            # A claim at the end of the text may be what is asked. Elsewhere a question's quote would hide an omission.
            for place in self.source.places(question.quote or ""):
                self.read.update({len(self.source.sentences) - 1} & set(place.sentences))
            if fault := self.heuristics.question_fault(question, self.doors.definitions_used(question.written)):
                self.admission.refused[question] = Gap(*fault)
            self._note_circular(question)
        self.doors.close(self.cited, quoted_sorts)
        self.admission.unchecked = self.heuristics.unchecked

    def classify(self, proposal: Proposal, *, supposed: bool = False) -> Place | None:
        place = super().classify(proposal, supposed=supposed)
        if place and isinstance(proposal, Statement):
            self.cited[proposal] = place
        return place

    def fault(self, proposal: Proposal, place: Place, supposed: bool) -> Fault | None:
        if fault := super().fault(proposal, place, supposed) or self.heuristics.scrap_fault(place):
            return fault
        if self._is_unspoken(proposal, place):
            return None
        match proposal:
            case Preference():
                winner = self._claim(self.statements[proposal.winner])
                return self.heuristics.preference_fault(winner, self._claims(proposal.losers), place)
            case Without():
                return self.heuristics.without_fault(self._claims(proposal.labels), place)
            case Statement() | Definition():
                written = proposal.written if isinstance(proposal, Statement) else proposal.body
                for definition in self.doors.definitions_used([written]):
                    if definition in self.admission.rejected:
                        return Fault("rejected_definition", f"it uses `{definition.name}`, which is rejected")
                claim = self._claim(proposal)
                unasked_default = claim.default and not self.defeasible
                fault = self.heuristics.claim_fault(claim, place)
                return fault or (self.heuristics.default_fault(place) if unasked_default else None)
        return None

    def vouches(self, proposal: Proposal, place: Place) -> bool:
        passage, signature = self.heuristics.prose.passage(place), self.theory.signature
        match proposal:
            case Preference():
                return self.heuristics.speaks_of_priority(place)
            case Definition():
                return states(proposal, self._bodies(proposal), passage, signature)
            case Statement():
                used = self.doors.definitions_used([proposal.written])
                vouched = self.doors.definitions_used(d.body for d in used if d in self.admission.citations)
                unquoted = (d for d in used if d not in self.admission.citations and d not in vouched)
                return not any(is_borrowed(d, self._bodies(d), passage, signature) for d in unquoted)
        return True

    def is_reported(self, proposal: Proposal) -> bool:
        if not isinstance(proposal, Definition) or not self.theory.questions:
            return True
        written = [line.written for line in self.theory.statements]
        for question in self.theory.questions:
            written += [*question.written, *(line.written for line in question.given)]
        return proposal in self.doors.definitions_used(written)

    def mark_read(self, proposal: Proposal, place: Place) -> None:
        if self._is_unspoken(proposal, place):  # it reads a phrase, and not what the sentence says
            return
        claim = self.claims.get(proposal)
        for index in place.sentences:
            # A long quote does not read the sentences that its formula has nothing from.
            if len(place.sentences) == 1 or claim is None or draws_on(self.heuristics.prose, claim, index):
                self.quotes[index].append((place, claim))

    def pass_over(self, quote: str) -> None:
        self._declared(quote)

    def unread(self) -> list[str]:
        parts = [
            clause
            for index, quotes in self.quotes.items()
            if index not in self.read and self.source.roles[index] is Role.DESCRIBES
            for clause in unread_clauses(self.heuristics.prose, index, quotes)
        ]
        self.read.update(self.quotes)
        self.read.update(index for index, sentence in enumerate(self.source.sentences) if sentence.heading)
        return super().unread() + parts + self._unread_suppositions()

    def _unread_suppositions(self) -> list[str]:
        if len(self.theory.questions) != 1:
            return []
        (question,) = self.theory.questions
        quotes = [line.quote for line in question.given] + [line.quote for line in question.without]
        places = [place for quote in quotes for place in self.source.places(quote or "")]
        return list(unread_suppositions(question, places, self.heuristics.prose, self.heuristics.fit.symbolic))

    def _note_circular(self, question: Question) -> None:
        given = [line for line in question.given if line in self.cited and not self.source.describes(self.cited[line])]
        if given and question.kind in ("ask", "which"):
            quotes = [self.cited[line] for line in given]
            if not asks_apart(question, [line.written for line in given], quotes, self.heuristics.prose):
                self.admission.in_question[question] = given

    def _bodies(self, definition: Definition) -> list[Expr]:
        return [definition.body, *(inner.body for inner in self.doors.definitions_used([definition.body]))]

    def _claims(self, labels: Iterable[str]) -> list[Claim]:
        return [self._claim(self.statements[label]) for label in labels if label in self.statements]

    def _is_unspoken(self, proposal: Proposal, place: Place) -> bool:
        if not isinstance(proposal, Statement):
            return False
        if self.source.describes(place):
            return unpacks_phrase(proposal.formula, self.heuristics.prose.passage(place))
        asked = (formula for q in self.theory.questions if proposal in q.given for formula in q.formulas)
        passage = self.heuristics.prose.passage(place)
        return any(is_presupposed(proposal.formula, formula, passage) for formula in asked)

    def _declared(self, quote: str, sorts: Sequence[str] | None = None) -> Place | None:
        """The quote of a skip, or of a declaration over `sorts`. If it fails, the line is taken as having no quote."""
        for place in self.source.places(quote):
            if self.source.describes(place) and not self.heuristics.scrap_fault(place):
                reads = sorts is None or self.heuristics.enumerations.can_state(sorts, place)
                for index in place.sentences if reads else ():
                    self.quotes[index].append((place, None))
                return place
        return None

    def _claim(self, proposal: Statement | Definition) -> Claim:
        if proposal not in self.claims:
            if isinstance(proposal, Statement):
                written, formula = proposal.written, proposal.formula
            else:
                head = App(proposal.name, tuple(Var(parameter.name) for parameter in proposal.parameters))
                written = formula = Iff(head, proposal.body)
            used = [d for d in self.doors.definitions_used([written]) if d is not proposal]
            cited = tuple(d.body for d in used if d in self.admission.citations)
            bodies = tuple(d.body for d in used if d not in self.admission.citations)
            default = isinstance(proposal, Statement) and proposal.default
            self.claims[proposal] = Claim(written, formula, bodies, cited, isinstance(proposal, Definition), default)
        return self.claims[proposal]
