"""The whole contract, for formulas that a model or a person wrote."""

from __future__ import annotations

from collections import defaultdict

from ankyra.contract.admission import Proposal
from ankyra.contract.doors import Doors
from ankyra.contract.faults import Fault
from ankyra.contract.gate import Gate
from ankyra.contract.heuristics import Claim, Heuristics, draws_on, is_presupposed, unpacks_phrase, unread_clauses
from ankyra.contract.source import Place, Role, Source
from ankyra.language.formulas import App, Iff, Var
from ankyra.language.theory import Definition, Preference, Statement, Theory, Without
from ankyra.result import Gap


class CheckedGate(Gate):
    def __init__(self, theory: Theory, source: Source) -> None:
        super().__init__(theory, source)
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
            if sort.quote and (place := self._declared(sort.quote)):
                self.admission.citations[sort] = self.source.citation(place)
                quoted_sorts[sort] = place
        for symbol in self.theory.symbols:
            if symbol.quote:
                self._declared(symbol.quote)
        for question in self.theory.questions:
            # A claim at the end of the text may be what is asked. Elsewhere a question's quote would hide an omission.
            for place in self.source.places(question.quote or ""):
                self.read.update({len(self.source.sentences) - 1} & set(place.sentences))
            if fault := self.heuristics.question_fault(question, self.doors.definitions_used(question.written)):
                self.admission.refused[question] = Gap(*fault)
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
                return self.heuristics.preference_fault(self._claim(self.statements[proposal.winner]), place)
            case Without():
                return self.heuristics.without_fault(place)
            case Statement() | Definition():
                written = proposal.written if isinstance(proposal, Statement) else proposal.body
                for definition in self.doors.definitions_used([written]):
                    if definition in self.admission.rejected:
                        return Fault("rejected_definition", f"it uses `{definition.name}`, which is rejected")
                return self.heuristics.claim_fault(self._claim(proposal), place)
        return None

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
        return super().unread() + parts

    def _is_unspoken(self, proposal: Proposal, place: Place) -> bool:
        if not isinstance(proposal, Statement):
            return False
        if self.source.describes(place):
            return unpacks_phrase(proposal.formula, self.heuristics.prose.passage(place))
        asked = (formula for q in self.theory.questions if proposal in q.given for formula in q.formulas)
        passage = self.heuristics.prose.passage(place)
        return any(is_presupposed(proposal.formula, formula, passage) for formula in asked)

    def _declared(self, quote: str) -> Place | None:
        """The quote of a line with no formula. If it fails, the line is taken as having no quote."""
        for place in self.source.places(quote):
            if self.source.describes(place) and not self.heuristics.scrap_fault(place):
                for index in place.sentences:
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
