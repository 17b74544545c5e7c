"""Records that are built to pass for proofs."""

import json

import pytest

import ankyra
from support import replies


def step(kind, conclusion, rule=None, premises=(), **bindings):
    fields = {"kind": kind, "conclusion": conclusion, "rule": rule, "premises": list(premises), "bindings": bindings}
    return {**fields, "quote": None, "hypothesis": None}


def forged(theory, steps, answer="yes", source=None, classes=None, keywords=None, **fields):
    record = json.loads(json.dumps(replies(theory, source, True, **(keywords or {}))[0].record))
    record["evidence"] = {"refutations": []}
    record["result"].update(
        verdict="refuted" if answer == "no" else "supported",
        answer=answer,
        strength="proven",
        hypotheses=[],
        steps=[{**each, "number": number} for number, each in enumerate(steps, 1)],
        support=sorted({each["rule"] for each in steps} - {None}),
        statements=[],
        scenarios=[],
        **fields,
    )
    for proposal in record["proposals"]:
        proposal["class"] = (classes or {}).get(proposal["label"], proposal["class"])
    return record


FORGERIES = {
    "a binding outside its set": lambda: forged(
        "sort P = {a, b, c}\nforall x: {a, b}. p(x)\nask p(c)", [step("rule", "p(c)", "s1", x="c")]
    ),
    "a witness of a narrower sort": lambda: forged(
        "(forall x: Nat. p(x)) and (exists x: Int. not p(x))\nask q",
        [
            step("witness", "not p(nat1)", "s1", x="nat1"),
            step("infer", "p(nat1)", "s1", x="nat1"),
            step("infer", "q", premises=[1, 2]),
        ],
    ),
    "an old name as a witness": lambda: forged(
        "exists x. guilty(x)\nask guilty(zoé)", [step("witness", "guilty(zoé)", "s1", x="zoe\u0301")]
    ),
    "a witness as a value": lambda: forged(
        "exists x. father(bob) = x\nvalue father(bob)",
        [step("witness", "father(bob) = santa", "s1", x="santa")],
        "santa",
    ),
    "a cited line classed as a hypothesis": lambda: forged(
        'semantics closed\ntrained(ann) @ "Ann is trained."\nask trained(ann)',
        [step("absence", "not trained(ann)")],
        "no",
        "Ann is trained.",
        {"s1": "hypothesis"},
    ),
    "a premise classed as rejected": lambda: forged(
        "semantics closed\np\nask p or q",
        [step("absence", "not p"), step("absence", "not q"), step("conclusion", "not (p or q)", premises=[1, 2])],
        "no",
        classes={"s1": "rejected"},
        rejected=[{"label": "s1"}],
    ),
    "an absence beside a withheld hypothesis": lambda: forged(
        "semantics closed\nassume p\nchoose { A: not p, B: p }",
        [step("absence", "not p")],
        "A",
        keywords={"strict": True},
    ),
    "a conclusion with no premises": lambda: forged(
        "semantics rules\nb\nb -> f\nask f or g", [step("conclusion", "f or g")]
    ),
    "functions taken for names": lambda: forged(
        "semantics rules\np\nask age(ann) = age(bob)", [step("conclusion", "age(ann) = age(bob)")]
    ),
    "a function taken for its name": lambda: forged(
        "p(f)\nask exists x. p(f(x))",
        [step("fact", "p(f)", "s1"), step("conclusion", "exists x. p(f(x))", premises=[1])],
    ),
    "an unknown number under rules": lambda: forged("semantics rules\np\nask x > 3", [step("conclusion", "x > 3")]),
    "a hypothesis as standing knowledge": lambda: {
        **forged("h: p\nask p", [step("fact", "p", "h")], source="Nothing.", classes={"h": "premise"}),
        "knowledge": "h: true",
    },
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_is_invalid(name):
    assert ankyra.verify(FORGERIES[name]())[0].outcome == "invalid"


def test_the_same_means_make_a_valid_record():
    honest = forged("sort P = {a, b, c}\nforall x: {a, b}. p(x)\nask p(b)", [step("rule", "p(b)", "s1", x="b")])
    assert ankyra.verify(honest)[0].outcome == "valid"


def test_a_quote_keeps_its_sign():
    (reply,) = replies('low = -5 @ "The low is -5 degrees."\nvalue low', "The low is −5 degrees.", True)
    assert ankyra.verify(reply.record)[0].outcome == "valid"
    assert (
        ankyra.verify({**reply.record, "theory": reply.record["theory"].replace("is -5", "is 5")})[0].outcome
        == "invalid"
    )
