"""A sentence as words, each with the parts of speech that its form allows."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from ankyra.readers.english import lexicon, morphology
from ankyra.readers.english.words import (
    ADVERBS,
    FUNCTION_WORDS,
    HEDGING_PHRASES,
    MANY,
    ONE,
    OUTSIDE,
    PHRASES,
    REWORDINGS,
    Refusal,
    listed,
)

MAX_WORDS = 60

_TYPOGRAPHY = str.maketrans("’‘ʼ“”‐‑", "'''\"\"--", "\ufeff\u200b\u2060\u00ad")
_CONTRACTIONS = [
    (re.compile(pattern, re.IGNORECASE), expansion)
    for pattern, expansion in [
        (r"\b(can)'t\b", r"\1 not"),
        (r"\b(w)on't\b", r"\1ill not"),
        (r"n't\b", " not"),
        (r"'re\b", " are"),
        (r"\bI'm\b", "I am"),
        (r"'ll\b", " will"),
        (r"'ve\b", " have"),
        (r"\b(it|he|she|that|there|who|what)'s\b", r"\1 is"),
        (r"'s(?= (?:an?|not|the) )", " is"),
        (r"'s\b", " 's"),
    ]
]
_LIST_MARK = re.compile(r"(?:[-*•]|\d+[.)]) ")
_TITLE = re.compile(r"\b(Mrs?|Ms|Dr|Prof|St|Mt)\.")
_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|\w+(?:[-']\w+)*|'s\b|\S")
_FIXED = PHRASES | REWORDINGS | dict.fromkeys(HEDGING_PHRASES, "")
_PHRASE = re.compile(rf"\b(?:{'|'.join(_FIXED)})(?![\w-])", re.IGNORECASE)
# A cheap test before the pattern: the longest word of each phrase.
_PHRASE_WORDS = frozenset(max(phrase.split(), key=len) for phrase in _FIXED)
_WORD = re.compile(r"[^\W\d_][\w'-]*")
_WORDS_ONLY = str.maketrans('-.,;:?!"', "_       ")
_ADVERB_ENDINGS = ("ally", "ully", "ably", "ibly", "edly", "ngly", "sly", "tly", "tely", "vely")  # unlike "Italy"
_PREDICATIVE = re.compile(r" (?:is|are|not) ([a-z-]+)(?=[.,?]| (?:and|or|then) )")
_NUMERAL = re.compile(r"0|[1-9][0-9]*")
_BY_PLACE = listed("A even Even multiple Multiple than")
_NAME = re.compile(r"\b([A-Z]\w*s|May) (?:is|was|has|does)\b")


def clean(text: str) -> str:
    """The text without typographic variants, contractions or runs of white space."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY))
    text = " ".join(text.split()).replace("cannot", "can not")
    if "'" in text:
        for pattern, expansion in _CONTRACTIONS:
            text = pattern.sub(expansion, text)
    return text


@dataclass(slots=True)
class Word:
    """`key` is a function word, or empty for a content word. A form that the word cannot be is empty or None."""

    key: str
    text: str = ""
    lower: str = ""
    capital: bool = False
    noun: str = ""
    numbers: frozenset[str] = frozenset()
    base: str = ""  # as a verb with no ending
    third: str | None = None  # the base of a verb in -s
    past: str | None = None
    participle: str | None = None
    progressive: str | None = None
    adverb: bool = False
    adjective: bool = False  # by the lexicon, by its ending, or because the text says that something is so


END = Word(".")


class Dictionary:
    """The words of one text. The text's own spellings settle what an ending leaves open."""

    def __init__(self, text: str, earlier: Dictionary | None = None) -> None:
        text = clean(text)
        spelled = dict.fromkeys(text.lower().translate(_WORDS_ONLY).split())
        self.known: frozenset[str] = frozenset(spelled).union(earlier.known if earlier else ())
        self.names: frozenset[str] = frozenset(_NAME.findall(text)).union(earlier.names if earlier else ())
        self._predicative: frozenset[str] = frozenset(_PREDICATIVE.findall(text)).union(
            earlier._predicative if earlier else ()
        )
        self._words: dict[str, Word] = dict(earlier._words) if earlier else {}
        self._by_place: set[str] = set(earlier._by_place if earlier else _BY_PLACE)  # what `_check_place` must see
        self._spellings: dict[str, str] = dict(earlier._spellings) if earlier else {}
        for word in spelled:
            if word not in FUNCTION_WORDS and word not in lexicon.GIVEN_NAMES and not morphology.without_s(word):
                self._spelling(word)

    def words(self, sentence: str) -> list[Word]:
        """The words of a sentence that is already `clean`, followed by END."""
        tokens = _tokens(sentence)
        words = [self._words.get(token) or self._look_up(token) for token in tokens]
        words.append(END)
        if not self._by_place.isdisjoint(tokens):
            for place, token in enumerate(tokens):
                if token == "A" and (place or words[1].key in ("is", "was", "has", "does", "and", "or")):
                    words[place] = self._content(token, "a")
                else:
                    _check_place(words, place)
        return words

    def _spelling(self, base: str) -> str:
        return self._spellings.setdefault(morphology.stem(base), base)

    def _look_up(self, token: str) -> Word:
        lower = token.lower()
        if token in self.names and lower in lexicon.GIVEN_NAMES:
            word = self._content(token, lower)
        elif lower in FUNCTION_WORDS:
            word = Word(lower, token, lower)
        elif lower in OUTSIDE and token != "As":
            raise Refusal(f"“{lower}” {OUTSIDE[lower]}")
        elif _NUMERAL.fullmatch(token):
            word = Word("numeral", token, token)
            self._by_place.add(token)
        elif token[0].isnumeric() or (not token.isascii() and any(map(_is_number_sign, token))):
            raise Refusal("it has a number")
        elif not _WORD.fullmatch(token):
            raise Refusal(f"it has the mark “{token}”")
        elif lower.startswith("non-"):
            raise Refusal(f"“{lower}” hides a negation; “not” says it plainly")
        else:
            word = self._content(token, lower.replace("-", "_").replace("'", "_"))
        self._words[token] = word
        return word

    def _content(self, token: str, lower: str) -> Word:
        word = Word("", token, lower, capital=not token.islower(), adverb=lower in ADVERBS)
        if _is_adverb(word):
            if word.adverb:
                return word
            if not (word.capital or lower in self._predicative) or lower.endswith(_ADVERB_ENDINGS):
                raise Refusal(f"“{lower}” may weaken what is said")
        singular, word.numbers = morphology.as_noun(lower)
        self._check_homonym(word, singular)
        word.noun = self._spelling(singular) if word.numbers == MANY or lower not in lexicon.GIVEN_NAMES else lower
        if third := morphology.without_s(lower):
            word.third = self._spelling(third)
        elif word.numbers != MANY:
            word.base = word.noun
        word.past = morphology.from_past(lower, self.known)
        word.participle = morphology.from_participle(lower, self.known)
        word.progressive = morphology.from_progressive(lower, self.known)
        word.adjective = lexicon.is_adjective(lower) or (
            word.numbers == ONE and (lower.endswith("ed") or token.lower() in self._predicative)
        )
        if token in self.names or (word.capital and lower in lexicon.GIVEN_NAMES):
            word.numbers = ONE
        return word

    def _check_homonym(self, word: Word, singular: str) -> None:
        many = lexicon.TWO_PLURALS.get(singular)
        if many in self.known and singular in self.known:
            raise Refusal(f"“{many}” may or may not be the plural of “{singular}”")
        if singular in lexicon.TWO_CASES:
            for other in self._words.values():
                if other.noun == singular and other.capital != word.capital:
                    raise Refusal(f"“{word.text}” and “{other.text}” may or may not be one word")


def _tokens(sentence: str) -> list[str]:
    text = sentence.rstrip(".!? ")
    if not text[:1].isalpha() and (mark := _LIST_MARK.match(text)):
        text = text[mark.end() :]
    if "." in text:
        text = _TITLE.sub(r"\1", text)
    if not _PHRASE_WORDS.isdisjoint(text.lower().replace(",", " ").split()):
        text = _PHRASE.sub(_reworded, text)
    tokens = text.split() if text.replace(" ", "").isalpha() else _TOKEN.findall(text)
    if len(tokens) > MAX_WORDS:
        raise Refusal(f"it is longer than {MAX_WORDS} words")
    return [token for token in tokens if token != "also"] if "also" in tokens else tokens


def _check_place(words: list[Word], place: int) -> None:
    """Some words are in the subset only beside certain others."""
    word, after = words[place], words[place + 1]
    if word.lower == "even" and not _is_parity(after):
        raise Refusal("“even” makes an exception")
    if word.key == "numeral" and not _is_name(words, place):
        raise Refusal("it has a number")
    compares = word.key == "than" and not words[place - 1].lower.endswith(("er", "worse"))
    if compares or (word.lower == "multiple" and after.key != "of"):
        raise Refusal(f"“{word.lower}” counts or compares")


def _reworded(phrase: re.Match[str]) -> str:
    words = phrase[0].casefold()
    if not _FIXED.get(words):
        raise Refusal(f"“{words}” admits exceptions or doubt")
    return _FIXED[words]


def _is_name(words: list[Word], place: int) -> bool:
    """Whether a numeral names a number, as in "31 is prime" and "a multiple of 3", and counts or measures nothing."""
    before, after = words[place - 1], words[place + 1]
    if before.key in ("of", "by"):
        return after.key in (".", ",", "and", "or", "then", "is")
    if place == 1 and before.key in ("is", "does"):
        return after.numbers != MANY
    if after.key == "are":  # "2 and 3 are prime", and not "if 3 are late"
        return before.key == "and" and words[place - 2].key == "numeral"
    starts_clause = before.key in (".", ",", "if", "then", "and", "or")
    return starts_clause and (after.key in ("is", "does", "and", "or") or after.third == "divide")


def _is_number_sign(character: str) -> bool:
    """As "½" and "²" are."""
    return character.isnumeric() and not character.isdecimal() and not character.isalpha()


def _is_parity(after_even: Word) -> bool:
    return after_even.noun in ("number", "integer") or after_even.key in (".", ",", "and", "or", "nor", "then")


def _is_adverb(word: Word) -> bool:
    """Whether the word can only be an adverb."""
    lower = word.lower
    return lower.endswith("ly") and not any(
        lower in words for words in (lexicon.ADJECTIVES, lexicon.NOT_ADVERBS, lexicon.VERBS, lexicon.GIVEN_NAMES)
    )
