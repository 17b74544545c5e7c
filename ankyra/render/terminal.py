"""The answer and its strength first, then the steps beside their quotes, then the gaps."""

from __future__ import annotations

from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from ankyra.language.words import listed
from ankyra.plain import plain
from ankyra.render.layout import labelled, section, styled, trimmed
from ankyra.result import Entry, Example, Ground, Result, Reviewed, Sample, Step, Told

_ABSTENTIONS = {
    "unsupported": ("Unknown", "the statements do not settle it"),
    "contradiction": ("No answer", "the statements contradict each other"),
    "insufficient": ("No answer", "the reading is incomplete"),
    "out_of_fragment": ("No answer", "it is outside what the solvers decide soundly"),
}
_DOUBTS = {
    "readings_differ": "the readings differ",
    "review_mismatch": "the review doubts the reading",
    "unreviewed": "the reading could not be reviewed",
}
_LEAD_INS = {
    "suppose": "Suppose ",
    "discharge": "So ",
    "cases": "In every case, ",
    "conclusion": "So ",
    "example": "So ",
}


def headline(result: Result) -> Text:
    if result.answer is None:
        word, why = _ABSTENTIONS[result.verdict]
        if result.verdict == "insufficient" and any(gap.code == "limit_reached" for gap in result.gaps):
            why = "a limit was reached"
        why = next((_DOUBTS[gap.code] for gap in result.gaps if gap.code in _DOUBTS), why)
        return styled((f"{word}:", "bold yellow"), (why, ""), (f"({result.verdict})", "dim"))
    answer = ", ".join(result.answer) if isinstance(result.answer, list) else result.answer
    if result.question and result.question.startswith("ask "):
        answer = answer.capitalize()
    strength = "proven"
    if result.hypotheses:
        strength = f"proven under the assumption{'s' * (len(result.hypotheses) > 1)} {listed(result.hypotheses)}"
    strength += ", by a rule that admits exceptions" * result.defeasible
    return styled((f"{answer}:", "bold red" if result.verdict == "refuted" else "bold green"), (strength, "bold"))


def show_result(out: Console, result: Result) -> None:
    with trimmed(out):
        _result(out, result)


def _result(out: Console, result: Result) -> None:
    out.print(headline(result))
    if result.reading:
        out.print(styled(("Asked:", "dim"), (result.reading, "")))
    section(out, "Retold by the model", [_told(told) for told in result.narration])
    untold = {ground.label: ground for ground in result.statements}
    section(out, "The clash" if result.verdict == "contradiction" else "Why", [_step(s, untold) for s in result.steps])
    if not isinstance(result.answer, list):  # those of a `which` only show who is not on the list
        _scenarios(out, result.scenarios)
    section(
        out,
        "What would settle it",
        [[styled((f"{m.answer},", "bold"), ("if " + m.reading, ""))] for m in result.missing],
    )
    shown = [ground for ground in untold.values() if ground.label in result.support or not result.support]
    section(out, "Statements, as read", [ground_row(ground) for ground in shown])
    section(out, "The model's proposals", [_entry(entry) for entry in result.ledger])
    section(out, "Independent readings", [_sample(sample, result) for sample in result.samples])
    section(out, "The model's review", _review(result.review))
    section(out, "Taken as complete lists", [[styled((line, ""))] for line in result.enumerations])
    section(out, "Rejected", labelled((r.label, f"{r.message} ({r.code})") for r in result.rejected))
    section(out, "Skipped", labelled((skip.reason, f"“{skip.quote}”") for skip in result.skipped))
    section(out, "Gaps", labelled((gap.code, gap.message) for gap in result.gaps))
    section(out, "Checks that could not run on this text", [[styled((line, ""))] for line in result.unchecked])
    if result.provisional and result.provisional.verdict != "insufficient":
        out.print()
        doubted = any(gap.code in _DOUBTS for gap in result.gaps)
        lead = "The doubted reading would give" if doubted else "The rest alone would give"
        out.print(Text.assemble((lead, "dim"), "  ", headline(result.provisional).plain))
    if result.backend:
        out.print()
        out.print(styled((f"{result.backend}, {'+'.join(result.logics)}, {result.semantics} semantics", "dim")))


def _told(told: Told) -> list[Text]:
    dropped = f"[the model's words are dropped: {told.dropped}]" if told.dropped else ""
    return [Text(f"{told.step}.", "dim", justify="right"), styled((told.text, ""), (dropped, "dim"))]


def _entry(entry: Entry) -> list[Text]:
    outcome = f"rejected: {entry.rejection.message}" if entry.rejection else entry.outcome
    what = styled((entry.label or "", "yellow"), (entry.reading or entry.formula or "", ""), (f"[{outcome}]", "dim"))
    lines = [Text("nothing to add") if entry.kind == "nothing" else what, styled((entry.reason, "dim"))]
    return [Text(f"{entry.wave}.", "dim"), Text("\n").join(filter(None, lines))]


def _sample(sample: Sample, result: Result) -> list[Text]:
    """Where all agree, their differences of wording are of no interest."""
    answer = ", ".join(sample.answer) if isinstance(sample.answer, list) else sample.answer
    lines = [styled((answer or sample.verdict, "bold"), (f"({sample.strength})" if answer else "", "dim"))]
    if any((other.verdict, other.answer) != (sample.verdict, sample.answer) for other in result.samples):
        lines += [styled((line, "")) for line in sample.differences]
    return [Text(f"{sample.number}.", "dim"), Text("\n").join(lines)]


def _review(review: Sequence[Reviewed]) -> list[list[Text]]:
    passed = ", ".join(dict.fromkeys(each.label for each in review if each.faithful))
    doubts = (
        (each.label, f"“{each.sentence}” read as: {each.reading}. {each.comment}")
        for each in review
        if not each.faithful
    )
    return [*labelled(doubts), *([[styled(("faithful", "dim")), styled((passed, ""))]] if passed else [])]


def _source(ground: Ground) -> Text:
    """A quote is shown within its whole sentence."""
    if ground.kind == "hypothesis":
        return Text("an assumption: not in the text", "yellow")
    if not ground.quote:
        return Text()
    quote, sentence = plain(ground.quote), plain(ground.sentence or ground.quote)
    text = Text(f"“{sentence}”", "cyan")
    if quote != sentence:
        text.highlight_words([quote], "underline")
    return text


def ground_row(ground: Ground) -> list[Text]:
    return [
        styled((ground.label, "dim")),
        Text("\n").join(filter(None, [_source(ground), styled((ground.reading, ""))])),
    ]


def _reason(step: Step) -> str:
    numbers = list(map(str, step.premises))
    if step.kind == "discharge":
        return f"from supposing {numbers[0]} and reaching {numbers[1]}"
    if step.kind == "cases":
        return f"the cases of {numbers[0]} end in {listed(numbers[2::2])}"
    bindings = ", ".join(f"{name.removeprefix('?')} = {value}" for name, value in step.bindings.items())
    how = {
        "absence": "nothing derives it, and the world is closed",
        "equality": "equals stand for equals",
        "search": "by trying every arrangement",
        "solver": "by the solver",
    }
    parts = [
        how.get(step.kind, ""),
        f"by {'the default ' * (step.kind == 'default')}{step.rule}"
        if step.rule and (numbers or bindings)
        else step.rule,
        bindings and (f"naming it: {bindings}" if step.kind == "witness" else f"with {bindings}"),
        numbers and f"from {listed(numbers)}",
    ]
    return ", ".join(part for part in parts if part) + (
        f": {step.note}" if step.note and any(parts) else step.note or ""
    )


def _step(step: Step, untold: dict[str, Ground]) -> list[Text | Padding]:
    """A statement's quote and reading stand at its first use."""
    claim = step.conclusion if step.kind == "calculation" and step.conclusion != "false" else step.reading
    claim = "" if step.kind == "unshown" else _LEAD_INS.get(step.kind, "") + claim
    option, reason = f"Option {step.option}:" if step.option else "", _reason(step)
    lines = [styled((option, "bold"), (claim, ""), (reason and f"[{reason}]", "dim"))]
    if ground := untold.pop(step.rule or "", None):
        lines.append(_source(ground))
        if ground.reading != step.reading and ground.formula != step.conclusion:
            lines.append(
                styled((f"read as: {ground.formula if step.kind == 'calculation' else ground.reading}", "dim"))
            )
    body = Text("\n").join(filter(None, lines))
    return [Text(f"{step.number}.", "dim", justify="right"), Padding(body, (0, 0, 0, 2 * min(step.depth, 8)))]


def _scenarios(out: Console, scenarios: Sequence[Example]) -> None:
    """One column each. What is false in all of them has no row."""
    if not scenarios:
        return
    cells = [{**scenario.values, **dict.fromkeys(scenario.true, "yes")} for scenario in scenarios[:6]]
    valued = {name for scenario in scenarios for name in scenario.values}
    names = list({name: None for each in cells for name in each})
    rows = [[name, *(each.get(name, "" if name in valued else "no") for each in cells)] for name in names]
    header = ["", *(scenario.caption for scenario in scenarios[:6])]
    title = "Scenarios that fit every statement" if len(scenarios) > 1 else "A scenario that fits every statement"
    section(out, title, [[Text(plain(cell)) for cell in row] for row in rows], header)
