"""The fewest premises that give an answer."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from ankyra.backend import Premise, Proved
from ankyra.errors import Declined, LimitReached
from ankyra.solving.prover import Finding, Prover

ONE_BY_ONE = 16  # with more premises than this, whole blocks are tried first


def core_of(finding: Finding) -> list[Premise]:
    assert isinstance(finding.outcome, Proved)
    if not finding.derivation:
        return list(finding.outcome.core)
    used = {step.premise for step in finding.derivation.inferences}
    return [premise for premise in finding.premises if premise in used]


class Shrinker:
    """Drops premises while the goals still follow. `fixed` premises are always present, and never counted."""

    def __init__(self, prover: Prover, fixed: Collection[Premise]) -> None:
        self.prover, self.fixed = prover, fixed
        self.classical = prover.semantics == "classical"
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

    def shrink(self, finding: Finding) -> tuple[Finding, list[Premise]]:
        """A proof from a minimal set of premises, and that set. What rests on absence keeps its derivation."""
        core = self.core(finding)
        if not self.classical and finding.rests_on_absence(classical=False):
            return finding, core
        if finding.derivation and not finding.derivation.minimal:
            if again := self._retry(finding, core):
                finding = again
            else:
                core = [premise for premise in finding.premises if premise not in self.fixed]
        needed: set[Premise] = set()
        size = len(core) // 2 if len(core) > ONE_BY_ONE else 1
        while not (finding.derivation and finding.derivation.minimal):
            untested = [premise for premise in reversed(core) if premise not in needed]
            if not untested:
                return finding, core
            for start in range(0, len(untested), size):
                block = set(untested[start : start + size]).intersection(core)
                rest = [premise for premise in core if premise not in block]
                if block and (smaller := self._retry(finding, rest)):
                    finding, core = smaller, self.core(smaller) if self.classical else rest
                elif size == 1:
                    needed |= block
            size = max(1, size // 2)
        return finding, self.core(finding)

    def shrink_all(self, findings: Sequence[Finding]) -> tuple[list[Finding], list[list[Premise]]]:
        """As `shrink` for each goal, so that no premise of the union can be spared either."""
        pairs = list(map(self.shrink, findings))
        union = list({premise: None for _, core in pairs for premise in core})
        if len(pairs) > 1 and not any(
            f.derivation and (f.derivation.minimal or f.rests_on_absence(self.classical)) for f, _ in pairs
        ):
            for premise in union[::-1]:
                union = list({premise: None for _, core in pairs for premise in core})
                changed = {}
                for number, (finding, core) in enumerate(pairs):
                    if premise in core:
                        rest = [other for other in union if other not in (premise, finding.replaced)]
                        if not (again := self._retry(finding, rest)):
                            break
                        changed[number] = again
                else:
                    pairs = [self.shrink(changed[n]) if n in changed else pair for n, pair in enumerate(pairs)]
        return [finding for finding, _ in pairs], [core for _, core in pairs]
