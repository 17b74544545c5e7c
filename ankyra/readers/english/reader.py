"""The built-in reader: from English to the text of a theory."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from string import ascii_uppercase

from ankyra.language.formulas import Expr, Iff, Not, Xor, walk
from ankyra.language.printer import quoted, show
from ankyra.language.theory import Semantics
from ankyra.readers import Reading, Unread
from ankyra.readers.english import frames
from ankyra.readers.english.clashes import clashes
from ankyra.readers.english.folding import folded
from ankyra.readers.english.letters import generalised
from ankyra.readers.english.links import Link, instances, links
from ankyra.readers.english.logic import apart
from ankyra.readers.english.passage import Passage
from ankyra.readers.english.people import People, someone_is_anything, without_person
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
        exhaustive = self._semantics == "closed" or (query is not None and query.kind == "which")
        given = self._given(query) if query else []
        asked = [*(formula for formula, _ in given), *(query.formulas if query else ())]
        stated, vocabulary = generalised([formula for formula, _ in self._statements], asked, vocabulary)
        formulas = stated + asked
        added = list(links(vocabulary))
        doubts = list(clashes(vocabulary, exhaustive=exhaustive))
        if classical:
            added += instances(vocabulary, formulas)
        if someone_is_anything(vocabulary, classical=classical):
            formulas = [without_person(formula) for formula in formulas]
        elif vocabulary.has("range", "person"):
            people = People(vocabulary, formulas)
            added += people.hypotheses()
            doubts += people.doubts() if exhaustive else ()
        if not classical and vocabulary.has_nouns():
            formulas = folded([*formulas, *(link.formula for link in added)])[: len(formulas)]

        # A sentence in doubt is left out like any other unread one, so that a saved theory shows the omission too.
        left_out = {doubt.sentence for doubt in doubts}
        quotes = [quote for _, quote in self._statements]
        cited = [(formula, quote) for formula, quote in zip(formulas, quotes, strict=False) if quote not in left_out]
        lines = _statement_lines(cited, added)
        if query and left_out.issubset(quotes):
            shown = map(show, formulas[len(quotes) :])
            lines += [f"given {next(shown)} @ {quoted(quote)}" for _, quote in given]
            lines.append(_question_line(query.kind, list(shown)))
        return Reading("".join(f"{line}\n" for line in lines), (*self._unread, *dict.fromkeys(doubts)))

    def _given(self, query: Query) -> list[tuple[Expr, str]]:
        """ "Do penguins fly?" takes it that there are penguins. That matters only if the text denies something."""
        stated = (formula for formula, _ in (*self._statements, *query.given))
        if query.presupposed and any(isinstance(node, Not | Xor | Iff) for f in stated for node in walk(f)):
            return [*query.given, *query.presupposed]
        return list(query.given)


def _statement_lines(cited: list[tuple[Expr, str]], added: list[Link]) -> list[str]:
    """Only the description can be cited, so a link for a phrase that only the question has is a hypothesis."""
    if added:
        said, quotes = {formula for formula, _ in cited}, {quote for _, quote in cited}
        new = [link for link in added if link.formula not in said]
        cited = cited + [(link.formula, link.quote) for link in new if link.quote in quotes]
        added = [link for link in new if link.quote not in quotes]
    lines = [f"s{n}: {show(formula)} @ {quoted(quote)}" for n, (formula, quote) in enumerate(cited, 1)]
    assumed = dict.fromkeys(link.formula for link in added)
    return lines + [f"assume h{n}: {show(formula)}" for n, formula in enumerate(assumed, 1)]


def _question_line(kind: str, formulas: list[str]) -> str:
    if kind == "choose":
        options = (f"{label}: {formula}" for label, formula in zip(ascii_uppercase, formulas, strict=False))
        return f"choose {{{', '.join(options)}}}"
    return f"which {WANTED.name}. {formulas[0]}" if kind == "which" else f"ask {formulas[0]}"
