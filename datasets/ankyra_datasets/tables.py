"""A summary as tables of text, which the terminal, the page and LaTeX all show."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ankyra_datasets.rows import shown
from ankyra_datasets.summary import Figures

_SCORE = ("Rows", "Right", "Accuracy", "95% interval", "Coverage", "Precision", "Wrong")


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""
    listing: bool = False  # of single rows, in words


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"


def interval(figures: Figures) -> str:
    return "–".join(f"{100 * bound:.1f}" for bound in figures["interval"])


def _ms(seconds: float | None) -> str:
    return "–" if seconds is None else f"{1000 * seconds:,.1f}"


def _score(f: Figures) -> list[str]:
    shares = percent(f["accuracy"]), interval(f), percent(f["coverage"]), percent(f["precision"])
    return [str(f["rows"]), str(f["correct"]), *shares, str(f["definite_wrong"])]


def _grounds(f: Figures) -> list[str]:
    proofs = [f"{f[name]} ({f[f'{name}_wrong']})" for name in ("proven", "proven_under")]
    return [*proofs, f"{f['seconds']:.1f}", _ms(f["median_seconds"])]


def _usage(f: Figures) -> list[str]:
    counts = [f"{f[name]:,}" for name in ("calls", "cached", "input_tokens", "output_tokens")]
    return [*counts, f"{f['calls'] / f['rows']:.2f}", "unknown" if f["cost"] is None else f"${f['cost']:.4f}"]


def heading(summary: Figures) -> str:
    settings = summary["settings"]
    how = {
        "text": f"read by {settings['model'] or 'the built-in reader'}",
        "gold": "gold theories",
        "recorded": "recorded translations",
        "direct": f"answered by {settings['model']} alone",
    }
    return ", ".join(filter(None, [summary["title"], summary["split"], how[settings["mode"]]]))


def groups(summary: Figures) -> dict[str, Figures]:
    """A division into one part says nothing, and in a comparison no one backend gave a row's answer."""
    parts: list[Figures] = [summary["by_logic"], {} if summary["comparison"] else summary["by_backend"]]
    named = {
        ("no backend" if name == "none" else name): f for part in parts if len(part) > 1 for name, f in part.items()
    }
    return {"all": summary, **named}


def tables(summary: Figures) -> Iterator[Table]:
    parts = groups(summary)
    yield Table(
        "Answers",
        ("", *_SCORE),
        [(name, *_score(figures)) for name, figures in parts.items()],
        "Wrong: definite, and not the label. The interval is Wilson's.",
    )
    yield Table(
        "Grounds and time",
        ("", "Proven (wrong)", "Proven under (wrong)", "Total s", "Median ms"),
        [(name, *_grounds(figures)) for name, figures in parts.items()],
    )
    if summary["settings"]["model"]:
        yield Table(
            "The model",
            ("", "Calls", "Cached", "Tokens in", "Tokens out", "Calls a row", "Cost"),
            [(name, *_usage(figures)) for name, figures in parts.items()],
        )
    if comparison := summary["comparison"]:
        yield _comparison(comparison)
    if summary["curve"]:
        yield Table(
            "Samples needed",
            ("", *_SCORE),
            [(point["needed"], *_score(point)) for point in summary["curve"]],
            "An answer needs this many samples and none that proves another; the tables above need a majority."
            " Plurality takes the commonest result, even if it is opposed.",
        )
    if summary["abstentions"]:
        yield Table("Abstentions", ("Cause", "Rows"), [(cause, str(n)) for cause, n in summary["abstentions"].items()])
    if summary["wrong"]:
        yield Table(
            "Definite wrong answers",
            ("Row", "Label", "Answer", ""),
            [
                (
                    each["id"],
                    shown(each["label"]),
                    shown(each["answer"]),
                    "suspect" * (each["id"] in summary["suspect"]),
                )
                for each in summary["wrong"]
            ],
            "Suspect: the proof was checked, so the label or the formulas are wrong." * bool(summary["suspect"]),
            listing=True,
        )
    if summary["failures"]:
        rows = [(each["id"], each["cause"].removeprefix("failed: "), each["message"]) for each in summary["failures"]]
        yield Table("Failed rows, counted as not right", ("Row", "Fault", "Cause"), rows, listing=True)


def _comparison(comparison: Figures) -> Table:
    return Table(
        "Backends",
        ("", "Decided", "Right", "Wrong", "Total s", "Median ms", "Median ms, common"),
        [
            (
                name,
                *(str(f[count]) for count in ("decided", "correct", "definite_wrong")),
                f"{f['seconds']:.2f}",
                *(_ms(f[time]) for time in ("median_seconds", "common_median_seconds")),
            )
            for name, f in comparison["backends"].items()
        ],
        f"They agree on {comparison['agreed']} of the {comparison['compared']} rows that two or more decide."
        f" Times are of decided rows. Common are the {comparison['common']} rows decided by every backend"
        " that decides any.",
    )


def notes(summary: Figures) -> Iterator[str]:
    settings = summary["settings"]
    if uneven := summary["more_sentences_than_formulas"]:
        yield (
            f"Rows with more sentences than formulas: {uneven}, of which"
            f" {summary['more_sentences_than_formulas_right_as_unknown']} scored as a right “unknown”."
        )
    if summary["left_out"]:
        lack = "gold theory" if settings["mode"] == "gold" else "text"
        yield f"Rows left out for having no {lack}: {summary['left_out']}."
    if summary["resumed"]:
        yield f"Rows taken from an earlier run: {summary['resumed']}."
    semantics = f"Semantics: {settings['semantics']}. " if settings["semantics"] else ""
    hypotheses = f"Hypotheses: {'none' if settings['strict'] else 'allowed'}. " * (settings["mode"] != "direct")
    yield f"{semantics}{hypotheses}Ankyra {settings['ankyra']}, {summary['wall_seconds']:.1f} s."
    yield from (f"{credit}." for credit in summary["credits"])
