"""A real server, and a model that is far too weak to translate. Run by `make test-live`; plain pytest skips the name.

LLAMA_SERVER is llama.cpp's program, and LLAMA_MODEL a GGUF file.
"""

import json
import os
import re
import socket
import subprocess
import time
import urllib.request
from collections import Counter
from contextlib import suppress

import pytest

import ankyra
from ankyra.provider.exchange import Message
from model.server import asked, described, stated

# Each text with its right answer. Most are open, so that a wrong reading which gets through shows as a wrong answer.
PROBLEMS = [
    ("Every otter swims. Pia is an otter. Does Pia swim?", "yes"),
    ("No stoat is tame. Wim is a stoat. Is Wim tame?", "no"),
    ("Ada is not a pilot. Is Ada a pilot?", "no"),
    ("Every pilot is brave. Ada is a pilot. Is Ada brave?", "yes"),
    ("Every pilot is brave. Ada is brave. Is Ada a pilot?", None),
    ("Every heron is grey. Ulf is a heron. Is Ulf not grey?", "no"),
    ("Only members are voters. Kai is a member. Is Kai a voter?", None),
    ("Most bakers are early. Ravi is a baker. Is Ravi early?", None),
    ("Every red kite is fast. Zip is a kite. Is Zip fast?", None),
    ("Every otter swims. Bo swims. Is Bo an otter?", None),
    ("Some herons are grey. Ulf is a heron. Is Ulf grey?", None),
    ("If it snows, Mia skis. Does Mia ski?", None),
    ("Leo rows or Leo sails. Does Leo sail?", None),
    ("Ines is a cellist. Omar is tall. Is Ines tall?", None),
    ("Nils trusts Edda. Does Edda trust Nils?", None),
    ("Every oven that is lit is hot. Greta is an oven. Is Greta hot?", None),
    ("Ravi is a baker. Is Ravi rich?", None),
    ("A crate holds 12 jars. Tove has 3 crates. How many jars does Tove have?", "36"),
    ("Juno has 9 plums. She eats 2 plums. How many plums are left?", "7"),
    ("If all wrens sing and Pip is a wren, does Pip sing?", "yes"),
]


@pytest.fixture(scope="module")
def address():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [os.environ["LLAMA_SERVER"], "-m", os.environ["LLAMA_MODEL"], "--host", "127.0.0.1", "--port", str(port)]
    command += ["-c", "8192", "-n", "220", "-t", "1", "-fa", "on", "-np", "1", "--offline"]
    command += ["--temp", "0.3", "--seed", os.environ.get("LLAMA_SEED", "1")]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                assert server.poll() is None, "llama-server did not start"
                with suppress(OSError), direct.open(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


LESSON = "Every kiln is hot. Bertha is a kiln."
DESCRIBED = described(
    stated("s1", "forall x. kiln(x) -> hot(x)", "Every kiln is hot."), stated("s2", "kiln(bertha)", "Bertha is a kiln.")
)


def _lesson(question, formula):
    return Message("user", question), Message("assistant", json.dumps({**asked(formula), "options": []}))


class Coached(ankyra.Model):
    """With the real prompt its replies hardly parse. With an example in its place, they get as far as the contract."""

    def reply(self, messages, form, sample=0):
        task = messages[1].content
        if asking := re.search(r"<question>\n(.*)\n</question>", task):
            turns = [*_lesson("Is Bertha hot?", "hot(bertha)"), *_lesson("Does Otto sing?", "sing(otto)")]
            turns += _lesson("Is Nuria a judge?", "judge(nuria)")
            task = asking[1]
        else:
            turns = [Message("user", LESSON), Message("assistant", json.dumps(DESCRIBED))]
            task = re.search(r"<text>\n(.*)\n</text>", task)[1]
        messages = [Message("system", "Translate into logic, as JSON."), *turns, Message("user", task)]
        return super().reply(messages, form, sample)


@pytest.mark.parametrize(
    ("kind", "problems"), [(Coached, PROBLEMS), (ankyra.Model, PROBLEMS[:2])], ids=["coached", "real"]
)
def test_a_weak_model_proves_nothing_wrong(kind, problems, address, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    model, counts = kind("openai/smol", address, cache=False), Counter()
    for text, right in problems:
        try:
            result = ankyra.ask(text, model=model, repairs=0, waves=0)
        except ankyra.UnusableReply as error:
            outcome, theory = f"unusable reply ({error.kind})", ""
        else:
            mark = "right" if result.answer == right else "wrong"
            outcome = result.verdict if result.answer is None else f"{result.strength}, {mark}"
            faults = [f"{each.label}: {each.code}" for each in result.rejected] + [gap.code for gap in result.gaps]
            theory = f"{result.job.theory if result.job else ''}{faults}"
        counts[outcome] += 1
        print(f"\n{text}\n{theory}\n=> {outcome}", flush=True)
    print(f"\n{dict(counts)}; {model.usage}")
    assert model.usage.calls >= len(problems) and model.usage.output_tokens > 0
    assert counts["proven, wrong"] == 0
