"""Check 4: a formula does not fit another sentence clearly better than the one that it quotes.

A sentence's fit is a cosine over the theory's vocabulary, in which a word weighs more the fewer sentences have it. It
rises with the formula's words and numbers, and falls with the words that stand for the theory's other symbols.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from math import log, sqrt

from ankyra.contract.faults import Fault, shown
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, distinct_parts, names_in, numbers_in
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.heuristics.words import Word, stems_of
from ankyra.language.formulas import Aggregate, Distinct, Expr, Number, walk
from ankyra.language.theory import Signature

CLEARLY = 1.3  # how many times better the other sentence has to fit
OUTWEIGHS = 3.0  # what only the other sentence has, against what only the quoted one has
FOREIGN = 0.7  # the weight of another symbol's word, beside one of the formula's own
_MOST_RIVALS = 100  # for each word, so that a long text costs linear time
_DISTINCTNESS = lexicon.ORDER, lexicon.SAME, lexicon.DIFFERENT


def _distinguishes(formula: Expr) -> bool:
    return any(isinstance(n, Distinct) or (isinstance(n, Aggregate) and n.kind == "distinct") for n in walk(formula))


@dataclass(frozen=True, slots=True)
class _Feature:
    sentences: dict[int, float]  # where it stands, and how surely
    quoted: float  # how surely it stands in the quote's sentence
    weight: float


class Fit:
    def __init__(self, prose: Prose, signature: Signature) -> None:
        self.members = signature.members
        symbols = [*(name for name, _ in signature.symbols), *signature.members]
        self.prose, self.wording, self.source = prose, prose.wording, prose.source
        self.symbolic = {stem for part in distinct_parts(symbols) for stem in self.wording.likeness(part)}
        self._sentences_with: dict[str | Number, list[int]] = defaultdict(list)
        self._symbols_in: dict[int, set[str]] = {}
        self._spread: dict[str, dict[int, float]] = {}
        for index in self.source.description:
            if not self.source.sentences[index].heading:
                stems = {word.stem for word in prose.words(index) if word.content}
                self._symbols_in[index] = stems & self.symbolic
                for key in (*stems, *numbers_written(self.source.sentences[index].text)):
                    self._sentences_with[key].append(index)

    def fault(self, claim: Claim, passage: Passage, quoted: Collection[int]) -> Fault | None:
        features = self._features(claim, passage)
        own = {stem for part in claim.parts for stem in self.wording.likeness(part)}

        def fit(shared: float, stems: set[str]) -> float:
            foreign = sum(self._weight(len(self._sentences_with.get(stem, ()))) for stem in stems - own)
            return shared and shared / sqrt(shared + FOREIGN * foreign)

        shared = sum(feature.weight * feature.quoted for feature in features)
        in_quote = {word.stem for word in self.wording.between(*passage.quote) if word.content} & self.symbolic
        best, bar = None, CLEARLY * fit(shared, in_quote)
        if shared and not all(index in self._symbols_in for index in quoted):
            return None  # a supposition may repeat what the description says in more words
        members = [name for name in names_in(claim.written) if name in self.members]
        if len(members) > 1 and not lexicon.PRONOUN.search(passage.text):
            here = stems_of(passage.words)
            if not any(self.wording.mentions(name, here) for name in members):
                bar /= CLEARLY**3  # it is about several members, and its sentence names none of them
        for index in sorted({i for feature in features for i in islice(feature.sentences, _MOST_RIVALS)}):
            leads = [feature.weight * (feature.sentences.get(index, 0) - feature.quoted) for feature in features]
            gained, lost = sum(lead for lead in leads if lead > 0), -sum(lead for lead in leads if lead < 0)
            if index in quoted or gained < OUTWEIGHS * lost:
                continue
            if (score := fit(shared + gained - lost, self._symbols_in[index])) > bar:
                best, bar = index, score
        if best is None:
            return None
        better = shown(self.source.sentences[best].text)
        return Fault("misplaced_quote", f"the formula fits {better} better than its quote's sentence, {passage}")

    def _features(self, claim: Claim, passage: Passage) -> list[_Feature]:
        features, words, written = [], passage.words, numbers_written(passage.text)
        for part in claim.parts:
            own_numbering = part.plain.isdigit() and len(part.plain) == 1  # as in `day1`
            if not own_numbering and part.plain not in lexicon.PARTICLES:
                like, sentences = self.wording.likeness(part), self._sentences_for(part)
                quoted = max((like[word.stem] for word in self.wording.find(part, words)), default=0.0)
                features.append(_Feature(sentences, quoted, self._weight(len(sentences))))
        for number in numbers_in(claim.written, *claim.bodies):
            # A number that the sentence lacks has passed check 3 as a position, which need not be written.
            having = self._sentences_with.get(number, [])
            worth = 1.0 if number in written else 0.5 if number > 1 else 0.0
            sentences = dict.fromkeys(having[:_MOST_RIVALS], 1.0)
            features.append(_Feature(sentences, float(number in written), worth * self._weight(len(having))))
        if _distinguishes(claim.expanded) and any(cue.search(passage.text) for cue in _DISTINCTNESS):
            features.append(_Feature({}, 1.0, self._weight(1)))  # `distinct` has no name for its words to match
        return features

    def _weight(self, sentences: int) -> float:
        return log(1 + len(self._symbols_in) / max(sentences, 1))

    def _sentences_for(self, part: Word) -> dict[int, float]:
        if part.plain not in self._spread:
            like = sorted(self.wording.likeness(part).items(), key=lambda entry: (entry[1], entry[0]))
            self._spread[part.plain] = {i: worth for stem, worth in like for i in self._sentences_with.get(stem, ())}
        return self._spread[part.plain]
