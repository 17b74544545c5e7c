"""One sentence a step. One that adds a name or a number gives way to the step's own reading."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ankyra.contract.heuristics.lexicon import FUNCTION_WORDS, HAN
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.words import Word, stems_of, words_of
from ankyra.language import load
from ankyra.language.theory import BOOL
from ankyra.provider.model import Draw
from ankyra.provider.schema import Closed
from ankyra.readers.model.prompting import Prompts
from ankyra.result import Gap, Result, Step, Told, Usage

MOST_STEPS = 120
_PROMPTS = Prompts("ankyra.narration")
_LETTERS = re.compile(rf"[^\W\d_{HAN}]+")


class Sentence(Closed):
    step: int
    text: str


class NarrationReply(Closed):
    sentences: tuple[Sentence, ...]


def narrated(result: Result, model: Draw, language: str | None) -> Result:
    """With no `language`, it is the text's own."""
    if len(result.steps) > MOST_STEPS:
        gap = Gap("not_narrated", f"a proof of more than {MOST_STEPS} steps is not retold")
        return replace(result, gaps=[*result.gaps, gap])
    if not (result.steps and result.job):
        return result
    messages = _PROMPTS.opening(
        "narrate",
        language=language or "the language of the text",
        text=result.job.source or "",
        steps="\n".join(map(_shown, result.steps)),
    )
    reply, usage = model.reply(messages, NarrationReply)
    signature = load(result.job.theory).signature
    things = [s for s in signature.symbols.values() if not s.arguments and s.result != BOOL]
    names = [*signature.members, *(s.name for s in things if not signature.sorts[s.result].numeric)]
    told = [_told(step, reply, result.steps, names) for step in result.steps]
    return replace(result, narration=told, usage=(result.usage or Usage()) + usage)


def _shown(step: Step) -> str:
    grounds = [
        step.kind,
        f"about option {step.option}" if step.option else "",
        f"from steps {', '.join(map(str, step.premises))}" if step.premises else "",
        f"the text says “{step.quote}”" if step.quote else "",
        "by an assumption that is not in the text" if step.hypothesis else "",
        step.note,
    ]
    return f"{step.number}. {step.reading} [{'; '.join(filter(None, grounds))}]"


def _told(step: Step, reply: NarrationReply, steps: Sequence[Step], names: Sequence[str]) -> Told:
    text = " ".join(" ".join(each.text for each in reply.sentences if each.step == step.number).split())
    used = [step, *(steps[number - 1] for number in step.premises)]
    parts = (part for s in used for part in (s.reading, s.conclusion, s.quote, s.note, s.option, *s.bindings.values()))
    cause = _addition(text, " ; ".join(filter(None, parts)), names) if text else "the model left it out"
    text = step.reading if cause else text
    return Told(step.number, text[:1].upper() + text[1:], cause)


def _addition(text: str, material: str, names: Sequence[str]) -> str | None:
    """A name is one of the theory's individuals, or any word with a capital: the model is told to use no others."""
    if added := numbers_written(text) - numbers_written(material) - {1}:  # "one" is also a pronoun and an article
        return f"it adds the number {min(added)}"
    known, said = stems_of(words_of(material)), stems_of(words_of(text))

    def within(words: Sequence[Word], stems: set[str]) -> bool:
        return all(stems_of([word]) & stems for word in words)

    for word in _LETTERS.findall(text):
        if word[0].isupper() and word.casefold() not in FUNCTION_WORDS and not within(words_of(word), known):
            return f"it adds the name {word}"
    for name in names:
        words = [word for word in words_of(name.replace("_", " ")) if stems_of([word])]
        if within(words, said) and not within(words, known):
            return f"it adds the name {name}"
    return None
