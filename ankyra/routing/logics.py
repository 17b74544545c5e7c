"""The six logics, and which of them a mix of features needs."""

from __future__ import annotations

from collections.abc import Collection

from ankyra.backend import Feature
from ankyra.errors import Declined
from ankyra.options import LOGICS, MIXED

F = Feature
_NUMBERS = (F.REALS, F.INTEGERS, F.NUMERIC_FUNCTIONS, F.NUMERIC_VARIABLES)
_FIRST_ORDER = (F.EQUALITY, F.FUNCTIONS, F.DEPENDENT_EXISTENTIAL)


def _needs(features: Collection[Feature], classical: bool, enumerated: bool) -> list[tuple[str, str]]:
    """For each logic needed: its cause, and the logics that would do, simplest first."""

    def first(*among: Feature) -> str | None:
        return next((feature.value for feature in among if feature in features), None)

    if not classical:
        needs = [
            (first(F.ABSENCE), "L1"),
            (first(F.DEFAULTS), "D"),
            (first(F.ARITHMETIC), "L4"),
            (None if first(F.ABSENCE, F.DEFAULTS) else "rules", "L0 L1 D"),
        ]
        return [(cause, logics) for cause, logics in needs if cause]
    finite, things = first(F.FINITE), first(F.OPEN_SORTS)
    numbers = first(*_NUMBERS) or (None if finite or enumerated else first(F.ARITHMETIC))
    finite = finite or (None if numbers else first(F.ALL_MODELS, F.ARITHMETIC))
    needs = [(finite, "L3"), (numbers, "L4")]
    if cause := first(*_FIRST_ORDER) or (things and first(F.NON_HORN)):
        needs.append((cause, "L2"))
    elif not finite and (F.PREDICATES in features or not numbers):
        wider = "L2" if things else "L3 L2" if enumerated else "L2 L3"
        if cause := first(F.NON_HORN):
            needs.append((cause, wider))
        else:
            cause = first(F.DISJOINTNESS)
            needs.append((cause, f"L1 {wider}") if cause else ("rules", f"L0 L1 {wider}"))
    return [(cause, logics) for cause, logics in needs if cause]


def logics_for(features: Collection[Feature], classical: bool, enumerated: bool, allowed: Collection[str]) -> list[str]:
    """The simplest allowed logics that cover the features. `enumerated`: the theory has finite sorts."""
    needs = _needs(features, classical, enumerated)
    if not allowed or (MIXED in allowed and any(logics == "L4" for _, logics in needs)):
        allowed = LOGICS
    chosen = set()
    for cause, logics in needs:
        options = logics.split()
        logic = next((option for option in options if option in allowed), None)
        if logic is None:
            simplest = options[0]
            raise Declined(
                f"it has {cause}, which needs {simplest} ({LOGICS[simplest]}), and this run does not allow that"
            )
        chosen.add(logic)
    return [logic for logic in LOGICS if logic in chosen]
