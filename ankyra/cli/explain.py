"""`ankyra explain`."""

from __future__ import annotations

import json
from argparse import Namespace

from ankyra.api import reading_keywords_in
from ankyra.explaining import explain
from ankyra.files import read_text
from ankyra.worker.client import warm_up


def run(arguments: Namespace) -> int:
    warm_up()
    text = arguments.text if arguments.file is None else read_text(arguments.file)
    keywords = reading_keywords_in(vars(arguments))
    found = explain(text, arguments.observed, plausibility=arguments.plausibility, **keywords)
    if arguments.json:
        print(json.dumps(found.to_dict()))
        return 0
    from ankyra.render.explanations import show_explanations
    from ankyra.render.layout import console

    show_explanations(console(), found)
    return 0
