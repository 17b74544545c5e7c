"""`ankyra read`."""

from __future__ import annotations

from argparse import Namespace

from ankyra.api import read, reading_keywords_in
from ankyra.cli.output import warn
from ankyra.files import read_text, write_new
from ankyra.plain import plain
from ankyra.text.split import split


def run(arguments: Namespace) -> int:
    text = read_text(arguments.file)
    theory = read(text, **reading_keywords_in(vars(arguments)))
    question, *others = [arguments.question] if arguments.question else split(text)[1] or [""]
    written = theory.with_question(question) if question else theory.text
    if arguments.output:
        write_new(arguments.output, written)
    else:
        print("\n".join(map(plain, written.splitlines())))
    for line in written.splitlines():
        if line.startswith("# "):
            warn(f"{arguments.file}: {line[2:]}")
    if others:
        warn(f"{arguments.file}: only the first question is written; choose another with -q")
    return 0
