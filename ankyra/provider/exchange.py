"""A request to a model, and what comes back."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ankyra.errors import UnusableReply
from ankyra.result import Usage


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Request:
    """Requests that differ only in `sample` get independent replies."""

    model: str
    messages: tuple[Message, ...]
    response_format: dict[str, Any]
    sample: int = 0

    def body(self) -> dict[str, Any]:
        messages = [message._asdict() for message in self.messages]
        return {"model": self.model, "messages": messages, "response_format": self.response_format}

    def digest(self, *context: object) -> str:
        return hashlib.sha256(json.dumps([self.body(), self.sample, *context], sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Completion:
    content: str
    finish_reason: str | None
    usage: Usage

    @classmethod
    def of(cls, body: Any) -> Completion:
        """From a chat completion in OpenAI's format."""
        try:
            choice, counts = (body["choices"] or [{"message": {}}])[0], body.get("usage") or {}
            usage = Usage(1, 0, int(counts.get("prompt_tokens") or 0), int(counts.get("completion_tokens") or 0), None)
            return cls(str(choice["message"].get("content") or ""), choice.get("finish_reason"), usage)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise UnusableReply("malformed", "the provider's response is not a chat completion") from None
