"""Random theories: every capable backend against brute force or the definition, and every proof through the checker.

ANKYRA_THEORIES sets how many are tried in each fragment.
"""

import json
import os
import random
from fractions import Fraction

import pytest

import ankyra
from ankyra.language import load
from ankyra.language.formulas import Not
from ankyra.verification.case import Case
from ankyra.verification.forward import Forward
from ankyra.verification.record import Record
from support import brute, generators, replies

SEEDS = range(int(os.environ.get("ANKYRA_THEORIES", "12")))
ABSTAINED = ("insufficient", "out_of_fragment")


def checked(text, **keywords):
    """Each question's answer or verdict, and its record."""
    found = []
    for reply in replies(text, record=True, steps=2_000_000, **keywords):
        record = json.loads(json.dumps(reply.record))
        (verification,) = ankyra.verify(record)
        assert verification.outcome != "invalid", f"{verification.reason}\n{text}\n{reply.result}"
        lost = [gap.message for gap in reply.result.gaps if gap.code == "no_evidence" and "limit" not in gap.message]
        assert not lost, text
        found.append((reply.result.answer or reply.result.verdict, record))
    return found


def agree(text, expected, backends, always):
    for backend in backends:
        for (got, record), wanted in zip(checked(text, backend=backend), expected, strict=True):
            excused = got in ABSTAINED and backend not in always
            assert got == wanted or excused, f"{backend} on {record['result']['question']}\n{text}"


@pytest.mark.parametrize("seed", SEEDS)
def test_finite_constraints(seed):
    text = generators.finite(random.Random(seed))
    theory = load(text)
    models = list(brute.interpretations(theory.signature))
    expected = [brute.answer(q, brute.satisfying(theory, q, models)) for q in theory.questions]
    agree(text, expected, ["pysat", "z3"], always=["pysat"])


def monadic_models(theory):
    """With two properties and no equality, a model is a set of kinds of thing."""
    kinds = [(p, q) for p in (False, True) for q in (False, True)]
    for present in range(1, 16):
        things = [kind for number, kind in enumerate(kinds) if present >> number & 1]
        properties = {(name, (thing,)): thing[number] for number, name in enumerate("pq") for thing in things}
        for ann in things:
            for bob in things:
                yield brute.Model(theory.signature, things, {**properties, ("ann", ()): ann, ("bob", ()): bob})


@pytest.mark.parametrize("generate", [generators.horn, generators.first_order])
@pytest.mark.parametrize("seed", SEEDS)
def test_monadic_logic(generate, seed):
    text = generate(random.Random(seed))
    theory = load(text)
    models = list(monadic_models(theory))
    expected = [brute.answer(q, brute.satisfying(theory, q, models)) for q in theory.questions]
    agree(
        text, expected, ["clingo", "pysat", "z3"], ["z3", "clingo", "pysat"] if generate is generators.horn else ["z3"]
    )


def never_against(text, backends, models_of):
    """These are only some of the models, so they can refute an answer but not give one."""
    theory = load(text)
    models = list(models_of(theory.signature))
    by_backend = [[got for got, _ in checked(text, backend=backend)] for backend in backends]
    for question, *said in zip(theory.questions, *by_backend, strict=True):
        decided = set(said).difference(ABSTAINED)
        assert len(decided) <= 1, text
        if decided - {"unsupported"} and (some := brute.satisfying(theory, question, models)):
            assert decided == {brute.answer(question, some)}, text


@pytest.mark.parametrize("seed", SEEDS)
def test_relations_functions_and_equality(seed):
    def small(signature):
        return [model for size in (1, 2) for model in brute.interpretations(signature, range(size))]

    never_against(generators.relational(random.Random(seed)), ["pysat", "z3"], small)


@pytest.mark.parametrize("seed", SEEDS)
def test_arithmetic(seed):
    numbers = [-2, -1, 0, Fraction(1, 2), 1, 2, 3, 4]
    text = generators.arithmetic(random.Random(seed))
    never_against(text, ["sympy", "z3"], lambda signature: brute.interpretations(signature, numbers=numbers))


@pytest.mark.parametrize(
    ("generate", "semantics"),
    [
        (generators.rules, "rules"),
        (generators.rules, "closed"),
        (generators.defaults, None),
        (generators.rules, "defeasible"),
    ],
)
@pytest.mark.parametrize("seed", SEEDS)
def test_forward_semantics_meet_their_definition(generate, semantics, seed):
    text = generate(random.Random(seed))
    for got, record in checked(text, semantics=semantics):
        if got == "out_of_fragment":
            assert "not stratified" in record["result"]["gaps"][0]["message"], text
            continue
        case = Case(Record.model_validate(record))
        definition, goal = Forward(case), case.guards.formula(case.question.formulas[0], {})
        wanted = "yes" if definition.holds(goal) else "no" if definition.holds(Not(goal)) else "unsupported"
        assert got == ("contradiction" if definition.clashes else wanted), f"{record['result']['question']}\n{text}"
