import json
import re
import subprocess
import sys
from importlib.resources import files

import pytest

import ankyra
from ankyra.cli import main
from model.server import NOTHING, asked, chosen, described, stated
from model.texts import APART, FACT, FIRST, GOOD, OPENING, ORDER, OTTERS, PUZZLE, RULE, SORTS, SWIMS, TALKS, faults


def test_one_call_for_the_text_and_one_for_each_question(server):
    theory = ankyra.read(f"{OTTERS} {SWIMS}", **server.play(*GOOD, asked("x. swims(x)", kind="which")))
    result = theory.ask(SWIMS)
    assert (result.answer, result.strength, result.support) == ("yes", "proven", ["s1", "s2"])
    assert theory.ask("Who swims?").answer == ["pia"]
    assert [SWIMS in prompt for prompt in server.prompts] == [False, True, False]
    assert 's2: otter(pia) @ "Pia is an otter."' in server.prompts[1]


def test_the_schema_is_closed_and_inlined(server):
    ankyra.ask(OTTERS, SWIMS, **server.play(*GOOD))
    for request in server.requests:
        schema = request["response_format"]["json_schema"]["schema"]
        assert not re.search(r'\$ref|\$defs|oneOf|"default":', json.dumps(schema))
        for node in schema, schema["properties"]["statements"]["items"]:
            assert (node["additionalProperties"], node["required"]) == (False, list(node["properties"]))


def test_the_commands(server, capsys, tmp_path):
    server.play(*GOOD)
    flags = ["--model", "openai/scripted", "--api-base", server.url]
    assert main(["ask", f"{OTTERS} {SWIMS}", "--json", *flags]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["answer"], printed["usage"]["calls"], "job" in printed) == ("yes", 2, False)
    (tmp_path / "text").write_text(f"{OTTERS} {SWIMS}")
    assert main(["read", str(tmp_path / "text"), *flags]) == 0
    assert ankyra.solve(capsys.readouterr().out, OTTERS)[0].answer == "yes"
    server.play("Certainly! Pia swims.")
    assert main(["ask", f"{OTTERS} {SWIMS}", "--no-cache", *flags]) == 3
    assert capsys.readouterr() == ("", "the model replied in prose, not JSON: 'Certainly! Pia swims.'\n")


def test_with_no_model_nothing_of_the_model_path_is_loaded():
    code = (
        "import sys, ankyra; print(ankyra.ask('Pia is an otter. Is Pia an otter?').answer, "
        "{'litellm', 'pydantic', 'ankyra.provider'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "yes set()\n"


def _examples():
    text = (files("ankyra.readers.model") / "prompts" / "examples.md").read_text(encoding="utf-8")
    for paragraph in text.split("\n\n"):
        head, _, body = paragraph.partition(": ")
        if head == "Text":
            source = body
        elif head == "DESCRIBE":
            description = body
        elif head == "Question":
            question = body
        elif head == "QUESTION":
            yield source, question, description, body


ANSWERS = ["no", ["bertha"], "yes", "no", "yes", "B", "yes", "90", "no", "yes", "no"]


@pytest.mark.parametrize(("example", "answer"), list(zip(_examples(), ANSWERS, strict=True)))
def test_each_example_in_the_prompt_passes_the_contract(server, example, answer):
    text, question, *replies = example
    result = ankyra.ask(text, question, **server.play(*replies, repairs=0))
    assert (result.answer, result.rejected) == (answer, [])
    assert result.hypotheses == ["h1"] * ('"h1"' in replies[1])
    assert [gap for gap in result.gaps if gap.code != "unused_premise"] == []


@pytest.mark.parametrize(
    "smuggler",
    [
        stated("s3", "calm(pia)\nsemantics closed"),
        stated("s3", 'dives(pia) @ "Pia is an otter."'),
        stated("s3", "calm(pia)\ns4: dives(pia)"),
        stated("s3", "dives(pia) # -> calm(pia)"),
        stated("s3", "calm(pia)\nask true"),
        stated("semantics closed\ns3", "dives(pia)"),
        stated("default s3", "dives(pia)"),
        stated("s3", ""),
        stated("s3", "(" * 5000 + "dives(pia)" + ")" * 5000),
    ],
)
def test_a_string_is_one_formula(server, smuggler):
    keywords = server.play(described(RULE, FACT, smuggler), asked("dives(pia)"), NOTHING, repairs=0)
    result = ankyra.ask(OTTERS, "Does Pia dive?", **keywords)
    assert (result.verdict, result.semantics) == ("unsupported", "classical")
    assert [rejection.code for rejection in result.rejected] == ["malformed"]


def test_a_quote_or_a_reason_cannot_end_its_line(server):
    breakout = 'Pia"\nsemantics closed\n# \\'
    reply = described(
        RULE, FACT, stated("s3", "calm(pia)", breakout), skipped=[{"quote": breakout, "reason": breakout}]
    )
    result = ankyra.ask(OTTERS, "Does Pia dive?", **server.play(reply, asked("dives(pia)"), NOTHING, repairs=0))
    assert (result.verdict, result.semantics, faults(result)) == (
        "unsupported",
        "classical",
        [("s3", "quote_not_found")],
    )


def test_a_dropped_statement_leaves_only_what_it_could_not_overturn(server):
    clash = stated("s3", "turn(lichen) = moss", OPENING)
    script = (
        described(APART, ORDER, clash, declarations=SORTS),
        asked("turn(ferns) > 1"),
        asked("could(turn(lichen) = 1)"),
    )
    theory = ankyra.read(TALKS, **server.play(*script, repairs=0))
    result = theory.ask("Is the ferns talk later than first?")
    assert (result.answer, faults(result)) == ("yes", [("s3", "ill_sorted")])
    assert "line" not in result.rejected[0].message
    assert theory.ask("Could the lichen talk be first?").verdict == "insufficient"


@pytest.mark.parametrize(
    "reply",
    [
        described(RULE, FACT, declarations=["semantics closed"]),
        described(RULE, FACT, declarations=["sort Otter = {pia"]),
        described(RULE, FACT, declarations=["pred otter(Animal)"]),
        described(RULE, FACT, declarations=["sort mod 2 = 0"]),
        described(RULE, FACT, stated("p", "s9 > s1", "Every otter swims.", "prefer")),
        described(RULE, FACT, stated("g1", "dives(pia)", "Pia is an otter.", "given")),
        described(RULE, FACT, stated("s1", "dives(pia)")),
    ],
)
def test_no_question_is_asked_without_a_line_that_shapes_the_others(server, reply):
    result = ankyra.ask(OTTERS, SWIMS, **server.play(reply, repairs=0))
    assert (result.verdict, len(result.rejected), len(server.requests)) == ("insufficient", 1, 1)


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (asked("swims(pia"), ("question", "malformed")),
        (asked("swims(pia) or true"), ("question", "malformed")),
        (asked("= 3", kind="value"), ("question", "malformed")),
        (asked("swims(pia) > 1"), ("question", "ill_sorted")),
        (asked("it asks for a poem", kind="none"), ("question", "not_expressible")),
        (chosen(Z="swims(pia)"), ("question", "malformed")),
        (asked("swims(pia)", stated("w1", "s7", SWIMS, "without")), ("w1", "ill_sorted")),
        (asked("swims(pia)", stated("w1", "> 3", SWIMS, "without")), ("w1", "malformed")),
        (asked("swims(pia)", stated("g1", "not", SWIMS, "given")), ("g1", "malformed")),
        (asked("swims(pia)", declarations=["define swims(x) := otter(x)"]), ("swims", "redeclared")),
        (asked("swims(pia)", declarations=["fun pia: Int"]), ("pia", "redeclared")),
    ],
)
def test_a_faulty_question_is_an_abstention(server, reply, fault):
    result = ankyra.ask(OTTERS, SWIMS, **server.play(GOOD[0], reply, repairs=0))
    assert (result.verdict, faults(result)) == ("insufficient", [fault])


def test_options_keep_the_users_letters(server):
    moss, ferns = "not could(turn(moss) = 1)", "not could(turn(ferns) = 1)"
    script = PUZZLE, chosen(A=moss, B=ferns), chosen(B=ferns), chosen(A=f"{moss}, B: {ferns}", B=moss)
    theory = ankyra.read(TALKS, **server.play(*script, repairs=0, cache=False))
    assert [theory.ask(*FIRST).answer for _ in range(3)] == ["B", None, None]


def test_premises_inside_the_question(server):
    rule = stated("g1", "forall x. heron(x) -> wades(x)", "all herons wade", "given")
    reply = asked("wades(ulf)", rule, stated("g2", "heron(ulf)", "Ulf is a heron", "given"))
    result = ankyra.ask("If all herons wade and Ulf is a heron, does Ulf wade?", **server.play(reply))
    assert (result.answer, result.strength, result.usage.calls) == ("yes", "proven", 1)


def test_a_question_may_cite_only_what_is_still_unread(server):
    skipping = described(RULE, skipped=[{"quote": FACT["quote"], "reason": "small talk"}])
    again = stated("s3", "forall x. swims(x) -> otter(x)", RULE["quote"])
    script = (
        skipping,
        asked("swims(pia)", FACT),
        asked("otter(bo)", again, stated("g1", "swims(bo)", "Bo swims", "given")),
    )
    theory = ankyra.read(OTTERS, **server.play(*script))
    result = theory.ask(SWIMS)
    assert (result.strength, result.skipped) == ("proven", [])
    assert "<not_yet_translated>\nPia is an otter.\n" in server.prompts[1]
    result = theory.ask("If Bo swims, is Bo an otter?")
    assert (result.strength, result.hypotheses) == ("proven_under", ["s3"])


def test_without_asks_no_model(server):
    reply = asked("wet(pia)", stated("h1", "forall x. swims(x) -> wet(x)"))
    result = ankyra.ask(OTTERS, "Is Pia wet?", **server.play(GOOD[0], reply, cache=False))
    assert (result.answer, result.strength, result.hypotheses) == ("yes", "proven_under", ["h1"])
    assert (result.without("h1").verdict, len(server.requests)) == ("unsupported", 2)
    with pytest.raises(ankyra.InputError, match="h2"):
        result.without("h2")


def test_without_keeps_to_its_own_question():
    first, second, _ = ankyra.solve("a: p\nb: q\nask p\nask q\nask p")
    assert [first.without("b").answer, second.without("b").answer, second.without("a").answer] == ["yes", None, "yes"]
    assert first.without("b").without("a").answer is None


def test_an_assumed_order_does_not_settle_what_the_statements_decide():
    theory = (
        'sort Shift = [dusk, dawn]\nfun shift(Thing): Shift\ns1: shift(ada) != dusk @ "Ada does not work at dusk."\n'
    )
    text = "There are shifts at dawn and at dusk. Ada does not work at dusk."
    asking = 'skip "" @ "There are shifts at dawn and at dusk."\nvalue lowest(shift(ada))\nvalue lowest(shift(bo))'
    ada, bo = ankyra.solve(theory + asking, text)
    assert (ada.strength, ada.hypotheses, faults(bo)) == ("proven_under", ["Shift"], [("Shift", "settles_question")])
