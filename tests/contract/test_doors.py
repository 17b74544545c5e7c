"""Check 5, and check 3 for questions."""

import pytest

from ankyra.contract import admit
from ankyra.language import load


def grounds(theory, text):
    """The hypotheses among the sorts and definitions that each question rests on."""
    loaded = load(theory)
    admission = admit(loaded, text)
    assert admission.rejected == {}
    found = [admission.rests_on.get(question, []) for question in loaded.questions]
    assert all(ground in admission.hypotheses for each in found for ground in each)
    return [[ground.name for ground in each] for each in found]


def codes(theory, text):
    return {rejection.label: rejection.code for rejection in admit(load(theory), text).rejected.values()}


def test_a_definition_that_only_a_question_uses_is_a_hypothesis():
    theory = 'define fit(x) := rower(x)\ndefine star(x) := fit(x)\nrower(mia) @ "Mia is a rower."\n'
    assert grounds(theory + "ask star(mia)\nask rower(mia)", "Mia is a rower.") == [["star", "fit"], []]


def test_a_quoted_definition_is_checked_against_its_own_sentence():
    text = "A veteran has at least 40 races. Veterans row free."
    theory = (
        'define veteran(x) := races(x) >= {} @ "A veteran has at least 40 races."\n'
        'r: forall x. veteran(x) -> free(x) @ "Veterans row free."\nask veteran(mia)'
    )
    assert grounds(theory.format(40), text) == [[]]
    assert codes(theory.format(4), text) == {"veteran": "number_not_in_text", "r": "rejected_definition"}


def test_an_unquoted_definition_is_checked_with_each_statement():
    text = "Whoever has 40 races rows free."
    theory = f'define veteran(x) := races(x) >= {{}}\nr: forall x. veteran(x) -> free(x) @ "{text}"\nask veteran(mia)'
    assert grounds(theory.format(40), text) == [[]]
    assert codes(theory.format(4), text) == {"r": "number_not_in_text"}


@pytest.mark.parametrize(
    "dummy",
    [
        'star(mia) @ "Mia is a rower."',
        'star(mia) or not star(mia) @ "Mia is a rower."',
        'forall x. star(x) -> rower(x) @ "Mia is a rower."',
        "star(leo)",
    ],
)
def test_a_dummy_statement_does_not_vouch_for_a_definition(dummy):
    assert grounds(f"define star(x) := rower(x)\n{dummy}\nask star(mia)", "Mia is a rower.") == [["star"]]


@pytest.mark.parametrize(
    ("sort", "text", "hypothetical"),
    [
        ("{63}", "An oar costs $36.", True),
        ("{63}", "An oar costs $36. Does it cost $63?", True),
        ("{1}", "An oar costs $36.", True),
        ("30..36", "An oar costs $36.", True),
        ("{36, 50}", "An oar costs $36 or $50.", False),
        ("1..4", "Four boats race.", False),
        ("1..3", "Mia, Leo and Kai race.", False),
        ("1..4", "Mia, Leo and Kai race.", True),
    ],
)
def test_a_numeric_sort_needs_the_numbers_of_the_text(sort, text, hypothetical):
    theory = f"sort Crew = {{mia, leo, kai}}\nsort N = {sort}\nfun n: N\nvalue n\nask exists k: N. k > 1\nask calm"
    assert grounds(theory, text) == [["N"] * hypothetical, ["N"] * hypothetical, []]


def test_a_sort_that_a_statement_uses_bears_on_every_question():
    theory = 'sort N = {63}\nfun cost: N\nfee = cost @ "The fee is the cost."\nvalue fee'
    assert grounds(theory, "The fee is the cost.") == [["N"]]


@pytest.mark.parametrize(
    ("members", "text", "hypothetical"),
    [
        ("light, heavy", "A boat is light or heavy.", False),
        ("heavy, light", "A boat is light or heavy.", True),
        ("mia, leo", "Mia and Leo race.", True),
        ("mia, leo", "They finish in the order Mia, Leo.", False),
        ("tue, wed, thu", "They race from Tuesday to Thursday.", False),
        ("thu, tue", "They race on Tuesday. They rest on Thursday.", True),
    ],
)
def test_an_order_needs_the_text(members, text, hypothetical):
    first, second = members.split(", ")[:2]
    theory = f"sort S = [{members}]\nask {first} < {second}\nask {first} != {second}"
    assert grounds(theory, text) == [["S"] * hypothetical, []]


def test_positions_need_not_be_written():
    text = "Mia, Leo and Kai finish in turn. Mia is last. Leo pays the most."
    theory = """sort Crew = {mia, leo, kai}
        sort Place = 1..3
        fun place(Crew): Place
        a: place(mia) = 3 @ "Mia is last."
        b: place(mia) = 4 @ "Mia is last."
        c: pays(leo) = 3 @ "Leo pays the most."
    """
    assert codes(theory, text) == {"b": "number_not_in_text", "c": "number_not_in_text"}


def test_a_range_of_prices_is_not_a_range_of_positions():
    theory = 'sort Price = 1..21\nfun cost: Price\nf: cost = 12 @ "An oar costs $21."'
    assert codes(theory, "An oar costs $21.") == {"f": "number_not_in_text"}


def test_an_unnamed_member_drops_nothing():
    theory = 'sort Crew = {mia, leonard, zed}\nrows(mia) @ "Mia rows"\nowns(mia, skiff) @ "owns a boat"'
    admission = admit(load(theory), "Mia rows with Leonard's aunt and owns a boat.")
    assert admission.rejected == {}
    assert [(gap.code, gap.message) for gap in admission.gaps] == [
        ("unnamed_member", "the text does not name `zed`, a member of `Crew`"),
        ("unnamed_member", "the text does not name `skiff`, a member of `Thing`"),
    ]


@pytest.mark.parametrize(
    ("question", "refused"),
    [
        ("value 3 * cost", False),
        ("value cost / 2 * 100", False),
        ("value 18", True),
        ("ask cost * 3 = 18", True),
        ("define total := 18\nvalue total", True),
        ("define weekly := 7 * cost\nvalue weekly", False),
        ("ask exists n: 18..18. n = cost", True),
    ],
)
def test_a_question_may_not_bring_a_computed_number(question, refused):
    admission = admit(load(f'cost = 6 @ "An oar costs $6."\n{question}'), "An oar costs $6. What do three cost?")
    assert [gap.code for gap in admission.refused.values()] == ["number_not_in_text"] * refused


RULES = """default a: forall x. member(x) -> pays(x) @ "Members pay."
default b: forall x. junior(x) -> not pays(x) @ "Juniors do not pay."
"""


@pytest.mark.parametrize(
    ("quote", "expected"),
    [("The second rule prevails.", {}), ("Juniors do not pay.", {}), ("Boats float.", {"p": "misplaced_quote"})],
)
def test_a_preference_quotes_a_reason(quote, expected):
    text = "Members pay. Juniors do not pay. The second rule prevails. Boats float."
    assert codes(f'{RULES}prefer p: b > a @ "{quote}"', text) == expected


@pytest.mark.parametrize(
    ("quote", "expected"),
    [
        ("If the rule on juniors is dropped", []),
        ("Juniors do not pay.", ["misplaced_quote"]),
        ("does Mia pay", ["quote_in_question"]),
    ],
)
def test_without_quotes_a_supposition(quote, expected):
    text = "Members pay. Juniors do not pay. If the rule on juniors is dropped, does Mia pay?"
    assert list(codes(f'{RULES}without b @ "{quote}"\nask pays(mia)', text).values()) == expected
