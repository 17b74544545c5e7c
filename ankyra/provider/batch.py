"""Requests and replies as files in OpenAI's Batch format, in place of a network."""

from __future__ import annotations

import json
import threading
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock

from ankyra.errors import InputError
from ankyra.provider.cache import write_private
from ankyra.provider.exchange import Request

REQUESTS = "requests.jsonl"


def _entries(path: Path) -> Iterator[dict[str, Any]]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    entry = json.loads(line)
                    yield {**entry, "custom_id": str(entry["custom_id"])}
            except (ValueError, LookupError, TypeError):
                raise InputError(f"{path}:{number}: this is not a line of a batch file") from None


class Batch:
    """`requests.jsonl` holds the requests that wait for a reply. Every other `.jsonl` file in the folder is results."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / REQUESTS
        self._threads, self._processes = threading.Lock(), FileLock(folder / ".lock")
        self._responses: dict[str, list[Any]] = defaultdict(list)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for results in sorted(set(folder.glob("*.jsonl")) - {self.path}):
                for entry in _entries(results):
                    # A request that failed or expired has no response, and so is still waiting.
                    if isinstance(response := entry.get("response"), dict) and response.get("status_code") == 200:
                        self._responses[entry["custom_id"]].append(response.get("body"))
            with self._processes:
                entries = _entries(self.path) if self.path.exists() else ()
                waiting = {e["custom_id"]: e for e in entries if e["custom_id"] not in self._responses}
                write_private(self.path, "".join(map(_line, waiting.values())))
        except OSError as error:
            raise InputError(f"{error.filename or folder}: {error.strerror}") from None
        self._waiting = set(waiting)

    @property
    def pending(self) -> int:
        return len(self._waiting)

    def responses(self, request: Request) -> list[Any]:
        return self._responses.get(request.digest(), [])

    def add(self, request: Request) -> None:
        body = {
            **request.body(),
            "model": request.model.split("/", 1)[-1],
        }  # the prefix is litellm's, not the provider's
        entry = {"custom_id": request.digest(), "method": "POST", "url": "/v1/chat/completions", "body": body}
        with self._threads, self._processes:
            if request.digest() not in self._waiting:
                with self.path.open("a", encoding="utf-8") as file:
                    file.write(_line(entry))
                self._waiting.add(request.digest())


def _line(entry: dict[str, Any]) -> str:
    return json.dumps(entry) + "\n"
