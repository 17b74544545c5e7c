import pytest

from ankyra.text.sentences import sentences


@pytest.mark.parametrize(
    "parts",
    [
        ["Mia rows.", "Leo swims!", "Who dives?"],
        ["mia rows.", "leo swims."],
        ["Dr. Okafor met Mrs. Lund on Mt. Kenya.", "They talked."],
        ["J. R. Hale wrote it.", "Nora F. Quill read it."],
        ["The map was drawn by T. Moss in spring."],
        ["Mia is in group A.", "Leo is in group B."],
        ["Mia sits in Room C.", "Leo sits there too."],
        ["K is before M.", "P is last."],
        ["The U.S. Navy is large.", "Mia lives in the U.S.", "Leo is abroad."],
        ["The shop opens at 9 a.m. on weekdays and shuts at 5 p.m.", "Leo works there."],
        ["It starts at 8 a.m. Monday and is short."],
        ["Bring fruit, e.g. Bramley apples, pears etc. to the fair.", "Entry is $2.50."],
        ["Quartet No. 4 is long.", "The answer was no.", "Leo left."],
        ["Acme Inc. makes rope.", "Leo works for Acme Inc.", "He likes it."],
        ['"Is it late?" she asked.', 'He said "No."', "They left."],
        ["А. С. Орлов живёт в г. Туле, т. е. недалеко.", "Он родился в 1980 г.", "Ему нравятся книги и т. д.", "Всё."],
    ],
)
def test_sentences_are_told_apart(parts):
    text = " ".join(parts)
    found = sentences(text)
    assert [sentence.text for sentence in found] == parts
    assert [text[sentence.start : sentence.end] for sentence in found] == parts


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("", []),
        (" \n ", []),
        ("小林是学生。他会游泳吗？", ["小林是学生。", "他会游泳吗？"]),
        ("Mia rows.Leo swims.", ["Mia rows.", "Leo swims."]),
        ("The boat belongs to\nMia. It is\nred.", ["The boat belongs to\nMia.", "It is\nred."]),
        ("The fee is\n5. Mia pays it.", ["The fee is\n5.", "Mia pays it."]),
        ("Mia rows\r\n\r\nLeo swims", ["Mia rows", "Leo swims"]),
        ("Mia rows\nDoes Leo swim?", ["Mia rows", "Does Leo swim?"]),
        ("# Part 1. Boats\nMia rows.", ["# Part 1. Boats", "Mia rows."]),
        ("Rules:\n- boats float\n- oars\n  help\nMia rows.", ["Rules:", "boats float", "oars\n  help", "Mia rows."]),
        ("Rules:\nMia rows.", ["Rules:", "Mia rows."]),
        ("1. Mia rows.\n2) Leo swims.\n2.1. Kai dives.", ["Mia rows.", "Leo swims.", "Kai dives."]),
        ("Three compete: Mia, Leo and Kai.", ["Three compete: Mia, Leo and Kai."]),
    ],
)
def test_layout(text, parts):
    assert [sentence.text for sentence in sentences(text)] == parts


def test_headings_and_items_are_marked():
    found = sentences("## Boats\n1. Mia rows. Leo swims.")
    assert [(s.heading, s.item) for s in found] == [(True, False), (False, True), (False, False)]


@pytest.mark.parametrize(
    "text",
    [
        "Does Mia row?",
        "Does Mia row",
        "How many oars are left.",
        "If an oar costs $9, calculate the cost of two.",
        "Find the total weight.",
        "Determine whether Mia rows.",
        "Any of these could be the crew EXCEPT:",
        "The rower in the bow must be",
        "Найдите стоимость весла.",
        "他会游泳吗",
    ],
)
def test_asks(text):
    assert [sentence.asks for sentence in sentences(text)] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "If the boat leaks, find a bucket.",
        "Find the nearest exit.",
        "Clerks record, compute and file the totals.",
        "Do not row at night",
        "What floats is light.",
        "Each rower must be:",
        "Если заблудились, найдите проводника.",
    ],
)
def test_does_not_ask(text):
    assert [sentence.asks for sentence in sentences(text)] == [False]
