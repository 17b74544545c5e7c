import pytest

from ankyra.language import load
from ankyra.language.words import Words


@pytest.mark.parametrize(
    ("text", "formula", "reading"),
    [
        (
            "If it is raining, the ground is wet.",
            "raining -> not wet(ground)",
            "if it is raining, then the ground is not wet",
        ),
        ("All otters swim.", "forall x. otter(x) -> swim(x)", "for every x: if x is an otter, then x swims"),
        ("Ann is afraid of Bob.", "not afraid_of(ann, bob)", "Ann is not afraid of Bob"),
        ("Ann chases Bob.", "not chases(ann, bob)", "Ann does not chase Bob"),
        ("Ann wrote Emma.", "not wrote(ann, emma)", "it is not so that Ann wrote Emma"),
        (
            "If a person gains knowledge, they win.",
            "person(a) and gains_knowledge(a)",
            "a is a person and a gains knowledge",
        ),
        ("Someone sings.", "not person(a)", "a is not a person"),
        ("Ann sits next to Bob.", "not next_to(ann, bob)", "Ann is not next to Bob"),
        ("", "can_vote(a) xor zib(a)", "either a can vote or “zib” is true of a, but not both"),
        ("", "(p or q) and r", "(“p” is true or “q” is true) and “r” is true"),
        ("", "price(a) >= 2 * (b - 1)", "the price of a is at least 2 times (b minus 1)"),
        (
            "",
            "count(n: 1..3. n > k) != 1",
            "the number of n that is a whole number from 1 to 3 such that (n is more than k) is not 1",
        ),
        ("", "кот(Том)", "“кот” is true of Том"),
    ],
)
def test_reading(text, formula, reading):
    assert Words(text).formula(load(formula).statements[0].formula) == reading
