"""A tour with no model and no key: `make demo`."""

import os
import shlex
import sys
from pathlib import Path

from ankyra.cli import main

HERE = Path(__file__).parent
PENGUINS = "Birds fly. Penguins are birds, but penguins do not fly. Tweety is a penguin. Does Tweety fly?"
TOUR = {
    "A proof that quotes the text": ["ask", "It is raining. If it is raining, the ground is wet. Is the ground wet?"],
    "A longer text, and a who-question": ["ask", "-f", "loans.txt", "-q", "Who uses the archive?"],
    "An honest unknown": ["ask", "Every cat that is hungry is noisy. Tom is a cat. Is Tom noisy?"],
    "Rules with exceptions": ["ask", PENGUINS, "--semantics", "defeasible"],
    "A sentence that is not guessed at": ["ask", "Most cats purr. Tom is a cat. Does Tom purr?"],
    "A puzzle, formalized as a model would": ["solve", "recital.ank", "--source", "recital.txt"],
    "Arithmetic that names its assumption": ["solve", "ferry.ank", "--source", "ferry.txt"],
}

os.environ.pop("ANKYRA_MODEL", None)
for title, arguments in TOUR.items():
    arguments = [os.path.relpath(HERE / word) if word.endswith((".ank", ".txt")) else word for word in arguments]
    print(f"\n═══ {title} ═══\n\n$ ankyra {shlex.join(arguments)}\n", flush=True)
    if status := main(arguments):
        sys.exit(status)
