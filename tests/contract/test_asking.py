import pytest

from ankyra.contract import admit
from ankyra.language import load

TEXT = "Every otter swims. Pia is an otter. Bo is a seal."
THEORY = "forall x. otter(x) -> swims(x)\notter(pia)\nseal(bo)\n"


def refusals(question, line):
    admission = admit(load(THEORY + line), f"{TEXT} {question}", question_at=len(TEXT))
    return [gap.code for gap in admission.refused.values()]


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("Does Pia swim?", "ask swims(pia)"),
        ("Does she swim?", "ask swims(pia)"),
        ("Is Pia a good swimmer?", "ask good_swimmer(pia)"),
        ("Pia does not swim.", "ask not swims(pia)"),
        ("Doesn't Pia swim?", "ask swims(pia)"),
        ("Does Pia swim or not?", "ask swims(pia)"),
        ("Is it true or false that Pia swims?", "ask swims(pia)"),
        ("Is Pia unhappy?", "ask not happy(pia)"),
        ("Who swims?", "which x. swims(x)"),
        ("What kind of animal is Pia?", "which k. is_a(pia, k)"),
        ("If Bo is an otter, does he swim?", "given otter(bo)\nask swims(bo)"),
    ],
)
def test_a_faithful_question_passes(question, line):
    assert refusals(question, line) == []


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("Does Bo swim?", "ask swims(pia)"),
        ("Does Bo swim?", "ask seal(bo)"),
        ("Is Pia rich?", "ask otter(pia)"),
        ("Is Bo an otter?", "ask forall x. otter(x) -> swims(x)"),
        ("Who is rich?", "which x. otter(x)"),
        ("Does Pia swim?", "ask not swims(pia)"),
        ("Pia does not swim.", "ask swims(pia)"),
    ],
)
def test_another_question_is_refused(question, line):
    assert refusals(question, line) == ["other_question"]


def test_an_order_is_found_by_the_words_that_tell_its_members_apart():
    text = "Boats leave in the morning at 8 or 11, or in the evening at 5 or 7. Tern leaves before Gull."
    theory = "sort Time = [morning_8, morning_11, evening_5, evening_7]\n"
    theory += "fun leaves(Thing): Time\nask leaves(tern) < leaves(gull)"
    assert admit(load(theory), text).hypotheses == set()
    assert len(admit(load(theory.replace("morning_8, morning_11", "morning_11, morning_8")), text).hypotheses) == 1
