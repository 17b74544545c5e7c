"""What a model may propose in a wave, and what becomes of it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from ankyra.cycle.state import State
from ankyra.errors import TheoryError
from ankyra.language import parse
from ankyra.language.formulas import App, Compare, Exists, Expr, Forall, Iff, Var, conjuncts, substitute, walk
from ankyra.language.modal import has_modal
from ankyra.language.printer import show
from ankyra.language.rules import is_literal, is_test
from ankyra.language.theory import Question
from ankyra.probe import Query
from ankyra.provider.schema import Closed
from ankyra.readers.model.lines import Line, Transcriber
from ankyra.readers.model.replies import QuestionReply, Stated
from ankyra.result import Entry, Rejection


class WaveReply(Closed):
    reason: str  # first, so that a model weighs a proposal before it makes one
    kind: Literal["fact", "rule", "question", "subgoal", "nothing"]
    quote: str | None = None
    formula: str = ""


class _Refused(Exception):
    """Its arguments are a code and a message."""


def classify(reply: WaveReply, wave: int, state: State, taken: set[str]) -> tuple[Entry, State]:
    """The ledger's entry and the state after it, which is the same object if nothing has changed."""
    entry = Entry(wave, reply.kind, "nothing", reply.reason)
    if reply.kind == "nothing":
        return entry, state
    quote = reply.quote if reply.kind in ("fact", "rule") else None
    line = Transcriber(state.theory).statement(Stated(label="p", kind="strict", quote=quote, formula=reply.formula))
    quote = state.untranslated.limit(line, state.source).quote
    label = state.fresh_label({"question": "q", "subgoal": "q"}.get(reply.kind, "s" if quote else "h"), taken)
    entry = replace(entry, label=label, formula=reply.formula, quote=quote)
    try:
        if reply.kind == "question":
            return _restated(entry, state)
        formula = parse(_sound(line)).statements[0].written
        entry = replace(entry, formula=show(formula), reading=state.words.formula(formula))
        return _subgoal(entry, formula, state) if reply.kind == "subgoal" else _premise(entry, line, state)
    except TheoryError as error:
        rejection = Rejection(label, "ill_sorted", error.cause)
    except _Refused as refusal:
        rejection = Rejection(label, *refusal.args)
    return replace(entry, outcome="rejected", rejection=rejection), state


def _sound(line: Line) -> str:
    if line.fault:
        raise _Refused(line.fault.code, line.fault.message)
    return line.text


def _subgoal(entry: Entry, formula: Expr, state: State) -> tuple[Entry, State]:
    (result,) = state.probe.ask([Query(formula)])
    if result.answer is None:
        return replace(entry, outcome="open"), state
    return replace(entry, outcome="derivable" if result.answer == "yes" else "refuted"), state


def _premise(entry: Entry, line: Line, state: State) -> tuple[Entry, State]:
    (statement,) = parse(line.text).statements
    statement = replace(statement, label=entry.label or "", quote=entry.quote, assumed=entry.quote is None)
    if statement.assumed:
        if state.probe.ask([Query(statement.written)])[0].answer == "yes":
            return replace(entry, outcome="derivable"), state
        if is_special_pleading(statement.written):
            raise _Refused("not_general", "a rule about named individuals alone is an answer in disguise")
    after = state.adding(statement)
    # It may not push out an earlier hypothesis either.
    if refused := [each for each in after.result.rejected if each not in state.result.rejected]:
        raise _Refused(refused[0].code, refused[0].message)
    if statement.assumed and after.result.verdict == "out_of_fragment":
        raise _Refused("out_of_fragment", after.result.gaps[0].message)
    return replace(entry, outcome="hypothesis" if statement.assumed else "cited"), after


def is_special_pleading(formula: Expr) -> bool:
    """Whether it ties facts about individuals to one another, as `cat(tom) -> rich(tom)` does."""
    for part in conjuncts(formula):
        nodes = list(walk(part))
        individual = any(isinstance(node, App) and node.args for node in nodes)
        if individual and not (is_literal(part) or is_test(part) or any(isinstance(node, Var) for node in nodes)):
            return True
    return False


def _restated(entry: Entry, state: State) -> tuple[Entry, State]:
    old = state.question
    if old.kind == "choose":
        raise _Refused("not_equivalent", "a question with options cannot be restated")
    reply = QuestionReply(statements=(), kind=old.kind, formula=entry.formula or "")
    (new,) = parse(_sound(Transcriber(state.theory).question(reply, "", ())[-1])).questions
    after = state.asking(new)
    if not ((same := _sameness(old, after.question)) and state.probe.is_valid(same)):
        raise _Refused("not_equivalent", "it cannot be shown to mean the same as the question")
    if after.result.verdict in ("insufficient", "out_of_fragment") and after.result.verdict != state.result.verdict:
        raise _Refused(after.result.gaps[0].code, after.result.gaps[0].message)
    entry = replace(entry, outcome="equivalent", reading=state.words.question(new))
    return entry, state if new.written == old.written else after


def _sameness(old: Question, new: Question) -> Expr | None:
    """What has to be valid with no premise. If premises were used, the answer would rest on them unseen."""
    one, other = old.formulas[0], new.formulas[0]
    if has_modal(one) or has_modal(other):  # with no premise, any two things "could" be
        return None
    if old.kind != "which":
        return Compare("=", one, other) if old.kind == "value" else Iff(one, other)
    assert isinstance(one, Exists) and isinstance(other, Exists)
    (first,), (second,) = one.binders, other.binders
    if first.domain != second.domain:
        return None
    return Forall(one.binders, Iff(one.body, substitute(other.body, {second.name: Var(first.name)})))
