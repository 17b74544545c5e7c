"""The files in tests/cases: theories, each question with what it must give."""

import re
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Case:
    name: str
    keywords: dict
    theory: str
    source: str | None
    expected: list[list[str]]
    error: str | None


def read_cases():
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.cases")):
        for block in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            header, _, body = block.partition("\n")
            theory, _, source = body.partition("--- source\n")
            keywords = {flag: value or True for flag, value in re.findall(r"--(\w+) ?([^-\s]*)", header)}
            expected = [line.split() for line in re.findall("#= (.*)", theory)]
            error = next(iter(re.findall("#! (.*)", theory)), None)
            yield Case(header.split()[0], keywords, theory, source or None, expected, error)


CASES = list(read_cases())
