import json
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

import ankyra
from ankyra.cli import main
from ankyra_datasets import answering

PREMISES = {"premises": ["Otters swim.", "Pip is one."], "premises-FOL": ["∀x (Otter(x) → Swims(x))", "Otter(pip)"]}


def folio(formula, label, **more):
    return {**PREMISES, "conclusion": "A claim.", "conclusion-FOL": formula, "label": label, **more}


FOLIO = (
    folio("Swims(pip)", "True"),
    folio("¬Swims(pip)", "True"),
    folio("Dives(pip)", "Uncertain", premises=["Otters swim.", "Pip is one.", "Pip is small."]),
    folio("Dives(pip))", "Uncertain"),
    folio("Dives(pip)", "Uncertain", **{"premises-FOL": ["Dives(pip) ⊕ Dives(pip)", "Otter(pip)"]}),
)


def counts(summary):
    return tuple(summary[name] for name in ("rows", "correct", "definite", "definite_wrong"))


def test_gold(bench, jsonl):
    summary = bench("folio", "--gold", "--file", jsonl(*FOLIO), "--save", "saved.jsonl")
    assert counts(summary) == (5, 2, 2, 1)
    assert summary["abstentions"] == {"unsupported": 1, "contradiction": 1}
    assert summary["wrong"] == [{"id": "1", "label": "yes", "answer": "no"}]
    assert summary["suspect"] == ["1"]
    assert [(each["id"], each["message"]) for each in summary["failures"]] == [
        ("3", "the conclusion: `)` closes no bracket, in Dives(pip))")
    ]
    assert (summary["more_sentences_than_formulas"], summary["more_sentences_than_formulas_ids"]) == (1, ["2"])
    assert [each.outcome for each in ankyra.verify("saved.jsonl")] == ["valid"] * 4


def test_a_slice_by_the_logic_that_the_gold_needs(bench, jsonl):
    assert bench("folio", "--gold", "--file", jsonl(*FOLIO), "--only-logic", "L2")["abstentions"] == {
        "contradiction": 1
    }


def test_only_a_checked_proof_makes_a_label_suspect(bench, jsonl):
    rows = jsonl({"theory": "p\nassume p -> q\nask q", "answer": "no"}, {"theory": "p\nask p", "answer": "no"})
    summary = bench(rows)
    assert (summary["suspect"], summary["proven_wrong"], summary["proven_under_wrong"]) == (["1"], 1, 1)
    assert bench(rows, "--no-proof")["suspect"] == []
    assert counts(bench(rows, "--strict")) == (2, 0, 1, 1)


def test_the_built_in_reader_does_not_score_what_it_could_not_read(bench, jsonl):
    text = "Every otter is playful. Pip is an otter."
    summary = bench(
        jsonl(
            {"text": text, "question": "Is Pip playful?", "answer": "yes"},
            {"text": text, "question": "Is Pip hungry?", "answer": "unknown"},
            {"text": f"{text} Alas, who could have; but then!", "question": "Is Pip hungry?", "answer": "unknown"},
        )
    )
    assert counts(summary) == (3, 2, 1, 0)
    assert summary["abstentions"] == {"unsupported": 1, "insufficient: unread_sentence": 1}


def test_logic_lm_programs(bench):
    def row(number, conclusion, answer):
        program = f"Predicates:\nHot(x) ::: x is hot\nPremises:\nHot(soup) ::: Soup is hot.\nConclusion:\n{conclusion}"
        fields = {"context": "Soup is hot.", "question": "True? It is.", "options": ["A) True", "C) Uncertain"]}
        return {"id": f"FOLIO_dev_{number}", **fields, "answer": answer, "raw_logic_programs": [program]}

    rows = [row(0, "Hot(soup) ::: It is.", "A"), row(1, "Hot(tea)", "C"), row(2, "Hot(tea)\nHot(soup)", "A")]
    Path("programs.json").write_text(json.dumps(rows))
    summary = bench("folio", "--recorded", "programs.json")
    assert counts(summary) == (3, 2, 1, 0)
    assert summary["failures"][0]["message"] == "there are 2 conclusions, where one is needed"


def test_linc_samples_give_a_curve(bench):
    def samples(*conclusions):
        return [f"TEXT:\tSoup is hot.\nFOL:\tHot(Soup)\nTEXT:\tIt is.\nFOL:\t{each}\n" for each in conclusions]

    yes, no, unknown = "Hot(Soup)", "-Hot(Soup)", "Hot(Tea)"
    rows = [samples(yes, yes, "Hot("), samples(yes, unknown, unknown), samples(yes, yes, no)]
    Path("m_generations_raw.json").write_text(json.dumps(rows))
    assert "m_references.json" in bench("folio", "--recorded", "m_generations_raw.json", status=2)
    Path("m_references.json").write_text('["True", "Uncertain", "True"]')
    summary = bench("folio", "--recorded", "m_generations_raw.json", "--html", "page.html")
    assert counts(summary) == (3, 2, 1, 0)
    assert {point["needed"]: counts(point)[1:] for point in summary["curve"]} == {
        "1": (1, 2, 1),
        "2": (2, 1, 0),
        "3": (0, 0, 0),
        "plurality": (3, 2, 0),
    }


def test_backends_side_by_side(bench, jsonl):
    rows = jsonl({"theory": "p\np -> q\nask q", "answer": "yes"}, {"theory": "x * x = 4\nx > 0\nvalue x", "answer": 2})
    summary = bench(rows, "--backend", "clingo,z3,pysat", "--html", "page.html")
    comparison = summary["comparison"]
    assert counts(summary) == (2, 2, 2, 0)
    assert (comparison["compared"], comparison["agreed"], comparison["common"]) == (1, 1, 1)
    assert {name: each["decided"] for name, each in comparison["backends"].items()} == {
        "clingo": 1,
        "z3": 2,
        "pysat": 1,
    }


def test_a_backend_that_decides_nothing_does_not_empty_the_comparison(bench, jsonl):
    rows = jsonl({"theory": "x + 1 = 3\nvalue x", "answer": 2})
    comparison = bench(rows, "--backend", "clingo,z3", "--html", "page.html")["comparison"]
    assert (comparison["common"], comparison["backends"]["clingo"]["common_median_seconds"]) == (1, None)


def test_backends_that_disagree_give_no_answer(bench, jsonl, monkeypatch):
    def faulty(theory, **keywords):
        return ankyra.solve(theory.replace("ask p", "ask not p") if keywords["backend"] == "z3" else theory, **keywords)

    monkeypatch.setattr(answering, "solve", faulty)
    summary = bench(jsonl({"theory": "p\nask p", "answer": "yes"}), "--backend", "pysat,z3", status=3)
    assert counts(summary) == (1, 0, 0, 0)
    assert summary["failures"][0]["message"] == "pysat gives yes; z3 gives no"


def test_an_output_file_is_resumed_past_a_torn_line_and_a_changed_row(bench, jsonl):
    arguments = "folio", "--gold", "--file", jsonl(*FOLIO), "-o", "out.jsonl", "--jobs", "1"
    bench(*arguments, "--limit", "3")
    Path("out.jsonl").write_bytes(Path("out.jsonl").read_bytes()[:-40])
    summary = bench(*arguments, "--html", "page.html")
    assert (summary["resumed"], counts(summary), summary["suspect"]) == (2, (5, 2, 2, 1), ["1"])
    jsonl(FOLIO[0], folio("¬Swims(pip)", "False"), *FOLIO[2:])
    summary = bench(*arguments)
    assert (summary["resumed"], counts(summary)) == (4, (5, 3, 2, 0))
    assert "strict false, not true" in bench(*arguments, "--strict", status=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nowhere", "no such file or benchmark"),
        ("folio --split dev", "choose from validation, train"),
        ("gsm8k --recorded linc", "validation split of folio"),
        ("synthetic --limit 0", "1 or more"),
        ("synthetic --repairs 1", "for a model that reads the text"),
        ("synthetic --seed 1", "--limit"),
        ("synthetic --backend abacus", "no backend `abacus`"),
        ("synthetic --gold --model openai/m", "calls no model"),
        ("synthetic --model openai/m", "has no texts"),
        ("synthetic --html no/page.html", "cannot be written"),
        ("rows.jsonl --direct", "needs a model"),
        ("rows.jsonl --gold", "no gold theories"),
        ("rows.jsonl --html rows.jsonl", "uses that file"),
        ("synthetic -o rows.jsonl", "not the output of a benchmark run"),
    ],
)
def test_bad_requests(bench, jsonl, arguments, cause):
    before = Path(jsonl({"text": "Pip naps. Does Pip nap?", "answer": "yes"})).read_text()
    assert cause in bench(*arguments.split(), status=2)
    assert Path("rows.jsonl").read_text() == before


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_reports_keep_text_as_text(jsonl, capsys):
    name = '"><script>alert(1)</script>[bold]\x1b[31m'
    theory = 'r: p -> q @ "<img src=x> \x1b[2J then q"\np\nask q'
    rows = jsonl(
        {"id": name, "logic": "50%_a&b", "theory": theory, "answer": "no"}, {"theory": "ask p", "answer": "no"}
    )
    assert main(["bench", rows, "--html", "page.html", "--latex", "table.tex"]) == 0
    out, page = capsys.readouterr().out, Page(Path("page.html").read_text(encoding="utf-8"))
    assert "0 of 2 right; 1 wrong of 1 definite answers; 0 failed" in out
    assert "[bold]\\x1b[31m" in out and "\x1b" not in out + page.text
    assert "<script>alert(1)</script>" in page.text and "“<img src=x> \\x1b[2J then q”" in page.text
    assert "svg" in page.tags and not {"script", "img"} & set(page.tags)
    assert [value for key, value in page.attributes if key in ("src", "href")] == ["data:,"]
    assert r"50\%\_a\&b & 1 & 0 & 0.0\% & 0.0--79.3 &" in Path("table.tex").read_text(encoding="utf-8")


def test_other_commands_do_not_import_the_benchmarks():
    code = (
        "import sys, ankyra.cli; ankyra.cli.parser(); print({'ankyra_datasets', 'pydantic', 'rich'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
