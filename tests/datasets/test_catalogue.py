import hashlib
import json
from pathlib import Path

import pytest

from ankyra import InputError
from ankyra.language import load
from ankyra_datasets.catalogue import AR_LSAT, DATASETS, FOLIO, GSM8K, LOGICAL_DEDUCTION, PROOFWRITER
from ankyra_datasets.downloads import PublicFile
from ankyra_datasets.rows import Row
from ankyra_datasets.selection import sliced
from ankyra_datasets.stored import gold_theories

DATA = b'{"question": "Ida has 2 hats. How many hats has she?", "answer": "#### 2"}\n'
FILE = PublicFile("hats/train.jsonl", "owner/hats/abc/train.jsonl", hashlib.sha256(DATA).hexdigest())


def read(dataset, content):
    Path("file").write_text(json.dumps(content), encoding="utf-8")
    return dataset.read(Path("file"))


def test_no_default_split_is_a_test_split():
    assert [dataset.split(None) for dataset in DATASETS.values()] == ["validation", "dev", "train", "dev", "dev", "dev"]


def test_folio_premises_stay_apart_without_a_full_stop():
    row = {"premises": ["Otters swim ", "Pip is an otter."], "conclusion": " Pip dives.", "label": "Uncertain"}
    assert read(FOLIO, row) == [Row("0", "Otters swim\n\nPip is an otter.", "Pip dives.", "unknown")]


def test_options_are_a_choice_unless_they_are_truth_values():
    row = {"id": "r", "context": "Zoë hums.", "question": "Zoë naps.", "answer": "B"}
    assert read(PROOFWRITER, [row | {"options": ["A) Unknown", "B) False"]}]) == [
        Row("r", "Zoë hums.", "Zoë naps.", "no", logic="L0")
    ]
    (choice,) = read(LOGICAL_DEDUCTION, [row | {"options": ["A) Tea (hot)", "B) Milk"]}])
    assert (choice.label, choice.options) == ("b", ("Tea (hot)", "Milk"))


def test_each_question_of_a_game_is_a_row():
    questions = [{"id": f"g_{n}", "question": "Who?", "options": ["Al", "Bo"], "answer": "AB"[n]} for n in (0, 1)]
    rows = read(AR_LSAT, [{"passage": "Two wait.", "questions": questions}])
    assert [(row.id, row.text, row.label) for row in rows] == [("g_0", "Two wait.", "a"), ("g_1", "Two wait.", "b")]


@pytest.mark.parametrize("asking", ["How many bricks has it?", "State its bricks."])
def test_a_word_problem_is_split_and_its_thousands_are_read(asking):
    (row,) = read(GSM8K, {"question": f"A wall has 25 rows of 500. {asking}", "answer": "25*500=500*25\n#### 12,500"})
    assert (row.text, row.question, row.label) == ("A wall has 25 rows of 500.", asking, "12500")


@pytest.mark.parametrize(("dataset", "split", "count"), [("ar-lsat", "dev", 115), ("gsm8k", "train", 60)])
def test_stored_theories_load_and_quote_nothing(dataset, split, count):
    theories = gold_theories(dataset, split).values()
    assert len(theories) == count
    assert all(len(load(theory).questions) == 1 and '"' not in theory for theory in theories)


@pytest.fixture
def mirror(server, monkeypatch):
    monkeypatch.delenv("ANKYRA_DATA_DIR")
    monkeypatch.setenv("ANKYRA_DATA_MIRROR", server.url)
    return server


def test_a_file_is_downloaded_once_and_again_if_it_is_damaged(mirror):
    mirror.respond = lambda _: (200, DATA)
    assert FILE.path().read_bytes() == FILE.path().read_bytes() == DATA
    assert mirror.requests == ["/owner/hats/abc/train.jsonl"]
    FILE.path().write_bytes(b"damaged")
    assert FILE.path().read_bytes() == DATA


@pytest.mark.parametrize(("response", "cause"), [((200, DATA + b" "), "SHA256"), ((404, b""), "404")])
def test_a_bad_download_is_not_kept(mirror, response, cause, tmp_path):
    mirror.respond = lambda _: response
    with pytest.raises(InputError, match=f"(?s){cause}.*ANKYRA_DATA_DIR"):
        FILE.path()
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_local_copy_is_verified(tmp_path):
    with pytest.raises(InputError, match=r"No such file.*owner/hats"):
        FILE.path()
    (local := tmp_path / "data" / FILE.name).parent.mkdir(parents=True)
    local.write_bytes(DATA)
    assert FILE.path() == local
    local.write_bytes(DATA.replace(b"2", b"3"))
    with pytest.raises(InputError, match="checksum"):
        FILE.path()


def test_slices():
    rows = [Row(str(n), "", "", "yes", logic="L3" if n % 2 else "L0") for n in range(20)]

    def ids(**how):
        return [int(row.id) for row in sliced(rows, **how)]

    assert ids(limit=3) == [0, 1, 2]
    assert ids(ids=["7", "4"]) == [4, 7]
    assert ids(logics=["L3"], limit=2) == [1, 3]
    assert ids(limit=3, seed=1) == [4, 7, 11]
    assert set(ids(limit=3, seed=1)) < set(ids(limit=6, seed=1)) != set(ids(limit=6, seed=2))
    with pytest.raises(InputError, match="no row `20`"):
        ids(ids=["20"])
