"""Check 4: a formula does not fit another sentence clearly better than the one that it quotes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from math import log

from ankyra.contract.faults import Fault, shown
from ankyra.contract.heuristics.claims import Claim, numbers_in
from ankyra.contract.heuristics.numerals import numbers_written
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.words import Word, Wording
from ankyra.contract.source import Source
from ankyra.language.formulas import Number

RATIO = 1.3
MARGIN = 0.5


class Fit:
    def __init__(self, source: Source, wording: Wording) -> None:
        self.source, self.wording = source, wording
        self.sentences_with: dict[str | Number, set[int]] = defaultdict(set)
        for index in source.description:
            sentence = source.sentences[index]
            if not sentence.heading:
                stems = [word.stem for word in wording.between(sentence.start, sentence.end) if word.content]
                for key in (*stems, *numbers_written(sentence.text)):
                    self.sentences_with[key].add(index)
        self._spread: dict[str, dict[int, float]] = {}

    def fault(self, claim: Claim, passage: Passage, quoted: Collection[int]) -> Fault | None:
        words, numbers = passage.words, numbers_written(passage.text)
        features: list[tuple[Mapping[int, float], float]] = []
        for part in claim.parts:
            like = self.wording.likeness(part)
            here = max((like[word.stem] for word in self.wording.find(part, words)), default=0.0)
            features.append((self._sentences_for(part), here))
        for number in numbers_in(claim.written, *claim.bodies):
            if number > 1 or number in numbers:
                features.append((dict.fromkeys(self.sentences_with.get(number, ()), 1.0), float(number in numbers)))
        weights = [log(1 + len(self.source.description) / max(len(spread), 1)) for spread, _ in features]
        own = sum(weight * here for weight, (_, here) in zip(weights, features, strict=True))
        rivals = {index for spread, here in features if here < 1 for index in spread if index not in quoted}
        scores = {
            index: sum(weight * spread.get(index, 0) for weight, (spread, _) in zip(weights, features, strict=True))
            for index in sorted(rivals)
        }
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or (own and scores[best] <= RATIO * own + MARGIN):
            return None
        rival = shown(self.source.sentences[best].text)
        return Fault("misplaced_quote", f"the formula fits {rival} better than its quote's sentence, {passage}")

    def _sentences_for(self, part: Word) -> dict[int, float]:
        if part.plain not in self._spread:
            like = sorted(self.wording.likeness(part).items(), key=lambda entry: entry[1])
            self._spread[part.plain] = {i: worth for stem, worth in like for i in self.sentences_with.get(stem, ())}
        return self._spread[part.plain]
