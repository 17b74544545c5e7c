"""`ankyra solve`."""

from __future__ import annotations

from argparse import Namespace
from dataclasses import replace

from ankyra.api import job_of, keywords_in, options_of, replies
from ankyra.cli.output import Printer, report, warn
from ankyra.errors import AnkyraError, InputError
from ankyra.files import read_text


def run(arguments: Namespace) -> int:
    keywords = keywords_in(vars(arguments))
    options, printer, status = options_of(keywords), Printer(arguments.json), 0
    options = replace(options, proof=False) if arguments.emit else options
    source = None if arguments.source is None else read_text(arguments.source)
    for file in arguments.files:
        try:
            job = replace(job_of(read_text(file), source, file, keywords), options=options, emit=arguments.emit)
            for number, reply in enumerate(replies(job, arguments.save), 1):
                title = f"{file}, question {number}"
                if not arguments.emit:
                    printer.result(reply.result, title, file=file)
                elif reply.emitted:
                    print(reply.emitted)
                else:
                    warn(f"{title}: no solver gets it: {'; '.join(gap.message for gap in reply.result.gaps)}")
        except AnkyraError as error:
            named = isinstance(error, InputError) and str(error).startswith(f"{file}:")
            status = max(status, report(error if named else type(error)(f"{file}: {error}")))
    return status
