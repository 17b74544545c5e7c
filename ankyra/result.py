"""What a question gets: a verdict with its grounds. Attributes in Python are keys in JSON."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

if TYPE_CHECKING:
    from ankyra.job import Job

Verdict: TypeAlias = Literal["supported", "refuted", "unsupported", "contradiction", "insufficient", "out_of_fragment"]
Strength: TypeAlias = Literal["proven", "proven_under", "not_proven"]
Answer: TypeAlias = str | list[str] | None


@dataclass(frozen=True, slots=True)
class Gap:
    """Something that is missing, unread or unused."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Rejection:
    """A proposal that was dropped, and why."""

    label: str
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Citation:
    """A quote as the source has it: `source[start:end]`, and the whole sentence around it."""

    text: str
    start: int
    end: int
    sentence: str


@dataclass(frozen=True, slots=True)
class Ground:
    """A statement as it was understood, beside the words that it came from."""

    label: str
    kind: Literal["cited", "premise", "hypothesis"]  # a premise is the user's own, in a theory with no source
    formula: str
    reading: str
    quote: str | None = None
    sentence: str | None = None
    span: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """One line of a proof. docs/evidence.md lists the kinds."""

    number: int
    kind: str
    conclusion: str
    reading: str
    rule: str | None = None  # the label of the statement that it uses
    bindings: dict[str, str] = field(default_factory=dict)
    premises: list[int] = field(default_factory=list)  # numbers of earlier steps
    quote: str | None = None
    hypothesis: str | None = None  # the rule's label again, if it is a hypothesis
    note: str | None = None
    depth: int = 0  # how many suppositions are open
    option: str | None = None  # of a `choose`: the option that this step settles


@dataclass(frozen=True, slots=True)
class Example:
    """A scenario in which the statements hold, and `shows` too. Atoms that are not in `true` are false."""

    caption: str
    shows: str
    true: list[str]
    values: dict[str, str]
    things: dict[str, list[str]]  # everything in each open sort


@dataclass(frozen=True, slots=True)
class Missing:
    """Facts that would settle an open question."""

    answer: str
    facts: list[str]
    reading: str


@dataclass(frozen=True, slots=True)
class Skipped:
    reason: str
    quote: str


@dataclass(frozen=True, slots=True)
class Usage:
    """Calls to a model. Those that were `cached` add no tokens. `cost` is in US dollars, or None if not known."""

    calls: int = 0
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0

    def __add__(self, other: Usage) -> Usage:
        return Usage(
            self.calls + other.calls,
            self.cached + other.cached,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            None if self.cost is None or other.cost is None else self.cost + other.cost,
        )


@dataclass(frozen=True, slots=True)
class Entry:
    """One wave of the guided cycle: what the model proposed, and what became of it."""

    wave: int
    kind: Literal["fact", "rule", "question", "subgoal", "nothing"]
    outcome: Literal["cited", "hypothesis", "derivable", "rejected", "equivalent", "open", "refuted", "nothing"]
    reason: str  # in the model's words, and not checked
    label: str | None = None
    formula: str | None = None
    reading: str | None = None
    quote: str | None = None
    rejection: Rejection | None = None


@dataclass(frozen=True, slots=True)
class Sample:
    """One of several independent readings. `differences` are its lines that some other reading lacks."""

    number: int
    verdict: Verdict
    answer: Answer
    strength: Strength
    differences: list[str]


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A model's opinion of whether a line's `reading` says what its `sentence` says."""

    label: str
    sentence: str
    reading: str
    faithful: bool
    comment: str


@dataclass(frozen=True, slots=True)
class Told:
    """A step in words: the model's, or the step's own reading if the model's were `dropped` for this cause."""

    step: int
    text: str
    dropped: str | None = None


@dataclass(frozen=True, slots=True)
class Result:
    verdict: Verdict
    answer: Answer = None
    strength: Strength = "not_proven"
    support: list[str] = field(default_factory=list)
    hypotheses: list[str] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
    defeasible: bool = False
    logics: list[str] = field(default_factory=list)
    backend: str | None = None
    semantics: str = "classical"
    steps: list[Step] = field(default_factory=list)
    question: str | None = None  # in the theory language
    reading: str | None = None  # the same in plain words
    statements: list[Ground] = field(default_factory=list)
    scenarios: list[Example] = field(default_factory=list)
    missing: list[Missing] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    enumerations: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    provisional: Result | None = None  # what it would be, but for the omission or doubt that makes it `insufficient`
    ledger: list[Entry] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    review: list[Reviewed] = field(default_factory=list)
    narration: list[Told] = field(default_factory=list)
    usage: Usage | None = None  # the model's calls that the reading rests on, the description's included
    job: Job | None = field(default=None, repr=False, compare=False)  # what was solved; not in JSON

    def to_dict(self) -> dict[str, Any]:
        return asdict(replace(self, job=None), dict_factory=lambda pairs: {k: v for k, v in pairs if k != "job"})

    def without(self, *labels: str) -> Result:
        """The same question with these statements or hypotheses set aside. No model is called."""
        result: Result = import_module("ankyra.api").again_without(self, labels)
        return result

    def __str__(self) -> str:
        text: str = import_module("ankyra.render").as_text(self)  # on demand: the terminal library is slow to import
        return text


def withheld(result: Result, cause: Gap) -> Result:
    """The abstention that an omission or a doubt makes of a result, which is kept, marked as provisional."""
    return replace(
        result,
        verdict="insufficient",
        answer=None,
        strength="not_proven",
        support=[],
        hypotheses=[],
        defeasible=False,
        steps=[],
        scenarios=[],
        missing=[],
        enumerations=[],
        gaps=[*(gap for gap in result.gaps if gap.code not in _OF_THE_REST), cause],
        provisional=result,
    )


_OF_THE_REST = ("not_entailed", "target_unmatched", "unused_premise", "contradiction")
