"""Results to standard output, and diagnostics to standard error."""

from __future__ import annotations

import json
import sys

from ankyra.errors import AnkyraError, InputError
from ankyra.plain import plain
from ankyra.result import Result


def warn(message: str) -> None:
    print(plain(message), file=sys.stderr)


def report(error: AnkyraError) -> int:
    """Returns the exit status."""
    warn(str(error))
    return 2 if isinstance(error, InputError) else 3


class Printer:
    def __init__(self, as_json: bool) -> None:
        self.as_json, self.first = as_json, True

    def result(self, result: Result, title: str | None = None, **more: str) -> None:
        """A title sets one of several results apart."""
        if self.as_json:
            print(json.dumps({**more, **result.to_dict()}), flush=True)
            return
        from rich.text import Text

        from ankyra.render.layout import console
        from ankyra.render.terminal import show_result

        out = console()
        if not self.first:
            out.print()
        if title:
            out.rule(Text(plain(title)), align="left", style="dim")
        show_result(out, result)
        self.first = False
