"""The manual's examples run, and what it shows is real output. With UPDATE_DOCS=1, the output is written in."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import ankyra
from ankyra.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    for page in PAGES:
        for found in re.finditer(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), flags=re.M | re.S):
            if "model" not in found[1]:  # those need a server, and have tests of their own
                yield pytest.param(page, found[1], id=f"{page.name}:{found[1][:50]}")


@pytest.mark.parametrize(("page", "block"), list(blocks("console")))
def test_a_command_prints_what_is_shown(page, block, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("COLUMNS", "100")
    command = block.splitlines()[0]
    assert main(shlex.split(command)[2:]) == 0
    real = f"{command}\n{capsys.readouterr().out}"
    if os.environ.get("UPDATE_DOCS"):
        page.write_text(page.read_text(encoding="utf-8").replace(block, real), encoding="utf-8")
    else:
        assert block == real


@pytest.mark.parametrize(("page", "block"), [b for b in blocks("python") if "assert" in b.values[1]])
def test_a_program_runs(page, block):
    exec(block, {})


@pytest.mark.parametrize(("page", "block"), list(blocks("ank")))
def test_a_theory_gives_the_answers_in_its_comments(page, block):
    found = [", ".join(r.answer) if isinstance(r.answer, list) else r.answer for r in ankyra.solve(block)]
    assert found == re.findall(r"^(?:ask|which|value) .*# (.*)", block, flags=re.M)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def test_the_demo():
    out = subprocess.run(
        [sys.executable, ROOT / "examples" / "demo.py"], capture_output=True, text=True, check=True
    ).stdout
    assert re.findall(r"^\$ .*\n\n(?:.*───\n)?(.*?):", out, flags=re.M) == [
        "Yes",
        "Ines",
        "Unknown",
        "No",
        "No answer",
        "C",
        "140",
    ]
