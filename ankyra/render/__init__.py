"""Results for a person to read in a terminal."""

from __future__ import annotations

import io

from ankyra.render.terminal import console, show_result
from ankyra.result import Result


def as_text(result: Result) -> str:
    file = io.StringIO()
    show_result(console(file, width=100, color_system=None), result)
    return file.getvalue().rstrip()
