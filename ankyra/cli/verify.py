"""`ankyra verify`."""

from __future__ import annotations

import json
from argparse import Namespace
from collections import Counter
from dataclasses import asdict

from ankyra.cli.output import report
from ankyra.errors import InputError
from ankyra.plain import plain
from ankyra.verification import verify


def run(arguments: Namespace) -> int:
    status, counts = 0, Counter[str]()
    for file in arguments.files:
        try:
            found = verify(file)
        except InputError as error:
            status = report(error)
            continue
        for each in found:
            outcome = each.outcome.replace("_", " ")
            counts[outcome] += 1
            if arguments.json:
                print(json.dumps({"file": file, **asdict(each)}))
                continue
            print(plain(f"{file}:{each.line}: {outcome}{f': {each.reason}' if each.reason else ''}"))
            for kind, notes in (("not checked", each.unchecked), ("trusted", each.trusted)):
                for note in notes:
                    print(f"  {kind}: {plain(note)}")
    if counts.total() > 1 and not arguments.json:
        print(", ".join(f"{outcome}: {number}" for outcome, number in counts.items()))
    return status or int("invalid" in counts)
