"""The built-in reader on public benchmarks, from their English: `python benchmarks/reader.py DATA_DIR`.

Exits 1 if a row of ProofWriter or ProntoQA is missed, or if under 97% of the definite answers on FOLIO are right.
"""

from __future__ import annotations

import argparse
import sys
import time
from pathlib import Path

import ankyra
from ankyra.readers.english import EnglishReader
from ankyra_datasets.loaders import FOLIO, PRONTOQA, PROOFWRITER, Dataset, Row
from ankyra_datasets.scoring import Score, is_correct, is_definite, score

FOLIO_PRECISION = 0.97
RUNS = ((PROOFWRITER, ("dev",)), (PRONTOQA, ("dev",)), (FOLIO, ("train", "validation")))


def reading_time(dataset: Dataset, rows: list[Row]) -> float:
    """Milliseconds of processor time to read one text and its question."""
    start = time.process_time()
    for row in rows:
        EnglishReader(row.text, dataset.semantics).question(row.question)
    return (time.process_time() - start) * 1000 / len(rows)


def run(dataset: Dataset, rows: list[Row]) -> Score:
    outcomes = []
    for row in rows:
        result = ankyra.ask(row.text, row.question, semantics=dataset.semantics)
        outcomes.append((result.verdict, row.label))
        if not is_correct(result.verdict, row.label) and (dataset is not FOLIO or is_definite(result.verdict)):
            print(f"{row.id}: {result.verdict} ({result.strength}), labelled {row.label}", file=sys.stderr)
    return score(outcomes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DATA_DIR", type=Path, help="holds proofwriter/, prontoqa/ and folio/")
    folder = parser.parse_args().folder
    for dataset, splits in RUNS:
        for split in splits:
            if not dataset.path(folder, split).is_file():
                parser.error(f"{dataset.path(folder, split)} is missing")

    passed = True
    print(f"{'dataset':<12} {'semantics':<10} {'rows':>5} {'correct':>8} {'definite':>9} {'wrong':>6} {'ms/text':>8}")
    for dataset, splits in RUNS:
        rows = [row for split in splits for row in dataset.load(folder, split)]
        found = run(dataset, rows)
        passed &= found.precision >= FOLIO_PRECISION if dataset is FOLIO else found.correct == found.rows
        print(
            f"{dataset.name:<12} {dataset.semantics:<10} {found.rows:>5} {found.correct:>8} {found.definite:>9}"
            f" {found.definite_wrong:>6} {reading_time(dataset, rows):>8.1f}"
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
