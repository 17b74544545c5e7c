"""The fewest premises that give an answer."""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from dataclasses import replace

from ankyra.backend import Premise, Proved
from ankyra.errors import Declined, LimitReached
from ankyra.solving.prover import Finding, Prover

Shrunk = tuple[Finding, list[Premise]]
ONE_BY_ONE = 16  # with more premises than this, whole blocks are tried first


def core_of(finding: Finding) -> list[Premise]:
    assert isinstance(finding.outcome, Proved)
    if not finding.derivation:
        return list(finding.outcome.core)
    used = {step.premise: None for step in finding.derivation.inferences if step.premise}
    return list(used)


class Shrinker:
    """Drops premises while the goals still follow. `fixed` premises are always present, and never counted."""

    def __init__(self, prover: Prover, fixed: Collection[Premise]) -> None:
        self.prover, self.fixed = prover, fixed
        self.classical = prover.semantics == "classical"
        self._until = (time.monotonic() + prover.sessions.limits.deadline) / 2
        self.finished = True  # false once a limit has left some premise untested

    def core(self, finding: Finding) -> list[Premise]:
        return [premise for premise in core_of(finding) if premise not in self.fixed]

    def _retry(self, finding: Finding, premises: Sequence[Premise]) -> Finding | None:
        """The same goal from these premises, if it follows, and not merely because others are now absent."""
        try:
            found = replace(self.prover).prove(finding.goal, (*self.fixed, *premises))
        except (LimitReached, Declined):
            self.finished = False
            self.prover.sessions.limits.seconds_left()
            return None
        if found.rests_on_absence(self.classical):
            return None
        return replace(finding, premises=found.premises, outcome=found.outcome, backend=found.backend)

    def _in_time(self) -> bool:
        """Half of the time is kept for telling the proof."""
        self.finished &= time.monotonic() < self._until
        return time.monotonic() < self._until

    def shrink(self, finding: Finding) -> Shrunk:
        """A proof from a minimal set of premises, and that set. What rests on absence keeps its derivation."""
        core = self.core(finding)
        if finding.minimal or (not self.classical and finding.rests_on_absence(classical=False)):
            return finding, core
        if finding.derivation:
            if again := self._retry(finding, core):
                finding = again
            else:
                core = [premise for premise in finding.premises if premise not in self.fixed]
        needed: set[Premise] = set()
        size = len(core) // 2 if len(core) > ONE_BY_ONE else 1
        while untested := [premise for premise in reversed(core) if premise not in needed]:
            for start in range(0, len(untested), size):
                if finding.minimal:
                    return finding, self.core(finding)
                if not self._in_time():
                    return finding, core
                block = set(untested[start : start + size]).intersection(core)
                rest = [premise for premise in core if premise not in block]
                if block and (smaller := self._retry(finding, rest)):
                    finding, core = smaller, self.core(smaller) if self.classical else rest
                elif size == 1:
                    needed |= block
            size = max(1, size // 2)
        return finding, core

    def shrink_all(self, findings: Sequence[Finding]) -> list[Shrunk]:
        """As `shrink` for each goal, and then so that no premise of the union can be spared."""
        shrunk = list(map(self.shrink, findings))
        settled = (f.minimal or (not self.classical and f.rests_on_absence(classical=False)) for f, _ in shrunk)
        if len(shrunk) > 1 and not all(settled):
            for premise in _union(shrunk)[::-1]:
                shrunk = (self._in_time() and self._without(premise, shrunk)) or shrunk
        return shrunk

    def _without(self, premise: Premise, shrunk: list[Shrunk]) -> list[Shrunk] | None:
        union, changed = _union(shrunk), {}
        for number, (finding, core) in enumerate(shrunk):
            if premise in core:
                if not (again := self._retry(finding, [p for p in union if p not in (premise, finding.replaced)])):
                    return None
                changed[number] = again
        return [self.shrink(changed[number]) if number in changed else pair for number, pair in enumerate(shrunk)]


def _union(shrunk: Sequence[Shrunk]) -> list[Premise]:
    return list({premise: None for _, core in shrunk for premise in core})
