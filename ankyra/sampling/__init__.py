"""One result from several independent readings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ankyra.language import parse
from ankyra.language.printer import quoted, show, show_question
from ankyra.result import Gap, Result, Sample, Usage, withheld


def vote(results: Sequence[Result]) -> tuple[int, Result]:
    """The result, and the index of the reading that it comes from.

    An answer needs more than half of all readings, abstentions counted, and none that proves another answer.
    """
    outcomes = [(result.verdict, result.answer) for result in results]
    most = max(outcomes, key=outcomes.count)
    agreeing = [at for at, outcome in enumerate(outcomes) if outcome == most]
    # It is `proven` only if a majority needs no hypothesis.
    proven = [at for at in agreeing if not results[at].hypotheses]
    assuming = [at for at in agreeing if results[at].hypotheses]
    chosen = (proven if 2 * len(proven) > len(results) else assuming or proven)[0]
    result, answers = results[chosen], {str(each.answer) for each in results if each.answer is not None}
    if 2 * len(agreeing) <= len(results) or len(answers) > 1:
        cause = "some readings prove different answers" if len(answers) > 1 else "no outcome has a majority"
        result = replace(withheld(result, Gap("readings_differ", cause)), provisional=None, job=None)
    usage = sum((each.usage for each in results if each.usage), Usage())
    return chosen, replace(result, samples=_samples(results), usage=usage)


def _samples(results: Sequence[Result]) -> list[Sample]:
    readings = list(map(_lines, results))
    common = set.intersection(*map(set, readings))
    return [
        Sample(number, result.verdict, result.answer, result.strength, [line for line in lines if line not in common])
        for number, (result, lines) in enumerate(zip(results, readings, strict=True), 1)
    ]


def _lines(result: Result) -> list[str]:
    """With no labels, which readings need not share."""
    job = result.job or (result.provisional and result.provisional.job)
    theory = parse(job.theory if job else "")
    statements = [*theory.statements, *(given for question in theory.questions for given in question.given)]
    lines = [
        "default " * line.default + show(line.written) + (f" @ {quoted(line.quote)}" if line.quote else "")
        for line in statements
    ]
    return [*lines, *map(show_question, theory.questions)]
