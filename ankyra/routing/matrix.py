"""The installed backends, and which of them can take a mix of features."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points

from ankyra.backend import Backend, Feature
from ankyra.errors import Declined, SolverError
from ankyra.language.theory import Semantics
from ankyra.language.words import listed


@cache
def installed() -> dict[str, Backend]:
    backends = {}
    for entry in sorted(entry_points(group="ankyra.backends"), key=lambda entry: entry.name):
        try:
            backend = entry.load()
            backends[backend.name] = backend
        except Exception as error:
            raise SolverError(f"the backend {entry.name} ({entry.value}) cannot be loaded: {error}") from error
    return backends


def capable(features: frozenset[Feature], semantics: Semantics, backends: Iterable[Backend]) -> list[Backend]:
    """First choice first. Raises `Declined`, naming what the nearest row of the matrix lacks."""
    backends = list(backends)
    rows = [(row, backend) for backend in backends for row in backend.capabilities if semantics in row.semantics]
    rows.sort(key=lambda pair: pair[0].rank)
    if found := {backend.name: backend for row, backend in rows if features <= row.features}:
        return list(found.values())
    who = f"{backends[0].name} does not decide" if len(backends) == 1 else "no backend decides"
    if not rows:
        raise Declined(f"{who} theories under the {semantics} semantics")
    lacking = min((features - row.features for row, _ in rows), key=len)
    names = listed([feature.value for feature in Feature if feature in lacking])
    if Feature.DEFAULTS in features:
        setting = "in a closed world" if semantics == "closed" else "beside defaults"
    else:
        setting = f"under the {semantics} semantics"
    raise Declined(f"it has {names}, which {who} {setting}")
