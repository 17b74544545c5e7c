"""Samples, review and narration."""

import json

import pytest

import ankyra
from ankyra.cli import main
from model.server import asked, described, stated
from model.texts import FACT, GOOD, OTTERS, RULE, SWIMS

YES, NO, UNKNOWN = asked("swims(pia)"), asked("not (swims(pia) and otter(pia))"), asked("swims_far(pia)")
ASSUMED = asked("swims_far(pia)", stated("h1", "forall x. swims(x) -> swims_far(x)"))


def sampled(server, *questions, **keywords):
    script = *[GOOD[0]] * len(questions), *questions
    return ankyra.ask(OTTERS, SWIMS, **server.play(*script, samples=len(questions), waves=0, **keywords))


@pytest.mark.parametrize(
    ("questions", "verdict", "strength"),
    [
        ((YES, YES, YES), "supported", "proven"),
        ((UNKNOWN, YES, YES), "supported", "proven"),
        ((ASSUMED, YES, YES), "supported", "proven"),
        ((YES, ASSUMED, UNKNOWN), "supported", "proven_under"),
        ((YES, YES, NO), "insufficient", "not_proven"),
        ((YES, UNKNOWN), "insufficient", "not_proven"),
        ((YES, UNKNOWN, UNKNOWN), "unsupported", "not_proven"),
    ],
)
def test_an_answer_needs_a_majority_and_no_opposition(server, questions, verdict, strength):
    result = sampled(server, *questions)
    assert (result.verdict, result.strength, result.usage.calls) == (verdict, strength, 2 * len(questions))


def test_readings_that_differ_are_shown_and_saved(server, tmp_path):
    result = sampled(server, YES, YES, NO, save=tmp_path / "run")
    assert [(s.answer, s.differences) for s in result.samples[1:]] == [
        ("yes", ["ask swims(pia)"]),
        ("no", ["ask not (swims(pia) and otter(pia))"]),
    ]
    assert str(result).startswith("No answer: the readings differ") and "ask not (swims(pia) and otter(pia))" in str(
        result
    )
    record = json.loads((tmp_path / "run").read_text())
    assert record["result"]["answer"] is None and ankyra.verify(record)[0].outcome != "invalid"
    with pytest.raises(ankyra.InputError):
        result.without("s1")


def test_samples_share_a_round_of_batch_files(tmp_path):
    assert main(["ask", OTTERS, "-q", SWIMS, "--samples", "3", "--model", "openai/m", "--batch", str(tmp_path)]) == 3
    requests = [json.loads(line) for line in (tmp_path / "requests.jsonl").read_text().splitlines()]
    assert len({request["custom_id"] for request in requests}) == 3


def opinions(*faithful, doubted=()):
    lines = [{"label": label, "comment": "the same", "faithful": True} for label in faithful]
    return {"lines": lines + [{"label": label, "comment": "turned round", "faithful": False} for label in doubted]}


SEALS, SEAL = "Every seal swims. Pia swims. Bo is calm.", "Is Pia a seal?"
TURNED = stated("s1", "forall x. swims(x) -> seal(x)", "Every seal swims.")
REST = stated("s2", "swims(pia)", "Pia swims."), stated("s3", "calm(bo)", "Bo is calm.")
MISREAD = described(TURNED, *REST), asked("seal(pia)"), opinions("s2", "question", doubted=["s1"])


def test_a_review_sees_the_support_and_not_the_answer(server):
    script = described(TURNED, *REST), asked("seal(pia)"), opinions("s1", "s2", "question")
    result = ankyra.ask(SEALS, SEAL, **server.play(*script, review=True))
    assert (result.answer, [each.label for each in result.review]) == ("yes", ["s1", "s2", "question"])
    assert "reading: for every x: if x swims, then x is a seal" in server.prompts[2]
    assert "yes" not in server.prompts[2].lower()


def test_a_mismatch_is_repaired_with_no_question_in_view(server):
    mended = described({**TURNED, "formula": "forall x. seal(x) -> swims(x)"}, *REST)
    result = ankyra.ask(SEALS, SEAL, **server.play(*MISREAD, mended, asked("seal(pia)"), review=True, waves=0))
    assert (result.verdict, result.usage.calls) == ("unsupported", 5)
    assert "- s1: a reviewer reads this as" in server.prompts[3] and SEAL not in str(server.requests[3])


@pytest.mark.parametrize("evasion", [TURNED, {**TURNED, "quote": None}])
def test_a_formula_that_was_faulted_gives_no_answer(server, evasion):
    script = *MISREAD, described(evasion, *REST), asked("seal(pia)")
    result = ankyra.ask(SEALS, SEAL, **server.play(*script, review=True, cache=False))
    assert (result.verdict, result.gaps[-1].code, result.provisional.answer) == (
        "insufficient",
        "review_mismatch",
        "yes",
    )
    assert str(result).startswith("No answer: the review doubts the reading")


def test_a_line_that_the_reviewer_passes_over_is_not_vouched_for(server):
    result = ankyra.ask(OTTERS, SWIMS, **server.play(*GOOD, opinions("s1", "s2"), review=True, repairs=0, proof=False))
    assert (result.verdict, len(server.requests)) == ("insufficient", 3)


def test_a_misread_question_is_repaired(server):
    script = GOOD[0], NO, opinions("s1", "s2", doubted=["question"]), YES, opinions("question")
    result = ankyra.ask(OTTERS, SWIMS, **server.play(*script, review=True))
    assert (result.answer, result.usage.calls) == ("yes", 5)


def test_an_abstention_is_not_reviewed(server):
    result = ankyra.ask(OTTERS, SWIMS, **server.play(GOOD[0], UNKNOWN, review=True, strict=True))
    assert (result.verdict, result.usage.calls) == ("unsupported", 2)


@pytest.mark.parametrize(
    ("sentence", "dropped"),
    [
        ("so Pia, being an otter, swims.", None),
        ("значит, Pia плавает.", None),
        ("so Pia swims like Ottokar.", "it adds the name Ottokar"),
        ("Ottokar says that Pia swims.", "it adds the name Ottokar"),
        ("so Pia swims, and so does bo.", "it adds the name bo"),
        ("so Pia swims three miles.", "it adds the number 3"),
        ("所以 Pia 游了 12 公里。", "it adds the number 12"),
        ("", "the model left it out"),
    ],
)
def test_a_retelling_may_add_no_name_or_number(server, sentence, dropped):
    telling = {
        "sentences": [{"step": 1, "text": "Pia is an otter."}, {"step": 2, "text": sentence}, {"step": 9, "text": "x"}]
    }
    script = described(RULE, FACT, REST[1]), YES, telling
    result = ankyra.ask(f"{OTTERS} Bo is calm.", SWIMS, **server.play(*script, narrate="Welsh"))
    first, second = result.narration
    assert (first.dropped, second.step, second.dropped) == (None, 2, dropped)
    assert second.text.lower() == ("pia swims" if dropped else sentence.lower())
    assert server.prompts[2].startswith("NARRATE in Welsh") and str(result).startswith("Yes: proven\n")
