import pytest

from ankyra.proofs.evidence import Evidence
from support import codes, results


def told(theory, source=None):
    return [(step.kind, step.conclusion, step.premises) for step in results(theory, source)[0].steps]


def test_a_horn_step_names_its_rule_bindings_and_quote():
    source = "Tom is a cat. All cats purr."
    (result,) = results(
        'f: cat(tom) @ "tom is a cat"\nr: forall x. cat(x) -> purr(x) @ "All cats purr."\nask purr(tom)', source
    )
    step = result.steps[1]
    assert (step.conclusion, step.rule, step.bindings, step.premises) == ("purr(tom)", "r", {"x": "tom"}, [1])
    assert (step.quote, step.hypothesis, step.reading) == ("All cats purr.", None, "Tom purrs")
    assert [source[slice(*ground.span)] for ground in result.statements] == ["Tom is a cat", "All cats purr."]


def test_cases():
    assert told("a or b\na -> c\nb -> c\nask c") == [
        ("fact", "a or b", []),
        ("suppose", "a", []),
        ("infer", "c", [2]),
        ("suppose", "b", []),
        ("infer", "c", [4]),
        ("cases", "c", [1, 2, 3, 4, 5]),
    ]


def test_a_rule_used_backwards_needs_no_supposition():
    assert told("forall x. cat(x) -> pet(x)\nnot pet(rex)\nask cat(rex)") == [
        ("fact", "not pet(rex)", []),
        ("infer", "not cat(rex)", [1]),
    ]


def test_a_witness_is_named_and_then_is_the_example():
    assert told("exists x. cow(x)\nforall x. cow(x) -> big(x)\nask exists x. big(x)") == [
        ("witness", "cow(thing1)", []),
        ("infer", "big(thing1)", [1]),
        ("example", "exists x. big(x)", [1, 2]),
    ]


def test_each_quantity_comes_from_those_before_it():
    (result,) = results("c = a + b\nb = 2 * a\na = 5\nunused = 1\nvalue c")
    assert [(step.conclusion, step.note) for step in result.steps] == [
        ("a = 5", None),
        ("b = 10", "b = 2 * 5"),
        ("c = 15", "c = 5 + 10"),
    ]


def test_equations_that_need_each_other_are_solved_together():
    assert told("x + y = 10\nx - y = 2\nvalue x")[2] == ("calculation", "x = 6 and y = 4", [1, 2])


def test_a_default_says_which_rule_lost_and_why():
    (result,) = results("default d1: a -> p\ndefault d2: b -> not p\nprefer d2 > d1\na and b\nask p")
    assert result.steps[-1].note == "d2 overrides d1, because it is preferred"


def test_an_undecided_conflict_shows_both_sides():
    (result,) = results("default d1: a -> p\ndefault d2: b -> not p\na and b\nask p")
    assert result.gaps[0].message == "d1 gives p and d2 gives not p; neither wins"


def test_each_option_is_ruled_out_or_has_a_witness():
    (result,) = results(
        "sort Day = [mon, tue, wed]\nfun a, b: Day\nc1: a < b\nc2: b != tue\n"
        "choose { A: could(a = wed), B: could(a = tue), C: could(b = tue) }"
    )
    ruled_out = {
        s.option: (s.conclusion, [result.steps[n - 1].rule for n in s.premises]) for s in result.steps if s.option
    }
    assert ruled_out == {"A": ("not (a = wed)", ["c1"]), "C": ("not (b = tue)", ["c2"])}
    assert [(each.caption, each.values) for each in result.scenarios] == [("B is possible", {"a": "tue", "b": "wed"})]
    assert result.enumerations == ["Day = [mon, tue, wed]"]


@pytest.mark.parametrize("keywords", [{}, {"backend": "z3"}, {"semantics": "rules"}])
def test_unknown_names_the_fewest_missing_facts(keywords):
    theory = """
        forall x. a(x) and b(x) and c(x) -> goal(x)
        forall x. d(x) -> b(x) and c(x)
        forall x. e(x) and f(x) -> not goal(x)
        a(t)
        ask goal(t)
    """
    (result,) = results(theory, **keywords)
    assert {missing.answer: missing.facts for missing in result.missing} == {"yes": ["d(t)"], "no": ["e(t)", "f(t)"]}


def test_unknown_shows_both_scenarios():
    (result,) = results("cat(tom)\nask hungry(tom)")
    assert [(each.caption, each.true) for each in result.scenarios] == [
        ("the claim is false", ["cat(tom)"]),
        ("the claim is true", ["cat(tom)", "hungry(tom)"]),
    ]


def test_evidence_is_built_only_when_asked_for_and_its_failure_changes_no_verdict(monkeypatch):
    monkeypatch.setattr(Evidence, "build", lambda self: 1 / 0)
    (bare,), (failed,) = results("p\nask p", proof=False), results("p\nask p")
    assert (bare.answer, bare.steps, codes(bare)) == ("yes", [], [])
    assert (failed.answer, failed.strength, codes(failed)) == ("yes", "proven", ["no_evidence"])


def test_what_several_options_share_is_told_once():
    (result,) = results(
        "sort S = 1..4\nfun a: S\na > 1\nchoose { A: lowest(a) = 1, B: lowest(a) = 2, C: lowest(a) = 3 }"
    )
    assert [(step.conclusion, step.option) for step in result.steps] == [("a > 1", None), ("a >= 2", None)]
    assert [(each.caption, each.values) for each in result.scenarios] == [("a = 2", {"a": "2"})]


def test_an_open_value_shows_two_and_what_would_fix_it():
    (result,) = results("x + y = 10\nvalue x")
    assert (result.backend, len(result.scenarios)) == ("sympy", 2)
    assert result.missing[0].facts == [f"y = {10 - int(result.missing[0].answer)}"]
