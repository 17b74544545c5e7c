"""First-order formulas in FOLIO's or NLTK's notation, as a theory. Only spelling changes: nothing is repaired."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from ankyra.errors import InputError, TheoryError
from ankyra.language import parse
from ankyra.language.formulas import App, walk
from ankyra.language.printer import quoted

_NLTK_QUANTIFIER = re.compile(r"\b(all|forall|exists?|some)((?:\s+\w+)+)\s*\.")
_QUANTIFIER = re.compile(r"([∀∃]\s*\w+)\s*\.")
_ORDER = re.compile(r"[≤≥]|<(?![-=]>)|(?<![-=])>")
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")
# These mean something in the theory language, such as a comment or a quote, and nothing in either notation.
_FOREIGN = re.compile(r'[#@"“?%∈:{}\[\]]')
_VARIABLE = re.compile(r"[xyz]\d?")


@dataclass(frozen=True, slots=True)
class Formulas:
    """`sentences` are the premises in words; there may be more or fewer of them than formulas."""

    notation: Literal["folio", "nltk"]
    premises: tuple[str, ...]
    conclusions: tuple[str, ...]
    sentences: tuple[str, ...] = ()

    def theory(self) -> str:
        """Raises `InputError`, naming the formula that is malformed."""
        if len(self.conclusions) != 1:
            raise InputError(f"there are {len(self.conclusions)} conclusions, where one is needed")
        written = [unicodedata.normalize("NFC", " ".join(each.split())) for each in (*self.premises, *self.conclusions)]
        spelled = _with_plain_names(list(map(self._operators, written)), hyphens=self.notation == "folio")
        for number, (original, formula) in enumerate(zip(written, spelled, strict=True), 1):
            if fault := self._fault(formula):
                place = "the conclusion" if number == len(written) else f"premise {number}"
                raise InputError(f"{place}: {fault}, in {original}")
        *premises, conclusion = spelled
        lines = [f"p{number}: {formula}" for number, formula in enumerate(premises, 1)]
        if len(self.sentences) == len(lines):
            lines = [
                f"{line} @ {quoted(s)}" if s.strip() else line for line, s in zip(lines, self.sentences, strict=True)
            ]
        return "".join(f"{line}\n" for line in (*lines, f"ask {conclusion}"))

    def _operators(self, formula: str) -> str:
        """A quantifier loses its dot: in NLTK it covers the next bracket only, as ours does without one."""
        if self.notation == "folio":
            return _QUANTIFIER.sub(r"\1. ", formula)

        def quantifiers(found: re.Match[str]) -> str:
            return "".join(f"{'∀' if 'all' in found[1] else '∃'}{name} " for name in found[2].split())

        return re.sub(r"!(?!=)", "¬", _NLTK_QUANTIFIER.sub(quantifiers, formula)).replace("^", "∧")

    def _fault(self, formula: str) -> str | None:
        if foreign := _FOREIGN.search(formula):
            return f"`{foreign[0]}` is not part of the notation"
        try:
            (question,) = parse(f"ask {formula}").questions
        except TheoryError as error:
            return error.cause
        for node in walk(question.written[0]):
            if isinstance(node, App) and not node.args and _VARIABLE.fullmatch(node.name):
                return f"no quantifier binds `{node.name}`"  # it could mean all, some, or one named thing
        if self.notation == "nltk" and _chains_implications(formula):
            return "`A -> B -> C` needs brackets: NLTK groups it to the left, and logicians to the right"
        return None


def _chains_implications(formula: str) -> bool:
    arrows = [0]
    for token in re.findall(r"[()]|<[-=]>|[-=]>", formula):
        if token == "(":
            arrows.append(0)
        elif token == ")":
            arrows.pop()
        else:
            arrows[-1] = 0 if token[0] == "<" else arrows[-1] + 1
            if arrows[-1] > 1:
                return True
    return False


def _with_plain_names(formulas: list[str], hyphens: bool) -> list[str]:
    """Respells names such as `2008Olympics` or `O’Hare`. Different names stay different.

    A numeral is a name too, unless the formulas compare by size. That is sound: what follows whatever
    `1984` names also follows when it names the number.
    """
    arithmetic = any(map(_ORDER.search, formulas))
    name = re.compile(rf"\w+(?:[’'.{'-' if hyphens and not arithmetic else ''}]\w+)*")
    found = dict.fromkeys(word for formula in formulas for word in name.findall(formula))
    taken, spelling = set(found), {}
    for word in found:
        plain = re.sub(r"\W|^(?=\d)", "_", word)
        if plain != word and not (arithmetic and _NUMERAL.fullmatch(word)):
            while plain in taken:
                plain += "_"
            taken.add(plain)
            spelling[word] = plain
    return [name.sub(lambda word: spelling.get(word[0], word[0]), formula) for formula in formulas]
