"""`ask`, `read` and `solve`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import TypedDict, Unpack, cast

from ankyra.errors import InputError
from ankyra.files import append_record
from ankyra.job import Job, Reply, bare_record
from ankyra.language.theory import Semantics
from ankyra.options import DEFAULT_STEPS, DEFAULT_TIMEOUT, Options, labels
from ankyra.plain import plain
from ankyra.readers import Reader, Reading, Unread
from ankyra.result import Gap, Rejection, Result
from ankyra.text.split import split
from ankyra.worker import client


class Keywords(TypedDict, total=False):
    """The twins of the command's flags."""

    backend: str | None
    logics: str | Iterable[str] | None
    semantics: Semantics | None
    strict: bool
    without: str | Iterable[str] | None
    steps: int | None
    timeout: float | None
    proof: bool
    save: str | os.PathLike[str] | None


def keywords_in(settings: Mapping[str, object]) -> Keywords:
    return cast(Keywords, {name: value for name, value in settings.items() if name in Keywords.__optional_keys__})


def options_of(keywords: Keywords) -> Options:
    if unknown := keywords.keys() - Keywords.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    steps, timeout = keywords.get("steps"), keywords.get("timeout")
    return Options(
        keywords.get("backend"),
        labels(keywords.get("logics")),
        keywords.get("semantics"),
        keywords.get("strict", False),
        labels(keywords.get("without")),
        DEFAULT_STEPS if steps is None else steps,
        DEFAULT_TIMEOUT if timeout is None else timeout,
        keywords.get("proof", True),
    )


def replies(job: Job, save: str | os.PathLike[str] | None) -> Iterator[Reply]:
    for reply in client.run(replace(job, record=save is not None)):
        if save is not None and reply.record:
            append_record(save, reply.record)
        yield reply


def solve(
    theory: str, source: str | None = None, *, file: str = "<theory>", **keywords: Unpack[Keywords]
) -> list[Result]:
    """One result for each question of a theory. With a `source` text, only what is quoted from it is an axiom."""
    return [reply.result for reply in replies(Job(theory, options_of(keywords), file, source), keywords.get("save"))]


class Theory:
    """A text that has been read. Ask it any number of questions."""

    def __init__(self, source: str, reader: Reader, literal: bool, keywords: Keywords) -> None:
        self.source = source
        self._reader, self._literal, self._keywords = reader, literal, keywords

    @property
    def unread(self) -> list[Unread]:
        """The sentences that the built-in reader would have had to guess at."""
        return list(self._reader.description.unread)

    @property
    def rejected(self) -> list[Rejection]:
        """A model's proposals that were too malformed to be written down."""
        return list(self._reader.description.rejected)

    @property
    def text(self) -> str:
        """The theory as an `.ank` file."""
        return self._written(self._reader.description)

    def with_question(self, question: str, options: Sequence[str] = ()) -> str:
        """The theory and one question as an `.ank` file."""
        return self._written(self._reader.question(question, options))

    def _written(self, reading: Reading) -> str:
        semantics = self._keywords.get("semantics")
        notes = [f"not read ({unread.cause}): {unread.sentence}" for unread in reading.unread]
        notes += [f"rejected {rejection.label}: {rejection.message}" for rejection in reading.rejected]
        lines = [*(f"# {plain(note)}" for note in notes), *([f"semantics {semantics}"] if semantics else [])]
        return "".join(f"{line}\n" for line in lines) + reading.theory

    def __str__(self) -> str:
        return self.text

    def ask(self, question: str, options: Sequence[str] | None = None, **keywords: Unpack[Keywords]) -> Result:
        """`options` make it a multiple-choice question, whose answer is a letter."""
        if not question.strip():
            raise InputError("the question is empty")
        if isinstance(options, str) or len(options or ()) > len(ascii_uppercase):
            raise InputError(f"options must be a list of at most {len(ascii_uppercase)} texts")
        keywords = {**self._keywords, **keywords}
        if self._literal and keywords.get("semantics") != self._keywords.get("semantics"):
            return read(self.source, model="", **keywords).ask(question, options)  # the grammar's reading depends on it
        reading = self._reader.question(question, options or ())
        choices = (f"({letter}) {option}" for letter, option in zip(ascii_uppercase, options or (), strict=False))
        source = "\n\n".join([self.source, question.strip(), *choices])
        unread = tuple(
            Gap("unread_sentence", f"“{each.sentence}” was not read: {each.cause}") for each in reading.unread
        )
        job = Job(
            reading.theory,
            options_of(keywords),
            "<reading>",
            source,
            len(self.source),
            self._literal,
            unread,
            reading.rejected,
        )
        save = keywords.get("save")
        if not reading.has_question:
            return _unasked(job, save)
        (reply,) = replies(job, save)
        return reply.result


def _unasked(job: Job, save: str | os.PathLike[str] | None) -> Result:
    remedy = "; a model can read it (--model)" * job.literal
    gaps = [*job.unread, Gap("incomplete_theory", f"the question was not read{remedy}")]
    result = Result(
        "insufficient", rejected=list(job.malformed), gaps=gaps, semantics=job.options.semantics or "classical"
    )
    if save is not None:
        append_record(save, bare_record(job, None, result))
    return result


def read(text: str, *, model: str | None = None, api_base: str | None = None, **keywords: Unpack[Keywords]) -> Theory:
    """Reads a text's description once. With no `model` and no ANKYRA_MODEL, nothing leaves the machine."""
    if not text.strip("\ufeff \t\r\n"):
        raise InputError("the text is empty")
    semantics = options_of(keywords).semantics or "classical"
    description, _ = split(text)
    model = os.environ.get("ANKYRA_MODEL") if model is None else model
    if model:
        from ankyra.readers.model import ModelReader

        return Theory(description, ModelReader(description, model, api_base), False, keywords)
    from ankyra.readers.english import EnglishReader

    return Theory(description, EnglishReader(description, semantics), True, keywords)


def questions_in(text: str) -> list[str]:
    if not text.strip("\ufeff \t\r\n"):
        raise InputError("the text is empty")
    if not (questions := split(text)[1]):
        raise InputError("there is no question: end the text with one, or give it separately")
    return questions


def ask(
    text: str,
    question: str | None = None,
    options: Sequence[str] | None = None,
    *,
    model: str | None = None,
    api_base: str | None = None,
    **keywords: Unpack[Keywords],
) -> Result:
    """Answers a question, or judges a claim, from a text. With no `question`, the text must hold one."""
    if question is None:
        question, *more = questions_in(text)
        if more:
            raise InputError(f"the text has {len(more) + 1} questions: use `read(text)`, and `ask` it each one")
    client.warm_up()
    return read(text, model=model, api_base=api_base, **keywords).ask(question, options)
