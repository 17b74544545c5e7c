"""Each mutation makes a record that is no longer a proof of its answer."""

import copy
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import ankyra
from ankyra.verification.propositions import refutes
from support import replies

SOURCE = "Tom is a cat. Every cat has 4 legs. Rex is a dog."
THEORIES = {
    "horn": 'cat(tom) @ "Tom is a cat."\nforall x. cat(x) -> legs(x, 4) @ "Every cat has 4 legs."\n'
    'dog(rex) @ "Rex is a dog."\nask legs(tom, 4)',
    "closed": "semantics closed\nv(a) and v(b)\nok(b)\nforall x. v(x) and not ok(x) -> waits(x)\nask waits(a)",
    "default": "default d1: forall x. b(x) -> f(x)\ndefault d2: forall x. p(x) -> not f(x)\n"
    "forall x. p(x) -> b(x)\np(t) and b(u)\nask f(t)",
    "cases": "forall x. a(x) or b(x)\nforall x. a(x) -> c(x)\nforall x. b(x) -> c(x)\nd(u)\nask c(t)",
    "witness": "exists x. a(x)\nforall x. a(x) -> b(x)\nd(u)\nask exists x. b(x)",
    "equality": "f(a) = b\nforall x. w(f(x))\nd(u)\nask w(b)",
    "arithmetic": "x = 3\ny = 2 * x + 1\nvalue y + x",
    "finite": "sort S = 1..3\nfun a, b, c: S\ndistinct(a, b, c)\na + 1 = b\n"
    "choose { A: could(c = 2), B: could(c = 3), C: must(a = 1) }",
    "extreme": "sort S = 1..4\nfun a, b: S\na < b\nvalue highest(a)",
    "which": "p(a)\nq(b)\nforall x. p(x) -> r(x)\nwhich x. r(x)",
    "hypothesis": "a\nassume h1: a -> b\nask b",
    "clash": "a\na -> b\nnot b\nask c",
}


@cache
def saved(name):
    (reply,) = replies(THEORIES[name], SOURCE if name == "horn" else None, record=True)
    return json.dumps(reply.record)


def record(name):
    return json.loads(saved(name))


def outcome(record):
    return ankyra.verify(record)[0].outcome


@pytest.mark.parametrize("name", THEORIES)
def test_the_original_is_valid(name):
    (verification,) = ankyra.verify(record(name))
    assert (verification.outcome, verification.reason) == ("valid", None)
    assert bool(verification.trusted) == (name in ("finite", "extreme"))


OTHER_ANSWERS = {
    "arithmetic": ["11", "10.0"],
    "finite": ["A", "C"],
    "extreme": ["2", "4"],
    "which": [["a", "b"], ["b"]],
}


@pytest.mark.parametrize("name", THEORIES)
def test_another_answer(name):
    original = record(name)["result"]["answer"]
    for answer in OTHER_ANSWERS.get(name, ["no" if original == "yes" else "yes"]):
        mutant = record(name)
        verdict = "refuted" if answer == "no" else "supported"
        mutant["result"].update(
            answer=answer, verdict=verdict, strength="proven_under" if name == "hypothesis" else "proven"
        )
        assert outcome(mutant) == "invalid"


@pytest.mark.parametrize("name", THEORIES)
def test_every_change_to_a_step(name):
    def mutants(step):
        for premise in step["premises"]:
            if step["kind"] != "example" or premise == step["premises"][-1]:  # the first only orders a name
                yield {"premises": [other for other in step["premises"] if other != premise]}
        for variable in step["bindings"]:
            yield {
                "bindings": {**step["bindings"], variable: {"horn": "rex", "closed": "b", "which": "b"}.get(name, "u")}
            }
        yield {"conclusion": f"not ({step['conclusion']})"}
        yield {"kind": "obvious"}
        yield {"quote": "Another sentence."}
        if step["rule"]:
            yield {"rule": None, "quote": None, "hypothesis": None}

    original = record(name)
    for number, step in enumerate(original["result"]["steps"]):
        for change in mutants(step):
            mutant = copy.deepcopy(original)
            mutant["result"]["steps"][number].update(change)
            assert outcome(mutant) == "invalid", (step, change)
    original["result"]["steps"].pop()
    assert outcome(original) == "invalid"


@pytest.mark.parametrize(
    ("name", "field", "old", "new"),
    [
        ("horn", "source", "4 legs", "5 legs"),
        ("horn", "source", "Tom is a cat", "Tom is a bat"),
        ("horn", "theory", "-> legs(x, 4)", "-> legs(x, 5)"),
        ("horn", "theory", "Every cat has", "No cat has"),
        ("horn", "theory", "ask legs(tom, 4)", "ask legs(rex, 4)"),
        ("closed", "theory", "ok(b)", "ok(a)"),
        ("closed", "theory", "semantics closed", "semantics rules"),
        ("default", "theory", "forall x. p(x) -> b(x)", "b(t)"),
        ("default", "theory", "default d1", "d1"),
        ("cases", "theory", "a(x) or b(x)", "a(x) or b(x) or d(x)"),
        ("witness", "theory", "d(u)", "d(thing1)"),
        ("equality", "theory", "f(a) = b", "f(u) = b"),
        ("arithmetic", "theory", "x = 3", "x = 4"),
        ("arithmetic", "theory", "value y + x", "value y - x"),
        ("finite", "theory", "1..3", "1..4"),
        ("finite", "theory", "a + 1 = b", "a < b"),
        ("extreme", "theory", "a < b", "a <= b"),
        ("which", "theory", "q(b)", "p(b)"),
        ("clash", "theory", "not b", "b"),
    ],
)
def test_a_change_to_the_theory_or_the_source(name, field, old, new):
    mutant = record(name)
    assert old in mutant[field]
    mutant[field] = mutant[field].replace(old, new)
    assert outcome(mutant) == "invalid"


@pytest.mark.parametrize(
    ("name", "mutate"),
    [
        ("hypothesis", lambda r: r["result"].update(strength="proven", hypotheses=[])),
        ("hypothesis", lambda r: r["options"].update(strict=True)),
        ("hypothesis", lambda r: r["proposals"][1].update({"class": "premise"})),
        ("horn", lambda r: r["result"]["support"].pop()),
        ("horn", lambda r: r["result"].update(question="ask dog(rex)")),
        ("horn", lambda r: r["options"].update(without=["s1"])),
        ("horn", lambda r: r["proposals"][0].update(span=[14, 35])),
        ("horn", lambda r: r["result"]["statements"][0].update(quote="Tom is a dog.")),
        ("horn", lambda r: r["result"]["statements"][0].update(formula="dog(tom)")),
        ("default", lambda r: r["result"].update(defeasible=False)),
        ("finite", lambda r: r["result"]["scenarios"][0]["values"].update(b="1")),
        ("finite", lambda r: r["result"]["scenarios"][0]["values"].update(c="4")),
        ("finite", lambda r: r["result"]["scenarios"][0]["values"].pop("a")),
        ("finite", lambda r: r["result"]["scenarios"].clear()),
        ("finite", lambda r: r["evidence"]["refutations"][0].update(clauses=[[1, 2]], lemmas=[[-1], [-2]])),
        ("cases", lambda r: r["result"].update(steps=r["result"]["steps"][:3])),
        ("cases", lambda r: r["result"].pop("steps")),
    ],
)
def test_other_changes(name, mutate):
    mutant = record(name)
    mutate(mutant)
    assert outcome(mutant) == "invalid"


def test_a_refutation_needs_its_lemmas():
    clauses = [[1, 2], [1, -2], [-1, 2], [-1, -2]]
    assert (refutes(clauses, [[1]]), refutes(clauses, []), refutes(clauses[:3], [[1], [-2]])) == (True, False, False)


@pytest.mark.parametrize(
    ("theory", "keywords", "named"),
    [
        ("x * x = 49\nx > 0\nvalue x", {}, "step 3: it is the solver's word"),
        ("p\nask p", {"proof": False}, "no evidence"),
    ],
)
def test_what_is_not_checked_is_named(theory, keywords, named):
    (verification,) = ankyra.verify(replies(theory, record=True, **keywords)[0].record)
    assert verification.outcome == "has_unchecked_steps"
    assert named in verification.unchecked[0]


def test_runs_saved_in_format_1_still_verify_with_no_solver():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['clingo', 'z3', 'pysat', 'sympy', 'litellm']));"
        "from ankyra.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    run = Path(__file__).with_name("format-1.jsonl")
    done = subprocess.run([sys.executable, "-c", script, "verify", run], capture_output=True, text=True, check=True)
    assert done.stdout.endswith(f"valid: {len(THEORIES)}\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "no record"), ("{oops", ":1: this is not a saved run"), ('\n{"format": 99}', ":2: .* later Ankyra")],
)
def test_a_file_that_is_no_run(tmp_path, content, cause):
    (tmp_path / "run.jsonl").write_text(content)
    with pytest.raises(ankyra.InputError, match=cause):
        ankyra.verify(tmp_path / "run.jsonl")
