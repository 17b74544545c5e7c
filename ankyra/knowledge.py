"""The user's standing rules: a theory file that holds beside any text, with no quotes."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from ankyra.errors import InputError, TheoryError
from ankyra.files import read_text
from ankyra.language import load, parse
from ankyra.language.printer import show_theory
from ankyra.language.theory import Theory
from ankyra.plain import plain
from ankyra.result import Result

PREFIX = "knowledge_"
"""Before each label, so that a proof says whose rule it is, and no text's label can clash with it."""


def read_knowledge(path: str | os.PathLike[str] | None) -> str:
    """The file as lines to put beside a theory. Its quotes are of other texts, so they are left out."""
    if path is None:
        return ""
    theory = load(read_text(path), str(path))
    if theory.questions or theory.semantics:
        raise InputError(f"{path}: standing rules cannot have a question or set the semantics")
    return show_theory(
        Theory(
            tuple(replace(sort, quote=None) for sort in theory.sorts),
            tuple(replace(symbol, quote=None) for symbol in theory.symbols),
            tuple(replace(definition, quote=None) for definition in theory.definitions),
            tuple(replace(each, label=PREFIX + each.label, quote=None) for each in theory.statements),
            tuple(
                replace(
                    each,
                    label=PREFIX + each.label,
                    winner=PREFIX + each.winner,
                    losers=tuple(PREFIX + loser for loser in each.losers),
                    quote=None,
                )
                for each in theory.preferences
            ),
        )
    )


def accept(result: Result, label: str, path: str | os.PathLike[str]) -> None:
    """Appends one of a result's hypotheses to a file of standing rules, which is made if need be."""
    theory = parse(result.job.theory) if result.job else Theory()
    found = [each for each in theory.statements if each.label == label and label in result.hypotheses]
    if not found:
        raise InputError(f"the answer does not rest on a hypothetical statement with the label `{label}`")
    old = read_text(path) if Path(path).exists() else ""
    taken = {statement.label for statement in parse(old, str(path)).statements}
    fresh = next(name for number in range(1, len(taken) + 2) if (name := f"accepted{number}") not in taken)
    line = show_theory(Theory(statements=(replace(found[0], label=fresh, assumed=False, quote=None),)))
    added = "\n" * (old[-1:] not in ("", "\n")) + f"# accepted for: {plain(result.reading or '')}\n{line}"
    try:
        load(old + added, str(path))
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(added)
    except TheoryError as error:
        raise InputError(f"{path}: `{label}` does not fit this file: {error.cause}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
