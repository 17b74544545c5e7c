"""The public datasets: where each file is, on what terms, and what its labels assume."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ankyra.errors import InputError
from ankyra.language.theory import Semantics
from ankyra_datasets import loaders
from ankyra_datasets.downloads import PublicFile
from ankyra_datasets.rows import Row
from ankyra_datasets.stored import gold_theories

_FOLIO = "Yale-LILY/FOLIO/5d7bb84c7edab3fb358e057d2807f19cf5cf5e2d"
_AR_LSAT = "zhongwanjun/AR-LSAT/41f78ca7be3e24602b694b9d6b78105fc0c8bfc6"
_GSM8K = "openai/grade-school-math/3101c7d5072418e28b9008a6636bde82a006892c"
_LOGIC_LM = "teacherpeterpan/Logic-LLM/d29f1e5e7203e8826cb9c41ba3003e43dc0b9d34"
_LINC = "benlipkin/linc/718dfe8fae342028a837a96096e5e1e412ad4f2e"


@dataclass(frozen=True, slots=True)
class Dataset:
    """The first split is the default, and is never a test split."""

    name: str
    title: str
    credit: str
    licence: str
    parse: Callable[[Path], Iterator[Row]]
    splits: Mapping[str, PublicFile]
    logic: str | None  # None if it differs from row to row
    semantics: Semantics = "classical"
    strict: bool = False  # the text says all that the label needs, so no hypothesis is allowed
    stored: bool = False  # the package has model-written theories for some rows

    def split(self, name: str | None) -> str:
        if name is not None and name not in self.splits:
            raise InputError(f"{self.title} has no split `{name}`: choose from {', '.join(self.splits)}")
        return name or next(iter(self.splits))

    def read(self, path: Path) -> list[Row]:
        """Any file in this dataset's format."""
        return [replace(row, logic=self.logic) for row in self.parse(path)]

    def load(self, split: str, folder: Path | None = None) -> list[Row]:
        rows = self.read(self.splits[split].path(folder))
        gold = gold_theories(self.name, split) if self.stored else {}
        return [replace(row, theories=(gold[row.id],)) if row.id in gold else row for row in rows]


FOLIO = Dataset(
    "folio",
    "FOLIO",
    "Han et al. 2022",
    "CC BY-SA 4.0",
    loaders.folio,
    {
        "validation": PublicFile(
            "folio/folio-validation.jsonl",
            f"{_FOLIO}/data/v0.0/folio-validation.jsonl",
            "6922c988ef10987bd6545568ee8e63e897af80994591fa20539767da58f8e3d1",
        ),
        "train": PublicFile(
            "folio/folio-train.jsonl",
            f"{_FOLIO}/data/v0.0/folio-train.jsonl",
            "008d34b750d31fa7f014e953228adf4db81ec34bbda9e7f67c96c60438d1e6b2",
        ),
    },
    logic=None,
)
AR_LSAT = Dataset(
    "ar-lsat",
    "AR-LSAT",
    "Zhong et al. 2021",
    "MIT",
    loaders.ar_lsat,
    {
        "dev": PublicFile(
            "ar-lsat/AR_DevelopmentData.json",
            f"{_AR_LSAT}/data/AR_DevelopmentData.json",
            "e7a7d17e8893398cedddcc81050cb0cf5f543e5302fef171ffef42e0114158e3",
        ),
        "train": PublicFile(
            "ar-lsat/AR_TrainingData.json",
            f"{_AR_LSAT}/data/AR_TrainingData.json",
            "6745d2e4c29012f4652433c5ceceb0af24ef248c382c39c215c76c43db654cad",
        ),
        "test": PublicFile(
            "ar-lsat/AR_TestData.json",
            f"{_AR_LSAT}/data/AR_TestData.json",
            "6ff12b54b65a7d06102cf86170264ff6369742477694ca1b192d4feddc103bbe",
        ),
    },
    logic="L3",
    stored=True,
)
GSM8K = Dataset(
    "gsm8k",
    "GSM8K",
    "Cobbe et al. 2021",
    "MIT",
    loaders.gsm8k,
    {
        "train": PublicFile(
            "gsm8k/train.jsonl",
            f"{_GSM8K}/grade_school_math/data/train.jsonl",
            "17f347dc51477c50d4efb83959dbb7c56297aba886e5544ee2aaed3024813465",
        ),
        "test": PublicFile(
            "gsm8k/test.jsonl",
            f"{_GSM8K}/grade_school_math/data/test.jsonl",
            "3730d312f6e3440559ace48831e51066acaca737f6eabec99bccb9e4b3c39d14",
        ),
    },
    logic="L4",
    stored=True,
)
PROOFWRITER = Dataset(
    "proofwriter",
    "ProofWriter",
    "Tafjord et al., as packaged by Pan et al. 2023",
    "MIT",
    loaders.logic_lm,
    {
        "dev": PublicFile(
            "proofwriter/dev.json",
            f"{_LOGIC_LM}/data/ProofWriter/dev.json",
            "e792b54981065c91d4aecc908be17ce9a730f2327548e6fa36717ef01e472240",
        ),
        "test": PublicFile(
            "proofwriter/test.json",
            f"{_LOGIC_LM}/data/ProofWriter/test.json",
            "ecb47ebdada00671e029bcd7a2fb41bfecf2a216f53b075b77816e46d6615698",
        ),
    },
    logic="L0",
    semantics="rules",
    strict=True,
)
PRONTOQA = Dataset(
    "prontoqa",
    "ProntoQA",
    "Saparov and He, as packaged by Pan et al. 2023",
    "MIT",
    loaders.logic_lm,
    {
        "dev": PublicFile(
            "prontoqa/dev.json",
            f"{_LOGIC_LM}/data/ProntoQA/dev.json",
            "2d2e9d0adbef05cd66b51d11516b8fb3d3fb2cbc1664867d1123a000f7b11a5f",
        ),
    },
    logic="L0",
    strict=True,
)
LOGICAL_DEDUCTION = Dataset(
    "logical-deduction",
    "LogicalDeduction",
    "BIG-bench, as packaged by Pan et al. 2023",
    "MIT",
    loaders.logic_lm,
    {
        "dev": PublicFile(
            "logical-deduction/dev.json",
            f"{_LOGIC_LM}/data/LogicalDeduction/dev.json",
            "554992a3189224d0b631c1ac674d301defa5fef5f1837b93258db35aeb67d898",
        ),
    },
    logic="L3",
)
DATASETS = {each.name: each for each in (FOLIO, AR_LSAT, GSM8K, PROOFWRITER, PRONTOQA, LOGICAL_DEDUCTION)}


@dataclass(frozen=True, slots=True)
class Recording:
    """A model's published translations of FOLIO's validation split. The first file holds them."""

    credit: str
    files: tuple[PublicFile, ...]


RECORDINGS = {
    "logic-lm": Recording(
        "GPT-4's programs, published with Logic-LM (Pan et al. 2023, MIT)",
        (
            PublicFile(
                "recorded/FOLIO_dev_gpt-4.json",
                f"{_LOGIC_LM}/outputs/logic_programs/FOLIO_dev_gpt-4.json",
                "c609fe5a88826cac1cbc6b99fed5d34748d014fabfa3d9e5dbb67b878632e3d1",
            ),
        ),
    ),
    "linc": Recording(
        "GPT-4's samples, published with LINC (Olausson et al. 2023, no licence stated)",
        (
            PublicFile(
                "recorded/gpt-4-0613_folio-neurosymbolic-8shot_generations_raw.json",
                f"{_LINC}/outputs/gpt-4-0613_folio-neurosymbolic-8shot_generations_raw.json",
                "7b20e85151e6bfc8084215f7bedd2475f0fb82932ba2701bf817a12a236900de",
            ),
            PublicFile(
                "recorded/gpt-4-0613_folio-neurosymbolic-8shot_references.json",
                f"{_LINC}/outputs/gpt-4-0613_folio-neurosymbolic-8shot_references.json",
                "f99560f0716decf3a7ab82e0d7ce4262d95bd10c58c71539730875d218380249",
            ),
        ),
    ),
}
