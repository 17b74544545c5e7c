import json

import pytest

import ankyra
from model.server import NOTHING, asked, chosen, described, proposed, stated
from model.texts import FACT, FIRST, GOOD, OTTERS, PUZZLE, RULE, SWIMS, TALKS

WET, OPEN = "Is Pia wet?", (GOOD[0], asked("wet(pia)"))
BRIDGE = proposed("rule", "forall x. swims(x) -> wet(x)")
VEHICLE = "A vehicle has an engine, four wheels, 150 horsepower and four doors."


def outcomes(result):
    return [entry.rejection.code if entry.rejection else entry.outcome for entry in result.ledger]


def test_the_vehicle(server, tmp_path):
    facts = "vehicle(it) and has_engine(it) and wheels(it) = 4 and horsepower(it) = 150 and doors(it) = 4"
    script = (
        described(stated("s1", facts, VEHICLE)),
        asked("k. is_a(it, k)", kind="which"),
        proposed("rule", "forall x. vehicle(x) and has_engine(x) -> motorized(x)"),
        proposed("rule", "forall x. motorized(x) and wheels(x) = 4 and doors(x) = 4 -> is_a(x, car)"),
    )
    text, keywords = f"{VEHICLE} What kind of vehicle is it?", server.play(*script)
    result = ankyra.ask(text, **keywords, save=tmp_path / "run")
    assert (result.answer, result.strength, result.hypotheses) == (["car"], "proven_under", ["h1", "h2"])
    assert str(result).startswith("car: proven under the assumptions h1 and h2\n")
    assert "<derived>\n" in server.prompts[3] and "\nmotorized(it)\n" in server.prompts[3]
    assert (result.without("h1").verdict, outcomes(result.without("h1"))) == ("unsupported", ["hypothesis"] * 2)
    strict = ankyra.ask(text, **keywords, strict=True)
    assert (strict.strength, strict.ledger, len(server.requests), result.usage.calls) == ("not_proven", [], 4, 4)
    record = json.loads((tmp_path / "run").read_text())
    assert (ankyra.verify(record)[0].outcome, record["result"]["ledger"][1]["label"]) == ("valid", "h2")


def test_a_settled_question_gets_no_wave(server):
    assert ankyra.ask(OTTERS, SWIMS, **server.play(*GOOD)).ledger == []


def test_nothing_to_add_ends_it(server):
    result = ankyra.ask(OTTERS, WET, **server.play(*OPEN, NOTHING, BRIDGE))
    assert (result.verdict, outcomes(result), result.usage.calls) == ("unsupported", ["nothing"], 3)
    assert "<goal>\nask wet(pia)\n" in server.prompts[2] and "no statement mentions `wet`" in server.prompts[2]


@pytest.mark.parametrize(
    ("proposal", "outcome"),
    [
        (proposed("fact", "swims(pia)"), "derivable"),
        (proposed("fact", "wet(pia)"), "settles_question"),
        (proposed("fact", "wet(pia)", FACT["quote"]), "settles_question"),
        (proposed("rule", "forall x. wet(x)"), "settles_question"),
        (proposed("rule", "otter(pia) -> wet(pia)"), "not_general"),
        (proposed("fact", "wet(pia) or not otter(pia)"), "not_general"),
        (proposed("rule", "forall x. otter(x) -> not swims(x)"), "inconsistent"),
        (proposed("fact", "damp(pia)", "Pia is damp."), "quote_not_found"),
        (proposed("fact", "wet(pia)", WET), "quote_in_question"),
        (proposed("fact", "damp(pia)\nsemantics closed"), "malformed"),
        (proposed("fact", "otter(pia) > 3"), "ill_sorted"),
        (proposed("subgoal", "swims(pia)"), "derivable"),
        (proposed("subgoal", "not otter(pia)"), "refuted"),
        (proposed("subgoal", "dives(pia)"), "open"),
        (proposed("question", "swims(pia)"), "not_equivalent"),
        (proposed("question", "wet(pia) or swims(pia)"), "not_equivalent"),
        (proposed("question", "wet(pia) and otter(pia)"), "not_equivalent"),
        (proposed("question", "could(wet(pia))"), "not_equivalent"),
        (proposed("question", "wet(pia) and 37 > 5"), "number_not_in_text"),
        (proposed("question", "wet(pia)"), "equivalent"),
    ],
)
def test_two_waves_with_no_change_end_it(server, proposal, outcome):
    result = ankyra.ask(OTTERS, WET, **server.play(*OPEN, proposal, proposal, BRIDGE))
    assert (result.verdict, outcomes(result), result.rejected) == ("unsupported", [outcome] * 2, [])
    assert f"1. {proposal['kind']} `" in server.prompts[3]


def test_a_sentence_that_is_read_cannot_be_cited_again(server):
    result = ankyra.ask(OTTERS, WET, **server.play(*OPEN, {**BRIDGE, "quote": RULE["quote"]}))
    assert (result.strength, result.hypotheses, result.ledger[0].quote) == ("proven_under", ["h1"], None)


@pytest.mark.parametrize("skipped", [[], [{"quote": FACT["quote"], "reason": "small talk"}]])
def test_an_unread_sentence_can_be_cited(server, skipped):
    script = described(RULE, skipped=skipped), GOOD[1], proposed("fact", "otter(pia)", FACT["quote"])
    result = ankyra.ask(OTTERS, SWIMS, **server.play(*script, repairs=0))
    assert (result.strength, result.support, outcomes(result)) == ("proven", ["s1", "s2"], ["cited"])
    assert (result.gaps, result.skipped) == ([], [])


def test_an_equivalent_question_takes_the_place_of_the_old(server):
    script = GOOD[0], asked("x. wet(x)", kind="which"), proposed("question", "y. not not wet(y)"), BRIDGE
    result = ankyra.ask(OTTERS, "Who is wet?", **server.play(*script))
    assert (result.answer, result.question) == (["pia"], "which y. not not wet(y)")


def test_the_budget(server):
    idle = [proposed("fact", f"{trait}(pia)") for trait in ("calm", "sleek", "young")]
    result = ankyra.ask(OTTERS, WET, **server.play(*OPEN, *idle, waves=2))
    assert (result.verdict, outcomes(result), len(server.script)) == ("unsupported", ["hypothesis"] * 2, 1)


def test_a_hypothesis_does_not_pick_among_options_that_follow(server):
    both = chosen(A="could(turn(moss) = 1)", B="could(turn(ferns) = 2)")
    result = ankyra.ask(TALKS, *FIRST, **server.play(PUZZLE, both, repairs=0))
    assert (result.verdict, result.ledger) == ("unsupported", [])


def test_the_cycle_does_not_fill_a_hole_that_the_user_made(server):
    result = ankyra.ask(OTTERS, SWIMS, **server.play(*GOOD, without="s1"))
    assert (result.verdict, result.ledger) == ("unsupported", [])


def test_a_hypothesis_keeps_to_the_semantics(server):
    script = *OPEN, proposed("rule", "forall x. swims(x) -> wet(x) or oily(x)"), BRIDGE
    result = ankyra.ask(OTTERS, WET, **server.play(*script, semantics="rules"))
    assert (result.hypotheses, outcomes(result)) == (["h2"], ["out_of_fragment", "hypothesis"])


def test_standing_rules_are_still_trusted_after_a_wave(server, tmp_path):
    (tmp_path / "mine.ank").write_text("k: forall x. damp(x) -> wet(x)")
    script = *OPEN, proposed("rule", "forall x. swims(x) -> damp(x)")
    result = ankyra.ask(OTTERS, WET, **server.play(*script, knowledge=tmp_path / "mine.ank", save=tmp_path / "run"))
    assert (result.hypotheses, result.support) == (["h1"], ["knowledge_k", "s1", "s2", "h1"])
    assert ankyra.verify(json.loads((tmp_path / "run").read_text()))[0].outcome == "valid"


@pytest.mark.parametrize("keyword", [{"waves": 1}, {"samples": 2}, {"review": True}, {"narrate": True}])
def test_these_need_a_model(keyword):
    with pytest.raises(ankyra.InputError, match="needs a model"):
        ankyra.ask(OTTERS, SWIMS, **keyword)
