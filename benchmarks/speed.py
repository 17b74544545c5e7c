"""Timings as ratios within one run: `make perf`. Each figure is the best of a few."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import ankyra

RAIN = "It is raining. If it is raining, the ground is wet. Is the ground wet?"
ANKYRA = str(Path(sys.executable).with_name("ankyra"))
EXAMPLES = Path(__file__).parents[1] / "examples"
RAW_CLINGO = "import clingo, sys; c = clingo.Control(); c.load(sys.argv[1]); c.ground([('base', [])]); c.solve()"


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def process(*command: str | Path) -> float:
    return seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))


def tree(size: int, questions: int = 1) -> str:
    facts = "".join(f"parent(n{n // 2}, n{n})\n" for n in range(1, size + 1))
    asked = "".join(f"ask good(n{size - n})\n" for n in range(questions))
    return f"{facts}good(n0)\nforall x, y. good(x) and parent(x, y) -> good(y)\n{asked}"


def row(what: str, own: float, other: float, against: str) -> None:
    print(f"| {what} | {own:.2f} s | {own / other:.2f} of {against} ({other:.2f} s) |", flush=True)


def main() -> None:
    litellm = process(
        sys.executable, "-c", "import os; os.environ['LITELLM_LOCAL_MODEL_COST_MAP'] = 'True'; import litellm"
    )
    row("`ankyra ask`, the rain question", process(ANKYRA, "ask", RAIN), litellm, "`import litellm`")
    for name in ("recital", "ferry"):
        row(
            f"`ankyra solve {name}.ank`",
            process(ANKYRA, "solve", EXAMPLES / f"{name}.ank"),
            litellm,
            "`import litellm`",
        )
    with tempfile.TemporaryDirectory() as folder:
        theory, program = Path(folder, "tree.ank"), Path(folder, "tree.lp")
        theory.write_text(tree(100_000))
        facts = "".join(f"parent(n{n // 2}, n{n}).\n" for n in range(1, 100_001))
        program.write_text(f"{facts}good(n0). good(Y) :- good(X), parent(X, Y).")
        large = process(ANKYRA, "solve", theory, "--no-proof")
        row(
            "100,000 facts and a recursive rule",
            large,
            process(sys.executable, "-c", RAW_CLINGO, program),
            "raw clingo",
        )

    def solving(text: str) -> float:
        return seconds(lambda: ankyra.solve(text, timeout=60), repeats=2)

    one = solving(tree(100_000))
    row("the same in a warm process, with its proof", one, solving(tree(10_000)), "a tenth of the facts")
    row("a hundred questions on it, with proofs", solving(tree(100_000, 100)), one, "one question")


if __name__ == "__main__":
    main()
