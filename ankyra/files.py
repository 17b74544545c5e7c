"""Reading and writing users' files."""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from typing import Any

from ankyra.errors import InputError

MOST_BYTES = 64 * 2**20
STANDARD_INPUT = "-"
FORMAT = 1  # of saved runs


def read_text(path: str | os.PathLike[str], most_bytes: int = MOST_BYTES) -> str:
    try:
        with open(sys.stdin.fileno() if path == STANDARD_INPUT else path, "rb", closefd=path != STANDARD_INPUT) as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise InputError(f"{path}: the file is larger than the limit of {most_bytes // 2**20} MB")
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}:{line}: this is not UTF-8 text; if it is UTF-16 or Windows-1252, save it as UTF-8"
        ) from None
    if "\0" in text:
        raise InputError(f"{path}: this is a binary file or UTF-16 text, not UTF-8 text")
    return text


def append_record(path: str | os.PathLike[str], record: dict[str, Any]) -> None:
    """One write to the file's end, so that two processes can share it."""
    try:
        with Path(path).open("ab", buffering=0) as file:
            file.write(json.dumps(record, separators=(",", ":")).encode() + b"\n")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def write_new(path: str, text: str) -> None:
    """A theory that someone has edited is never overwritten."""
    try:
        with Path(path).open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
