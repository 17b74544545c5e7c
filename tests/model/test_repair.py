import pytest

import ankyra
from model.server import asked, chosen, described, stated
from model.texts import APART, FACT, FIRST, GOOD, ORDER, OTTERS, PUZZLE, RULE, SORTS, SWIMS, TALKS, faults


@pytest.mark.parametrize(
    ("first", "problem"),
    [
        (described(RULE, {**FACT, "formula": "otter(pia"}), "- s2: this `(` is never closed, in `otter(pia`"),
        (described(RULE, {**FACT, "quote": "Pia is one."}), '- s2: "Pia is one." is not in the text'),
        (described(RULE, {**FACT, "label": "2"}), "- 2: a label is"),
        (described(RULE), '- nothing reads "Pia is an otter."'),
    ],
)
def test_a_fault_goes_back_before_the_question_is_seen(server, first, problem):
    result = ankyra.ask(OTTERS, SWIMS, **server.play(first, *GOOD))
    assert (result.answer, result.rejected, result.gaps, result.usage.calls) == ("yes", [], [], 3)
    assert problem in server.prompts[1]
    assert SWIMS not in str(server.requests[1])


def test_repair_is_bounded(server):
    bad = [described(RULE, {**FACT, "formula": f"otter(pia{number}"}) for number in range(3)]
    assert [r.code for r in ankyra.read(OTTERS, **server.play(*bad)).rejected] == ["malformed"]
    assert len(server.requests) == 3
    assert ankyra.read(OTTERS, **server.play(bad[0], bad[0], cache=False)).usage.calls == 2


def test_an_open_question_is_not_sent_back(server):
    result = ankyra.ask(OTTERS, "Does Pia dive?", **server.play(GOOD[0], asked("dives(pia)"), waves=0))
    assert (result.verdict, result.usage.calls) == ("unsupported", 2)


def test_a_removed_statement_is_an_omission(server):
    first = described(APART, ORDER, stated("h1", "turn("), declarations=SORTS)
    second = described(APART, declarations=SORTS, skipped=[{"quote": ORDER["quote"], "reason": "idle"}])
    script = first, second, asked("could(turn(ferns) = 1)")
    result = ankyra.ask(TALKS, "Could the ferns talk be first?", **server.play(*script))
    assert (result.verdict, faults(result), result.provisional.answer) == ("insufficient", [("s2", "withdrawn")], "yes")


def test_no_single_option_goes_back_once_with_no_option_named(server):
    both = chosen(A="could(turn(moss) = 1)", B="not could(turn(ferns) = 1)")
    right = chosen(A="not could(turn(moss) = 1)", B="not could(turn(ferns) = 1)")
    theory = ankyra.read(
        TALKS,
        **server.play(PUZZLE, both, right, both, chosen(A="turn(moss) = 3", B="turn(moss) = 3"), cache=False, waves=0),
    )
    assert theory.ask(*FIRST).answer == "B"
    assert "more than one option follows" in server.prompts[2]
    assert not {"A", "B"} & set(server.prompts[2].split())
    assert (theory.ask(*FIRST).verdict, len(server.requests)) == ("unsupported", 5)


def test_a_computed_number_goes_back(server):
    facts = described(
        stated("s1", "jars = 7", "There are 7 jars."), stated("s2", "figs_per_jar = 6", "Each jar has 6 figs.")
    )
    script = facts, asked("42", kind="value"), asked("jars * figs_per_jar", kind="value")
    result = ankyra.ask("There are 7 jars. Each jar has 6 figs. How many figs are there?", **server.play(*script))
    assert (result.answer, result.support) == ("42", ["s1", "s2"])


def test_a_contradiction_of_the_translation_is_mended(server):
    text, sleeps = f"{OTTERS} No sleeping otter swims.", "No sleeping otter swims."
    wrong = stated("s3", "forall x. otter(x) -> not swims(x)", sleeps)
    right = stated("s3", "forall x. otter(x) and sleeping(x) -> not swims(x)", sleeps)
    result = ankyra.ask(text, SWIMS, **server.play(described(RULE, FACT, wrong), described(RULE, FACT, right), GOOD[1]))
    assert result.answer == "yes"
    assert "cannot all be true: s1, s2, s3" in server.prompts[1]


DENIAL = stated("s3", "not swims(pia)", "Pia does not swim.")


@pytest.mark.parametrize(
    "evasion",
    [
        described(RULE, FACT, skipped=[{"quote": DENIAL["quote"], "reason": "a slip"}]),
        described(RULE, FACT, {**DENIAL, "quote": None}),
        described(RULE, FACT, {**DENIAL, "formula": "not"}),
        described({**RULE, "kind": "default"}, FACT, DENIAL),
        described(RULE, FACT, DENIAL, stated("p", "s3 > s1", DENIAL["quote"], "prefer")),
    ],
)
def test_a_repair_cannot_take_a_side_in_a_contradiction(server, evasion):
    script = described(RULE, FACT, DENIAL), evasion, GOOD[1]
    result = ankyra.ask(f"{OTTERS} Pia does not swim.", SWIMS, **server.play(*script))
    assert (result.verdict, result.usage.calls) == ("contradiction", 3)
