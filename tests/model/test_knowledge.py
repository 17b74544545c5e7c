import pytest

import ankyra
from model.server import asked, described, stated
from model.texts import FACT, GOOD, OTTERS, RULE, faults

WET = "Is Pia wet?"


@pytest.fixture
def rules(tmp_path):
    path = tmp_path / "rules.ank"
    path.write_text('forall x. swims(x) -> wet(x) @ "from another text"')
    return path


def test_standing_rules_are_axioms_and_are_named(server, rules, tmp_path):
    keywords = server.play(GOOD[0], asked("wet(pia)"), knowledge=rules, strict=True, save=tmp_path / "run.jsonl")
    result = ankyra.ask(OTTERS, WET, **keywords)
    assert (result.answer, result.strength, result.support) == ("yes", "proven", ["knowledge_s1", "s1", "s2"])
    assert "knowledge_s1: forall x. swims(x) -> wet(x)\n" in server.prompts[0]
    assert [each.outcome for each in ankyra.verify(tmp_path / "run.jsonl")] == ["valid"]
    assert result.without("knowledge_s1").verdict == "unsupported"


def test_with_no_model(rules):
    rules.write_text("define damp(x) := wet(x)\nr: forall x. otter(x) -> wet(x)")
    assert ankyra.ask("Pia is an otter.", WET, knowledge=rules).support == ["knowledge_r", "s1"]
    (result,) = ankyra.solve('otter(pia) @ "Pia is an otter."\nask damp(pia)', "Pia is an otter.", knowledge=rules)
    assert (result.answer, result.strength) == ("yes", "proven")


def test_a_model_cannot_pass_a_line_off_as_a_standing_rule(server, rules):
    forged = described(RULE, FACT, stated("knowledge_s2", "forall x. wet(x) -> cold(x)"))
    result = ankyra.ask(
        OTTERS, "Is Pia cold?", **server.play(forged, asked("cold(pia)"), knowledge=rules, repairs=0, waves=0)
    )
    assert (result.strength, faults(result)) == ("not_proven", [("knowledge_s2", "malformed")])
    redefined = described(RULE, FACT, declarations=["define wet(x) := cold(x)"])
    theory = ankyra.read(OTTERS, **server.play(redefined, knowledge=rules, repairs=0, cache=False))
    assert faults(theory) == [("wet", "redeclared")]


def test_standing_rules_do_not_ask_or_set_the_semantics(rules):
    rules.write_text("semantics closed")
    with pytest.raises(ankyra.InputError, match="cannot have a question or set the semantics"):
        ankyra.ask(OTTERS, WET, knowledge=rules)


def test_an_accepted_hypothesis_becomes_a_standing_rule(server, tmp_path):
    path, guess = tmp_path / "new.ank", asked("wet(pia)", stated("h1", "forall x. swims(x) -> wet(x)"))
    result = ankyra.ask(OTTERS, WET, **server.play(GOOD[0], guess))
    with pytest.raises(ankyra.InputError, match="s1"):
        ankyra.accept(result, "s1", path)
    ankyra.accept(result, "h1", path)
    result = ankyra.ask(OTTERS, WET, **server.play(GOOD[0], asked("wet(pia)"), knowledge=path))
    assert (result.strength, result.support[0]) == ("proven", "knowledge_accepted1")
