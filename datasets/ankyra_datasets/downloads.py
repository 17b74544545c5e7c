"""Public files: fetched on first use, and always checked against their checksum."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from ankyra.errors import InputError

HOST = "https://raw.githubusercontent.com"


@dataclass(frozen=True, slots=True)
class PublicFile:
    """`name` is its path in the data folder, and `source` its repository, commit and path."""

    name: str
    source: str
    sha256: str

    @property
    def address(self) -> str:
        return f"{(os.environ.get('ANKYRA_DATA_MIRROR') or HOST).rstrip('/')}/{self.source}"

    def path(self, folder: Path | None = None) -> Path:
        """A folder that the user names, here or in ANKYRA_DATA_DIR, is only read."""
        if local := folder or os.environ.get("ANKYRA_DATA_DIR"):
            return self._verified(Path(local).expanduser() / self.name)
        return self._downloaded(user_cache_path("ankyra", appauthor=False) / "datasets")

    def _verified(self, path: Path) -> Path:
        try:
            with path.open("rb") as file:
                found = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; save {self.address} there") from None
        if found != self.sha256:
            raise InputError(
                f"{path}: its SHA-256 checksum is not that of {self.address}; to run a changed file, use --file"
            )
        return path

    def _downloaded(self, folder: Path) -> Path:
        import pooch

        try:
            return Path(pooch.retrieve(self.address, f"sha256:{self.sha256}", self.name, folder))
        except (OSError, ValueError) as error:  # ValueError: the checksum differs, and nothing is kept
            raise InputError(
                f"{self.address} was not downloaded: {error}; ANKYRA_DATA_DIR can name a folder that holds {self.name}"
            ) from None
