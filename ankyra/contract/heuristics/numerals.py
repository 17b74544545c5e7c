"""Numbers as people write them in English, Russian and Chinese."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from ankyra.language.formulas import Number


class _Numeral(NamedTuple):
    value: Number
    kind: Literal["digits", "cardinal", "scale", "ordinal"]  # an ordinal is a fraction too


def _counted(text: str, first: int = 1, step: int = 1) -> dict[str, int]:
    return {word: first + step * at for at, word in enumerate(text.split())}


_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_CARDINALS = (
    _counted("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen", 0)
    | _counted("fifteen sixteen seventeen eighteen nineteen", 15)
    | _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
)
_ORDINALS = (
    {re.sub("y$", "ie", word) + "th": value for word, value in (_CARDINALS | _SCALES).items()}
    | {"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
    | {"half": 2, "halves": 2, "quarter": 4}
)
_SUFFIXES = {"k": 10**3, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}
_TEENS = _counted("один две три четыр пят шест сем восем девят", 11)
_RUSSIAN_CARDINALS: dict[str, Number] = {
    **_counted("н[оу]л[ьяюе] один|одн(?:а|о|у|и|ого|ой|ому|им|ом) дв(?:а|е|ух|ум|умя|ое|оих)", 0),
    **_counted("тр(?:и|ех|ем|емя|ое|оих) четыр(?:е|ех|ем|ьмя)|четвер(?:о|ых)", 3),
    **{f"{stem}(?:ь|и|ью|еро|ерых)": n for stem, n in _counted("пят шест сем вос[еь]м девят десят", 5).items()},
    **{f"{stem}надцат(?:ь|и|ью)": n for stem, n in _TEENS.items()},
    **_counted("двадцат(?:ь|и|ью) тридцат(?:ь|и|ью) сорока?", 20, 10),
    **{f"{stem}[ьи]ю?десят(?:и|ью)?": n for stem, n in _counted("пят шест сем вос[еь]м", 50, 10).items()},
    **_counted("девяност[оа] ст[оа]", 90, 10),
    **{
        rf"{stem}\w{{0,3}}(?:сти|ста|сот|стам|стах|стами)": n
        for stem, n in _counted("дв тр четыр пят шест сем вос[еь]м девят", 200, 100).items()
    },
    "полтор[аы]|полутора": Fraction(3, 2),
}
_RUSSIAN_SCALES = {
    r"дюжин\w*": 12,
    r"сот(?:н[яиюе]|ен)": 100,
    r"тыс(?:яч\w*)?": 10**3,
    r"млн|миллион\w*": 10**6,
    r"млрд|миллиард\w*": 10**9,
    r"трлн|триллион\w*": 10**12,
}
_RUSSIAN_ORDINAL_STEMS = (
    _counted("перв втор трет четверт пят шест седьм восьм девят десят")
    | {f"{stem}надцат": n for stem, n in _TEENS.items()}
    | {"двадцат": 20, "тридцат": 30, "сот": 100}
)
_RUSSIAN_ORDINALS = _counted(r"половин\w+ трет[ьи]\w* четверт[ьи]", 2) | {
    f"{stem}(?:[ыо][йем]|ая|ую|ого|ому|ых|ыми)": n for stem, n in _RUSSIAN_ORDINAL_STEMS.items()
}
_RUSSIAN = {
    **{pattern: _Numeral(value, "cardinal") for pattern, value in _RUSSIAN_CARDINALS.items()},
    **{pattern: _Numeral(value, "scale") for pattern, value in _RUSSIAN_SCALES.items()},
    **{pattern: _Numeral(value, "ordinal") for pattern, value in _RUSSIAN_ORDINALS.items()},
}
_ENGLISH = {
    **{word: _Numeral(value, "cardinal") for word, value in _CARDINALS.items()},
    **{word: _Numeral(value, "scale") for word, value in _SCALES.items()},
    **{word: _Numeral(value, "ordinal") for word, value in _ORDINALS.items()},
}

_IMPLIED: dict[str, Number] = {
    r"twice|doubl\w+|both|pairs?|couples?|twins?|halv\w+|squared?|even|odd|average|twofold|round.trip": 2,
    r"дважды|вдвое|удво\w+|об[ае]|обоих|пар[аыуе]|пополам|(?:не)?четн\w+|двух\w+|двойн\w+": 2,
    r"thrice|tripl\w+|trio|cubed?|threefold|трижды|втрое|утро[ие]\w+|трех\w+|тройн\w+": 3,
    r"quadrupl\w+|fourfold|четырежды|вчетверо|четырех\w+": 4,
    r"halv\w+|пополам|пол(?:часа|года|дня)": Fraction(1, 2),
    r"decades?|tenfold|десят(?:ок|ка|ков)": 10,
    r"noon|midday|midnight|полдень|полночь": 12,
    **_counted(r"mondays?|понедельник\w* tuesdays?|вторник\w* wednesdays?|сред[аыуе] thursdays?|четверг\w*"),
    **_counted(r"fridays?|пятниц\w+ saturdays?|суббот\w+ sundays?|воскресень\w+", 5),
    **_counted(r"january|январ\w+ february|феврал\w+ march|март\w? april|апрел\w+ in\smay|ма[йяе] june|июн\w"),
    **_counted(r"july|июл\w august|август\w? september|сентябр\w+ october|октябр\w+ november|ноябр\w+", 7),
    r"december|декабр\w+": 12,
}
_IMPLYING = re.compile(rf"\b(?:{'|'.join(_IMPLIED)})\b")

_GROUPED = r"\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?"
_TOKEN = re.compile(
    rf"(?P<digits>{_GROUPED}|\d+,\d+(?![,\d])|\d+(?:\.\d+)?(?:e[+-]?\d\d?\b)?|(?<!\w)\.\d+)|[^\W\d_]+|[^\s-]"
)
_PER_CENT = re.compile(r"\s*(?:%|per\s?cent|pct|процент|cents?\b|¢|pence|коп)")
_SLASH = re.compile(r"(?<!\d)(?:(\d+)(?:\s+and)?[ -])?(\d+)\s?[/⁄]\s?(\d+)")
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
    found = set(_spelled(text))
    for word in _IMPLYING.findall(text):
        found.update(value for pattern, value in _IMPLIED.items() if re.fullmatch(pattern, word))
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
    if word.isascii():
        return _ENGLISH.get(word) or (None if word == "seconds" else _ENGLISH.get(word.removesuffix("s")))
    return next((numeral for pattern, numeral in _RUSSIAN.items() if re.fullmatch(pattern, word)), None)


def _readings(digits: str, russian: bool) -> list[Number]:
    """The likeliest first. One comma is decimal in Russian; in English commas group digits or part a list."""
    bare = re.sub(r"[ '’]", "", digits)
    if russian and bare.count(",") == 1 and "." not in bare:
        return [Fraction(bare.replace(",", "."))]
    if not re.fullmatch(_GROUPED, digits):
        return [Fraction(piece) for piece in digits.split(",")]
    apart = re.split("[ ,'’]", digits) if " " in digits and not russian else []  # "4 500 ml bottles"
    return [Fraction(piece) for piece in (bare.replace(",", ""), *apart)]


class _Run:
    """A number that is being read from left to right."""

    def __init__(self) -> None:
        self.total: Number = 0  # the thousands and more
        self.group: Number = 0
        self.room: Number = 0  # a word that continues the number is below this: 10 after "twenty"
        self.end: int | None = None  # None until it has begun
        self.joined = False  # the last word was "and"

    @property
    def value(self) -> Number:
        return self.total + self.group

    def takes(self, numeral: _Numeral) -> bool:
        if self.end is None or numeral.kind == "scale":
            return numeral.kind != "ordinal" and not self.joined
        return numeral.kind == "cardinal" and numeral.value < self.room and (self.room >= 100 or not self.joined)

    def add(self, numeral: _Numeral, end: int) -> Iterator[Number]:
        """Yields the factors that a formula may keep apart: "4 dozen" is also 4 and 12."""
        value, self.end, self.joined = numeral.value, end, False
        if numeral.kind == "scale":
            yield from (self.group or 1, value) if value != 100 else ()
            self.group, self.room = (self.group or 1) * value, value if value >= 100 else 0
            if value > 100:
                self.total, self.group = self.value, 0
        else:
            self.group += value
            self.room = 0 if numeral.kind == "digits" or value < 20 else 10 if value < 100 else 100

    def close(self, text: str, ordinal: Number | None) -> Iterator[Number]:
        """`ordinal` is the one that follows: "twenty-first", "two thirds", "two and a half"."""
        if ordinal:
            part = Fraction(1, ordinal)
            yield from (ordinal, part, self.value + ordinal if ordinal < self.room else ordinal)
            if self.end is not None and ordinal >= self.room:
                yield self.value + part if self.joined else self.value * part
        if self.end is not None:
            yield self.value
            yield from (Fraction(self.value, 100), 100) if _PER_CENT.match(text, self.end) else ()


def _spelled(text: str) -> Iterator[Number]:
    russian, run = bool(re.search("[а-я]", text)), _Run()
    for token in _TOKEN.finditer(text):
        word, numeral = token[0], None
        if token["digits"]:
            first, *others = _readings(word, russian)
            numeral = _Numeral(first, "digits")
            yield from others
        elif word in _SUFFIXES and token.start() == run.end:
            numeral = _Numeral(_SUFFIXES[word], "scale")
        elif word in ("and", "a", "с") and run.end is not None:
            run.joined = True
            continue
        else:
            numeral = _numeral(word)
        if numeral is None or not run.takes(numeral):
            yield from run.close(text, numeral.value if numeral and numeral.kind == "ordinal" else None)
            run = _Run()
        if numeral and numeral.kind != "ordinal":
            yield from run.add(numeral, token.end())
    yield from run.close(text, None)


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
