"""The commands and their flags. A flag means the same everywhere."""

from __future__ import annotations

import argparse
from importlib import import_module
from typing import NoReturn

from ankyra import __version__
from ankyra.plain import plain


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {plain(message)} (see --help)\n")


def reading_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("--model", help="a litellm model that reads the text (default: ANKYRA_MODEL, or none)")
    command.add_argument("--api-base", metavar="URL", help="the address of the model's server")
    cache = command.add_mutually_exclusive_group()
    cache.add_argument(
        "--cache", metavar="DIR", help="where replies are kept (default: ANKYRA_CACHE or ~/.cache/ankyra)"
    )
    cache.add_argument("--no-cache", dest="cache", action="store_const", const=False, help="keep and reuse no reply")
    command.add_argument("--batch", metavar="DIR", help="call no server: exchange OpenAI Batch files in this folder")
    command.add_argument("--max-cost", metavar="DOLLARS", type=float, help="make no call that could pass this total")
    command.add_argument("--repairs", metavar="N", type=int, help="how often a reply may be sent back (default: 2)")


def guiding_flags(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--waves", metavar="N", type=int, help="the most proposals for a question that is open (default: 4)")
    add("--samples", metavar="N", type=int, help="read N times; an answer needs a majority, and no reading against it")
    add("--review", action="store_true", help="have the model check each reading that an answer rests on")


def text_flags(command: argparse.ArgumentParser, summary: str) -> None:
    text = command.add_mutually_exclusive_group(required=True)
    text.add_argument("text", metavar="TEXT", nargs="?", help=summary)
    text.add_argument("-f", "--file", help="read the text from a file; - is standard input")


def meaning_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("--semantics", metavar="NAME", help="classical (the default), rules, closed or defeasible")
    command.add_argument("--knowledge", metavar="FILE.ank", help="your standing rules, which need no quote")


def deciding_flags(command: argparse.ArgumentParser) -> None:
    meaning_flags(command)
    add = command.add_argument
    add("--backend", metavar="NAME", help="use only this backend; `all` runs each capable one and compares them")
    add("--logics", metavar="L0,L1", help="allow only these logics")
    add("--strict", action="store_true", help="use no hypothesis")
    add("--without", metavar="LABEL", action="append", help="set a statement aside; may be repeated")
    add("--steps", metavar="N", type=int, help="the step limit of each call to a solver")
    add("--timeout", metavar="SECONDS", type=float, help="the time limit of each question (default: 10)")


def solving_flags(command: argparse.ArgumentParser) -> None:
    deciding_flags(command)
    add = command.add_argument
    add("--no-proof", dest="proof", action="store_false", help="give the verdict without its support and steps")
    add("--save", metavar="RUN.jsonl", help="append a record of each answer, for `ankyra verify`")
    json_flag(command)


def json_flag(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print one JSON object a line")


def bench_flags(command: argparse.ArgumentParser) -> None:
    names = "folio, ar-lsat, gsm8k, proofwriter, prontoqa, logical-deduction, synthetic, or a JSONL file of your own"
    add, mode = command.add_argument, command.add_mutually_exclusive_group().add_argument
    add("name", metavar="NAME", help=names)
    mode("--gold", action="store_true", help="solve the gold theories, and read no text")
    mode("--recorded", metavar="FILE", help="solve published translations of FOLIO: a file, logic-lm or linc")
    mode("--direct", action="store_true", help="let the model answer by itself, as a baseline")
    add("--split", metavar="NAME", help="the dataset's split (default: one that is not its test split)")
    add("--file", metavar="FILE", help="a file in the dataset's format, in place of a split")
    add("--ids", metavar="A,B", action="append", help="only these rows")
    add("--only-logic", metavar="L0,L1", help="only the rows of these logics")
    add("--limit", metavar="N", type=int, help="only the first N rows")
    add("--seed", metavar="N", type=int, help="pick the rows of --limit at random")
    add("--hypotheses", action="store_true", help="allow hypotheses on a dataset that is declared strict")
    add("--jobs", metavar="N", type=int, help="rows at once (default: 8 with a model, else one a processor)")
    add("--scheduler", metavar="ADDRESS", help="run the rows on this Dask cluster")
    add("-o", "--output", metavar="ROWS.jsonl", help="keep each row's outcome here; rows in it are not run again")
    add("--html", metavar="FILE", help="write the report as a page, with each row's proof")
    add("--latex", metavar="FILE", help="write the report's tables for LaTeX")
    reading_flags(command)
    guiding_flags(command)
    solving_flags(command)


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="ankyra", description="A model proposes, established solvers decide.", allow_abbrev=False)
    top.add_argument("--version", action="version", version=f"ankyra {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        """Its module is imported only when it runs."""
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=lambda arguments: import_module(f"ankyra.cli.{name}").run(arguments))
        return sub

    ask = command("ask", "answer a question from a text")
    text_flags(ask, "the text, with or without its question")
    ask.add_argument("-q", "--question", action="append", help="a question or a claim; may be repeated")
    ask.add_argument("--option", metavar="TEXT", action="append", help="one of the choices; repeat it for each")
    reading_flags(ask)
    guiding_flags(ask)
    ask.add_argument("--narrate", metavar="LANG", nargs="?", const=True, help="have the model retell the proof")
    solving_flags(ask)

    explain = command("explain", "find hypotheses that would explain a surprise")
    text_flags(explain, "what is known, then what was observed, then “Why?”")
    explain.add_argument("--observed", metavar="TEXT", action="append", help="an observation; may be repeated")
    explain.add_argument("--plausibility", action="store_true", help="add the model's opinion of each explanation")
    reading_flags(explain)
    deciding_flags(explain)
    json_flag(explain)

    read = command("read", "write a text's theory, to review and edit")
    read.add_argument("file", metavar="FILE", help="the text; - is standard input")
    read.add_argument("-q", "--question", help="also write this question")
    read.add_argument("-o", "--output", metavar="FILE.ank", help="a new file to write (default: standard output)")
    reading_flags(read)
    meaning_flags(read)

    solve = command("solve", "answer each question of a theory")
    solve.add_argument("files", metavar="FILE.ank", nargs="+", help="a theory; - is standard input")
    solve.add_argument("--source", metavar="TEXT_FILE", help="admit only what is quoted from this text")
    solve.add_argument("--emit", action="store_true", help="print the solver's input in place of the results")
    solving_flags(solve)

    verify = command("verify", "check saved runs again, with no solver and no model")
    verify.add_argument("files", metavar="RUN.jsonl", nargs="+", help="written by --save")
    json_flag(verify)

    bench_flags(command("bench", "run a benchmark; --backend A,B compares backends side by side"))

    json_flag(command("backends", "print the capability matrix"))
    return top
