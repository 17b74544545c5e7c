"""The built-in backends' rows of the capability matrix. A solver is imported only when its backend is opened."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from ankyra.backend import CLASSICAL, Backend, Capability, Problem, Session
from ankyra.backend import Feature as F


def _from(module: str) -> Callable[[Problem], Session]:
    def open_session(problem: Problem) -> Session:
        session: Session = import_module(f"{__name__}.{module}").open_session(problem)
        return session

    return open_session


_HORN = frozenset([F.PREDICATES, F.OPEN_SORTS, F.DISJOINTNESS])
_RULES = frozenset([F.PREDICATES, F.OPEN_SORTS, F.EQUALITY, F.ARITHMETIC, F.NUMERIC_VARIABLES])
_EQUATIONS = frozenset([F.ARITHMETIC, F.REALS, F.NON_HORN])
_GROUNDABLE = _HORN | {F.NON_HORN, F.EQUALITY, F.FINITE, F.ARITHMETIC, F.ALL_MODELS}

CLINGO = Backend(
    "clingo",
    (
        Capability("L0 L1", _HORN, rank=10),
        Capability("L0 D", _RULES | {F.DEFAULTS}, ("rules", "defeasible"), rank=10),
        Capability("L1", _RULES | {F.ABSENCE}, ("closed",), rank=10),
    ),
    _from("clingo_session"),
)
SYMPY = Backend("sympy", (Capability("L4", _EQUATIONS, rank=20),), _from("sympy_session"))
PYSAT = Backend("pysat", (Capability("L0-L3", _GROUNDABLE, rank=30),), _from("pysat_session"))
Z3 = Backend("z3", (Capability("L0-L4", CLASSICAL, rank=40),), _from("z3_session"))
