import pytest

import ankyra
from ankyra.text.sentences import sentences
from ankyra.text.split import split


@pytest.mark.parametrize(
    ("text", "description", "questions"),
    [
        ("", "", []),
        ("Mia rows.", "Mia rows.", []),
        ("Mia rows. Does Leo row? Does Kai?", "Mia rows.", ["Does Leo row?", "Does Kai?"]),
        ("Does Leo row? Mia rows.", " " * 11 + "\n\n Mia rows.", ["Does Leo row?"]),
        ("Mia rows. Is the following true? Leo rows.", "Mia rows.", ["Is the following true? Leo rows."]),
        ("Mia rows. Leo rows. Is that true?", "Mia rows.", ["Leo rows. Is that true?"]),
        ("True or false: Leo rows. Mia rows.", " " * 22 + "\n\n Mia rows.", ["True or false: Leo rows."]),
        ("Mia rows. Who rows?\nA) Mia.\nB) Leo.", "Mia rows.", ["Who rows?\nA) Mia.\nB) Leo."]),
        ("Mia rows.\n1. Does Leo row?\n2. Does Kai?", "Mia rows.", ["Does Leo row?", "Does Kai?"]),
    ],
)
def test_split(text, description, questions):
    assert split(text) == (description, questions)


@pytest.mark.parametrize(
    ("text", "described"),
    [
        ("\ufeff \n Mia rows. Does Leo row? Kai swims.", ["Mia rows.", "Kai swims."]),
        ("Mia rows\nDoes Leo row?\nKai swims", ["Mia rows", "Kai swims"]),
        ("Mia lives in the U.S. Does Leo row? Kai does.", ["Mia lives in the U.S.", "Kai does."]),
        ("# Crew\nDoes Leo row? Kai swims.", ["# Crew", "Kai swims."]),
        (
            "Mia rows.\r\n1. Does Leo row?\r\n\r\nKai swims. Does Bo? Al dives.",
            ["Mia rows.", "Kai swims.", "Al dives."],
        ),
        ("米娅划船。谁划船？李跑步。", ["米娅划船。", "李跑步。"]),
    ],
)
def test_the_description_keeps_its_sentences_and_their_offsets(text, described):
    found = sentences(split(text)[0])
    assert [sentence.text for sentence in found] == described
    assert [text[sentence.start : sentence.end] for sentence in found] == described


def test_a_quote_is_a_span_of_the_original_text():
    text = "\n  Pip is an otter. Does Pip swim? All otters swim."
    spans = [statement.span for statement in ankyra.ask(text).statements]
    assert [text[start:end] for start, end in spans] == ["Pip is an otter.", "All otters swim."]
