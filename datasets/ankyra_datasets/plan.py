"""How the rows of a run are to be answered. A plan goes to each worker of a cluster, so it is plain data."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias
from uuid import uuid4

from ankyra import __version__
from ankyra.api import ReadingKeywords
from ankyra.files import read_text

Mode: TypeAlias = Literal["text", "gold", "recorded", "direct"]


@dataclass(frozen=True, slots=True)
class ModelPlan:
    """`run` keeps two runs on one long-lived worker from sharing their counts."""

    name: str
    api_base: str | None = None
    cache: bool | str = True
    batch: str | None = None
    max_cost: float | None = None
    run: str = field(default_factory=lambda: uuid4().hex)


@dataclass(frozen=True, slots=True)
class Plan:
    mode: Mode
    keywords: ReadingKeywords  # without those of the model, the backend and `save`
    backends: tuple[str, ...] = ()  # each answers every row; with none, the engine chooses
    model: ModelPlan | None = None
    records: bool = False  # send back each answer's record, for `ankyra verify`

    def settings(self) -> dict[str, Any]:
        """All that can change a row's outcome. A server's address is left out: it may hold a key."""
        rules = self.keywords.get("knowledge")
        return {
            "ankyra": __version__,
            "mode": self.mode,
            "model": self.model and self.model.name,
            "backends": list(self.backends),
            **self.keywords,
            "knowledge": rules and hashlib.sha256(read_text(rules).encode()).hexdigest(),
        }
