"""The report as one HTML page, with no script and no outside request."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Iterator, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.text import Text

from ankyra.plain import plain
from ankyra.render.layout import console
from ankyra.render.terminal import show_result
from ankyra.result import Result
from ankyra_datasets.outcome import Marked
from ankyra_datasets.rows import shown
from ankyra_datasets.summary import Figures
from ankyra_datasets.tables import groups, heading, interval, notes, percent, tables

PROOF_WIDTH = 110


def _proof(result: Result) -> Iterator[tuple[str, str]]:
    """What the terminal would show, as pieces of text with their CSS classes."""
    file = io.StringIO()
    out = console(file, width=PROOF_WIDTH, force_terminal=True, color_system="standard", no_color=False)
    show_result(out, result)
    for text, style, _ in Text.from_ansi(file.getvalue()).render(out):
        classes = [name for name in ("bold", "dim", "underline") if getattr(style, name, False)]
        classes += [f"c{style.color.number}"] if style and style.color else []
        yield text, " ".join(classes)


def _visible(value: object) -> object:
    """Control characters are spelled out, as in the terminal. The template escapes the rest."""
    return "\n".join(map(plain, value.split("\n"))) if isinstance(value, str) else value


def page(summary: Figures, marked: Sequence[Marked]) -> str:
    environment = Environment(
        loader=PackageLoader("ankyra_datasets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=percent, interval=interval, shown=shown, proof=_proof, visible=_visible)
    return environment.get_template("report.html").render(
        heading=heading(summary),
        summary=summary,
        groups=groups(summary),
        tables=[table for table in tables(summary) if not table.listing],
        notes=list(notes(summary)),
        marked=marked,
        counts=Counter(each.mark for each in marked),
    )
