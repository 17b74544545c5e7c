"""cvc5's row of the capability matrix. The solver is imported only when the backend is opened."""

from ankyra.backend import CLASSICAL, Backend, Capability, Problem, Session


def _open(problem: Problem) -> Session:
    from ankyra_cvc5.session import Cvc5Session

    return Cvc5Session(problem)


CVC5 = Backend("cvc5", (Capability("L0-L4", CLASSICAL),), _open)
