"""Explanations, the best first, each with what would test it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from ankyra.language.words import listed
from ankyra.render.layout import labelled, section, styled, trimmed
from ankyra.render.terminal import ground_row

if TYPE_CHECKING:
    from ankyra.explaining.findings import Explanation, Explanations, Observation

_HEADLINES = {
    "explained": ("Possible explanations:", "each is a hypothesis, and none is proven"),
    "unexplained": ("No explanation:", "information is missing"),
    "expected": ("No surprise:", "it follows from what is known"),
    "contradiction": ("No explanation:", "the statements contradict each other"),
    "insufficient": ("No explanation is vouched for:", "the reading is incomplete, or a limit was reached"),
    "out_of_fragment": ("No explanation:", "it is outside what the solvers decide soundly"),
}


def show_explanations(out: Console, found: Explanations) -> None:
    head, rest = _HEADLINES[found.verdict]
    if found.assumptions:
        rest += f"; under the assumption{'s' * (len(found.assumptions) > 1)} {listed(found.assumptions)}"
    title = "Explanations" if found.verdict == "explained" else "What the rest alone would allow"
    with trimmed(out):
        out.print(styled((head, "bold yellow"), (rest, "")))
        section(out, "Observed", list(map(_observation, found.observations)))
        section(out, title, [_explanation(rank, each) for rank, each in enumerate(found.explanations, 1)])
        section(out, "What is missing", [[styled((line, ""))] for line in found.missing])
        section(out, "Statements, as read", list(map(ground_row, found.statements)))
        section(out, "Rejected", labelled((r.label, f"{r.message} ({r.code})") for r in found.rejected))
        section(out, "Gaps", labelled((gap.code, gap.message) for gap in found.gaps))


def _observation(observation: Observation) -> list[Text]:
    grounds = listed(observation.support) or "the semantics"
    standing = {"expected": f"follows from {grounds}", "surprising": f"denied by {grounds}", "open": "does not follow"}
    lines = [
        styled((f"“{observation.text}”", "cyan")),
        styled((observation.reading, ""), (f"[{standing[observation.standing]}]", "dim")),
    ]
    return [Text(f"O{observation.number}", "dim"), Text("\n").join(lines)]


def _explanation(rank: int, explanation: Explanation) -> list[Text]:
    entailed = [f"O{number}" for number in explanation.entails]
    allowed = [f"O{number}" for number in explanation.explains if number not in explanation.entails]
    effects = [f"gives {listed(entailed)}"] * bool(entailed) + [f"allows {listed(allowed)}"] * bool(allowed)
    test = explanation.test
    lines = [
        styled((explanation.reading, "bold"), (f"[{', '.join(effects)}; from the {explanation.origin}]", "dim")),
        styled(("check directly that" if test.direct else "it predicts that", "dim"), (test.reading, "")),
    ]
    if explanation.plausibility is not None:
        lines.append(styled((f"the model's opinion: {explanation.plausibility}% plausible", "dim")))
    return [Text(f"{rank}.", "dim"), Text("\n").join(lines)]
