"""`ask`, `read` and `solve`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, TypedDict, Unpack, cast

from ankyra.answering import answer, job_for, together
from ankyra.errors import InputError
from ankyra.files import append_record
from ankyra.job import Job, Reply
from ankyra.language.theory import Semantics
from ankyra.options import DEFAULT_REPAIRS, DEFAULT_STEPS, DEFAULT_TIMEOUT, DEFAULT_WAVES, Options, labels
from ankyra.plain import plain
from ankyra.readers import Reader, Reading, Unread, source_of
from ankyra.result import Rejection, Result, Usage
from ankyra.text.split import split
from ankyra.worker import client

if TYPE_CHECKING:
    from ankyra.provider.model import Model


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
    knowledge: str | os.PathLike[str] | None


class AskingKeywords(Keywords, total=False):
    """Those, and what a model does for each question."""

    waves: int | None
    review: bool
    narrate: bool | str | None


class ReadingKeywords(AskingKeywords, total=False):
    """Those, and the twins of the flags that say how a text is read."""

    model: str | Model | None
    api_base: str | None
    cache: bool | str | os.PathLike[str] | None
    batch: str | os.PathLike[str] | None
    max_cost: float | None
    repairs: int | None
    samples: int | None


def keywords_in(settings: Mapping[str, object]) -> Keywords:
    return cast(Keywords, {name: value for name, value in settings.items() if name in Keywords.__optional_keys__})


def reading_keywords_in(settings: Mapping[str, object]) -> ReadingKeywords:
    names = ReadingKeywords.__optional_keys__
    return cast(ReadingKeywords, {name: value for name, value in settings.items() if name in names})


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
    for number, reply in enumerate(client.run(replace(job, record=save is not None)), job.start):
        if save is not None and reply.record:
            append_record(save, reply.record)
        yield replace(reply, result=replace(reply.result, job=replace(job, start=number)))


def again_without(result: Result, set_aside: Iterable[str]) -> Result:
    if not (job := result.job):
        raise InputError("this result has no question that could be asked again")
    options = replace(job.options, without=(*job.options.without, *labels(set_aside)))
    again = next(replies(replace(job, options=options), None)).result
    return replace(again, ledger=result.ledger)


def _knowledge(keywords: Keywords) -> str:
    if keywords.get("knowledge") is None:
        return ""
    from ankyra.knowledge import read_knowledge

    return read_knowledge(keywords["knowledge"])


def job_of(theory: str, source: str | None, file: str, keywords: Keywords) -> Job:
    """Standing rules go last, so that the file's lines and labels keep their numbers."""
    knowledge = _knowledge(keywords)
    return Job(
        f"{theory}\n{knowledge}" if knowledge else theory, options_of(keywords), file, source, knowledge=knowledge
    )


def solve(
    theory: str, source: str | None = None, *, file: str = "<theory>", **keywords: Unpack[Keywords]
) -> list[Result]:
    """One result for each question of a theory. With a `source` text, only what is quoted from it is an axiom."""
    return [reply.result for reply in replies(job_of(theory, source, file, keywords), keywords.get("save"))]


class Theory:
    """A text that has been read. Ask it any number of questions."""

    def __init__(
        self,
        text: str,
        description: str,
        readers: Sequence[Reader],
        model: Model | None,
        knowledge: str,
        keywords: AskingKeywords,
    ) -> None:
        """There is a reader for each sample. The first is the one whose theory is shown."""
        self._text, self.source, self._knowledge, self._keywords = text, description, knowledge, keywords
        self._reader, self._readers, self._model = readers[0], readers, model

    @property
    def unread(self) -> list[Unread]:
        """The sentences that the built-in reader would have had to guess at."""
        return list(self._reader.description.unread)

    @property
    def rejected(self) -> list[Rejection]:
        """A model's proposals that were too malformed to be written down."""
        return list(self._reader.description.rejected)

    @property
    def usage(self) -> Usage | None:
        """The model's calls that read the description."""
        return self._reader.description.usage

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

    def _source_with(self, question: str, options: Sequence[str]) -> str:
        """The user's own text where it ends in this question, so that a supposition's span is a span of it."""
        rest = self._text.removeprefix(self.source)
        return self._text if rest.strip() == question and not options else source_of(self.source, question, options)

    def ask(self, question: str, options: Sequence[str] | None = None, **keywords: Unpack[AskingKeywords]) -> Result:
        """`options` make it a multiple-choice question, whose answer is a letter."""
        if not question.strip():
            raise InputError("the question is empty")
        if isinstance(options, str) or len(options or ()) > len(ascii_uppercase):
            raise InputError(f"options must be a list of at most {len(ascii_uppercase)} texts")
        keywords = _checked({**self._keywords, **keywords}, self._model)  # before a model is paid
        if keywords.get("knowledge") != self._keywords.get("knowledge"):
            raise InputError("standing rules are given to `read`, since the text is read in their vocabulary")
        if not self._model and keywords.get("semantics") != self._keywords.get("semantics"):
            return read(self._text, model="", **keywords).ask(question, options)  # the grammar's reading depends on it
        save, waves = keywords.get("save"), keywords.get("waves")
        job = Job(
            "",
            options_of(keywords_in(keywords)),
            "<reading>",
            self._source_with(question, options or ()),
            len(self.source),
            literal=not self._model,
            record=save is not None,
            knowledge=self._knowledge,
        )
        if self._model:
            from ankyra.guided import Guidance

            guidance = Guidance(
                self._model,
                DEFAULT_WAVES if waves is None else waves,
                keywords.get("review", False),
                keywords.get("narrate") or False,
            )
            reply = guidance.answer(
                job, [partial(reader.question, question, options or ()) for reader in self._readers]
            )
        else:
            reply = answer(job_for(self._reader.question(question, options or ()), job))
        if save is not None and reply.record:
            append_record(save, reply.record)
        return reply.result


def _checked(keywords: AskingKeywords, model: Model | None) -> AskingKeywords:
    if unknown := keywords.keys() - AskingKeywords.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    _count("waves", keywords.get("waves"), 0)
    for name in ("waves", "review", "narrate"):
        if keywords.get(name) and not model:
            raise InputError(f"--{name} needs a model: name one with --model")
    if keywords.get("narrate") and not keywords.get("proof", True):
        raise InputError("--narrate retells the proof, which --no-proof leaves out")
    return keywords


def _not_empty(text: str) -> None:
    if not text.strip("\ufeff \t\r\n"):
        raise InputError("the text is empty")


def _count(name: str, given: int | None, least: int) -> None:
    if given is not None and (not isinstance(given, int) or given < least):
        raise InputError(f"{name} must be a whole number, {least} or more")


def model_of(keywords: ReadingKeywords) -> Model | None:
    """A provider's key in the environment chooses no model."""
    model = os.environ.get("ANKYRA_MODEL") if keywords.get("model") is None else keywords["model"]
    api_base, cache, batch = keywords.get("api_base"), keywords.get("cache"), keywords.get("batch")
    max_cost = keywords.get("max_cost")
    if not model:
        if api_base or batch is not None:
            raise InputError("a server or batch files need a model: name one with --model")
        return None
    if not isinstance(model, str):
        if (api_base, cache, batch, max_cost) != (None,) * 4:
            raise InputError("a `Model` has its own api_base, cache, batch and max_cost")
        return model
    from ankyra.provider.model import Model

    return Model(model, api_base, cache=True if cache is None else cache, batch=batch, max_cost=max_cost)


def read(text: str, **keywords: Unpack[ReadingKeywords]) -> Theory:
    """Reads a text's description once. With no `model` and no ANKYRA_MODEL, nothing leaves the machine."""
    _not_empty(text)
    if unknown := keywords.keys() - ReadingKeywords.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    repairs, samples = keywords.get("repairs"), keywords.get("samples")
    _count("repairs", repairs, 0)
    _count("samples", samples, 1)
    options, knowledge, (description, _) = options_of(keywords_in(keywords)), _knowledge(keywords), split(text)
    model, names = model_of(keywords), AskingKeywords.__optional_keys__
    asking = _checked(cast(AskingKeywords, {name: value for name, value in keywords.items() if name in names}), model)
    if model:
        from ankyra.provider.model import Draw
        from ankyra.readers.model import ModelReader

        repairs = DEFAULT_REPAIRS if repairs is None else repairs
        draws = (Draw(model, sample) for sample in range(samples or 1))
        readers = together(partial(ModelReader, description, draw, options, knowledge, repairs) for draw in draws)
        return Theory(text, description, readers, model, knowledge, asking)
    if (samples or 1) > 1:
        raise InputError("--samples needs a model: name one with --model")
    from ankyra.readers.english import EnglishReader

    return Theory(
        text, description, [EnglishReader(description, options.semantics or "classical")], None, knowledge, asking
    )


def questions_in(text: str) -> list[str]:
    _not_empty(text)
    if not (questions := split(text)[1]):
        raise InputError("there is no question: end the text with one, or give it separately")
    return questions


def ask(
    text: str,
    question: str | None = None,
    options: Sequence[str] | None = None,
    **keywords: Unpack[ReadingKeywords],
) -> Result:
    """Answers a question, or judges a claim, from a text. With no `question`, the text must hold one."""
    if question is None:
        question, *more = questions_in(text)
        if more:
            raise InputError(f"the text has {len(more) + 1} questions: use `read(text)`, and `ask` it each one")
    client.warm_up()
    return read(text, **keywords).ask(question, options)
