"""What of a theory's name may stand in a solver's identifier."""

import re

_OTHER = re.compile(r"[^A-Za-z0-9_]")


def ascii_part(name: str) -> str:
    return _OTHER.sub("", name)
