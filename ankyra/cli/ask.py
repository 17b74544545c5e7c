"""`ankyra ask`."""

from __future__ import annotations

from argparse import Namespace
from functools import partial

from ankyra.answering import together
from ankyra.api import questions_in, read, reading_keywords_in
from ankyra.cli.output import Printer
from ankyra.errors import InputError
from ankyra.files import read_text
from ankyra.worker.client import warm_up


def run(arguments: Namespace) -> int:
    warm_up()
    text = arguments.text if arguments.file is None else read_text(arguments.file)
    try:
        questions = arguments.question or questions_in(text)
    except InputError as error:
        raise InputError(f"{arguments.file}: {error}" if arguments.file else str(error)) from None
    theory = read(text, **reading_keywords_in(vars(arguments)))
    if arguments.batch:  # nothing is printed or saved until every question has its replies
        together(partial(theory.ask, question, arguments.option, save=None) for question in questions)
    printer = Printer(arguments.json)
    for question in questions:
        printer.result(theory.ask(question, arguments.option), question if len(questions) > 1 else None)
    return 0
