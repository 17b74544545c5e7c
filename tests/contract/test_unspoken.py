"""What a wording takes for granted may be cited, and nothing more."""

import pytest

from ankyra.contract import admit
from ankyra.language import load


def admitted(formula, text):
    return admit(load(f'f: {formula} @ "{text}"\nask true'), text)


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("No big dog is shy.", "forall x. big_dog(x) -> dog(x)"),
        ("If the otter swims, Mia smiles.", "otter(otter)"),
        ("If Mia's dog barks, Leo wakes.", "dog(dog_of_Mia)"),
    ],
)
def test_unpacking_a_phrase_is_cited_and_leaves_its_sentence_unread(text, formula):
    admission = admitted(formula, text)
    assert admission.rejected == {}
    assert [gap.code for gap in admission.unread] == ["unread_sentence"]


@pytest.mark.parametrize(
    ("text", "formula", "code"),
    [
        ("Toy guns are not guns.", "forall x. toy_gun(x) -> gun(x)", "polarity"),
        ("If the train is late, Mia walks.", "late(late_train)", "lifted_clause"),
        ("If the train is late, Mia walks.", "late(train_late)", "lifted_clause"),
        ("If a storm comes, Mia walks.", "storm(storm)", "lifted_clause"),
    ],
)
def test_a_claim_is_not_a_phrase(text, formula, code):
    assert [rejection.code for rejection in admitted(formula, text).rejected.values()] == [code]


@pytest.mark.parametrize(
    ("question", "given", "asked", "codes"),
    [
        ("Do kiwis fly?", "exists x. kiwi(x)", "forall x. kiwi(x) -> fly(x)", []),
        ("Do kiwis fly?", "exists x. kiwi(x) and fly(x)", "forall x. kiwi(x) -> fly(x)", ["quote_in_question"]),
        ("Do kiwis fly?", "exists x. emu(x)", "forall x. emu(x) -> fly(x)", ["quote_in_question"]),
        ("Is there a kiwi?", "exists x. kiwi(x)", "exists x. kiwi(x)", ["quote_in_question"]),
        ("Is nothing a kiwi?", "exists x. kiwi(x)", "forall x. kiwi(x) -> false", ["quote_in_question"]),
    ],
)
def test_a_general_question_supposes_only_its_subject(question, given, asked, codes):
    admission = admit(load(f'given {given} @ "{question}"\nask {asked}'), question)
    assert [rejection.code for rejection in admission.rejected.values()] == codes
