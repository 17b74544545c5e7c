"""Routing a question to the backends that can decide it."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

from ankyra.backend import Backend, Feature, Limits
from ankyra.errors import Declined, InputError, LimitReached, SolverError
from ankyra.language.names import constants
from ankyra.language.theory import Question, Semantics, Signature
from ankyra.options import EVERY_BACKEND, Options
from ankyra.routing.logics import logics_for
from ankyra.routing.matrix import capable, installed
from ankyra.solving.bases import Bases, Basis
from ankyra.solving.prover import Prover, Sessions
from ankyra.solving.questions import Decision, Inquiry, abstain


def failed(error: LimitReached | Declined) -> Decision:
    if isinstance(error, LimitReached):
        return abstain("insufficient", "limit_reached", str(error))
    return abstain("out_of_fragment", "out_of_fragment", str(error))


class Decider:
    def __init__(self, signature: Signature, semantics: Semantics, options: Options) -> None:
        self.options, self.bases = options, Bases(signature, semantics)
        self.limits = Limits(options.steps, options.timeout)
        self.sessions = Sessions(signature, self.limits)
        self.enumerated = any(sort.members is not None for sort in signature.sorts.values())
        backends = installed()
        if options.backend not in (None, EVERY_BACKEND, *backends):
            raise InputError(f"there is no backend `{options.backend}`: choose from {', '.join(backends)} and all")
        self.backends = [backends[options.backend]] if options.backend in backends else list(backends.values())
        self._asked: dict[tuple[Question, bool], frozenset[Feature]] = {}

    def features(self, question: Question, basis: Basis) -> frozenset[Feature]:
        key = question, basis.classical
        if key not in self._asked:
            self._asked[key] = self.bases.features[basis.classical].of_question(question)
        return basis.features | self._asked[key]

    def decide(self, question: Question, basis: Basis) -> Decision:
        try:
            features = self.features(question, basis)
            backends = capable(features, basis.semantics, self.backends)
            logics = logics_for(features, basis.classical, self.enumerated, self.options.logics)
        except (LimitReached, Declined) as error:
            return failed(error)
        if self.options.backend == EVERY_BACKEND:
            decision = self._compare(question, basis, backends)
        else:
            decision = self._put(question, basis, backends)
        decision.logics = logics
        return decision

    def _put(self, question: Question, basis: Basis, backends: Sequence[Backend]) -> Decision:
        names = {} if basis.classical else constants(question.formulas, self.sessions.signature, declared=False)
        prover = Prover(self.sessions, backends, basis.semantics, basis.premises, names)
        try:
            decision = Inquiry(question, prover, self.bases.guards).decide()
        except (LimitReached, Declined) as error:
            decision = failed(error)
        decision.prover = prover
        return decision

    def _compare(self, question: Question, basis: Basis, backends: Sequence[Backend]) -> Decision:
        decisions = {}
        for done, backend in enumerate(backends):
            # Each gets a share of the time that is left, so that a slow one cannot silence the others.
            kept = (self.limits.deadline - time.monotonic()) * (1 - 1 / (len(backends) - done + self.options.proof))
            self.limits.deadline -= kept
            decisions[backend.name] = self._put(question, basis, [backend])
            self.limits.deadline += kept
        decided = {name: d for name, d in decisions.items() if d.verdict not in ("insufficient", "out_of_fragment")}
        if not decided:
            return decisions[backends[-1].name]
        first = next(iter(decided.values()))
        if not all(decision.agrees_with(first) for decision in decided.values()):
            said = (f"{name} says {d.verdict}{f' ({d.answer})' if d.definite else ''}" for name, d in decided.items())
            raise SolverError(f"the backends disagree: {'; '.join(said)}")
        return replace(first, agreeing=list(decided))
