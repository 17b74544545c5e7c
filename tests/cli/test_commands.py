import json
import subprocess
import sys
from pathlib import Path

import pytest

import ankyra
from ankyra.cli import main

RAIN = "It is raining. If it is raining, the ground is wet. Is the ground wet?"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("text", "answer", "strength", "gaps"),
    [
        (RAIN, "yes", "proven", []),
        ("No real number is imaginary. Pi is a real number. Is Pi imaginary?", "no", "proven", []),
        ("All cats are afraid of water. Tom is a cat. Is Tom afraid of water?", "yes", "proven", []),
        ("Tom is a cat. Is Tom hungry?", None, "not_proven", ["target_unmatched"]),
    ],
)
def test_the_command_and_the_function_agree(run, text, answer, strength, gaps):
    status, out, _ = run("ask", text, "--json")
    printed = json.loads(out)
    assert (status, printed["answer"], printed["strength"]) == (0, answer, strength)
    assert [gap["code"] for gap in printed["gaps"]] == gaps
    assert printed == json.loads(json.dumps(ankyra.ask(text).to_dict()))


def test_the_answer_comes_first_then_the_steps_beside_their_quotes(run):
    lines = run("ask", RAIN)[1].splitlines()
    assert lines[0] == "Yes: proven"
    assert lines[6:8] == ["  2.  the ground is wet [by s2, from 1]", "      “If it is raining, the ground is wet.”"]


def test_one_unread_sentence_stops_every_answer():
    result = ankyra.ask(
        "All employees need a badge. Ann is an employee. This does not apply to interns. Is Ann an employee?"
    )
    assert (result.verdict, result.answer, result.provisional.answer) == ("insufficient", None, "yes")
    assert "This does not apply to interns." in result.gaps[0].message
    assert "a model can read it" in result.gaps[1].message


def test_a_contradiction_points_to_defaults():
    text = "Birds fly. Penguins are birds, but penguins do not fly. Tweety is a penguin. Does Tweety fly?"
    classical, defeasible = ankyra.ask(text), ankyra.ask(text, semantics="defeasible")
    assert (classical.verdict, defeasible.answer, defeasible.defeasible) == ("contradiction", "no", True)
    assert "--semantics defeasible" in classical.gaps[0].message


def test_spans_are_those_of_the_original_text():
    text = "  Every cat purrs.\r\nTom is a cat. If Rex is a cat, does Rex purr?"
    grounds = ankyra.ask(text).statements
    assert [text[slice(*ground.span)] for ground in grounds] == [ground.quote for ground in grounds]
    assert len(grounds) == 3


def test_read_then_solve(run):
    Path("text.txt").write_text("\ufeffEvery cat purrs. Tom is a cat.\r\nDoes Tom purr?", encoding="utf-8")
    assert run("read", "text.txt", "-o", "t.ank") == (0, "", "")
    assert run("read", "text.txt", "-o", "t.ank") == (2, "", "t.ank: File exists\n")
    _, out, _ = run("solve", "t.ank", "--source", "text.txt", "--strict", "--json")
    assert [(row["file"], row["answer"]) for row in map(json.loads, out.splitlines())] == [("t.ank", "yes")]
    assert json.loads(run("solve", "t.ank", "--without", "s1", "--json")[1].splitlines()[0])["verdict"] == "unsupported"


def test_a_text_is_read_once_and_asked_many_times():
    theory = ankyra.read("Every cat purrs. Tom is a cat. Rex is a dog.")
    assert [theory.ask(q).answer for q in ("Who purrs?", "Tom does not purr.", "Does Rex purr?")] == [
        ["Tom"],
        "no",
        None,
    ]
    assert theory.ask("Which is true?", ["Rex purrs.", "Tom purrs."]).answer == "B"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", ""], "the text is empty"),
        (["ask", "Tom is a cat."], "there is no question"),
        (["ask", "Tom is a cat.", "-q", " "], "the question is empty"),
        (["ask"], "is required"),
        (["ask", "-f", "absent.txt"], "absent.txt: No such file"),
        (["ask", "-f", "."], "directory"),
        (["ask", "-f", "binary"], "binary"),
        (["read", "latin"], "not UTF-8"),
        (["solve", "bad.ank"], "bad.ank:2:2: this `(` is never closed"),
        (["solve", "empty.ank"], "empty.ank: there is no question"),
        (["ask", RAIN, "--backend", "prolog"], "no backend `prolog`"),
        (["ask", RAIN, "--logics", "L9"], "no logic `L9`"),
        (["ask", RAIN, "--semantics", "fuzzy"], "no semantics `fuzzy`"),
        (["ask", RAIN, "--without", "r7"], "`r7`"),
        (["ask", RAIN, "--timeout", "nan"], "timeout"),
        (["ask", RAIN, "--steps", "0"], "steps"),
        (["ask", RAIN, "--save", "no/such/run.jsonl"], "No such file"),
        (["verify", "bad.ank"], "bad.ank:1: this is not a saved run"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    for name, content in {
        "binary": b"\x7fELF\0\0",
        "latin": b"caf\xe9",
        "bad.ank": b"p\nq(a\n",
        "empty.ank": b"",
    }.items():
        Path(name).write_bytes(content)
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_other_files_are_still_answered(run):
    Path("bad.ank").write_text("p(")
    Path("good.ank").write_text("p\nask p")
    status, out, err = run("solve", "bad.ank", "good.ank", "--json")
    assert (status, json.loads(out)["file"], err[:11]) == (2, "good.ank", "bad.ank:1:2")


def test_save_adds_to_a_run_and_verify_checks_it(run):
    for _ in range(2):
        run("ask", RAIN, "--save", "run.jsonl")
    assert run("verify", "run.jsonl") == (0, "run.jsonl:1: valid\nrun.jsonl:2: valid\nvalid: 2\n", "")
    Path("run.jsonl").write_text(Path("run.jsonl").read_text().replace('"answer":"yes"', '"answer":"no"', 1))
    assert run("verify", "run.jsonl")[0] == 1


def test_text_stays_text_in_the_terminal(run):
    Path("t.ank").write_text('p @ "[bold]red[/bold] \x1b[2J :smile: \u202e"\nask p', encoding="utf-8")
    out = run("solve", "t.ank")[1]
    assert r"[bold]red[/bold] \x1b[2J :smile: \u202e" in out
    assert "\x1b" not in out


def test_the_matrix(run):
    rows = [json.loads(line) for line in run("backends", "--json")[1].splitlines()]
    assert list(dict.fromkeys(row["backend"] for row in rows)) == ["clingo", "sympy", "pysat", "z3"]
    assert "dependent existential" in run("backends")[1]


def test_a_solver_or_litellm_is_imported_only_when_used():
    script = f"""
import sys
from ankyra.cli import main
from ankyra.engine.run import answer_all
import ankyra

def loaded():
    return [name for name in ("clingo", "z3", "pysat", "sympy", "litellm", "pydantic") if name in sys.modules]

main(["backends"]), main(["ask", {RAIN!r}])
before = loaded()
list(answer_all(ankyra.ask({RAIN!r}).job))
print(before, loaded())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[] ['clingo']"
