"""The built-in reader: from English to the text of a theory."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase

from ankyra.language.formulas import Expr, Iff, Not, Xor, walk
from ankyra.language.printer import quoted, show
from ankyra.language.theory import Semantics
from ankyra.readers import Reading, Unread
from ankyra.readers.english import frames, people
from ankyra.readers.english.clashes import clashes
from ankyra.readers.english.folding import folded
from ankyra.readers.english.letters import generalised
from ankyra.readers.english.links import Link, instances, links
from ankyra.readers.english.logic import apart
from ankyra.readers.english.passage import Passage
from ankyra.readers.english.questions import Query, read_question
from ankyra.readers.english.scope import ASSERTED
from ankyra.readers.english.symbols import WANTED, Vocabulary
from ankyra.readers.english.tokens import Dictionary, clean
from ankyra.readers.english.words import Refusal
from ankyra.text.sentences import sentences


class EnglishReader:
    """Reads a documented subset of English with a grammar, and names each sentence that it would have to guess at."""

    def __init__(self, description: str, semantics: Semantics = "classical") -> None:
        self._semantics = semantics
        self._passage = Passage(Dictionary(description), semantics == "classical")
        self._statements: list[tuple[Expr, str]] = []
        self._unread: list[Unread] = []
        for sentence in sentences(description):
            text = sentence.text.lstrip("\ufeff").lstrip()
            try:
                if text.endswith("?"):
                    raise Refusal("it is a question")
                if words := clean(text):
                    formula = self._passage.formula(frames.supposed(words) or words, text, ASSERTED)
                    self._statements += [(part, text) for part in apart(formula)]
            except Refusal as refusal:
                self._unread.append(Unread(text, str(refusal)))

    @cached_property
    def description(self) -> Reading:
        return self._reading(self._passage.vocabulary, None)

    def question(self, question: str, options: Sequence[str] = ()) -> Reading:
        passage = self._passage.continued(" ".join([question, *options]))
        query = read_question(passage, question, options)
        if isinstance(query, Unread):
            return Reading(self.description.theory, (*self.description.unread, query))
        return self._reading(passage.vocabulary, query)

    def _reading(self, vocabulary: Vocabulary, query: Query | None) -> Reading:
        classical = self._semantics == "classical"
        given = self._given(query) if query else []
        asked = [*(formula for formula, _ in given), *(query.formulas if query else ())]
        stated, vocabulary = generalised([formula for formula, _ in self._statements], asked, vocabulary)
        formulas = stated + asked
        added = list(links(vocabulary))
        if classical:
            added += instances(vocabulary, formulas)
        if people.are_everything(vocabulary, classical=classical):
            formulas = [people.without_person(formula) for formula in formulas]
        else:
            added += people.hypotheses(vocabulary, formulas)
        if not classical and any(use == "noun" for use, _ in vocabulary.uses):
            formulas = folded([*formulas, *(link.formula for link in added)])[: len(formulas)]

        said = set(stated) if added else ()
        added = [link for link in added if link.formula not in said]

        shown = map(show, formulas)
        lines = [f"s{n}: {next(shown)} @ {quoted(quote)}" for n, (_, quote) in enumerate(self._statements, 1)]
        lines += self._link_lines(added)
        lines += [f"given {next(shown)} @ {quoted(quote)}" for _, quote in given]
        if query:
            lines.append(_question_line(query.kind, list(shown)))
        exhaustive = self._semantics == "closed" or (query is not None and query.kind == "which")
        unread = (*self._unread, *dict.fromkeys(clashes(vocabulary, exhaustive=exhaustive)))
        return Reading("".join(f"{line}\n" for line in lines), unread)

    def _given(self, query: Query) -> list[tuple[Expr, str]]:
        """ "Do penguins fly?" takes it that there are penguins. That matters only if the text denies something."""
        stated = (formula for formula, _ in (*self._statements, *query.given))
        if query.presupposed and any(isinstance(node, Not | Xor | Iff) for f in stated for node in walk(f)):
            return [*query.given, *query.presupposed]
        return list(query.given)

    def _link_lines(self, added: list[Link]) -> list[str]:
        """Only the description can be cited, so a link for a phrase that only the question has is a hypothesis."""
        quotes = {quote for _, quote in self._statements}
        cited = [link for link in added if link.quote in quotes]
        assumed = dict.fromkeys(link.formula for link in added if link.quote not in quotes)
        first = len(self._statements) + 1
        return [f"s{n}: {show(link.formula)} @ {quoted(link.quote)}" for n, link in enumerate(cited, first)] + [
            f"assume h{n}: {show(formula)}" for n, formula in enumerate(assumed, 1)
        ]


def _question_line(kind: str, formulas: list[str]) -> str:
    if kind == "choose":
        options = (f"{label}: {formula}" for label, formula in zip(ascii_uppercase, formulas, strict=False))
        return f"choose {{{', '.join(options)}}}"
    return f"which {WANTED.name}. {formulas[0]}" if kind == "which" else f"ask {formulas[0]}"
