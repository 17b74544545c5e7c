import itertools
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import clingo
import pytest
import z3
from pysat.formula import CNF
from pysat.solvers import Glucose4

from ankyra.api import options_of
from ankyra.backend import CLASSICAL, Backend, Capability, Open, Proved, Scenario, Session
from ankyra.conformance import check
from ankyra.engine.run import answer_all
from ankyra.job import Job
from ankyra.routing.matrix import installed
from support import answers, results

CVC5 = Path(__file__).parents[2] / "examples" / "ankyra-cvc5"


@pytest.mark.parametrize(("name", "questions"), [("clingo", 23), ("pysat", 30), ("sympy", 14), ("z3", 47)])
def test_conformance(name, questions):
    report = check(installed()[name])
    assert (report.failed, report.abstained, report.passed) == ([], [], questions)


class AllFalse(Scenario):
    def apply(self, name, args):
        return self.arbitrary(self.signature.symbols[name, len(args)])

    def universe(self, sort):
        return ["one"]


@pytest.mark.parametrize(
    ("corrupt", "fault"),
    [
        (lambda outcome, session: Proved([]) if isinstance(outcome, Proved) else outcome, "from its core"),
        (
            lambda outcome, session: Open(AllFalse(session.signature)) if isinstance(outcome, Open) else outcome,
            "breaks",
        ),
        (lambda outcome, session: Open(), "it gives unsupported, not yes"),
        (lambda outcome, session: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_conformance_catches_a_faulty_backend(corrupt, fault):
    class Faulty(Session):
        def prove(self, goal, premises):
            return corrupt(installed()["pysat"].open(self.problem).prove(goal, premises), self)

    report = check(Backend("faulty", (Capability("any", CLASSICAL),), Faulty))
    assert any(fault in line for line in report.failed)


def test_a_fifth_backend_needs_only_its_entry_point(tmp_path):
    project = tomllib.loads((CVC5 / "pyproject.toml").read_text())["project"]
    (info := tmp_path / "ankyra_cvc5-0.1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(
        f"[ankyra.backends]\ncvc5 = {project['entry-points']['ankyra.backends']['cvc5']}"
    )

    def run(*arguments, text=None):
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path), str(CVC5)])}
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, env=environment, input=text, capture_output=True, text=True, check=True).stdout

    assert "cvc5" in run("ankyra", "backends")
    assert run("ankyra.conformance", "cvc5").endswith("47 passed, 0 failed, 0 skipped\n")
    assert '"backend": "pysat,z3,cvc5"' in run(
        "ankyra", "solve", "-", "--backend", "all", "--json", text="a or b\nask a"
    )


@pytest.mark.parametrize("backend", ["clingo", "pysat", "z3"])
def test_support_is_minimal(backend):
    lines = {
        "f1": "a",
        "f2": "b",
        "f3": "a and b",
        "r1": "a -> c",
        "r2": "b and c -> d",
        "r3": "a and b -> c",
        "r4": "d -> a",
    }

    def theory(labels):
        return "\n".join([*(f"{label}: {lines[label]}" for label in labels), "ask d"])

    for order in itertools.islice(itertools.permutations(lines), 0, None, 311):
        (result,) = results(theory(order), backend=backend)
        assert answers(theory(result.support)) == ["yes"]
        for spared in result.support:
            assert answers(theory(set(result.support) - {spared})) == ["unsupported"]


@pytest.mark.parametrize(
    ("theory", "keywords", "named"),
    [
        ("a or b\nask a", {"backend": "clingo"}, "not a fact or a Horn rule, which clingo does not decide"),
        ("forall x. exists y. r(x, y)\nask p", {"backend": "pysat"}, "an `exists` that depends on a `forall`"),
        ("fun n: Int\nvalue n", {"backend": "sympy"}, "integer unknowns"),
        ("a or b\nask a", {"logics": "L0,L1"}, "needs L2"),
        (
            "p\nask p",
            {"backend": "z3", "semantics": "closed"},
            "z3 does not decide theories under the closed semantics",
        ),
        ("not p -> p\nask p", {"semantics": "closed"}, "negation that is not stratified"),
        ("age = 3\nask age > 2", {"semantics": "rules"}, "a function or an unknown value"),
        ("forall n. n > 5 -> big(n)\nask big(7)", {"semantics": "rules"}, "the number `n`"),
    ],
)
def test_out_of_fragment_names_the_feature(theory, keywords, named):
    (result,) = results(theory, **keywords)
    assert (result.verdict, result.gaps[0].code) == ("out_of_fragment", "out_of_fragment")
    assert named in result.gaps[0].message


def test_four_kinds_of_no_value_read_differently():
    found = results(
        "x + y = 1\nz * z = 4\nvalue x\nvalue z\nvalue 1 / (z * z - 4)\ngiven z = 3\nvalue z", backend="sympy"
    )
    assert [(result.verdict, result.gaps[0].code) for result in found] == [
        ("unsupported", "underdetermined"),
        ("unsupported", "underdetermined"),
        ("unsupported", "undefined"),
        ("contradiction", "contradiction"),
    ]
    assert found[1].gaps[0].message == "it has 2 possible values: -2 and 2"


def emitted(theory, backend):
    return list(answer_all(Job(theory, options_of({"backend": backend, "proof": False}), emit=True)))[-1].emitted


def test_what_is_emitted_runs_in_the_solver_itself():
    theory = "cat(tom)\nforall x. cat(x) -> purrs(x)\nask purrs(tom)"
    context = z3.Context()
    assert z3.Z3_eval_smtlib2_string(context.ref(), emitted(theory, "z3")).split() == ["sat", "unsat"]

    control = clingo.Control()
    control.add(emitted(theory, "clingo"))
    control.ground([("base", [])])
    assert any("purrs" in str(atom.symbol) for atom in control.symbolic_atoms)

    dimacs = emitted(theory, "pysat")
    denial = int(dimacs.splitlines()[1].split()[3])
    with Glucose4(bootstrap_with=CNF(from_string=dimacs).clauses) as solver:
        assert (solver.solve(), solver.solve([denial])) == (True, False)

    assert emitted("x = 6 / y\ny = 2\nvalue x", "sympy").startswith("solve x = 6 / y\nsolve y = 2\nwhere y != 0\n")
