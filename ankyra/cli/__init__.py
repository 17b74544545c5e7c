"""The `ankyra` command."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence

from ankyra.cli.arguments import parser
from ankyra.cli.output import report
from ankyra.errors import AnkyraError


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except AnkyraError as error:
        return report(error)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # so that Python's last flush is quiet
        return 141
    return status
