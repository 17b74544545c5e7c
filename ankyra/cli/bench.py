"""`ankyra bench`."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from rich.progress import MofNCompleteColumn, Progress

from ankyra.api import keywords_in, model_of, options_of, reading_keywords_in
from ankyra.cli.output import warn
from ankyra.errors import InputError
from ankyra.options import EVERY_BACKEND, labels
from ankyra.provider.live import price_of
from ankyra.render.layout import console
from ankyra.routing.matrix import installed
from ankyra_datasets.outcome import MALFORMED, Marked
from ankyra_datasets.plan import Mode, ModelPlan, Plan
from ankyra_datasets.run import run_benchmark
from ankyra_datasets.selection import Benchmark, find, for_mode, sliced
from ankyra_datasets.terminal import latex, show_report

_PLANNED_APART = ("model", "api_base", "cache", "batch", "max_cost", "backend", "save")


def run(arguments: Namespace) -> int:
    _check(arguments)
    benchmark = find(arguments.name, arguments.split, arguments.file, arguments.recorded)
    plan = _plan(arguments, benchmark)
    benchmark = for_mode(benchmark, plan.mode)
    rows = sliced(benchmark.rows, labels(arguments.ids), labels(arguments.only_logic), arguments.limit, arguments.seed)
    with _progress(len(rows)) as progress:
        report = run_benchmark(
            replace(benchmark, rows=rows),
            plan,
            output=arguments.output and Path(arguments.output),
            save=arguments.save,
            jobs=arguments.jobs,
            scheduler=arguments.scheduler,
            progress=progress,
        )
    if arguments.json:
        print(json.dumps(report.summary))
    else:
        show_report(console(), report.summary)
    if arguments.latex:
        _write(arguments.latex, latex(report.summary))
    if arguments.html:
        from ankyra_datasets.page import page

        _write(arguments.html, page(report.summary, report.marked))
    faults = [each for each in report.marked if each.outcome.failed and each.outcome.claim != MALFORMED]
    if faults:
        warn(f"faults of the provider or a solver: {len(faults)}; in row {faults[0].row.id}: {faults[0].outcome.note}")
    return 3 if faults else 0


def _check(arguments: Namespace) -> None:
    """What would spoil the run is refused before any row is paid for."""
    for flag, least in {"limit": 1, "jobs": 1, "samples": 1, "repairs": 0, "waves": 0}.items():
        if (number := getattr(arguments, flag, None)) is not None and number < least:
            raise InputError(f"--{flag} must be a whole number, {least} or more")
    if arguments.scheduler and (arguments.batch or arguments.max_cost is not None):
        raise InputError("the workers of a cluster cannot share --batch or --max-cost")
    if arguments.strict and arguments.hypotheses:
        raise InputError("give --strict or --hypotheses, not both")
    inputs = (arguments.name, arguments.file, arguments.recorded, arguments.knowledge)
    taken = {Path(name).resolve() for name in inputs if name and Path(name).is_file()}
    for name in filter(None, (arguments.output, arguments.save, arguments.html, arguments.latex)):
        if (path := Path(name).resolve()) in taken:
            raise InputError(f"{name}: this run uses that file for something else")
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise InputError(f"{name}: this file cannot be written")
        taken.add(path)


def _mode(arguments: Namespace, benchmark: Benchmark) -> Mode:
    if arguments.recorded is not None:
        return "recorded"
    if arguments.direct:
        return "direct"
    only_theories = not arguments.model and not any(row.question for row in benchmark.rows)
    return "gold" if arguments.gold or only_theories else "text"


def _model(arguments: Namespace, mode: Mode) -> ModelPlan | None:
    if mode in ("gold", "recorded"):
        if arguments.model or arguments.batch:
            raise InputError(f"--{mode} calls no model: leave out --model and --batch")
        return None
    if not (model := model_of(reading_keywords_in(vars(arguments)))):
        if mode == "direct":
            raise InputError("--direct needs a model: name one with --model")
        return None
    if arguments.max_cost is not None and not price_of(model.name):
        raise InputError(f"--max-cost needs a price for {model.name}, and none is known")
    cache = True if arguments.cache is None else arguments.cache
    return ModelPlan(model.name, arguments.api_base, cache, arguments.batch, arguments.max_cost)


def _plan(arguments: Namespace, benchmark: Benchmark) -> Plan:
    mode, backends = _mode(arguments, benchmark), tuple(dict.fromkeys(labels(arguments.backend)))
    if backends == (EVERY_BACKEND,):
        backends = tuple(installed())
    if unknown := [name for name in backends if name not in installed()]:
        raise InputError(f"there is no backend `{unknown[0]}`: choose from {', '.join(installed())}")
    if backends and mode == "direct":
        raise InputError("--direct uses no backend: leave out --backend")
    keywords = reading_keywords_in({name: flag for name, flag in vars(arguments).items() if name not in _PLANNED_APART})
    keywords["semantics"] = arguments.semantics or benchmark.semantics
    keywords["strict"] = arguments.strict or (benchmark.strict and not arguments.hypotheses)
    options_of(keywords_in(keywords))
    model, of_reading = _model(arguments, mode), keywords.keys() - keywords_in(keywords).keys()
    if not (model and mode == "text") and (idle := [name for name in of_reading if getattr(arguments, name, None)]):
        raise InputError(f"--{min(idle)} is for a model that reads the text")
    return Plan(mode, keywords, backends, model, records=arguments.save is not None)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[Marked], None]]:
    """A bar in a terminal. In a log, a line at each tenth of a long run."""
    errors, marks = console(sys.stderr), Counter[str]()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("", total=total)

        def advance(marked: Marked) -> None:
            marks[marked.mark] += 1
            counts = f"{marks['right']} right, {marks['wrong']} wrong, {marks['failed']} failed"
            bar.update(task, advance=1, description=counts)
            if not errors.is_terminal and total >= 100 and marks.total() % (total // 10) == 0:
                warn(f"{marks.total()} of {total} rows: {counts}")

        yield advance


def _write(path: str, text: str) -> None:
    try:
        Path(path).write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
