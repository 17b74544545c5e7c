import pytest

from ankyra.text.split import split


@pytest.mark.parametrize(
    ("text", "description", "questions"),
    [
        ("", "", []),
        ("Mia rows.", "Mia rows.", []),
        ("Mia rows. Does Leo row? Does Kai?", "Mia rows.", ["Does Leo row?", "Does Kai?"]),
        ("Does Leo row? Mia rows.", "Mia rows.", ["Does Leo row?"]),
        ("Mia rows. Is the following true? Leo rows.", "Mia rows.", ["Is the following true? Leo rows."]),
        ("Mia rows. Leo rows. Is that true?", "Mia rows.", ["Leo rows. Is that true?"]),
        ("True or false: Leo rows. Mia rows.", "Mia rows.", ["True or false: Leo rows."]),
        ("Mia rows. Who rows?\nA) Mia.\nB) Leo.", "Mia rows.", ["Who rows?\nA) Mia.\nB) Leo."]),
        ("Mia rows.\n1. Does Leo row?\n2. Does Kai?", "Mia rows.", ["Does Leo row?", "Does Kai?"]),
    ],
)
def test_split(text, description, questions):
    assert split(text) == (description, questions)
