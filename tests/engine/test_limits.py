"""Limits that hold, with a backend that misbehaves in every way."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import ankyra
from support import codes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="signals and /proc")

UNRULY = """
import os, pathlib, re
from ankyra.backend import *

class Unruly(Session):
    def prove(self, goal, premises):
        name = getattr(goal, "name", "")
        print("noise on standard output", flush=True)
        if name == "hang" or (name == "slow_proof" and not premises):
            pathlib.Path(__file__).with_name("pid").write_text(str(os.getpid()))
            re.fullmatch("(a*)*b", "a" * 60)
        if name == "crash":
            os.abort()
        if name == "fail":
            raise ValueError("broken")
        if name == "devour":
            return bytearray(2**33)
        return Proved(premises) if name else Open()

UNRULY = Backend("unruly", (Capability("any", CLASSICAL),), Unruly)
"""


@pytest.fixture
def unruly(tmp_path, monkeypatch):
    (tmp_path / "unruly.py").write_text(UNRULY)
    (info := tmp_path / "unruly-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: unruly\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[ankyra.backends]\nunruly = unruly:UNRULY\n")
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().split()[2] != "Z"
    except OSError:
        return False


def test_a_solver_that_hangs_is_stopped_and_the_next_question_answered(unruly):
    found = ankyra.solve("ask fine\nask hang\nask fine", backend="unruly", timeout=0.5, proof=False)
    assert [result.verdict for result in found] == ["supported", "insufficient", "supported"]
    assert codes(found[1]) == ["limit_reached"]
    assert not running((unruly / "pid").read_text())


def test_a_proof_that_hangs_leaves_the_verdict(unruly):
    (result,) = ankyra.solve("p\nask slow_proof", backend="unruly", timeout=0.5)
    assert (result.answer, result.strength, codes(result)) == ("yes", "proven", ["no_evidence"])


@pytest.mark.parametrize(
    ("goal", "message"), [("crash", "ended with status -6"), ("fail", "unruly failed: ValueError")]
)
def test_a_fault_is_an_error_and_the_caller_survives(unruly, goal, message):
    with pytest.raises(ankyra.SolverError, match=message):
        ankyra.solve(f"ask {goal}", backend="unruly")
    assert ankyra.solve("p\nask p")[0].answer == "yes"


def test_memory_is_limited(unruly):
    (result,) = ankyra.solve("ask devour", backend="unruly")
    assert (result.verdict, result.gaps[0].message) == ("insufficient", "the memory limit was reached")


def test_a_disagreement_is_a_fault(unruly):
    with pytest.raises(ankyra.SolverError, match=r"disagree: clingo says unsupported.*unruly says supported \(yes\)"):
        ankyra.solve("ask fine", backend="all")


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_no_worker_outlives_its_caller(unruly, sent, status):
    (unruly / "t.ank").write_text("ask hang")
    command = [sys.executable, "-m", "ankyra", "solve", "t.ank", "--backend", "unruly", "--timeout", "2"]
    caller = subprocess.Popen(
        command, cwd=unruly, env={**os.environ, "PYTHONPATH": str(unruly)}, stderr=subprocess.PIPE
    )
    wait_for(lambda: (unruly / "pid").exists() and (unruly / "pid").read_text())
    caller.send_signal(sent)
    assert (caller.communicate()[1], caller.returncode) == (b"", status)
    wait_for(lambda: not running((unruly / "pid").read_text()))


@pytest.mark.parametrize(
    "theory",
    [
        "semantics rules\np(0)\nforall n. p(n) -> p(n + 1)\nask p(5)",
        "fun x, y, z: Int\nx ** 3 + y ** 3 + z ** 3 = 33\nvalue x",
        "sort P = 1..14\nsort H = 1..13\npred at(P, H)\nforall p: P. exists h: H. at(p, h)\n"
        "forall h: H, p, q: P. p < q -> not (at(p, h) and at(q, h))\nask at(1, 1)",
    ],
)
def test_steps_end_a_search(theory):
    (result,) = ankyra.solve(theory, steps=50_000, timeout=60)
    assert (result.verdict, result.gaps[0].message) == ("insufficient", "the limit of 50,000 steps was reached")


def test_steps_are_counted_alike_every_time():
    theory = "forall x. exists y. r(x, y)\nforall x, y. r(x, y) -> p(y)\nask exists x. p(x)"
    first, second = ([ankyra.solve(theory, steps=2**n)[0].verdict for n in range(14)] for _ in range(2))
    assert first == second
    assert (first[0], first[-1]) == ("insufficient", "supported")


def test_a_long_chain():
    chain = "".join(f"forall x. p{n}(x) -> p{n + 1}(x)\n" for n in range(3000))
    (result,) = ankyra.solve(f"p0(a)\n{chain}ask p3000(a)", timeout=60)
    assert (result.answer, len(result.steps), len(result.support)) == ("yes", 3001, 3001)


def test_threads():
    def solve(n):
        return ankyra.solve(f"sort Day = {{a, d{n}}}\nfun x: Day\nx != a\nvalue x", backend=("z3", "pysat")[n % 2])[
            0
        ].answer

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, range(40))) == [f"d{n}" for n in range(40)]


def test_a_long_list_has_its_proof():
    tree = "".join(f"parent(n{n // 2}, n{n})\n" for n in range(1, 2001))
    rule = "good(n0)\nforall x, y. good(x) and parent(x, y) -> good(y)\nwhich x. good(x)"
    (result,) = ankyra.solve(tree + rule, semantics="rules", timeout=60)
    assert (len(result.answer), len(result.steps)) == (2001, 4001)
