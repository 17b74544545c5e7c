"""Users' text, made harmless to a terminal."""

from __future__ import annotations

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """On one line, with control characters spelled out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], " ".join(text.split()))
