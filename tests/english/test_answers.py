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
        ("Whoever steals is a thief. Fagin steals. Is Fagin a thief?", "yes", "proven_under"),
        ("Fermat primes are odd. 17 is a Fermat prime. Is 17 odd?", "yes", "proven"),
        ("If a number is even, it is not odd. 4 is a number. 4 is even. Is 4 odd?", "no", "proven"),
        ("Ann is taller than Bob. Bob is taller than Cy. Who is taller than Cy?", ["Ann", "Bob"], "proven_under"),
        ("Ann is taller than Bob. Is Bob taller than Ann?", "no", "proven_under"),
        ("Ann is a clever teacher. Is Ann clever?", "yes", "proven_under"),
        ("Kip is a foldable boat. Is Kip a boat?", "yes", "proven_under"),
        ("All snorgs are fribbly. Tak is a snorg. Is Tak fribbly?", "yes", "proven"),
        ("If Nadia is in Oslo, she is happy. Nadia is in Oslo. Is Nadia happy?", "yes", "proven"),
        ("All guests have to pay. Ann is a guest. Must Ann pay?", "yes", "proven"),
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
        ("Ann is a heavy smoker. Is Ann heavy?", "unsupported"),
        ("Ann is old. Ann is a friend. Old friends are loyal. Is Ann loyal?", "unsupported"),
        ("Ann is a total stranger. Is Ann total?", "unsupported"),
        ("Ann is a suspended member. Is Ann a member?", "unsupported"),
        ("Ann is building a boat. Is there a boat?", "unsupported"),
        ("Ann draws a dragon. Is there a dragon?", "unsupported"),
        ("Ann is a queen in the play. Is Ann a queen?", "insufficient"),
        ("Voters are divided. Ann is a voter. Is Ann divided?", "insufficient"),
        ("Ann is a wet nurse. Is Ann wet?", "unsupported"),
        ("Ann is a French teacher. Is Ann French?", "unsupported"),
        ("Ann is a student nurse. Is Ann a nurse?", "unsupported"),
        ("Ann is a dubious expert. Is Ann an expert?", "unsupported"),
        ("Ann is Bob's foster mother. Is Ann Bob's mother?", "unsupported"),
        ("Ann is a cat person. Is Ann a cat?", "unsupported"),
        ("Ann is patient. All patients are ill. Is Ann ill?", "unsupported"),
        ("Everyone is happy. 7 is odd. Is 7 happy?", "unsupported"),
        ("Ann has glasses. Does Ann have a glass?", "insufficient"),
        ("Ann eats turkey. Turkey is a country. Does Ann eat a country?", "insufficient"),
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


@pytest.mark.parametrize(
    "text",
    [
        "Vic is bored. Vic is quiet. Bored, quiet people are sad. Is Vic sad?",
        "Zorby people are sad. Vic is zorby. Is Vic sad?",
        "The wombat is fuzzy. If someone is fuzzy then they nudge the yak. Does the wombat nudge the yak?",
    ],
)
def test_a_rule_set_may_use_rare_words(text):
    result = ankyra.ask(text, semantics="rules")
    assert (result.answer, result.strength) == ("yes", "proven")


def test_a_penguin_is_an_exception_only_among_defaults():
    result = ankyra.ask(BIRDS + "Tweety is a penguin. Does Tweety fly?", semantics="defeasible")
    assert (result.answer, result.defeasible) == ("no", True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Everyone who is tired sleeps. Zed is a wug. Wugs are tired. Does Zed sleep?", "“Zed” counts as a person"),
        ("If someone is shy then they hide. The wug is shy. Does the wug hide?", "“the wug” counts as a person"),
        ("Rex is a big dog. Tom is a big cat. Is Rex big?", "“big” is related to “big dog”"),
        ("The whale is a mammal. Moby is a whale. Is Moby a mammal?", "“whale” is related to “the whale”"),
    ],
)
def test_a_closed_world_does_not_say_no_over_a_doubt(text, cause):
    result = ankyra.ask(text, semantics="closed")
    assert result.verdict == "insufficient"
    assert cause in result.gaps[0].message


def test_what_no_rule_about_people_could_cover_raises_no_doubt():
    text = "Lyon is a city. Rex is a dog. Ann is tired. Rex is tired. Everyone who is tired sleeps. Who sleeps?"
    assert ankyra.ask(text).answer == ["Ann"]


def test_a_supposition_cites_the_question():
    text = "If Tom is a cat, he purrs. If Tom is a cat, does he purr?"
    spans = {statement.label: statement.span for statement in ankyra.ask(text).statements}
    assert spans["s1"] == (0, 26)
    assert spans["given1"][0] > 26


@pytest.mark.parametrize(
    ("text", "question", "semantics", "answer"),
    [
        ("If the otter swims, Ann smiles. All otters swim.", "Does Ann smile?", "classical", "yes"),
        ("No big dog is shy. Rex is a big dog. Dogs bark.", "Does Rex bark?", "classical", "yes"),
        ("If Ann works remotely, she smiles. Ann works remotely.", "Does Ann work?", "classical", "yes"),
        ("Kiwis do not fly.", "Do kiwis fly?", "classical", "no"),
        ("Kiwis do not fly.", "True or false: Not all kiwis fly.", "classical", "yes"),
        ("Cats purr.", "If Tom is a cat, does he purr?", "classical", "yes"),
        ("Cats purr.", "Does Tom purr if he is a cat?", "classical", "yes"),
        ("Fermat primes are odd. 17 is a Fermat prime.", "Is 17 odd?", "classical", "yes"),
        ("Prime numbers are prime. 6 is not prime.", "Is 6 a prime number?", "classical", "no"),
        (BIRDS + "Tweety is a penguin.", "Does Tweety fly?", "defeasible", "no"),
        ("Pip eats fish. Otters eat. Moe is a seal.", "Does Moe eat fish?", "closed", None),
    ],
)
def test_a_saved_reading_passes_the_whole_contract(text, question, semantics, answer):
    asked = ankyra.ask(text, question, semantics=semantics)
    saved = ankyra.read(text, semantics=semantics).with_question(question)
    [solved] = ankyra.solve(saved, source=f"{text} {question}")
    assert solved.rejected == []
    assert (solved.answer, solved.verdict, solved.strength) == (answer, asked.verdict, asked.strength)
