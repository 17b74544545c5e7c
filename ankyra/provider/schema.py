"""The form of a reply: the schema that is sent, and the check of what comes back."""

from __future__ import annotations

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ankyra.errors import UnusableReply
from ankyra.provider.exchange import Completion

_FENCED = re.compile(r"^```(?:json)?[ \t]*\r?\n(.*?)\s*```[ \t\r]*$", re.DOTALL | re.IGNORECASE | re.MULTILINE)
_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)


class Closed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


Form = TypeVar("Form", bound=Closed)


def response_format(form: type[Closed]) -> dict[str, Any]:
    """With no references, defaults or optional fields: some provider refuses or garbles each of these."""
    schema = form.model_json_schema()
    definitions = schema.pop("$defs", {})

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(inline, node))
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return inline(definitions[node["$ref"].rpartition("/")[2]])
        plain = {key: inline(value) for key, value in node.items() if key not in ("title", "default", "properties")}
        if fields := node.get("properties"):
            plain |= {"properties": {name: inline(field) for name, field in fields.items()}, "required": list(fields)}
        return plain

    return {"type": "json_schema", "json_schema": {"name": form.__name__, "strict": True, "schema": inline(schema)}}


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):  # a parser would keep one value and silently lose the other
        raise UnusableReply("malformed", "the model's reply has the same key twice in one object")
    return dict(pairs)


def parse_reply(completion: Completion, form: type[Form]) -> Form:
    if completion.finish_reason == "length":
        raise UnusableReply("truncated", "the model's reply was truncated at its limit on length")
    if completion.finish_reason == "content_filter":
        raise UnusableReply("filtered", "the provider's content filter stopped the model's reply")
    text = _THOUGHTS.sub("", completion.content).strip()
    if len(fenced := _FENCED.findall(text)) == 1:
        text = fenced[0].strip()
    if not text:
        raise UnusableReply("empty", "the model's reply is empty")
    if not text.startswith(("{", "```")):
        raise UnusableReply("prose", f"the model replied in prose, not JSON: {text[:80]!r}")
    try:
        json.loads(text, object_pairs_hook=_once_each)
    except (ValueError, RecursionError) as error:
        if not text.endswith(("}", "```")):
            raise UnusableReply("truncated", "the model's reply is truncated: its JSON does not end") from None
        raise UnusableReply("malformed", f"the model's reply is not valid JSON: {error}") from None
    try:
        return form.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise UnusableReply(
            "malformed", f"the model's reply does not fit the schema: {where}: {first['msg']}"
        ) from None
