"""The messages that a model gets. Their words are in the files under each package's prompts/."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Template

from ankyra.provider.exchange import Message


@cache
def _file(package: str, name: str) -> str:
    return (files(package) / "prompts" / f"{name}.md").read_text(encoding="utf-8").strip()


@dataclass(frozen=True, slots=True)
class Prompts:
    package: str

    def fill(self, name: str, /, **parts: str) -> str:
        """A paragraph of the file whose only part is empty is left out."""
        paragraphs = map(Template, _file(self.package, name).split("\n\n"))
        return "\n\n".join(
            paragraph.substitute(parts)
            for paragraph in paragraphs
            if not (names := paragraph.get_identifiers()) or any(parts[name] for name in names)
        )

    def opening(self, task: str, /, **parts: str) -> tuple[Message, ...]:
        """The system message is the same in every request, so that a provider can cache it.

        It may take in the reader's files by name, as `$language`.
        """
        system = Template(_file(self.package, "system"))
        included = {name: _file(READING.package, name) for name in system.get_identifiers()}
        return Message("system", system.substitute(included)), Message("user", self.fill(task, **parts))


READING = Prompts("ankyra.readers.model")


def notes_on(semantics: str | None, knowledge: str = "") -> str:
    """What a model has to know of the user's settings."""
    notes = [READING.fill("rules")] * (semantics not in (None, "classical"))
    return "\n\n".join(notes + [READING.fill("knowledge", knowledge=knowledge.strip())] * bool(knowledge))
