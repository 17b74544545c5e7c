"""Replies on disk, one file each. They quote users' texts, so only their owner may read them."""

from __future__ import annotations

import os
import tempfile
import warnings
from pathlib import Path

from ankyra.errors import InputError


def default_folder() -> Path | None:
    if chosen := os.environ.get("ANKYRA_CACHE"):
        return None if chosen == "off" else Path(chosen)
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "")
    return (home if home.is_absolute() else Path.home() / ".cache") / "ankyra"


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and readable by its owner alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, suffix=".part", delete=False) as file:
        file.write(text)
    os.replace(file.name, path)


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if os.name == "posix" and os.path.exists(folder) and folder.stat().st_mode & 0o002:
            raise InputError(f"{folder}: anyone can write to this folder, so replies cached in it cannot be trusted")

    def get(self, key: str) -> str | None:
        try:
            return (self.folder / f"{key}.json").read_text(encoding="utf-8")
        except (OSError, UnicodeError):
            return None

    def put(self, key: str, reply: str) -> None:
        try:
            write_private(self.folder / f"{key}.json", reply)
        except OSError as error:  # the reply is paid for, and can still be used
            warnings.warn(f"{self.folder}: replies are not cached: {error.strerror}", stacklevel=1)
