"""Readers propose a theory for a text. They decide nothing."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Protocol

from ankyra.result import Rejection, Usage


@dataclass(frozen=True, slots=True)
class Unread:
    """A sentence that a reader would have had to guess at."""

    sentence: str
    cause: str


@dataclass(frozen=True, slots=True)
class Reading:
    """`theory` is valid text in the theory language. `rejected` are proposals too malformed to be in it."""

    theory: str
    unread: tuple[Unread, ...] = ()
    rejected: tuple[Rejection, ...] = ()
    usage: Usage | None = None
    revise: Callable[[Mapping[str, str]], Reading | None] | None = field(default=None, repr=False, compare=False)
    """Sends doubts, by label, back to the reader. It gives None if they are about no line of its own."""

    @property
    def has_question(self) -> bool:
        return self.theory.rstrip().rpartition("\n")[2].startswith(("ask ", "which ", "value ", "choose "))


def source_of(description: str, question: str, options: Sequence[str] = ()) -> str:
    """The text that a reading of a question may quote. The question starts at `len(description)`."""
    choices = (f"({letter}) {option}" for letter, option in zip(ascii_uppercase, options, strict=False))
    return "\n\n".join([description, question.strip(), *choices])


class Reader(Protocol):
    """The reader of one description."""

    @property
    def description(self) -> Reading:
        """Declarations and statements, with no question."""

    def question(self, question: str, options: Sequence[str] = ()) -> Reading:
        """A whole theory: the description's lines, then one question in their vocabulary, on the last line.

        If the question cannot be read the theory has none, and `unread` or `rejected` says why. Options are
        labelled A, B, C and so on. A call leaves no trace in the reader.
        """
