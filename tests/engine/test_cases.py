import json

import pytest

import ankyra
from support import codes, replies
from support.cases import CASES


def spelled(value):
    if isinstance(value, list):
        return ",".join(sorted(getattr(item, "label", item) for item in value))
    return str(value).lower() if isinstance(value, bool) else value


@pytest.mark.parametrize("case", [case for case in CASES if not case.error], ids=lambda case: case.name)
def test_case(case):
    for reply, (verdicts, *fields) in zip(
        replies(case.theory, case.source, True, **case.keywords), case.expected, strict=True
    ):
        result = reply.result
        assert result.verdict in verdicts.split("|")
        assert (result.answer is not None) == (result.verdict in ("supported", "refuted"))
        for name, wanted in (field.split("=") for field in fields):
            assert wanted in codes(result) if name == "gap" else spelled(getattr(result, name)) == wanted
        assert "no_evidence" not in codes(result)
        assert ankyra.verify(json.loads(json.dumps(reply.record)))[0].reason is None


@pytest.mark.parametrize("case", [case for case in CASES if not case.error], ids=lambda case: case.name)
def test_no_backend_and_no_proof_changes_the_answer(case):
    def outcomes(**keywords):
        found = replies(case.theory, case.source, **{**keywords, **case.keywords})
        return [(r.result.verdict, r.result.answer, r.result.strength, r.result.defeasible) for r in found]

    assert outcomes(backend="all", proof=False) == outcomes()


@pytest.mark.parametrize("case", [case for case in CASES if case.error], ids=lambda case: case.name)
def test_refused(case):
    with pytest.raises(ankyra.TheoryError) as caught:
        ankyra.solve(case.theory, file="t.ank")
    assert case.error in str(caught.value)
