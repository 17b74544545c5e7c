"""Runs with a model, against a server on loopback that reads the few texts of these tests."""

import json
import re
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

from model.server import asked, completion, described, stated


def row(pen, verb="swim", answer="yes"):
    return {"text": f"Every otter swims. Pip{pen} is an otter.", "question": f"Does Pip{pen} {verb}?", "answer": answer}


def prompt(request):
    return request["messages"][-1]["content"]


def reader(request):
    name = re.findall(r"Pip[a-z]+", prompt(request))[-1]
    if question := re.search(rf"Does {name} (\w+)\?", prompt(request)):
        return 200, completion(asked(f"{question[1]}s({name.lower()})"))
    rule = stated("s1", "forall x. otter(x) -> swims(x)", "Every otter swims.")
    return 200, completion(described(rule, stated("s2", f"otter({name.lower()})", f"{name} is an otter.")))


def paid(server):
    return Counter(json.dumps(request["messages"]) for request in server.requests)


@pytest.fixture
def model(server):
    """Strict, so that an open question costs no further call."""
    server.respond = reader
    return "--strict", "--model", "openai/gpt-4o-mini", "--api-base", f"{server.url}/v1"


def test_a_shared_text_is_paid_for_once(bench, jsonl, server, model):
    rows = jsonl(row("a"), row("a", "dive", "unknown"), row("o", answer="no"))
    summary = bench(rows, *model)
    assert (summary["correct"], summary["definite_wrong"], summary["suspect"]) == (2, 1, ["2"])
    assert (summary["calls"], summary["cached"], len(server.requests)) == (5, 0, 5)
    assert (summary["input_tokens"], summary["output_tokens"]) == (5000, 1000)
    assert summary["cost"] == pytest.approx(5000 * 0.15e-6 + 1000 * 0.6e-6)
    again = bench(rows, *model, "--backend", "clingo,pysat")
    assert (again["correct"], again["cached"], again["cost"], len(server.requests)) == (2, 5, 0, 5)


def test_direct(bench, jsonl, server, model):
    cases = [
        ({"answer": "yes"}, "Yes."),
        ({"answer": "12,500"}, "$12500"),
        ({"answer": "B", "options": ["kelp", "eel"]}, "(B)"),
        ({"answer": ["al", "bo"]}, "Bo, Al"),
        ({"answer": "unknown"}, "unknown"),
        ({"answer": "12,500"}, "500"),
        ({"answer": "yes"}, "I think yes"),
        ({"answer": "A", "options": ["kelp", "eel"]}, "AB"),
    ]
    rows = [{"text": "Pip eats.", "question": f"Case {n}?", **fields} for n, (fields, _) in enumerate(cases)]
    replies = [completion({"reasoning": "Hm.", "answer": answer}) for _, answer in cases]
    server.respond = lambda request: (200, replies[int(re.search(r"Case (\d)", prompt(request))[1])])
    summary = bench(jsonl(*rows), *model, "--direct", "--html", "page.html")
    assert (summary["correct"], summary["definite"], summary["proven"], summary["calls"]) == (5, 5, 0, 8)
    assert summary["wrong"] == [{"id": "5", "label": "12500", "answer": "500"}]
    assert summary["abstentions"] == {"unusable_answer": 2, "unsupported": 1}
    assert len({request["messages"][0]["content"] for request in server.requests}) == 1


def test_a_provider_fault_is_tried_again_and_an_unusable_reply_is_not(bench, jsonl, server, model):
    faults = {"Pipo": (400, {"error": {"message": "not today"}}), "Pipu": (200, completion("Otters are lovely."))}
    server.respond = lambda r: faults.get(re.findall(r"Pip[a-z]+", prompt(r))[-1]) or reader(r)
    rows = jsonl(row("a"), row("o", "dive", "unknown"), row("u", "dive", "unknown"))
    summary = bench(rows, *model, status=3)
    assert (summary["rows"], summary["correct"]) == (3, 1)
    assert [each["cause"] for each in summary["failures"]] == ["failed: provider", "failed: unusable_reply"]
    server.respond = reader
    summary = bench(rows, *model, status=3)
    assert (summary["resumed"], summary["correct"], summary["failed"]) == (2, 2, 1)


def test_a_provider_that_refuses_everything_stops_the_run(bench, jsonl, server, model):
    server.respond = lambda _: (401, {"error": {"message": "bad key"}})
    message = bench(jsonl(*(row("a" * n) for n in range(1, 30))), *model, "--jobs", "1", status=3)
    assert "bad key" in message and len(server.requests) == 10


def test_the_spending_cap_ends_the_run_with_no_figures(bench, jsonl, server, model):
    assert "spending cap" in bench(jsonl(row("a")), *model, "--max-cost", "0", status=3)
    assert server.requests == []


def test_batch_files_round_by_round(bench, jsonl):
    arguments = (
        jsonl(row("a"), row("a", "dive", "unknown"), row("o")),
        "--model",
        "openai/m",
        "--batch",
        "batch",
        "--strict",
    )
    for round_, waiting in enumerate((2, 3)):
        assert f"3 of 3 rows wait for {waiting} requests" in bench(*arguments, status=3)
        requests = map(json.loads, Path("batch/requests.jsonl").read_text().splitlines())
        results = [
            {"custom_id": each["custom_id"], "response": {"status_code": 200, "body": reader(each["body"])[1]}}
            for each in requests
        ]
        jsonl(*results, name=f"batch/results{round_}.jsonl")
    summary = bench(*arguments)
    assert (summary["correct"], summary["calls"], summary["input_tokens"]) == (3, 5, 5000)


def stalling(server, name):
    """The first request for this name's question gets no reply until `release` is set."""
    stalled, release = threading.Event(), threading.Event()

    def respond(request):
        if f"Does {name} " in prompt(request) and not stalled.is_set():
            server.requests.remove(request)
            stalled.set()
            release.wait(60)
        return reader(request)

    server.respond = respond
    return stalled, release


def test_a_killed_run_goes_on_with_nothing_paid_twice(bench, jsonl, server, model, tmp_path):
    arguments = jsonl(*map(row, "aeiou")), *model, "--jobs", "1"
    stalled, release = stalling(server, "Pipo")
    with subprocess.Popen([sys.executable, "-m", "ankyra", "bench", *arguments]) as process:
        reached = stalled.wait(60)
        process.kill()
    release.set()
    summary = bench(*arguments)
    assert reached and (summary["resumed"], summary["correct"], summary["rows"]) == (3, 5, 5)
    assert list(paid(server).values()) == [1] * 10
    assert not list((tmp_path / "cache/ankyra/runs").iterdir())


def test_a_malformed_scheduler_address(bench):
    pytest.importorskip("distributed")
    assert "unknown address scheme" in bench("synthetic", "--scheduler", "nonsense://127.0.0.1:1", status=2)


def test_a_cluster_that_loses_a_worker(bench, jsonl, server, model):
    distributed = pytest.importorskip("distributed")
    stalled, release = stalling(server, "Pipi")
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", scheduler_port=0, dashboard_address=None) as cluster:
        address, workers = cluster.scheduler_address, []

        def start():
            command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
            flags = ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            workers.append(subprocess.Popen([*command, *flags], stderr=subprocess.DEVNULL))

        def replace_the_worker():
            stalled.wait(60)
            workers[0].kill()
            start()

        start()
        (killer := threading.Thread(target=replace_the_worker)).start()
        try:
            summary = bench(jsonl(*map(row, "aeiou")), *model, "--scheduler", address, "-o", "out.jsonl")
        finally:
            release.set()
            killer.join()
            for worker in workers:
                worker.kill()
                worker.wait()
    assert stalled.is_set() and (summary["correct"], summary["rows"]) == (5, 5)
    assert sorted(json.loads(line)["id"] for line in Path("out.jsonl").read_text().splitlines()) == list("01234")
    assert list(paid(server).values()) == [1] * 10
