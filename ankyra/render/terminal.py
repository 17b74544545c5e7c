"""The answer and its strength first, then the steps beside their quotes, then the gaps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import IO, Any

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ankyra.language.words import listed
from ankyra.plain import plain
from ankyra.result import Example, Ground, Result, Step

MOST_ROWS = 80
_ABSTENTIONS = {
    "unsupported": ("Unknown", "the statements do not settle it"),
    "contradiction": ("No answer", "the statements contradict each other"),
    "insufficient": ("No answer", "the reading is incomplete"),
    "out_of_fragment": ("No answer", "it is outside what the solvers decide soundly"),
}
_LEAD_INS = {
    "suppose": "Suppose ",
    "discharge": "So ",
    "cases": "In every case, ",
    "conclusion": "So ",
    "example": "So ",
}


def console(file: IO[str] | None = None, **settings: Any) -> Console:
    """Text is never read as markup."""
    return Console(file=file, markup=False, emoji=False, highlight=False, force_jupyter=False, **settings)


def _text(*parts: tuple[str, str]) -> Text:
    return Text(" ").join(Text(plain(words), style) for words, style in parts if words)


def _section(out: Console, title: str, rows: Sequence[Sequence[Text | Padding]], header: Sequence[str] = ()) -> None:
    if not rows:
        return
    table = Table(box=None, show_header=bool(header), pad_edge=False, header_style="dim")
    for number in range(len(rows[0])):
        table.add_column(Text(plain(header[number])) if header else "", overflow="fold")
    half = MOST_ROWS // 2
    cut = [[Text("…"), Text(f"{len(rows) - MOST_ROWS:,} more (see --json)", "dim")]]
    for row in rows if len(rows) <= MOST_ROWS else [*rows[:half], *cut, *rows[-half:]]:
        table.add_row(*row)
    out.print()
    out.print(Text(title, "bold"))
    out.print(Padding(table, (0, 0, 0, 2), expand=False))


def headline(result: Result) -> Text:
    if result.answer is None:
        word, why = _ABSTENTIONS[result.verdict]
        if result.verdict == "insufficient" and any(gap.code == "limit_reached" for gap in result.gaps):
            why = "a limit was reached"
        return _text((f"{word}:", "bold yellow"), (why, ""), (f"({result.verdict})", "dim"))
    answer = ", ".join(result.answer) if isinstance(result.answer, list) else result.answer
    if result.question and result.question.startswith("ask "):
        answer = answer.capitalize()
    strength = "proven"
    if result.hypotheses:
        strength = f"proven under the assumption{'s' * (len(result.hypotheses) > 1)} {listed(result.hypotheses)}"
    strength += ", by a rule that admits exceptions" * result.defeasible
    return _text((f"{answer}:", "bold red" if result.verdict == "refuted" else "bold green"), (strength, "bold"))


def show_result(out: Console, result: Result) -> None:
    with out.capture() as captured:
        _result(out, result)
    out.file.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def _result(out: Console, result: Result) -> None:
    out.print(headline(result))
    if result.reading:
        out.print(_text(("Asked:", "dim"), (result.reading, "")))
    untold = {ground.label: ground for ground in result.statements}
    _section(out, "The clash" if result.verdict == "contradiction" else "Why", [_step(s, untold) for s in result.steps])
    _scenarios(out, result.scenarios)
    _section(
        out,
        "What would settle it",
        [[_text((f"{m.answer},", "bold"), ("if " + m.reading, ""))] for m in result.missing],
    )
    shown = [ground for ground in untold.values() if ground.label in result.support or not result.support]
    _section(out, "Statements, as read", [_ground(ground) for ground in shown])
    _section(out, "Taken as complete lists", [[_text((line, ""))] for line in result.enumerations])
    _section(out, "Rejected", _labelled((r.label, f"{r.message} ({r.code})") for r in result.rejected))
    _section(out, "Skipped", _labelled((skip.reason, f"“{skip.quote}”") for skip in result.skipped))
    _section(out, "Gaps", _labelled((gap.code, gap.message) for gap in result.gaps))
    _section(out, "Checks that could not run on this text", [[_text((line, ""))] for line in result.unchecked])
    if result.provisional and result.provisional.verdict != "insufficient":
        out.print()
        out.print(Text.assemble(("The rest alone would give", "dim"), "  ", headline(result.provisional).plain))
    if result.backend:
        out.print()
        out.print(_text((f"{result.backend}, {'+'.join(result.logics)}, {result.semantics} semantics", "dim")))


def _labelled(pairs: Iterable[tuple[str, str]]) -> list[list[Text]]:
    return [[_text((label, "yellow")), _text((message, ""))] for label, message in pairs]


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


def _ground(ground: Ground) -> list[Text]:
    return [_text((ground.label, "dim")), Text("\n").join(filter(None, [_source(ground), _text((ground.reading, ""))]))]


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
    lines = [_text((option, "bold"), (claim, ""), (reason and f"[{reason}]", "dim"))]
    if ground := untold.pop(step.rule or "", None):
        lines.append(_source(ground))
        if ground.reading != step.reading and ground.formula != step.conclusion:
            lines.append(_text((f"read as: {ground.formula if step.kind == 'calculation' else ground.reading}", "dim")))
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
    _section(out, title, [[Text(plain(cell)) for cell in row] for row in rows], header)
