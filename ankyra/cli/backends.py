"""`ankyra backends`."""

from __future__ import annotations

import json
from argparse import Namespace

from ankyra.backend import Feature
from ankyra.routing.matrix import installed


def run(arguments: Namespace) -> int:
    rows = [(backend.name, row) for backend in installed().values() for row in backend.capabilities]
    rows.sort(key=lambda pair: pair[1].rank)
    if arguments.json:
        for name, row in rows:
            features = [feature.name.lower() for feature in Feature if feature in row.features]
            print(json.dumps({"backend": name, "logics": row.logics, "semantics": row.semantics, "features": features}))
        return 0
    from rich import box
    from rich.table import Table

    from ankyra.render.layout import console

    for classical in (True, False):
        group = [(name, row) for name, row in rows if ("classical" in row.semantics) == classical]
        table = Table("", *(name for name, _ in group), box=box.SIMPLE_HEAD, pad_edge=False)
        table.add_row("semantics", *(", ".join(row.semantics) for _, row in group))
        table.add_row("logics", *(row.logics for _, row in group), end_section=True)
        for feature in Feature:
            marks = ["yes" * (feature in row.features) for _, row in group]
            if any(marks):
                table.add_row(feature.name.lower().replace("_", " "), *marks)
        console().print(table)
    return 0
