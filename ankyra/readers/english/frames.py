"""The ways to put a claim as a question, or to suppose something."""

from __future__ import annotations

import re

_SOURCE = (
    r"(?:based on|given|according to|from) (?:the |this )?(?:above )?"
    r"(?:information|text|passage|premises|facts|statements|above|this)(?: above)?,? "
)
_CHOICE = r"true(?:,? (?:or )?(?:false|unknown|uncertain|not)\b){0,3}"
_FRAMES = (
    rf"is (?:the following|this)(?: statement| claim| sentence| conclusion)? {_CHOICE}[?:.]",
    r"(?:is it )?true or false(?: that\b|[?:,.])",
    r"(?:is it (?:true|the case)|does it follow|can we conclude|prove|show) that\b",
    r"which(?: of (?:the following|these))?(?: statements?| claims?)? (?:is true|must be true|follows)[?:.]",
    r"(?:therefore|so|then)\b,?(?= )",
)
_FRAME = re.compile(rf"(?:(?:question|claim|conclusion|q): )?(?:{_SOURCE})?(?:{'|'.join(_FRAMES)})? ?", re.IGNORECASE)
_TAG = re.compile(rf"(?:^|[,:] )(?:is (?:this|that) )?{_CHOICE}\?$", re.IGNORECASE)
_SUPPOSITION = re.compile(r"(?:suppose|assume)(?: that)? ", re.IGNORECASE)


def unframed(sentence: str) -> str:
    """The claim within "Is it true that …?" and the like. A sentence that is only a frame leaves nothing."""
    return _TAG.sub("", _FRAME.sub("", sentence, count=1)).strip('"')


def supposed(sentence: str) -> str | None:
    match = _SUPPOSITION.match(sentence)
    return sentence[match.end() :] if match else None
