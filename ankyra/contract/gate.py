"""Classing proposals by their quotes (check 1), and finding the sentences that nothing quotes."""

from __future__ import annotations

from ankyra.contract.admission import Admission, Proposal
from ankyra.contract.faults import Fault, shown
from ankyra.contract.source import Place, Role, Source, fold
from ankyra.language.theory import Definition, SortDeclaration, Statement, Theory
from ankyra.result import Gap, Rejection


class Gate:
    """Trusts that a formula says what its quote says, as it does when a grammar made it."""

    def __init__(self, theory: Theory, source: Source) -> None:
        self.theory, self.source = theory, source
        self.admission = Admission()
        self.read: set[int] = set()

    def admit(self) -> Admission:
        self.classify_all()
        for skip in self.theory.skips:
            self.pass_over(skip.quote)
        self.admission.unread = [Gap("unread_sentence", f"nothing reads {shown(text)}") for text in self.unread()]
        return self.admission

    def classify_all(self) -> None:
        for statement in self.theory.statements:
            self.classify(statement)
        for preference in self.theory.preferences:
            self.classify(preference)
        for question in self.theory.questions:
            for given in question.given:
                self.classify(given, supposed=True)
            for without in question.without:
                self.classify(without, supposed=True)

    def classify(self, proposal: Proposal, *, supposed: bool = False) -> Place | None:
        """Returns the place that is cited. A quote that occurs more than once has to pass at one of its places."""
        if proposal.quote is None or (isinstance(proposal, Statement) and proposal.assumed):
            self.admission.hypotheses.add(proposal)
            return None
        first: tuple[Fault, Place] | None = None
        reads = not supposed or len(self.theory.questions) == 1  # other questions are answered without a supposition
        places = self.source.places(proposal.quote)
        # The words of "If Tom is a cat, does he purr?" may be in a rule of the description too.
        for place in sorted(places, key=self.source.describes) if supposed else places:
            fault = self.fault(proposal, place, supposed)
            if fault is None and not self.vouches(proposal, place):
                if not isinstance(proposal, Definition):  # which is then as one with no quote
                    self.admission.hypotheses.add(proposal)
                    self.read.update(place.sentences if reads else ())
                return None
            if fault is None:
                self.admission.citations[proposal] = self.source.citation(place)
                if reads:
                    self.mark_read(proposal, place)
                return place
            first = first or (fault, place)
        if first and reads and self.is_reported(proposal):
            self.read.update(first[1].sentences)  # the rejection already reports this omission
        missing = Fault("quote_not_found", f"{shown(proposal.quote)} is not in the text: quote it word for word")
        label = proposal.name if isinstance(proposal, Definition | SortDeclaration) else proposal.label
        self.admission.rejected[proposal] = Rejection(label, *(first[0] if first else missing))
        return None

    def fault(self, proposal: Proposal, place: Place, supposed: bool) -> Fault | None:
        for index in place.sentences:
            role = self.source.roles[index]
            if role is Role.OPTION or (role is not Role.DESCRIBES and not supposed):
                why = "is put up for judgement" if role is Role.OPTION else "is a question; a `given` may quote its ifs"
                return Fault("quote_in_question", f"{shown(self.source.sentences[index].text)} {why}")
        return None

    def vouches(self, proposal: Proposal, place: Place) -> bool:
        """A proposal with no fault may still say what its quote does not. It is then a hypothesis."""
        return True

    def is_reported(self, proposal: Proposal) -> bool:
        """Whether a result would show that the proposal is rejected."""
        return True

    def mark_read(self, proposal: Proposal, place: Place) -> None:
        self.read.update(place.sentences)

    def pass_over(self, quote: str) -> None:
        for place in self.source.places(quote):
            if self.source.describes(place):
                self.read.update(place.sentences)
                return

    def unread(self) -> list[str]:
        sentences = self.source.sentences
        left = [sentences[index].text for index in self.source.description if index not in self.read]
        if not left:
            return []
        seen = {fold(sentences[index].text) for index in self.read if self.source.roles[index] is Role.DESCRIBES}
        unread = {fold(text): text for text in left if any(map(str.isalnum, text))}
        return [text for folded, text in unread.items() if folded not in seen]
