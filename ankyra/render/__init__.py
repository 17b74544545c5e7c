"""Results for a person to read in a terminal."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from ankyra.render.explanations import show_explanations
from ankyra.render.layout import console
from ankyra.render.terminal import show_result
from ankyra.result import Result

if TYPE_CHECKING:
    from ankyra.explaining.findings import Explanations


def as_text(found: Result | Explanations) -> str:
    file = io.StringIO()
    out = console(file, width=100, color_system=None)
    if isinstance(found, Result):
        show_result(out, found)
    else:
        show_explanations(out, found)
    return file.getvalue().rstrip()
