"""Replies that a model wrote to the real prompts, seeing nothing else. They are replayed as they came, in order."""

import json
from pathlib import Path

import pytest

from model.examples import EXAMPLES


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("recorded/*.json")), ids=lambda path: path.stem)
def test_recorded_replies_replay(server, path):
    calls = json.loads(path.read_text(encoding="utf-8"))
    found, wanted = EXAMPLES[path.stem](server.play(*(call["reply"] for call in calls), cache=False))
    assert found == wanted
    forms = [request["response_format"]["json_schema"]["name"] for request in server.requests]
    assert forms == [call["form"] for call in calls]
