"""Each row's outcome on disk as soon as it is known, so that a run that is killed can go on."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from pydantic import TypeAdapter

from ankyra.errors import InputError
from ankyra.files import append_record
from ankyra.job import Job
from ankyra_datasets.outcome import Marked, Outcome
from ankyra_datasets.rows import Row

_START = b'{"run":'
_OUTCOME = TypeAdapter(Outcome)
_OUTCOME.rebuild(_types_namespace={"Job": Job})  # a result names it without importing it


def _digest(*things: object) -> str:
    return hashlib.sha256(json.dumps(things, sort_keys=True).encode()).hexdigest()[:24]


class Journal:
    """An outcome is used again only under the same settings, and for a row that has not changed."""

    def __init__(self, path: Path | None, settings: dict[str, Any], rows: Sequence[Row]) -> None:
        """With no `path`, the file is in the user's cache, and lasts only until the run is complete."""
        self.settings, self.temporary = json.loads(json.dumps(settings)), path is None
        self._keys = {row.id: _digest(asdict(row)) for row in rows}
        runs = user_cache_path("ankyra", appauthor=False) / "runs"
        self.path = path or runs / f"{_digest(settings, self._keys)}.jsonl"
        try:
            if self.temporary:
                runs.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.done = self._read()
        except OSError as error:
            raise InputError(f"{error.filename or self.path}: {error.strerror}") from None

    def _read(self) -> dict[str, Outcome]:
        done, line = {}, b"\n"
        with self.path.open("a+b") as file:
            file.seek(0)
            for number, line in enumerate(file, 1):
                if not _START.startswith(line.strip()[: len(_START)]):
                    raise InputError(f"{self.path}:{number}: this is not the output of a benchmark run")
                try:
                    entry = json.loads(line)
                    settings, name, key = dict(entry["run"]), entry["id"], entry["row"]
                    outcome = _OUTCOME.validate_python(entry["outcome"])
                except (ValueError, LookupError, TypeError):  # a kill cut this line short
                    continue
                self._check(settings)
                if self._keys.get(name) == key:
                    done[name] = outcome
            if not line.endswith(b"\n"):
                file.write(b"\n")
        return done

    def _check(self, theirs: dict[str, Any]) -> None:
        for name in {**self.settings, **theirs}:
            if (before := theirs.get(name)) != (now := self.settings.get(name)):
                difference = f"{name} {json.dumps(before)}, not {json.dumps(now)}"
                raise InputError(f"{self.path} is from a run with {difference}: name a new file")

    def write(self, marked: Marked) -> None:
        row, outcome = marked.row, marked.outcome
        entry = {"id": row.id, "row": self._keys[row.id], "label": row.label, "answer": outcome.claim.label}
        whole = {**asdict(replace(outcome, result=None)), "result": outcome.result and outcome.result.to_dict()}
        append_record(self.path, {"run": self.settings, **entry, "mark": marked.mark, "outcome": whole})

    def finish(self) -> None:
        if self.temporary:
            self.path.unlink(missing_ok=True)
