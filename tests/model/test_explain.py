import json

import pytest

import ankyra
from ankyra.cli import main
from ankyra.explaining.observed import divide
from model.server import asked, described, stated

CATS = "All cats fear water. Tom is a cat."
LAWN = "If it rains, the grass is wet. If it rains, the road is wet. If the sprinkler runs, the grass is wet."


def summary(found):
    return [(each.kind, *each.formulas, each.explains) for each in found.explanations]


@pytest.mark.parametrize(
    ("text", "known", "observed"),
    [
        ("A is b. Yet c is d. E is f. Why?", "A is b. ", ["C is d.", "E is f."]),
        ("A is b. C is d. Why is that?", "A is b. ", ["C is d."]),
        ("A is b. Why is c d?", "A is b. Why is c d?", ["Is c d?"]),
        ("Кот спит. Однако миска пуста. Почему?", "Кот спит. ", ["Миска пуста."]),
        ("猫怕水。但是汤姆在游泳。为什么？", "猫怕水。", ["汤姆在游泳。"]),
    ],
)
def test_what_is_observed(text, known, observed):
    assert divide(text, None) == (known, observed)


def test_causes_rank_by_what_they_explain():
    found = ankyra.explain(LAWN, ["The grass is wet.", "The road is wet."])
    assert (found.verdict, found.usage) == ("explained", None)
    assert [each.explains for each in found.explanations] == [[1, 2], [1]]
    assert "rain" in found.explanations[0].reading


def test_a_test_is_a_further_consequence():
    rain, sprinkler = ankyra.explain(f"{LAWN} Why is the grass wet?").explanations
    assert (rain.test.reading, rain.test.direct, sprinkler.test.direct) == ("the road is wet", False, True)


def test_a_cause_may_not_clash_with_an_observation():
    (only,) = ankyra.explain(LAWN, ["The grass is wet.", "The road is not wet."]).explanations[:1]
    assert (only.reading, only.explains) == ("the sprinkler runs", [1])


def test_exceptions_to_a_rule():
    found = ankyra.explain(f"{CATS} Tom is old. Yet Tom does not fear water. Why?")
    assert (found.observations[0].standing, found.observations[0].support) == ("surprising", ["s1", "s2"])
    assert [(each.kind, each.overrides, each.size) for each in found.explanations] == [
        ("exception", ["s1"], 2),
        ("exception", ["s1"], 3),
        ("mistake", ["s2"], 4),
    ]


def test_a_class_of_exceptions_explains_more_than_one_case():
    known = f"{CATS} Kit is a cat. Mo is a cat. Tom is wild. Kit is wild. Mo is wild. Tom is old."
    best, *rest = ankyra.explain(f"{known} Yet Tom does not fear water. Kit does not fear water. Why?").explanations
    assert ("wild" in best.reading, best.entails, best.test.reading) == (True, [1, 2], "Mo does not fear water")
    assert {len(each.explains) for each in rest} == {1}


def test_a_rule_is_induced_from_two_cases():
    found = ankyra.explain("Ann is a rower. Bo is a rower. Cy is a rower. Ann is tall. Why is Bo tall?")
    assert [(each.kind, each.test.reading) for each in found.explanations] == [("rule", "Cy is tall")]


def test_two_conditions_at_once():
    found = ankyra.explain("If something is cold and wet, then it is icy. Why is the road icy?")
    assert summary(found) == [("cause", "cold(road)", "wet(road)", [1])]


@pytest.mark.parametrize(
    ("text", "verdict", "missing"),
    [
        (
            f"{CATS} Yet Tom is green. Why?",
            "unexplained",
            ["a rule that says when Tom is green: no statement mentions `green`"],
        ),
        (f"{CATS} Why does Tom fear water?", "expected", []),
        (f"{CATS} Tom is not a cat. Why is Tom green?", "contradiction", []),
        (f"{LAWN} This hardly ever applies, though. Why is the grass wet?", "insufficient", []),
        (f"{CATS} Yet Tom might well have been dreaming. Why?", "insufficient", []),
    ],
)
def test_when_nothing_is_explained(text, verdict, missing):
    found = ankyra.explain(text)
    assert (found.verdict, found.missing) == (verdict, missing)


def test_the_command(capsys):
    assert main(["explain", LAWN, "--observed", "The road is wet.", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["explanations"][0]["test"]["reading"] == "the grass is wet"
    assert main(["explain", f"{LAWN} Why is the road wet?"]) == 0
    assert capsys.readouterr().out.startswith("Possible explanations: each is a hypothesis, and none is proven")
    assert (main(["explain", LAWN]), main(["explain", f"{LAWN} Why?", "--plausibility"])) == (2, 2)


def idea(*formulas, to=None, when=None):
    return {"idea": "an idea", "formulas": formulas, "exception_to": to, "exception_when": when}


RIVER = f"{CATS} Yet Tom sat calmly by the river. Why?"
READING = (
    described(
        stated("s1", "forall x. cat(x) -> fears(x, water)", "All cats fear water."),
        stated("s2", "cat(tom)", "Tom is a cat."),
    ),
    asked("sat_calmly_by(tom, river)"),
)
LINKS = ["forall x. sat_calmly_by(x, river) -> not fears(x, water)", "forall x. van_cat(x) -> swims(x)"]


def test_a_models_candidates_are_checked_like_the_solvers(server):
    ideas = [
        idea("van_cat(tom)", to="s1", when="van_cat(x)"),
        idea("not cat(tom)"),
        idea("hungry(tom)"),
        idea(to="s1", when="sleepy(x)"),
        idea("van_cat(tom", to="s1", when="van_cat(x)"),
        idea("old(tom)", to="s2", when="old(x)"),
    ]
    scores = {"scores": [{"number": 1, "plausibility": 5}, {"number": 2, "plausibility": 500}]}
    suggested = {"links": [*LINKS, "forall x. not sat_calmly_by(x, river)"], "candidates": ideas, "missing": None}
    found = ankyra.explain(RIVER, plausibility=True, **server.play(*READING, suggested, scores))
    assert (found.verdict, found.assumptions, found.usage.calls) == ("explained", ["h1", "h2"], 4)
    assert (found.observations[0].standing, found.observations[0].support) == ("surprising", ["s1", "s2", "h1"])
    (van,) = (each for each in found.explanations if each.origin == "model")
    assert (van.formulas[0], van.overrides, van.test.formula) == ("van_cat(tom)", ["s1"], "swims(tom)")
    codes = ["malformed", "malformed", "inconsistent", "explains_nothing", "explains_nothing"]
    assert [each.code for each in found.rejected if each.label.startswith("candidate")] == codes
    assert [each.plausibility for each in found.explanations[:2]] == [5, None]
    assert "under the assumptions h1 and h2" in str(found).split("\n\n")[0] and "the model's opinion: 5%" in str(found)


def test_strict_uses_no_link_and_a_restatement_explains_nothing(server):
    ideas = [idea("sat_calmly_by(tom, river)"), idea("forall x. sat_calmly_by(x, river)")]
    suggested = {"links": LINKS, "candidates": ideas, "missing": "Tom's past"}
    found = ankyra.explain(RIVER, strict=True, **server.play(*READING, suggested))
    assert (found.verdict, found.assumptions, [r.code for r in found.rejected]) == ("unexplained", [], ["circular"] * 2)
    assert found.missing[-1] == "in the model's opinion: Tom's past"
