"""Classes, quotes (check 1) and omissions."""

import subprocess
import sys

import pytest

from ankyra.contract import admit
from ankyra.language import load
from ankyra.result import Citation

both_ways = pytest.mark.parametrize("literal", [False, True])


def codes(theory, text, **options):
    return {rejection.label: rejection.code for rejection in admit(load(theory), text, **options).rejected.values()}


def unread(theory, text, **options):
    gaps = admit(load(theory), text, **options).unread
    assert {gap.code for gap in gaps} <= {"unread_sentence"}
    return [gap.message.split('"')[1] for gap in gaps]


def test_with_no_source_only_assumptions_are_hypotheses():
    admission = admit(load('f: a @ "anything"\ng: b\nassume h: c\ngiven d\nask a'), None)
    assert [hypothesis.label for hypothesis in admission.hypotheses] == ["h"]
    assert not (admission.rejected or admission.citations or admission.unread)


def test_the_heuristics_are_imported_only_when_needed():
    program = (
        "import sys; from ankyra.contract import admit; from ankyra.language import load;"
        "theory = load('a @ \"A.\"'); admit(theory, None); admit(theory, 'A.', literal=True);"
        "print([name for name in sys.modules if 'heuristics' in name or 'snowball' in name])"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"


@both_ways
def test_what_has_no_quote_is_a_hypothesis(literal):
    theory = load('f: rows(mia) @ "Mia rows."\ng: b\nassume h: rows(mia) @ "Mia rows."\nprefer p: f > g\nask b')
    admission = admit(theory, "Mia rows.", literal=literal)
    assert sorted(hypothesis.label for hypothesis in admission.hypotheses) == ["g", "h", "p"]
    assert [proposal.label for proposal in admission.citations] == ["f"]


@both_ways
def test_a_citation_is_a_span_of_the_original(literal):
    text = "Leo swims. Today Mia’s\n  **well‑known** boat floats."
    admission = admit(load('floats(boat) @ "mia\'s well-known BOAT floats"'), text, literal=literal)
    assert list(admission.citations.values()) == [Citation(text[17:-1], 17, len(text) - 1, text[11:])]


@both_ways
@pytest.mark.parametrize("quote", ["Mia sails.", "", "  "])
def test_a_quote_must_be_in_the_text(quote, literal):
    assert codes(f'f: rows(mia) @ "{quote}"', "Mia rows.", literal=literal) == {"f": "quote_not_found"}


def test_a_quote_is_cited_where_it_passes():
    text = "If the lake is frozen, Mia skates. Today the lake is frozen."
    (citation,) = admit(load('frozen(lake) @ "the lake is frozen"'), text).citations.values()
    assert citation.sentence == "Today the lake is frozen."


def test_a_quote_may_keep_the_number_of_its_item():
    assert codes('f: rows(mia) @ "7. Mia rows."\ng: laps = 7 @ "7. Mia rows."', "7. Mia rows.") == {
        "g": "number_not_in_text"
    }


@both_ways
def test_a_claim_given_apart_is_no_source(literal):
    theory = 'f: rows(mia) @ "Mia rows."\ng: swims(leo) @ "Leo swims."'
    assert codes(theory, "Mia rows.\nLeo swims.", question_at=10, literal=literal) == {"g": "quote_in_question"}
    assert codes(theory, "Mia rows.\nMia rows.", question_at=10, literal=literal) == {"g": "quote_not_found"}


@pytest.mark.parametrize(
    ("question", "admitted"),
    [
        ("Leo swims.", False),
        ("Leo swims. Is that true?", False),
        ("Leo swims. Does Kai?", True),
        ("Suppose Leo swims. Kai dives.", True),
        ("Does Kai dive? Assume Leo swims.", True),
        ("If Leo swims, Kai dives.", True),
        ("If Kai dives, Leo swims.", False),
        ("Which holds?\nLeo swims.\nKai dives.", False),
        ("Which holds?\nA) If Leo swims, Kai dives.\nB) Kai dives.", False),
        ("Pick one.\nA) Kai dives.\nB) Leo swims.", False),
    ],
)
def test_a_given_quotes_a_supposition_and_never_an_option(question, admitted):
    found = codes('given g: swims(leo) @ "Leo swims"\nask true', f"Mia rows.\n{question}", question_at=10)
    assert found == ({} if admitted else {"g": "quote_in_question"})


@both_ways
@pytest.mark.parametrize(
    ("theory", "text", "left"),
    [
        ('rows(mia) @ "Mia rows."', "Mia rows. Leo swims. Leo  swims. Does Kai dive?", ["Leo swims."]),
        ('rows(mia) @ "Mia rows."', "Mia rows.\n\n---\n\nMIA rows.", []),
        ('rows(mia) and swims(leo) @ "Mia rows. Leo swims."', "Mia rows. Leo swims.", []),
        ('skip "a greeting" @ "Hello."', "Hello. Leo swims.", ["Leo swims."]),
        ('skip "a greeting" @ "Hello there."', "Hello.", ["Hello."]),
        ('assume rows(mia) @ "Mia rows."', "Mia rows.", ["Mia rows."]),
        ('given rows(mia) @ "Mia rows."\nask a', "Mia rows.", []),
        ('given rows(mia) @ "Mia rows."\nask a\nask b', "Mia rows.", ["Mia rows."]),
        ("ask a", "", []),
    ],
)
def test_unread_sentences(theory, text, left, literal):
    assert unread(theory, text, literal=literal) == left


@pytest.mark.parametrize(
    ("theory", "text", "left"),
    [
        ('not rows(mia) @ "Mia rows."', "Mia rows.", []),
        ('rows(mia) @ "Mia rows. Mia is injured."', "Mia rows. Mia is injured.", ["Mia is injured."]),
        ('rows(mia) @ "Mia rows"', "Mia rows, and she passed the test.", ["and she passed the test."]),
        ('rows(mia) and passed(mia) @ "Mia rows"', "Mia rows, and she passed the test.", []),
        ('rows(mia) @ "Mia rows"', "Mia rows on lakes, rivers, and canals.", []),
        ('rows(mia) @ "Mia rows."', "# Crew\nMia rows.", []),
        ('skip "padding" @ "is a"', "Mia is a rower.", ["Mia is a rower."]),
        ('sort Crew = {mia, leo} @ "The crew is Mia and Leo."', "The crew is Mia and Leo.", []),
        ('ask rows(mia) @ "Leo swims."', "Leo swims. Does Mia row?", ["Leo swims."]),
    ],
)
def test_a_quote_reads_only_what_it_covers(theory, text, left):
    assert unread(theory, text) == left


def test_a_grammar_cannot_pass_over_a_heading():
    assert unread('rows(mia) @ "Mia rows."', "# Last year\nMia rows.", literal=True) == ["# Last year"]
