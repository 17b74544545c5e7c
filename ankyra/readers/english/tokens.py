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
_TOKEN = re.compile(r"\w+(?:[-']\w+)*|'s\b|\S")
_FIXED = PHRASES | REWORDINGS | dict.fromkeys(HEDGING_PHRASES, "")
_PHRASE = re.compile(rf"\b(?:{'|'.join(_FIXED)})(?![\w-])", re.IGNORECASE)
_PHRASE_WORDS = frozenset(max(phrase.split(), key=len) for phrase in _FIXED)  # a cheap test before the pattern
_WORD = re.compile(r"[^\W\d_][\w'-]*")
_WORDS_ONLY = str.maketrans('-.,;:?!"', "_       ")
_ADVERB_ENDINGS = ("ally", "ully", "ably", "ibly", "edly", "ngly", "sly", "tly", "tely", "vely")  # unlike "Italy"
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


END = Word(".")


class Dictionary:
    """The words of one text. The text's own spellings settle what an ending leaves open."""

    def __init__(self, text: str, earlier: Dictionary | None = None) -> None:
        text = clean(text)
        spelled = dict.fromkeys(text.lower().translate(_WORDS_ONLY).split())
        self.known: frozenset[str] = frozenset(spelled).union(earlier.known if earlier else ())
        self.names: frozenset[str] = frozenset(_NAME.findall(text)).union(earlier.names if earlier else ())
        self._words: dict[str, Word] = dict(earlier._words) if earlier else {}
        self._spellings: dict[str, str] = dict(earlier._spellings) if earlier else {}
        for word in spelled:
            if word not in FUNCTION_WORDS and word not in lexicon.GIVEN_NAMES and not morphology.without_s(word):
                self._spelling(word)

    def words(self, sentence: str) -> list[Word]:
        """The sentence's words, followed by END."""
        text = clean(sentence).rstrip(".!? ")
        if mark := _LIST_MARK.match(text):
            text = text[mark.end() :]
        if "." in text:
            text = _TITLE.sub(r"\1", text)
        if not _PHRASE_WORDS.isdisjoint(text.lower().replace(",", " ").split()):
            text = _PHRASE.sub(_reworded, text)
        tokens = [token for token in _TOKEN.findall(text) if token != "also"]
        if len(tokens) > MAX_WORDS:
            raise Refusal(f"it is longer than {MAX_WORDS} words")
        words = [self._words.get(token) or self._look_up(token) for token in tokens]
        words.append(END)
        for place, token in enumerate(tokens):
            if token == "A" and (place or words[1].key in ("is", "was", "has", "does", "and", "or")):
                words[place] = self._content(token, "a")
            elif token in ("even", "Even") and not _is_parity(words[place + 1]):
                raise Refusal("“even” makes an exception")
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
        elif token[0].isnumeric() or any(c.isnumeric() and not c.isdecimal() and not c.isalpha() for c in token):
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
            if not word.capital or lower.endswith(_ADVERB_ENDINGS):
                raise Refusal(f"“{lower}” may weaken what is said")
        singular, word.numbers = morphology.as_noun(lower)
        word.noun = self._spelling(singular) if word.numbers == MANY or lower not in lexicon.GIVEN_NAMES else lower
        if third := morphology.without_s(lower):
            word.third = self._spelling(third)
        elif word.numbers != MANY:
            word.base = word.noun
        word.past = morphology.from_past(lower, self.known)
        word.participle = morphology.from_participle(lower, self.known)
        word.progressive = morphology.from_progressive(lower, self.known)
        if token in self.names or (word.capital and lower in lexicon.GIVEN_NAMES):
            word.numbers = ONE
        return word


def _reworded(phrase: re.Match[str]) -> str:
    words = phrase[0].casefold()
    if not _FIXED.get(words):
        raise Refusal(f"“{words}” admits exceptions or doubt")
    return _FIXED[words]


def _is_parity(after_even: Word) -> bool:
    return after_even.noun in ("number", "integer") or after_even.key in (".", ",", "and", "or", "nor", "then")


def _is_adverb(word: Word) -> bool:
    """Whether the word can only be an adverb."""
    lower = word.lower
    return lower.endswith("ly") and not any(
        lower in words for words in (lexicon.ADJECTIVES, lexicon.NOT_ADVERBS, lexicon.VERBS, lexicon.GIVEN_NAMES)
    )
