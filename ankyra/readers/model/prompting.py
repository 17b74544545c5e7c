"""The messages that a model gets. Their words are in the files under prompts/."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from string import Template

from ankyra.provider.exchange import Message


@cache
def _file(name: str) -> str:
    return (files(__package__) / "prompts" / f"{name}.md").read_text(encoding="utf-8")


def prompt(name: str, **parts: str) -> str:
    """A paragraph of the file whose only part is empty is left out."""
    paragraphs = map(Template, _file(name).strip().split("\n\n"))
    return "\n\n".join(
        paragraph.substitute(parts)
        for paragraph in paragraphs
        if not (names := paragraph.get_identifiers()) or any(parts[name] for name in names)
    )


def opening(task: str, **parts: str) -> tuple[Message, ...]:
    """The system message is the same in every request, so that a provider can cache it."""
    system = f"{_file('system')}\n{_file('examples')}"
    return Message("system", system), Message("user", prompt(task, **parts))
