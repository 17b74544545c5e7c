"""Numbers as people write them in English, Russian and Chinese."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ankyra.language.formulas import Number


class _Numeral(NamedTuple):
    value: Number
    ordinal: bool = False


def _counted(text: str, first: int = 1, step: int = 1) -> dict[str, int]:
    return {word: first + step * at for at, word in enumerate(text.split())}


_CARDINALS = {
    **_counted("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen", 0),
    **_counted("fifteen sixteen seventeen eighteen nineteen", 15),
    **_counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    **{"hundred": 100, "dozen": 12, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12},
}
_ORDINALS = {
    **{re.sub("y$", "ie", word) + "th": value for word, value in _CARDINALS.items()},
    **{"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12},
    **{"half": 2, "halves": 2, "quarter": 4},
}
_SUFFIXES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_RUSSIAN_UNITS = "од[ин]н две|два три четыр пят шест сем восем девят".split()
_RUSSIAN_CARDINALS = {
    "н[оу]л[ьяюе]": 0,
    "один|одн(?:а|о|у|и|ого|ой|ому|им|ом)": 1,
    "дв(?:а|е|ух|ум|умя|ое|оих)": 2,
    "тр(?:и|ех|ем|емя|ое|оих)": 3,
    "четыр(?:е|ех|ем|ьмя)|четвер(?:о|ых)": 4,
    **{f"{stem}(?:ь|и|ью|еро|ерых)": n for stem, n in _counted("пят шест сем вос[еь]м девят десят", 5).items()},
    **{f"(?:{stem})надцат(?:ь|и|ью)": n for n, stem in enumerate(["один", *_RUSSIAN_UNITS[1:]], 11)},
    **{"двадцат(?:ь|и|ью)": 20, "тридцат(?:ь|и|ью)": 30, "сорока?": 40, "девяност[оа]": 90, "ст[оа]|сотн[яию]": 100},
    **{f"{stem}[ьи]ю?десят(?:и|ью)?": n for stem, n in _counted("пят шест сем вос[еь]м", 50, 10).items()},
    **{
        f"{stem}\\w{{0,3}}(?:сти|ста|сот|стам|стах|стами)": n
        for stem, n in _counted("дв тр четыр пят шест сем вос[еь]м девят", 200, 100).items()
    },
    **{"полтор[аы]|полутора": Fraction(3, 2), "дюжин\\w*": 12, "тыс(?:яч\\w*)?": 10**3},
    **{"млн|миллион\\w*": 10**6, "млрд|миллиард\\w*": 10**9, "трлн|триллион\\w*": 10**12},
}
_RUSSIAN_ORDINALS = {
    "половин\\w+": 2,
    "трет[ьи]\\w*": 3,
    "четверт[ьи]": 4,
    **{
        f"{stem}(?:[ыо][йем]|ая|ую|ого|ому|ых|ыми)": n
        for stem, n in {
            **_counted("перв втор трет четверт пят шест седьм восьм девят десят одиннадцат двенадцат"),
            **{f"(?:{stem})надцат": n for n, stem in enumerate(_RUSSIAN_UNITS[2:], 13)},
            **{"двадцат": 20, "тридцат": 30, "сот": 100},
        }.items()
    },
}
_RUSSIAN = [
    (re.compile(pattern), _Numeral(value, ordinal))
    for table, ordinal in ((_RUSSIAN_CARDINALS, False), (_RUSSIAN_ORDINALS, True))
    for pattern, value in table.items()
]

WEEKDAYS = "mon tue wed thu fri sat sun", "пон вто сре чет пят суб вос"
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec", "янв фев мар апр май июн июл авг сен окт ноя дек"
_IMPLIED: list[tuple[re.Pattern[str], Number]] = [
    (re.compile(rf"\b(?:{pattern})\b"), value)
    for pattern, value in {
        r"twice|doubl\w+|both|pairs?|couples?|twins?|halv\w+|squared?|even|odd|average|twofold|round.trip|дважды|вдвое"
        r"|удво\w+|об[ае]|обоих|пар[аыуе]|пополам|пол(?:часа|года|дня)|(?:не)?четн\w+|двух\w+|двойн\w+": 2,
        r"thrice|tripl\w+|trio|cubed?|threefold|трижды|втрое|утро[ие]\w+|трех\w+|тройн\w+": 3,
        r"quadrupl\w+|fourfold|четырежды|вчетверо|четырех\w+": 4,
        r"halv\w+|пополам|пол(?:часа|года|дня)": Fraction(1, 2),
        r"decades?|tenfold|десят(?:ок|ка|ков)": 10,
        r"noon|midday|midnight|полдень|полночь": 12,
        **_counted(r"mondays?|понедельник\w* tuesdays?|вторник\w* wednesdays?|сред[аыуе] thursdays?|четверг\w*"),
        **_counted(r"fridays?|пятниц\w+ saturdays?|суббот\w+ sundays?|воскресень\w+", 5),
        **_counted(r"january|январ\w+ february|феврал\w+ march|март\w? april|апрел\w+ (?<=in\s)may|ма[йяе] june|июн\w"),
        **_counted(r"july|июл\w august|август\w? september|сентябр\w+ october|октябр\w+ november|ноябр\w+", 7),
        r"december|декабр\w+": 12,
    }.items()
]

_GROUPED = r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?"
_TOKEN = re.compile(
    rf"(?P<digits>{_GROUPED}|\d+,\d+(?![,\d])|\d+(?:\.\d+)?(?:e[+-]?\d\d?\b)?|(?<!\w)\.\d+)|[^\W\d_]+|[^\s-]"
)
_PER_CENT = re.compile(r"\s*(?:%|per\s?cent|pct|процент|cents?\b|¢|pence|коп)")
_SLASH = re.compile(r"(?:(\d+)(?:\s+and)?[ -])?(\d+)\s?[/⁄]\s?(\d+)")
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d))?\s?(p\.?m\b)?")
_HAN_DIGITS = {**dict(zip("零一二三四五六七八九", range(10), strict=True)), "〇": 0, "两": 2, "俩": 2, "双": 2}
_HAN_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_HAN_NUMBER = (
    r"(?:\d+(?:\.\d+)?(?=[十百千万亿])|[零〇一二三四五六七八九两俩双十百千万亿])+(?:点[零一二三四五六七八九]+[万亿]?)?"
)
_HAN = re.compile(rf"(?:({_HAN_NUMBER}|\d+)分之)?({_HAN_NUMBER}|\d+(?:\.\d+)?)([折成]|个?.?半)?")
_MAX_DIGITS = 400


@lru_cache(maxsize=1 << 14)
def numbers_written(text: str) -> frozenset[Number]:
    """Every number that a text may be said to have, without its sign. "Two thirds" has 2, 3 and 2/3."""
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = unicodedata.normalize("NFKC", spaced.replace("，", "、")).casefold().replace("ё", "е")
    text = re.sub(rf"\d{{{_MAX_DIGITS},}}", " ", text)
    found = {*_spelled(text), *(value for pattern, value in _IMPLIED if pattern.search(text))}
    for whole, above, below in _SLASH.findall(text):
        if int(below):
            found |= {Fraction(int(above), int(below)), int(whole or 0) + Fraction(int(above), int(below))}
    for hour, minutes, afternoon in _CLOCK.findall(text):
        for hours in {int(hour), int(hour) + 12 * bool(afternoon)} if minutes or afternoon else ():
            found |= {hours, hours + Fraction(int(minutes or 0), 60)}
    if not text.isascii():
        found.update(_chinese(text))
    return frozenset(found)


@lru_cache(maxsize=1 << 14)
def _numeral(word: str) -> _Numeral | None:
    if not word.isascii():
        return next((numeral for pattern, numeral in _RUSSIAN if pattern.fullmatch(word)), None)
    for form in (word, word.removesuffix("s")):
        if form in _CARDINALS:
            return _Numeral(_CARDINALS[form])
        if form in _ORDINALS and word != "seconds":
            return _Numeral(_ORDINALS[form], ordinal=True)
    return None


def _readings(digits: str, russian: bool) -> list[Number]:
    """The likeliest reading first. A comma is decimal in Russian; in English it groups digits or parts a list."""
    if "," in digits and russian:
        return (
            [Fraction(re.sub(r"[ '’]", "", digits).replace(",", "."))]
            if digits.count(",") == 1 and "." not in digits
            else [Fraction(digits.replace(",", ""))]
        )
    if re.fullmatch(_GROUPED, digits):
        whole = Fraction(re.sub(r"[ '’,]", "", digits))
        return [whole] if russian or " " not in digits else [whole, *map(Fraction, re.split("[ ,]", digits))]
    return [Fraction(piece) for piece in digits.split(",")]


def _spelled(text: str) -> Iterator[Number]:
    """Reads each run of digits and number words from left to right, as `total + group`."""
    russian = bool(re.search("[а-я]", text))
    total: Number = 0
    group: Number = 0
    room: Number = 0  # what may still be added is below this; 0 outside a number
    end, before_and = 0, None
    for token in [*_TOKEN.finditer(text), None]:
        word = token[0] if token else ""
        numeral = _numeral(word) if token and not token["digits"] else None
        if token and room and token.start() == end and word in _SUFFIXES:
            yield group
            numeral = _Numeral(_SUFFIXES[word])
        scale = (
            numeral
            and not numeral.ordinal
            and (numeral.value in (100, 1000) or numeral.value >= 10**6 or word.startswith(("dozen", "дюжин")))
        )
        if word in ("and", "a", "с") and room:
            before_and = total + group
            continue
        if token and numeral and scale and word not in ("сто", "ста") and before_and is None:
            if numeral.value != 100:
                yield from (group or 1, numeral.value)
            group = (group or 1) * numeral.value
            total, group = (total + group, 0) if numeral.value > 100 else (total, group)
            room, end = numeral.value, token.end()
            continue
        if token and numeral and not numeral.ordinal and numeral.value < room and (before_and is None or room >= 100):
            group += numeral.value
            room, end, before_and = _room(numeral.value), token.end(), None
            continue
        if numeral and numeral.ordinal:
            part = Fraction(1, numeral.value or 1)
            yield from (numeral.value, part, (total + group) * part if before_and is None else before_and + part)
            yield total + group + numeral.value if numeral.value < room else numeral.value
        if room:
            yield total + group
            if _PER_CENT.match(text, end):
                yield from (Fraction(total + group, 100), 100)
        total, group, room, before_and = 0, 0, 0, None
        if token and token["digits"]:
            group, *others = _readings(word, russian)
            yield from others
            room, end = Fraction(1, 10**9), token.end()
        elif token and numeral and not numeral.ordinal:
            group, room, end = numeral.value, _room(numeral.value), token.end()


def _room(value: Number) -> Number:
    """After "twenty" units may follow, and after "двести" tens too."""
    return 100 if value >= 100 else 10 if value >= 20 else Fraction(1, 10**9)


def _chinese(text: str) -> Iterator[Number]:
    if "半" in text:
        yield from (2, Fraction(1, 2))
    if re.search("[翻加]倍|翻一番|[奇偶]数", text):
        yield 2
    for below, above, suffix in _HAN.findall(text):
        if not (below or suffix) and above.isascii():
            continue
        value = _han_value(above)
        yield value
        if below and (denominator := _han_value(below)):
            yield from (denominator, Fraction(value, denominator))
        if suffix in ("折", "成"):
            yield Fraction(value, 10 if value < 10 else 100)
        elif suffix:
            yield value + Fraction(1, 2)


def _han_value(numeral: str) -> Number:
    whole, _, decimals = numeral.partition("点")
    if decimals:
        digits = "".join(str(_HAN_DIGITS[digit]) for digit in decimals if digit in _HAN_DIGITS)
        return (_han_value(whole) + Fraction(f"0.{digits}")) * _HAN_SCALES.get(decimals[-1], 1)
    total: Number = 0
    group: Number = 0
    digit: Number = 0
    unit: Number = 1  # of a last digit: 三千五 is 3500, and 三千零五 is 3005
    for piece in re.findall(r"[\d.]+|.", whole):
        if piece not in _HAN_SCALES:
            digit = digit * 10 + (_HAN_DIGITS[piece] if piece in _HAN_DIGITS else Fraction(piece))
            unit = unit if digit else 1
            continue
        scale = _HAN_SCALES[piece]
        if scale >= 10**4:
            total, group = total + ((group + digit) or 1) * scale, 0
        else:
            group += (digit or 1) * scale
        digit, unit = 0, scale // 10
    return total + group + digit * unit
