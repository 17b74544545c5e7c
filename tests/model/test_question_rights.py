"""What a model cannot do once it has seen the question."""

import json

import pytest

import ankyra
from ankyra.provider.redaction import without_secrets
from model.server import asked, chosen, described, stated

OTTER = stated("f", "otter(pia)", "Pia is an otter.")


def ask(server, question, reply, text="Pia is an otter.", description=None, options=None, **keywords):
    script = description or described(OTTER), reply
    return ankyra.ask(text, question, options, **server.play(*script, strict=True, repairs=0, **keywords))


@pytest.mark.parametrize(
    ("question", "quote"),
    [
        ("Pia is wet. Yes or no?", "Pia is wet."),
        ("Pia is wet. Agreed?", "Pia is wet."),
        ("Is it known if Pia is wet?", "Pia is wet"),
        ("Is it at all clear if Pia is wet?", "Pia is wet"),
    ],
)
def test_a_question_is_not_its_own_premise(server, question, quote):
    result = ask(server, question, asked("wet(pia)", stated("g", "wet(pia)", quote, "given")))
    assert (result.answer, [(each.label, each.code) for each in result.rejected]) == (
        None,
        [("g", "quote_in_question")],
    )


def test_nor_is_it_in_a_language_that_the_heuristics_do_not_know(server):
    text = "Pia ist ein Otter und nicht klein."
    reply = asked("nass(pia)", stated("g", "nass(pia)", "Ist Pia nass?", "given"))
    result = ask(server, "Ist Pia nass?", reply, text, described(stated("f", "otter(pia)", text)))
    assert (result.verdict, result.gaps[0].code) == ("insufficient", "quote_in_question")


def test_a_question_may_hold_all_its_premises(server):
    supposed = "all seals dive and Bo is a seal"
    given = stated("g", "(forall x. seal(x) -> dives(x)) and seal(bo)", supposed, "given")
    result = ask(server, f"If {supposed}, does Bo dive?", asked("dives(bo)", given))
    assert (result.answer, result.strength) == ("yes", "proven")


@pytest.mark.parametrize(("given", "verdict"), [((), "insufficient"), (("fed(pia)",), "refuted")])
def test_a_supposition_that_is_left_out_is_an_omission(server, given, verdict):
    rule = stated("r", "forall x. otter(x) and not fed(x) -> hunts(x)", "Otters that are not fed hunt.")
    reply = asked("hunts(pia)", *(stated("g", formula, "If Pia is fed", "given") for formula in given))
    text = "Pia is an otter. Otters that are not fed hunt."
    result = ask(server, "If Pia is fed, does Pia hunt?", reply, text, described(OTTER, rule), semantics="closed")
    assert result.verdict == verdict


@pytest.mark.parametrize("sentence", ["Hello there.", "Otters delight us."])
def test_a_skipped_sentence_does_not_vouch_for_just_anything(server, sentence):
    description = described(OTTER, skipped=[{"quote": sentence, "reason": "small talk"}])
    reply = asked("wet(pia)", stated("r", "forall x. otter(x) -> wet(x)", sentence))
    result = ask(server, "Is Pia wet?", reply, f"{sentence} Pia is an otter.", description)
    assert (result.verdict, result.rejected) == ("unsupported", [])
    assert "hypothesis_withheld" in [gap.code for gap in result.gaps]


@pytest.mark.parametrize(
    "formula", ["must(wet(pia))", "could(wet(pia))", "wet(pia) or otter(pia)", "wet(pia) or not wet(pia)"]
)
def test_a_plain_question_is_asked_as_it_stands(server, formula):
    result = ask(server, "Is Pia wet?", asked(formula))
    assert (result.verdict, result.gaps[0].code) == ("insufficient", "other_question")


def test_a_modal_question_keeps_its_modal(server):
    assert ask(server, "Could Pia be wet?", asked("could(wet(pia))")).answer == "yes"


def test_an_option_is_about_something(server):
    result = ask(server, "What is Pia?", chosen(A="1 = 0", B="1 = 1"), options=["an otter", "a seal"])
    assert (result.verdict, result.gaps[0].code) == ("insufficient", "other_question")


def test_renaming_a_variable_buys_no_second_review(server):
    def reading(variable):
        rule = stated("r", f"forall {variable}. otter({variable}) -> swims({variable})", "Otters swim.")
        return described(OTTER, rule), asked("swims(pia)")

    review = {"lines": [{"label": label, "comment": "", "faithful": label != "r"} for label in ("f", "r", "question")]}
    keywords = server.play(*reading("x"), review, *reading("y"), review=True)
    result = ankyra.ask("Pia is an otter. Otters swim.", "Does Pia swim?", **keywords)
    assert (result.verdict, result.gaps[0].code, len(server.requests)) == ("insufficient", "review_mismatch", 5)


def test_a_key_is_hidden_however_json_spells_it(monkeypatch):
    monkeypatch.setenv("OTTER_API_KEY", "made/up-key")
    assert json.loads(without_secrets(r'["\u006Dade\/up-key", "made/up-key"]', None)) == ["[hidden]", "[hidden]"]
