"""Everything that Ankyra raises. A fault is an error, never a verdict."""


class AnkyraError(Exception):
    """The base of all errors."""


class InputError(AnkyraError):
    """The text, theory or option cannot be used. The command exits with status 2."""


class TheoryError(InputError):
    """A mistake at a place in a theory."""

    def __init__(self, file: str, line: int, column: int, cause: str) -> None:
        super().__init__(file, line, column, cause)
        self.file, self.line, self.column, self.cause = file, line, column, cause

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.cause}"


class SolverError(AnkyraError):
    """A solver failed. The command exits with status 3."""


class ProviderError(AnkyraError):
    """A model could not be reached, or its reply cannot be used. The command exits with status 3."""


class UnusableReply(ProviderError):
    """`kind` is `truncated`, `empty`, `prose`, `malformed` or `filtered`. No part of such a reply is used."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(kind, message)
        self.kind, self.message = kind, message

    def __str__(self) -> str:
        return self.message


class RequestPending(ProviderError):
    """A request was written to a batch file, and its reply is not there yet."""


class BudgetExceeded(ProviderError):
    """A call was not made, because it could pass the spending cap."""


class LimitReached(AnkyraError):
    """The work would pass a limit. It never reaches a caller: the question's verdict is `insufficient`."""


class Declined(AnkyraError):
    """A backend cannot decide this soundly. The next capable one is asked; with none, it is `out_of_fragment`."""
