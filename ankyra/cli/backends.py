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

    from ankyra.render.terminal import console

    table = Table("Backend", "Logics", "Semantics", "Any mix of", box=box.HORIZONTALS, show_lines=True, show_edge=False)
    for name, row in rows:
        features = [feature.name.lower().replace("_", " ") for feature in Feature if feature in row.features]
        table.add_row(name, row.logics, ", ".join(row.semantics), ", ".join(features))
    console().print(table)
    return 0
