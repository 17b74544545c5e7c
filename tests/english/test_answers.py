"""From English to a verdict."""

import pytest

import ankyra

BIRDS = "Birds fly. Penguins are birds, but penguins do not fly. "
LAPTOPS = "Every employee who works remotely needs a laptop. Ann is an employee. "


@pytest.mark.parametrize(
    ("text", "answer", "strength"),
    [
        ("It is raining. If it is raining, the ground is wet. Is the ground wet?", "yes", "proven"),
        ("No real number is imaginary. Pi is a real number. Is Pi imaginary?", "no", "proven"),
        ("All cats are afraid of water. Tom is a cat. Is Tom afraid of water?", "yes", "proven"),
        ("All men are mortal. Socrates is a man. Who is mortal?", ["Socrates"], "proven"),
        (LAPTOPS + "Ann works remotely. Does Ann need a laptop?", "yes", "proven"),
        (LAPTOPS + "If Ann works remotely, does she need a laptop?", "yes", "proven"),
        ("If it snows, the roads are icy. The roads are not icy. Is it snowing?", "no", "proven"),
        ("No lizards have whiskers. Geckos are lizards. Do geckos have whiskers?", "no", "proven"),
        ("Some nurses run. All nurses are kind. Do some kind things run?", "yes", "proven"),
        ("The otter is wet. All otters swim. Does the otter swim?", "yes", "proven"),
        ("Rex is a big dog. Dogs bark. Does Rex bark?", "yes", "proven"),
        ("Rex is a dog. Rex is big. Big dogs bark. Does Rex bark?", "yes", "proven_under"),
        ("If someone is shy then they hide. Bob is shy. Does Bob hide?", "yes", "proven"),
        ("All people are mortal. Ann is a nurse. Is Ann mortal?", "yes", "proven_under"),
    ],
)
def test_answers(text, answer, strength):
    result = ankyra.ask(text)
    assert (result.answer, result.strength) == (answer, strength)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Tom is a cat. Is Tom hungry?", "unsupported"),
        ("All people are mortal. Rex is a dog. Is Rex mortal?", "unsupported"),
        ("Jumbo is a small elephant. Elephants are animals. Is Jumbo a small animal?", "unsupported"),
        ("Ann is a former pilot. Is Ann a pilot?", "unsupported"),
        ("Ann was a pilot. Is Ann a pilot?", "unsupported"),
        ("Pip is either wet or cold. Pip is wet. Is Pip cold?", "unsupported"),
        (BIRDS + "Tweety is a penguin. Does Tweety fly?", "contradiction"),
        (BIRDS + "Do penguins fly?", "contradiction"),
        (LAPTOPS + "Ann works remotely. This does not apply to interns. Does Ann need a laptop?", "insufficient"),
    ],
)
def test_abstentions(text, verdict):
    assert ankyra.ask(text).verdict == verdict


def test_a_rule_set_may_call_its_animals_people():
    result = ankyra.ask("The fox is shy. Shy people hide.", "The fox hides.", semantics="rules")
    assert (result.answer, result.strength) == ("yes", "proven")


def test_a_policy_in_a_closed_world():
    text = "Guests get a key unless they are banned. Ann and Bob are guests. Bob is banned."
    assert ankyra.ask(text, "Who gets a key?", semantics="closed").answer == ["Ann"]
    assert ankyra.ask(text, "Does Bob get a key?", semantics="closed").answer == "no"
