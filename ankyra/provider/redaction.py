"""Keeping keys out of messages and files. A server may echo the key that it was sent."""

from __future__ import annotations

import os
import re
from urllib.parse import parse_qsl, unquote, urlsplit

HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"(?:KEY|KEY_ID|TOKEN|SECRET|PASSWORD|CREDENTIALS)$|API_?KEY|_TOKEN_", re.IGNORECASE)
_KEY_SHAPED = re.compile(r"\bsk-[\w*.-]{6,}|(?<=Bearer )[^\s\"']+|(?<=[?&]key=)[^\s&\"']+|(?<=://)[^\s/@]+(?=@)")
_SHORTEST = 6  # anything shorter is a placeholder, and would match ordinary words


def _secrets(api_base: str | None) -> list[str]:
    address = urlsplit(api_base or "")
    found = [value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)]
    found += [unquote(address.password or ""), *(value for _, value in parse_qsl(address.query))]
    return sorted((secret for secret in found if len(secret) >= _SHORTEST), key=len, reverse=True)


def _spellings(character: str) -> str:
    """A pattern for a character, as it stands or as a JSON string may escape it."""
    units = character.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    escaped = "".join(rf"\\u(?i:{unit})" for unit in units)
    return (
        rf"(?:{escaped}|\\?{re.escape(character)})" if character in '/"\\' else f"(?:{escaped}|{re.escape(character)})"
    )


def without_secrets(text: str, api_base: str | None, sent: str = "") -> str:
    """What is in the prompt, `sent`, is left: a local server's key is often a plain word."""
    for secret in _secrets(api_base):
        if secret not in sent:
            text = re.sub("".join(map(_spellings, secret)), HIDDEN, text)
    return text


def safe_message(text: str, api_base: str | None) -> str:
    return " ".join(_KEY_SHAPED.sub(HIDDEN, without_secrets(text, api_base)).split())[:400]
