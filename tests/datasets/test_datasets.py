import json

from ankyra_datasets.loaders import FOLIO, PRONTOQA, PROOFWRITER, Row
from ankyra_datasets.scoring import Score, score


def write(dataset, folder, split, text):
    path = dataset.path(folder, split)
    path.parent.mkdir()
    path.write_text(text, encoding="utf-8")


def test_the_label_is_the_text_of_the_chosen_option(tmp_path):
    row = {"id": "r1", "context": "Zoë hums.", "question": "Zoë naps.", "options": ["A) Unknown", "B) False"]}
    write(PROOFWRITER, tmp_path, "dev", json.dumps([row | {"answer": "A"}, row | {"id": "r2", "answer": "B"}]))
    assert PROOFWRITER.load(tmp_path, "dev") == [
        Row("r1", "Zoë hums.", "Zoë naps.", "unknown"),
        Row("r2", "Zoë hums.", "Zoë naps.", "no"),
    ]


def test_folio_premises_stay_apart_without_a_full_stop(tmp_path):
    row = {"premises": ["Otters swim ", "Pip is an otter."], "conclusion": " Pip dives.", "label": "Uncertain"}
    write(FOLIO, tmp_path, "train", json.dumps(row) + "\n\n" + json.dumps(row | {"label": "True"}) + "\n")
    assert FOLIO.load(tmp_path, "train") == [
        Row("folio-train:1", "Otters swim\n\nPip is an otter.", "Pip dives.", "unknown"),
        Row("folio-train:3", "Otters swim\n\nPip is an otter.", "Pip dives.", "yes"),
    ]


def test_declared_semantics():
    assert [dataset.semantics for dataset in (PROOFWRITER, PRONTOQA, FOLIO)] == ["rules", "classical", "classical"]


def test_only_unsupported_counts_as_unknown():
    verdicts = ["unsupported", "insufficient", "out_of_fragment", "contradiction"]
    assert score((verdict, "unknown") for verdict in verdicts) == Score(4, correct=1, definite=0, definite_wrong=0)


def test_definite_answers():
    found = score([("supported", "yes"), ("refuted", "no"), ("refuted", "unknown"), ("supported", "no")])
    assert found == Score(4, correct=2, definite=4, definite_wrong=2)
    assert found.precision == 0.5
    assert score([]).precision == 1
