"""The built-in reader on public benchmarks, from their English: `python benchmarks/reader.py DATA_DIR`.

Exits 1 if a row of ProofWriter or ProntoQA is missed, or if under 97% of the definite answers on FOLIO are right.
`ankyra bench` gives the same scores; this adds those thresholds, and the time that reading alone takes.
"""

from __future__ import annotations

import argparse
import sys
import time
from pathlib import Path

import ankyra
from ankyra.readers.english import EnglishReader
from ankyra_datasets.catalogue import FOLIO, PRONTOQA, PROOFWRITER, Dataset
from ankyra_datasets.rows import Row
from ankyra_datasets.scoring import Score, claim_of, score

FOLIO_PRECISION = 0.97
RUNS = ((PROOFWRITER, ("dev",)), (PRONTOQA, ("dev",)), (FOLIO, ("train", "validation")))


def reading_time(dataset: Dataset, rows: list[Row]) -> float:
    """Milliseconds of processor time to read one text and its question."""
    start = time.process_time()
    for row in rows:
        EnglishReader(row.text, dataset.semantics).question(row.question)
    return (time.process_time() - start) * 1000 / len(rows)


def run(dataset: Dataset, splits: dict[str, list[Row]]) -> Score:
    pairs = []
    for split, rows in splits.items():
        for row in rows:
            result = ankyra.ask(row.text, row.question, model="", semantics=dataset.semantics)
            pairs.append((claim := claim_of(result), row.label))
            if claim.label != row.label and (dataset is not FOLIO or claim.definite):
                place = f"{dataset.name} --split {split} --ids {row.id}"
                print(f"{place}: {result.verdict} ({result.strength}), labelled {row.label}", file=sys.stderr)
    return score(pairs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="DATA_DIR", type=Path, help="holds proofwriter/, prontoqa/ and folio/")
    folder = parser.parse_args().folder
    try:
        loaded = [(dataset, {split: dataset.load(split, folder) for split in splits}) for dataset, splits in RUNS]
    except ankyra.InputError as error:
        parser.error(str(error))

    passed = True
    print(f"{'dataset':<12} {'semantics':<10} {'rows':>5} {'correct':>8} {'definite':>9} {'wrong':>6} {'ms/text':>8}")
    for dataset, splits in loaded:
        found, rows = run(dataset, splits), [row for rows in splits.values() for row in rows]
        passed &= (found.precision or 0) >= FOLIO_PRECISION if dataset is FOLIO else found.correct == found.rows
        print(
            f"{dataset.title:<12} {dataset.semantics:<10} {found.rows:>5} {found.correct:>8} {found.definite:>9}"
            f" {found.definite_wrong:>6} {reading_time(dataset, rows):>8.1f}"
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
