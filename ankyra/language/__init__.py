"""The theory language: one syntax for all six logics."""

from __future__ import annotations

from ankyra.language.checking import check
from ankyra.language.parser import TheoryParser
from ankyra.language.theory import Theory
from ankyra.language.tokens import Tokens


def parse(text: str, file: str = "<theory>") -> Theory:
    """The theory as written, with no check of labels or sorts. Raises `TheoryError`."""
    return TheoryParser(Tokens(text, file)).theory()


def load(text: str, file: str = "<theory>") -> Theory:
    """The theory with its labels checked, its definitions expanded and its sorts inferred. Raises `TheoryError`."""
    parser = TheoryParser(Tokens(text, file))
    return check(parser.theory(), parser.tokens, parser.bound)
