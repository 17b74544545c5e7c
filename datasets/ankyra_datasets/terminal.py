"""The report in a terminal, and as LaTeX."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ankyra.plain import plain
from ankyra_datasets.summary import Figures
from ankyra_datasets.tables import heading, notes, tables

MOST_LISTED = 25
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "–": "--"}


def show_report(out: Console, summary: Figures) -> None:
    out.print(Text(plain(heading(summary)), "bold"))
    wrong = summary["definite_wrong"]
    out.print(
        Text.assemble(
            f"{summary['correct']} of {summary['rows']} right; ",
            (f"{wrong} wrong", "bold red" if wrong else "bold green"),
            f" of {summary['definite']} definite answers; {summary['failed']} failed",
        )
    )
    for table in tables(summary):
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim", collapse_padding=True)
        for number, name in enumerate(table.header):
            grid.add_column(name, justify="left" if table.listing or not number else "right", overflow="fold")
        rows = table.rows[:MOST_LISTED] if table.listing else table.rows
        for row in rows:
            grid.add_row(*(Text(plain(cell)) for cell in row))
        out.print()
        out.print(Text(table.title, "bold"))
        out.print(grid)
        if more := len(table.rows) - len(rows):
            out.print(f"… {more} more (see --json or --html)")
        if table.note:
            out.print(Text(table.note, "dim"))
    out.print()
    for note in notes(summary):
        out.print(Text(plain(note), "dim"))


def latex(summary: Figures) -> str:
    """The tables of figures, for the booktabs package."""

    def line(cells: Sequence[str]) -> str:
        escaped = (re.sub(r"[\\~^–&%$#_{}]", lambda c: _LATEX.get(c[0], rf"\{c[0]}"), plain(cell)) for cell in cells)
        return "{}" * cells[0].startswith(("[", "*")) + " & ".join(escaped) + r" \\"

    lines = [f"% {plain(note)}" for note in (heading(summary), *notes(summary))]
    for table in tables(summary):
        if not table.listing:
            lines += ["", f"% {table.title}. {table.note}".strip()]
            lines += [rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}", r"\toprule", line(table.header)]
            lines += [r"\midrule", *map(line, table.rows), r"\bottomrule", r"\end{tabular}"]
    return "\n".join(lines) + "\n"
