"""Whether a full stop or a line break ends a sentence."""

from __future__ import annotations

import re

# These words have a capital only at the start of a sentence, or in a title.
_OPENER = re.compile(
    r"""["“«(]?(?:The|An?|If|When|Unless|All|Every\w*|Each|Some\w*|Any\w*|No|None|Nobody|Nothing|Neither|Either|Both
    |It|He|She|They|We|You|There|This|That|These|Those|His|Her|Their|Its|In|On|At|For|But|So|Then|However|Only|Exactly
    |Is|Are|Was|Were|Does|Do|Did|Can|Could|Must|Has|Have|Who|Whoever|What|Which|How|Why|Where|Suppose|Assume
    |Если|Когда|Все|Кажд\w+|Никто|Он|Она|Оно|Они|Это|В|На|Но|Кто|Что|Сколько|Верно)\b(?!\.)""",
    re.VERBOSE,
)
_NEVER_LAST = re.compile(
    r"Mrs?|Ms|Mx|Messrs|Dr|Prof|Rev|Gen|Col|Capt|Lt|Sgt|Sen|Gov|Mt|vs|v|cf|viz|approx|incl|excl|[eE]\.g|[iI]\.e"
    r"|[тТ]\.[екн]|т|ул|проф|акад|напр|тов"
)
_BEFORE_NUMBER = re.compile(
    r"nos?|fig|sec|art|para|ch|vol|pp?|ca?|rs|jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec|ст|пп?|гл"
)
_MAYBE_LAST = re.compile(
    r"[ap]\.m|etc|inc|ltd|corp|co|bros|jr|sr|al|dept|ave|rd|blvd|ph\.d|lbs?|oz|ft|hrs?|min|mins"
    r"|т\.[дп]|д|др|пр|гг?|вв?|руб|коп|тыс|млн|млрд|шт|мин|см|им|стр|рис|ст|пп?"
)
_DOTTED = re.compile(r"(?:[^\W\d_]\.)+[^\W\d_]")
_LABELLED = re.compile(
    r"Room|Group|Team|Plan|Class|Type|Grade|Vitamin|Box|Section|Option|Gate|Block|Building|Company|Lot|Zone|Level|Part"
)
_TIME_GOES_ON = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b(?! is)|[A-Z]{2}T\b|UTC")
_SUBJECT_AND_VERB = re.compile(r"\w+ (?:is|are|was|were|has|have|does|do|can|[a-z]+(?:s|ed))\b")
_NAME_GOES_ON = re.compile(r"\w\.|\w{2,}[.?!]")
_DANGLING = re.compile(
    r"(?:[,(=+—–-]|\b(?:the|an?|of|to|in|on|at|by|for|from|with|than|and|or|is|are|was|were|called|named|и|в|на))$"
)
_ITEM = re.compile(r"[-*•–#|]\s|#+\s|\(?(?:\d{1,3}(?:\.\d+)*|[A-Za-zА-Яа-я])[.)]\s|\d{1,3}、|[A-H]:\s")


def stop_ends(before: str, after: str) -> bool:
    """`before` is the end of the sentence so far, and `after` is what follows the stop and its white space."""
    words = before.split()
    word = words[-1].lstrip("(\"'“«") if words else ""
    if len(word) > 6 and "." not in word:
        return True
    if len(word) == 1 and word.isalpha() and len(words) == 1:
        return False  # a first initial, or the letter of an item
    if len(word) == 1 and word.isupper():
        return not _is_initial(words[-2], after)
    lower = word.lower()
    if _NEVER_LAST.fullmatch(word) or (after[:1].isdigit() and _BEFORE_NUMBER.fullmatch(lower)):
        return False
    if word == "St" or (word in ("г", "им") and not (len(words) > 1 and words[-2].isdigit())):  # before a name
        return bool(_OPENER.match(after))
    if _MAYBE_LAST.fullmatch(lower) or (len(words) > 1 and words[-2] == "т."):
        return after[:1].isupper() and not _TIME_GOES_ON.match(after) and word not in ("е", "к")
    if _DOTTED.fullmatch(word):  # "the U.S. Army", but "lives in the U.S. Ann is"
        clause_follows = len(words) > 3 and after[:1].isupper() and _SUBJECT_AND_VERB.match(after)
        return bool(_OPENER.match(after) or clause_follows)
    return True


def _is_initial(previous: str, after: str) -> bool:
    if _OPENER.match(after) or _LABELLED.fullmatch(previous):
        return False
    named = previous[0].isupper() and (len(previous) > 1 and previous[-1] != ",")
    surname_follows = after[:1].isupper() and after[1:2].islower()
    return bool(_NAME_GOES_ON.match(after)) or (surname_follows and (named or previous == "by"))


def break_ends(before: str, after: str, *, in_item: bool) -> bool:
    """People wrap their lines, so one line break ends a sentence only where the next line plainly starts another."""
    before, line = before.rstrip(), after.lstrip(" \t\r")
    if line[:1] in ("\n", ""):
        return True
    if _DANGLING.search(before):
        return in_item and bool(_ITEM.match(line))
    if _ITEM.match(line) or _OPENER.match(line) or line.startswith(("---", "===")):
        return True
    if before.endswith((":", "：")):
        return not line[0].islower()
    return in_item and after[0].isupper()
