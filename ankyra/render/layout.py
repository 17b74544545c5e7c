"""Titled tables of harmless text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ankyra.plain import plain

MOST_ROWS = 80


def console(file: IO[str] | None = None, **settings: Any) -> Console:
    """Text is never read as markup."""
    return Console(file=file, markup=False, emoji=False, highlight=False, force_jupyter=False, **settings)


def styled(*parts: tuple[str, str]) -> Text:
    return Text(" ").join(Text(plain(words), style) for words, style in parts if words)


def section(out: Console, title: str, rows: Sequence[Sequence[Text | Padding]], header: Sequence[str] = ()) -> None:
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


def labelled(pairs: Iterable[tuple[str, str]]) -> list[list[Text]]:
    return [[styled((label, "yellow")), styled((message, ""))] for label, message in pairs]


@contextmanager
def trimmed(out: Console) -> Iterator[None]:
    """What is printed meanwhile has no spaces at the ends of its lines."""
    with out.capture() as captured:
        yield
    out.file.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))
