import json
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

import ankyra
from ankyra.cli import main
from ankyra.provider import live
from ankyra.result import Usage
from model.server import NOTHING, Response, asked, completion, described
from model.texts import FACT, GOOD, OTTERS, RULE, SWIMS

WHOLE = json.dumps(GOOD[0])
KEY = "made-up-secret-0123456789"


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (Response(completion(WHOLE, "length")), "truncated"),
        (Response(completion(WHOLE, "content_filter")), "filtered"),
        (WHOLE[:60], "truncated"),
        (f"```json\n{WHOLE[:60]}", "truncated"),
        ("", "empty"),
        (None, "empty"),
        (Response({**completion(""), "choices": []}), "empty"),
        (f"Here you are: {WHOLE}", "prose"),
        ("{statements}", "malformed"),
        ({}, "malformed"),
        ({**GOOD[0], "semantics": "closed"}, "malformed"),
        (WHOLE[:-1] + ', "statements": []}', "malformed"),
        (f"```json\n{WHOLE}\n```\nor\n```json\n{WHOLE}\n```", "malformed"),
    ],
)
def test_an_unusable_reply_is_named_and_not_cached(server, tmp_path, reply, kind):
    with pytest.raises(ankyra.UnusableReply) as caught:
        ankyra.read(OTTERS, **server.play(reply))
    assert (caught.value.kind, (tmp_path / "cache").exists()) == (kind, False)


@pytest.mark.parametrize(
    "form", ["```json\n%s\n```", "```\n%s\n```", "Done:\n```JSON\n%s\n```\nBye", "<think>hm</think>%s"]
)
def test_fenced_json_is_accepted(server, form):
    assert ankyra.ask(OTTERS, SWIMS, **server.play(form % WHOLE, GOOD[1])).answer == "yes"


def test_a_key_that_the_server_echoes_goes_nowhere(server, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(ankyra.ProviderError, match=r"wrong key \[hidden\]") as caught:
        ankyra.read(OTTERS, **server.play(Response({"error": {"message": f"wrong key {KEY}"}}, 401)))
    assert (len(server.requests), caught.value.__context__) == (1, None)
    echo = described(RULE, FACT, skipped=[{"quote": "Pia is an otter.", "reason": KEY}])
    result = ankyra.ask(OTTERS, SWIMS, **server.play(echo, GOOD[1], save=tmp_path / "run.jsonl"))
    written = [path.read_text() for path in tmp_path.rglob("*.json*")]
    assert len(written) == 3
    assert KEY not in "".join([*traceback.format_exception(caught.value), *written, repr(result), *capfd.readouterr()])


def test_retry_after_is_honoured(server, monkeypatch):
    ankyra.read(OTTERS, **server.play(GOOD[0], cache=False))  # loads litellm, which takes longer than the wait
    monkeypatch.setattr(live, "FIRST_WAIT", 0.001)
    busy, began = Response({"error": {"message": "busy"}}, 429, {"Retry-After": "1"}), time.monotonic()
    assert ankyra.read(OTTERS, **server.play(busy, Response({}, 503), GOOD[0])).usage.calls == 1
    assert time.monotonic() - began >= 1


def test_retries_end(server, monkeypatch):
    monkeypatch.setattr(live, "FIRST_WAIT", 0.001)
    with pytest.raises(ankyra.ProviderError, match="failed 5 times"):
        ankyra.read(OTTERS, **server.play(*[Response({}, 500)] * 5))
    with pytest.raises(ankyra.ProviderError, match="a wait of 3600 s"):
        ankyra.read(OTTERS, **server.play(Response({}, 429, {"Retry-After": "3600"})))
    assert len(server.requests) == 6


def test_the_cache_is_private_and_keyed_by_the_request(server, tmp_path):
    keywords = server.play(*GOOD, GOOD[0], GOOD[0])
    assert ankyra.ask(OTTERS, SWIMS, **keywords).usage == Usage(2, 0, 2000, 400, None)
    assert ankyra.ask(OTTERS, SWIMS, **keywords, strict=True).usage == Usage(2, 2, 0, 0, 0.0)
    assert ankyra.read(OTTERS, **{**keywords, "model": "openai/other"}).usage.cached == 0
    folder = tmp_path / "cache"
    assert {path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())} == {0o700, 0o600}
    for path in folder.iterdir():
        path.write_text("{")
    assert ankyra.read(OTTERS, **keywords).usage.cached == 0
    folder.chmod(0o777)
    with pytest.raises(ankyra.InputError, match="anyone can write"):
        ankyra.read(OTTERS, **keywords)


def test_threads_share_one_call(server):
    model = ankyra.Model("openai/scripted", server.play(GOOD[0])["api_base"])
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: ankyra.read(OTTERS, model=model).text, range(4)))) == 1
    assert (len(server.requests), model.usage.calls) == (1, 1)


def test_the_spending_cap_is_kept_before_the_call(server):
    price = live.price_of("openai/gpt-4o")
    model = ankyra.Model("openai/gpt-4o", server.play(*[GOOD[0]] * 50)["api_base"], cache=False, max_cost=0.06)
    assert ankyra.read(OTTERS, model=model).usage.cost == pytest.approx(1000 * price.input + 200 * price.output)
    sent = server.requests[0]
    assert (sent.get("max_tokens") or sent["max_completion_tokens"]) * price.output < 0.06
    with pytest.raises(ankyra.BudgetExceeded):
        for _ in range(49):
            ankyra.read(OTTERS, model=model)
    assert 0 < model.usage.cost <= 0.06
    assert model.usage.calls == len(server.requests)
    with pytest.raises(ankyra.InputError, match=r"price .* is not known"):
        ankyra.read(OTTERS, **server.play(max_cost=1))


def waiting(folder):
    return [json.loads(line) for line in (folder / "requests.jsonl").read_text().splitlines()]


def answer(folder, name, *replies, status=200):
    lines = [
        {"custom_id": request["custom_id"], "response": {"status_code": status, "body": completion(reply)}}
        for request, reply in zip(waiting(folder), replies, strict=True)
    ]
    (folder / name).write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_batch_files_round_by_round(tmp_path, capsys):
    command = [
        "ask",
        OTTERS,
        "-q",
        SWIMS,
        "-q",
        "Does Pia dive?",
        "--json",
        "--model",
        "openai/m",
        "--batch",
        str(tmp_path),
    ]
    assert (main(command), main(command)) == (3, 3)
    (request,) = waiting(tmp_path)
    assert (request["method"], request["url"], request["body"]["model"]) == ("POST", "/v1/chat/completions", "m")
    answer(tmp_path, "failed.jsonl", GOOD[0], status=500)
    assert (main(command), waiting(tmp_path)) == (3, [request])
    answer(tmp_path, "cut.jsonl", WHOLE[:50])
    assert (main(command), waiting(tmp_path)) == (3, [request])
    assert "truncated" in capsys.readouterr().err
    answer(tmp_path, "first.jsonl", GOOD[0])
    assert main(command) == 3
    answer(tmp_path, "second.jsonl", GOOD[1], asked("dives(pia)"))
    assert (main([*command, "--strict"]), waiting(tmp_path), main(command)) == (0, [], 3)
    capsys.readouterr()
    answer(tmp_path, "third.jsonl", NOTHING)
    assert (main(command), waiting(tmp_path)) == (0, [])
    assert [json.loads(line)["verdict"] for line in capsys.readouterr().out.splitlines()] == [
        "supported",
        "unsupported",
    ]


def test_batch_files_across_threads(tmp_path):
    model = ankyra.Model("openai/m", batch=tmp_path)

    def row(number):
        with pytest.raises(ankyra.RequestPending):
            ankyra.ask(f"Pond {number % 20} is deep.", "Is it deep?", model=model)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(row, range(60)))
    assert (len(waiting(tmp_path)), model.pending) == (20, 20)


def test_a_damaged_results_file_is_bad_input(tmp_path):
    (tmp_path / "results.jsonl").write_text('{"custom_id": "a"}\nnonsense\n')
    with pytest.raises(ankyra.InputError, match=r"results\.jsonl:2"):
        ankyra.Model("openai/m", batch=tmp_path)
