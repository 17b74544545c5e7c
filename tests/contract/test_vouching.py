"""What a true quote does not vouch for: definitions, declarations, overrides and facts that it only has words for."""

import pytest

import ankyra
from ankyra.contract import admit
from ankyra.language import load

ROWER = 'f: rower(mia) @ "Mia is a rower."\n'


def outcome(theory, text, **keywords):
    (result,) = ankyra.solve(theory, source=text, **keywords)
    return result.answer, result.strength, result.hypotheses


def codes(theory, text, **keywords):
    return [rejection.code for rejection in admit(load(theory), text, **keywords).rejected.values()]


@pytest.mark.parametrize(
    ("lines", "text", "hypothesis"),
    [
        ('define star(x) := rower(x) @ "Mia is a rower."', "", "star"),
        ('define star(x) := rower(x) and 1 = 1\ng: star(mia) @ "Mia is a rower."', "", "star"),
        (
            'define star(x) := rower(x)\ng: star(leo) or tall(leo) @ "Leo is a star or tall."',
            "Leo is a star or tall.",
            "star",
        ),
    ],
)
def test_an_invented_definition_is_a_hypothesis(lines, text, hypothesis):
    found = outcome(f"{ROWER}{lines}\nask star(mia)", f"Mia is a rower. {text}")
    assert found == ("yes", "proven_under", [hypothesis])


def test_a_definition_cannot_make_a_word_true_of_all():
    theory = 'define star(x) := true\ng: star(leo) @ "Leo is a star."\nask star(mia)'
    assert outcome(ROWER + theory, "Mia is a rower. Leo is a star.", strict=True) == (None, "not_proven", [])


def test_a_statement_that_gives_its_word_another_meaning_is_a_hypothesis():
    theory = (
        f'{ROWER}define coach(x) := rower(x)\nr: forall x. coach(x) -> paid(x) @ "Coaches are paid."\nask paid(mia)'
    )
    assert outcome(theory, "Mia is a rower. Coaches are paid.") == ("yes", "proven_under", ["r"])


def test_a_puzzle_may_abbreviate():
    theory = """sort Crew = {mia, leo, kai} @ "Mia, Leo and Kai sit in a boat."
        sort Seat = 1..3
        fun seat(Crew): Seat
        define next_to(a, b) := abs(seat(a) - seat(b)) = 1
        next_to(mia, leo) @ "Mia is next to Leo."
        ask next_to(leo, mia)"""
    assert outcome(theory, "Mia, Leo and Kai sit in a boat. Mia is next to Leo.") == ("yes", "proven", [])


@pytest.mark.parametrize(
    "declaration", ["pred insured(Thing)", "sort Crew", "sort Crew = {mia, leo}", "define mia_insured := insured(mia)"]
)
def test_a_declaration_does_not_read_a_fact(declaration):
    admission = admit(load(f'{declaration} @ "Mia is insured."'), "Mia is insured.")
    assert [gap.message for gap in admission.unread] == ['nothing reads "Mia is insured."']


@pytest.mark.parametrize(("members", "symbol"), [("{6}", "fee"), ("{cox}", "winner")])
def test_a_sort_of_one_member_gives_no_value(members, symbol):
    theory = f"sort One = {members}\nfun {symbol}: One\nvalue {symbol}"
    (result,) = ankyra.solve(theory, source="An oar costs $6. The cox steers.")
    assert (result.verdict, [each.code for each in result.rejected]) == ("insufficient", ["settles_question"])


RULES = """default a: forall x. member(x) -> pays(x) @ "Members pay."
default b: forall x. junior(x) -> not pays(x) @ "Juniors do not pay."
"""


@pytest.mark.parametrize(
    ("quote", "hypothetical", "rejected"),
    [
        ("The rule on juniors overrides the rule on members.", False, False),
        ("The rule on members is overridden by the rule on juniors.", False, False),
        ("The rule on members overrides the rule on juniors.", False, True),
        ("The rule on juniors yields to the rule on members.", False, True),
        ("Juniors do not pay.", True, False),
    ],
)
def test_a_preference_needs_words_of_priority_in_its_direction(quote, hypothetical, rejected):
    admission = admit(load(f'{RULES}prefer p: b > a @ "{quote}"'), f"Members pay. Juniors do not pay. {quote}")
    assert (bool(admission.hypotheses), bool(admission.rejected)) == (hypothetical, rejected)


@pytest.mark.parametrize(
    ("supposed", "expected"),
    [("Mia is not a rower", []), ("Leo is not here", ["misplaced_quote"]), ("Leo is not a rower", ["misplaced_quote"])],
)
def test_without_is_about_its_statement(supposed, expected):
    theory = f'{ROWER}without f @ "If {supposed}"\nask pays(mia)'
    assert codes(theory, f"Mia is a rower. If {supposed}, does Mia pay?") == expected


@pytest.mark.parametrize(
    ("sentence", "more", "semantics", "expected"),
    [
        ("All rowers swim.", "", None, ["unhedged"]),
        ("All rowers swim.", "", "defeasible", []),
        ("All rowers swim.", "Juniors are an exception.", None, []),
        ("Almost all rowers swim.", "", None, []),
        ("Rowers swim.", "", None, []),
    ],
)
def test_a_default_does_not_weaken_all(sentence, more, semantics, expected):
    theory = f'default d: forall x. rower(x) -> swims(x) @ "{sentence}"'
    assert codes(theory, f"{sentence} {more}", semantics=semantics) == expected


@pytest.mark.parametrize(
    ("text", "formula", "code"),
    [
        ("Mia failed to register.", "registered(mia)", "polarity"),
        ("Mia failed to register.", "not registered(mia)", None),
        ("Mia refused to race.", "refused_to_race(mia)", None),
        ("Mia lacks a helmet.", "has_helmet(mia)", "polarity"),
        ("Олег отказался грести.", "грести(Олег)", "polarity"),
        ("李明拒绝比赛。", "比赛(李明)", "polarity"),
        ("Everyone except Mia is insured.", "insured(mia)", "polarity"),
        ("Everyone except Mia is insured.", "not insured(mia)", None),
        ("All rowers except Mia are insured.", "rower(mia)", None),
        ("An oar does not cost $36.", "price = 36", "polarity"),
        ("An oar does not cost $36.", "price != 36", None),
        ("Весло не стоит 36 рублей.", "цена = 36", "polarity"),
        ("Mia is tall and Leo is short.", "tall(leo)", "misplaced_quote"),
        ("Mia is tall and Leo is short.", "tall(mia) and short(leo)", None),
        ("Mia and Leo are tall.", "tall(mia)", None),
        ("Mia is tall and Leo is too.", "tall(leo)", None),
        ("Mia is tall. Leo is short.", "short(mia)", "misplaced_quote"),
        ("An oar costs $36. A cap costs $9.", "oar_cost = 9", "misplaced_quote"),
        ("An oar costs $36. A cap costs $9.", "oar_cost = 36 and cap_cost = 9", None),
        ("刮风的话，训练就推迟。", "推迟(训练)", "lifted_clause"),
        ("刮风的话，训练就推迟。", "刮风 -> 推迟(训练)", None),
        ("Had Mia trained, she would have won.", "won(mia)", "lifted_clause"),
        ("Were it to snow, the race would be delayed.", "delayed(race)", "lifted_clause"),
        ("Mia is a rower.", "is_a(mia, thief)", "unknown_predicate"),
        ("Mia is a rower.", "is_a(mia, rower)", None),
        ("Mia is a rower.", "true -> thief(mia)", "unknown_predicate"),
        ("Mia is a rower.", "thief(mia) or thief(mia)", "unknown_predicate"),
        ("Mia is not a rower.", "rower(mia) or false", "polarity"),
        ("Mia is a former coach.", "forall x. former_coach(x) -> coach(x)", "overgeneral"),
        ("Mia is a non-swimmer.", "forall x. non_swimmer(x) -> swimmer(x)", "overgeneral"),
        ("Mia is a young coach.", "forall x. young_coach(x) -> coach(x)", None),
        ("Mia has no medals.", "medals(mia) = 0", None),
        ("У Олега нет медалей.", "медали(Олег) = 0", None),
        ("李明没有奖牌。", "奖牌(李明) = 0", None),
        ("The score is not 0.", "score = 0", "polarity"),
        ("Mr. No is a coach.", "coach(mr_no)", None),
    ],
)
def test_a_fact_is_what_its_sentence_says(text, formula, code):
    assert codes(f'f: {formula} @ "{text}"', text) == [code] * bool(code)


def test_a_rejected_definition_that_nothing_uses_reads_nothing():
    admission = admit(load('define z := 7 @ "Mia is insured."\nask insured(mia)'), "Mia is insured.")
    assert [gap.message for gap in admission.unread] == ['nothing reads "Mia is insured."']
