"""From a benchmark's name to the rows that a run answers."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ankyra.api import solve
from ankyra.errors import InputError
from ankyra.language.theory import Semantics
from ankyra_datasets.catalogue import DATASETS, FOLIO, RECORDINGS, Dataset
from ankyra_datasets.own import own
from ankyra_datasets.plan import Mode
from ankyra_datasets.recorded import recorded
from ankyra_datasets.rows import Row
from ankyra_datasets.stored import synthetic

SYNTHETIC = "synthetic"


@dataclass(frozen=True, slots=True)
class Benchmark:
    name: str
    title: str
    rows: Sequence[Row]
    split: str | None = None
    credits: tuple[str, ...] = ()
    semantics: Semantics | None = None
    strict: bool = False
    gold_credit: str | None = None
    unfit: int = 0  # rows that are left out because they lack what the mode needs


def _key(name: str) -> str:
    return name.casefold().replace("-", "").replace("_", "")


def find(name: str, split: str | None = None, file: str | None = None, recording: str | None = None) -> Benchmark:
    dataset = next((each for each in DATASETS.values() if _key(each.name) == _key(name)), None)
    if recording is not None and (dataset is not FOLIO or split not in (None, "validation") or file):
        raise InputError("--recorded is for the validation split of folio")
    if dataset:
        return _public(dataset, split, file, recording)
    if name != SYNTHETIC and not Path(name).exists():
        raise InputError(f"{name}: there is no such file or benchmark; choose from {', '.join([*DATASETS, SYNTHETIC])}")
    if split or file:
        raise InputError("--split and --file are for the public datasets")
    if name == SYNTHETIC:
        return Benchmark(name, "The synthetic suite", list(synthetic()), credits=("Model-written and model-labelled",))
    return Benchmark(name, Path(name).name, list(own(Path(name))))


def _public(dataset: Dataset, split: str | None, file: str | None, recording: str | None) -> Benchmark:
    if file and split:
        raise InputError("give --split or --file, not both")
    split, credits = dataset.split(split), [f"{dataset.title}: {dataset.credit} ({dataset.licence})"]
    if recording is None:
        rows = dataset.read(Path(file)) if file else dataset.load(split)
    elif known := RECORDINGS.get(recording):
        paths = [each.path() for each in known.files]
        rows, credits = recorded(paths[0]), [*credits, known.credit]
    else:
        rows, credits = recorded(Path(recording)), [*credits, f"Translations and labels: {Path(recording).name}"]
    if len({row.id for row in rows}) < len(rows):
        raise InputError(f"{file or recording}: two rows have the same id")
    gold_credit = "Theories: model-written, not the dataset's own" if dataset.stored else None
    split = Path(file).name if file else split
    return Benchmark(
        dataset.name, dataset.title, rows, split, tuple(credits), dataset.semantics, dataset.strict, gold_credit
    )


def for_mode(benchmark: Benchmark, mode: Mode) -> Benchmark:
    formal = mode in ("gold", "recorded")
    rows = [row for row in benchmark.rows if (row.theories if formal else row.question)]
    if not rows:
        lack = "has no rows" if not benchmark.rows else "has no gold theories" if formal else "has no texts"
        raise InputError(f"{' '.join(filter(None, [benchmark.name, benchmark.split]))} {lack}")
    credits = (*benchmark.credits, benchmark.gold_credit) if formal and benchmark.gold_credit else benchmark.credits
    return replace(benchmark, rows=rows, credits=credits, unfit=len(benchmark.rows) - len(rows))


def _logics(row: Row) -> list[str]:
    """As the dataset declares them, or as the row's theory needs them."""
    if row.logic:
        return [row.logic]
    if not row.theories:
        raise InputError(f"row {row.id} has no declared logic and no theory to take one from")
    try:
        theory = row.theories[0] if isinstance(row.theories[0], str) else row.theories[0].theory()
        return solve(theory, semantics=row.semantics, proof=False)[0].logics
    except InputError:
        return []


def sliced(
    rows: Sequence[Row],
    ids: Sequence[str] = (),
    logics: Sequence[str] = (),
    limit: int | None = None,
    seed: int | None = None,
) -> list[Row]:
    """In the file's order. A seed picks the same rows everywhere, and a larger limit keeps those of a smaller."""
    if missing := sorted(set(ids) - {row.id for row in rows}):
        raise InputError(f"there is no row `{missing[0]}` to run: ids look like `{rows[0].id}`")
    if seed is not None and limit is None:
        raise InputError("--seed picks the rows for --limit: give that too")
    rows = [row for row in rows if (not ids or row.id in ids) and (not logics or set(logics) & set(_logics(row)))]
    if not rows:
        raise InputError(f"no row is of the logic {', '.join(logics)}")
    names = [row.id for row in rows]
    if seed is not None:
        names.sort(key=lambda name: hashlib.sha256(f"{seed}:{name}".encode()).digest())
    chosen = set(names[:limit])
    return [row for row in rows if row.id in chosen]
