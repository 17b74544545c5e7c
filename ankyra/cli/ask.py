"""`ankyra ask`."""

from __future__ import annotations

from argparse import Namespace

from ankyra.api import keywords_in, questions_in, read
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
    theory = read(text, model=arguments.model, api_base=arguments.api_base, **keywords_in(vars(arguments)))
    printer = Printer(arguments.json)
    for question in questions:
        printer.result(theory.ask(question, arguments.option), question if len(questions) > 1 else None)
    return 0
