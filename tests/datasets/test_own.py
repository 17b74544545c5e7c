from pathlib import Path

import pytest

from ankyra import InputError
from ankyra_datasets.own import own
from ankyra_datasets.rows import Row

ROW = {"text": "Pip is an otter.", "question": "Is Pip an otter?"}


@pytest.mark.parametrize(
    ("fields", "label", "options"),
    [
        ({"answer": True}, "yes", ()),
        ({"answer": False}, "no", ()),
        ({"Label": " Uncertain ", "id": None, "options": ""}, "unknown", ()),
        ({"answer": 0}, "0", ()),
        ({"answer": 0.1}, "1/10", ()),
        ({"answer": 1e21}, "1" + "0" * 21, ()),
        ({"answer": "12,500"}, "12500", ()),
        ({"answer": ["Pip", "Ada"]}, ("ada", "pip"), ()),
        ({"answer": "B", "options": ["(A) kelp", "(B) eel"]}, "b", ("kelp", "eel")),
        ({"answer": "Eel", "choices": ["kelp", "eel"]}, "b", ("kelp", "eel")),
        ({"answer": 40, "options": [30, 40]}, "b", ("30", "40")),
        ({"answer": "B", "options": ["True", "False"]}, "no", ()),
    ],
)
def test_answers(jsonl, fields, label, options):
    assert list(own(Path(jsonl(ROW | fields)))) == [Row("0", *ROW.values(), label, options)]


def test_a_windows_file_whose_text_holds_the_question():
    Path("f").write_bytes(b'\xef\xbb\xbf{"id": 7.0, "text": "Pip naps. Does Pip nap?", "answer": "yes"}\r\n\r\n')
    assert list(own(Path("f"))) == [Row("7", "Pip naps.", "Does Pip nap?", "yes")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "Is it?"}', "`answer`: Field required"),
        ('{"answer": "yes"}', "there is no `text`, `question` or `theory`"),
        ('{"story": "Pip naps.", "question": "Does Pip nap?", "answer": "unknown"}', "there is no `text`"),
        ('{"text": "Pip naps.", "answer": "yes"}', "no question was found"),
        ('{"text": "Is it?", "answer": "1,5"}', "write a number as 12500"),
        ('{"text": "Is it?", "answer": NaN}', "cannot be an answer"),
        ('{"text": "Is it?", "answer": "yes", "answer": "no"}', "`answer` is there twice"),
        ('{"text": "Is it?", "answer": "yes", "label": "no"}', "are the same field"),
        ('{"text": "Is it?", "answer": 1, "options": [2, 1]}', "give its letter"),
        ('{"text": "Is it?", "answer": "C", "options": ["x", "y"]}', "give its letter"),
        ('{"text": "Is it?", "answer": "yes", "semantics": "fuzzy"}', "`semantics`"),
        ('{"id": "0", "text": "Is it?", "answer": "yes"}', "line 1 has the id `0` too"),
        ('{"text": "Is it?", "answer": "yes",}', "this is not JSON"),
        ("[]", "one whole JSON object"),
    ],
)
def test_a_mistake_names_its_line(line, cause):
    Path("f").write_text('{"text": "Is it?", "answer": "no"}\n\n' + line, encoding="utf-8")
    with pytest.raises(InputError) as error:
        list(own(Path("f")))
    assert str(error.value).startswith("f:3: ") and cause in str(error.value)
