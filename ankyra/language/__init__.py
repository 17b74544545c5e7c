"""The theory language: one syntax for all six logics."""

from __future__ import annotations

from ankyra.language.checking import check
from ankyra.language.expressions import BUILT_IN
from ankyra.language.parser import TheoryParser
from ankyra.language.theory import Theory
from ankyra.language.tokens import Tokens


def _parsed(text: str, file: str) -> tuple[Theory, TheoryParser]:
    parser = TheoryParser(Tokens(text, file))
    theory, own = parser.theory(), parser.own
    if any(name in BUILT_IN for name, _ in own):  # the theory's own `max` may have been used before it was declared
        parser = TheoryParser(parser.tokens)
        parser.own = own
        theory = parser.theory()
    return theory, parser


def parse(text: str, file: str = "<theory>") -> Theory:
    """The theory as written, with no check of labels or sorts. Raises `TheoryError`."""
    return _parsed(text, file)[0]


def load(text: str, file: str = "<theory>") -> Theory:
    """The theory with its labels checked, its definitions expanded and its sorts inferred. Raises `TheoryError`."""
    theory, parser = _parsed(text, file)
    return check(theory, parser.tokens, parser.bound)
