"""From proposed lines to a theory that loads."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ankyra.errors import TheoryError
from ankyra.language import load
from ankyra.language.theory import Signature, Theory
from ankyra.readers.model.lines import DECLARATION, QUESTION, SKIP, STATEMENTS, SUPPOSITIONS, Line
from ankyra.result import Rejection

_OTHER_THAN_OMISSIONS = ("duplicate_label",)  # a `prefer` or `without` may have meant the line that was dropped


@dataclass(frozen=True, slots=True)
class Draft:
    """The lines of one reply, which go after the theory `base`. `theory` is the two together, checked."""

    base: str
    lines: tuple[Line, ...]
    theory: Theory

    @property
    def text(self) -> str:
        return _written(line for line in self.lines if not line.fault and not (self.broken and _asks(line)))

    @property
    def faults(self) -> list[Rejection]:
        return [line.fault for line in self.lines if line.fault]

    @property
    def broken(self) -> bool:
        """Without a statement a theory only says less. Without any other line, the rest may mean something else."""
        return any(
            line.kind not in STATEMENTS or line.fault.code in _OTHER_THAN_OMISSIONS for line in self.lines if line.fault
        )


def _asks(line: Line) -> bool:
    return line.kind in (*SUPPOSITIONS, QUESTION)


def _written(lines: Iterable[Line]) -> str:
    return "".join(f"{line}\n" for line in lines)


def assemble(base: str, proposed: Sequence[Line]) -> Draft:
    """Drops each line that the language refuses. `base` is a theory that loads, and no line may change its meaning."""
    settled, repeated = load(base), set(base.split("\n"))
    lines = _labelled_once([line for line in proposed if line.fault or str(line) not in repeated], settled)
    lines.sort(key=_asks)
    while True:
        live = [at for at, line in enumerate(lines) if not line.fault]
        if not any(lines[at].kind == QUESTION for at in live):
            live = [at for at in live if not _asks(lines[at])]
        try:
            theory = load(base + _written(lines[at] for at in live))
        except TheoryError as error:
            own = error.line - base.count("\n") - 1
            # An error that shows in the base is the fault of some new line. Going from the last drops the question.
            at = live[own if 0 <= own < len(live) else -1]
            cause = _with_labels(error.cause, base, [lines[at] for at in live])
            lines[at] = lines[at].dropped("ill_sorted", f"{cause}, in `{lines[at].text[:200]}`")
            continue
        changed = _redeclared(settled.signature, theory)
        culprits = [at for at in live if lines[at].kind == DECLARATION and lines[at].label in changed]
        if not culprits:
            return Draft(base, tuple(lines), theory)
        for at in culprits:
            name = changed[lines[at].label]
            lines[at] = lines[at].dropped("redeclared", f"`{name}` is already in use, and its meaning cannot change")


def _labelled_once(lines: Sequence[Line], settled: Theory) -> list[Line]:
    taken = {line.label for line in settled.statements} | {line.label for line in settled.preferences}
    checked = []
    for line in lines:
        labelled = line.kind not in (DECLARATION, SKIP, QUESTION)
        clashes = labelled and line.label in taken
        checked.append(line.dropped("duplicate_label", "another statement has this label") if clashes else line)
        taken |= {line.label} if labelled else set()
    return checked


def _redeclared(before: Signature, theory: Theory) -> dict[str, str]:
    """The declarations that give an earlier symbol a new meaning, each with that symbol."""
    changed = {d.name: d.name for d in theory.definitions if (d.name, len(d.parameters)) in before.symbols}
    for (name, arity), old in before.symbols.items():
        new = theory.signature.symbols.get((name, arity))
        if new is None and not arity and name in theory.signature.members:
            changed[theory.signature.members[name]] = name
        elif new and new.declared and new != replace(old, declared=True):
            changed[name] = name
    changed |= {
        theory.signature.members[m]: m for m, sort in before.members.items() if theory.signature.members[m] != sort
    }
    return changed


def _with_labels(cause: str, base: str, lines: Sequence[Line]) -> str:
    """Neither a model nor a user sees the numbers of the lines, so a second place is named by its text."""
    texts = [*(line.partition(' @ "')[0] for line in base.split("\n")[:-1]), *(line.text for line in lines)]
    return re.sub(r"line (\d+), column \d+", lambda place: f"`{texts[int(place[1]) - 1][:80]}`", cause)
