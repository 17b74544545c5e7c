"""A language model proposes a formalization of a text; established solvers decide."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from ankyra.errors import (
    AnkyraError,
    BudgetExceeded,
    InputError,
    ProviderError,
    RequestPending,
    SolverError,
    TheoryError,
    UnusableReply,
)

if TYPE_CHECKING:
    from ankyra.api import Theory, ask, read, solve
    from ankyra.explaining import Explanations, explain
    from ankyra.knowledge import accept
    from ankyra.provider.model import Model
    from ankyra.result import Result
    from ankyra.verification import Verification, verify

__version__ = "0.1.0"
__all__ = [
    "AnkyraError", "BudgetExceeded", "Explanations", "InputError", "Model", "ProviderError", "RequestPending", "Result",
    "SolverError", "Theory", "TheoryError", "UnusableReply", "Verification", "accept", "ask", "explain", "read",
    "solve", "verify",
]  # fmt: skip

# Loaded on first use: the worker and the proof checker need none of the others.
_HOMES = {
    "Theory": "api", "ask": "api", "read": "api", "solve": "api", "Result": "result",
    "Verification": "verification", "verify": "verification", "Model": "provider.model", "accept": "knowledge",
    "Explanations": "explaining", "explain": "explaining",
}  # fmt: skip


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'ankyra' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"ankyra.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
