"""What depends on more than one sentence: symbols, links, people and questions."""

import re
import unicodedata

import pytest

from ankyra.language import load
from ankyra.readers.english import EnglishReader


def lines(text, question, semantics="classical", options=()):
    """The theory without its statements' labels and quotes."""
    reading = EnglishReader(text, semantics).question(question, options)
    assert reading.unread == ()
    load(reading.theory)
    return [re.sub(r'^s\d+: | h\d+(?=:)| @ ".*', "", line) for line in reading.theory.splitlines()]


def causes(text, question, semantics="classical", options=()):
    return [unread.cause for unread in EnglishReader(text, semantics).question(question, options).unread]


@pytest.mark.parametrize(
    ("many", "one"),
    [
        ("florpuses", "florpus"),
        ("horses", "horse"),
        ("gazes", "gaze"),
        ("finches", "finch"),
        ("quiches", "quiche"),
        ("ponies", "pony"),
        ("pixies", "pixie"),
        ("heroes", "hero"),
        ("wolves", "wolf"),
        ("mice", "mouse"),
        ("firemen", "fireman"),
        ("sheep", "sheep"),
        ("emus", "emu"),
    ],
)
def test_a_plural_and_its_singular_share_a_symbol_even_across_the_question(many, one):
    rule, question = lines(f"All {many} hum.", f"Is Pip a {one}?")
    assert re.fullmatch(r"forall x\. (\w+)\(x\) -> hum\(x\)", rule)[1] == re.fullmatch(r"ask (\w+)\(Pip\)", question)[1]


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("Ann studies.", "Does Ann study?"),
        ("Ann glorped.", "Did Ann glorp?"),
        ("Ann stopped.", "Did Ann stop?"),
        ("Ann wrote the letter.", "Was the letter written by Ann?"),
        ("It rains.", "Is it raining?"),
        ("Copper is soft.", "Is copper soft?"),
        ("Ann needs laptops.", "Does Ann need a laptop?"),
        ("Pip has whiskers.", "Does Pip have any whiskers?"),
        ("Ann is a full-time clerk.", "Is Ann a full time clerk?"),
        ("Pip is mortal.", "Is Pip a mortal?"),
        ("The dog chases fish.", "Does the dog chase fish?"),
        ("I am tired.", "Am I tired?"),
    ],
)
def test_one_concept_has_one_symbol(fact, question):
    stated, asked = lines(fact, question)
    assert asked == f"ask {stated}"


def test_two_concepts_with_one_spelling_have_two_symbols():
    assert lines("Every fly is an insect. Birds fly. Pip eats fish.", "Does Pip eat the fish?") == [
        "forall x. fly(x) -> insect(x)",
        "forall x. bird(x) -> does_fly(x)",
        "eat(Pip, fish)",
        "ask eat(Pip, the_fish)",
    ]


def test_names_avoid_keywords_and_variables():
    assert lines("The count is a mod. Every x is round. The floor likes Int.", "Is the sum distinct?") == [
        "is_mod(the_count)",
        "forall x. is_x(x) -> round(x)",
        "like(the_floor, named_Int)",
        "ask is_distinct(the_sum)",
    ]


def test_typography_changes_nothing():
    plain = "Zoë isn't a café owner. Zoë's dog\nbarks."
    typeset = "\ufeff" + unicodedata.normalize("NFD", plain).replace("'", "’").replace(" ", "\xa0").replace(
        "\n", "\r\n"
    )
    assert lines(typeset, "Is\xa0Zoe\u0308 happy?") == lines(plain, "Is Zoë happy?")
    assert lines(plain, "Is Zoë happy?") == ["not café_owner(Zoë)", "bark(dog_of_Zoë)", "ask happy(Zoë)"]


def test_joined_rules_are_separate_statements():
    assert lines("Kiwis are birds, but kiwis do not fly.", "Pip flies.", "defeasible")[:2] == [
        "forall x. kiwi(x) -> bird(x)",
        "forall y. kiwi(y) -> not fly(y)",
    ]


@pytest.mark.parametrize(
    ("text", "question", "links"),
    [
        ("Pip is a tame otter.", "Is Pip an otter?", ["forall x. tame_otter(x) -> otter(x)"]),
        ("Pip is a river otter.", "Is Pip an otter?", ["assume: forall x. river_otter(x) -> otter(x)"]),
        ("Pip is a tame otter.", "Is Pip tame?", ["assume: forall x. tame_otter(x) -> tame(x)"]),
        ("Pip is a former pet.", "Is Pip a pet?", []),
        ("Pip is a sea lion.", "Is Pip a lion?", []),
        ("Pip is a stone lion.", "Is Pip a lion?", []),
        ("Pip is a black cat owner.", "Is Pip black?", []),
        ("Ann is a dog owner.", "Is Ann a dog?", []),
        ("The otter swims.", "Is Pip an otter?", ["otter(otter)"]),
        ("Ann works remotely.", "Does Ann work?", ["forall x. work_remotely(x) -> work(x)"]),
        ("Ann must not work remotely.", "Must Ann not work?", []),
        ("Ann is the mother of Bob.", "Is Ann a mother?", ["forall x, y. mother_of(x, y) -> mother(x)"]),
    ],
)
def test_links(text, question, links):
    assert lines(text, question)[1:-1] == links


def test_an_adjective_with_two_standards_is_not_linked():
    assert lines("Jumbo is a small elephant. Pip is a small otter.", "Is Jumbo small?")[2:-1] == []


def test_someone_is_a_bare_variable_among_characters():
    rule = "If someone is shy then they hide. "
    assert lines(rule + "Bob is shy.", "Does Bob hide?")[0] == "forall x. shy(x) -> hide(x)"
    assert lines(rule + "The fox is shy.", "Does the fox hide?", "rules")[0] == "forall x. shy(x) -> hide(x)"


@pytest.mark.parametrize("semantics", ["classical", "rules"])
@pytest.mark.parametrize(
    ("fact", "assumed"),
    [
        ("Rex is a dog.", []),
        ("Max is a robot.", []),
        ("The rock is shy.", []),
        ("Ann is a nurse.", ["assume: forall x. nurse(x) -> person(x)", "assume: person(Ann)"]),
    ],
)
def test_otherwise_being_a_person_is_a_condition(fact, assumed, semantics):
    found = lines(f"Shy people hide. {fact}", "Is it raining?", semantics)
    assert found[0] == "forall x. person(x) and shy(x) -> hide(x)"
    assert found[2:-1] == assumed


def test_an_indefinite_object_is_folded_only_where_nothing_is_lost():
    assert lines("Every guest has a key.", "Does Ann have a key?", "closed") == [
        "forall x. guest(x) -> have_some_key(x)",
        "ask have_some_key(Ann)",
    ]
    assert lines("Ann owns Rex. Rex is a dog.", "Does Ann own a dog?", "closed")[-1] == (
        "ask exists x. dog(x) and own(Ann, x)"
    )


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Ada Lovelace is wise.", "Is Lovelace wise?"),
        ("The red ball is heavy.", "Is the ball heavy?"),
        ("Clark is Superman.", "Does Superman fly?"),
        ("Bob's mother is tall.", "Is Ann Bob's mother?"),
        ("If you study, you pass.", "Does Ann pass?"),
    ],
)
def test_two_names_that_may_be_one_thing(text, question):
    [cause] = causes(text, question)
    assert cause.startswith("it is unclear how")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Pip can fly.", "Does Pip fly?"),
        ("Pip eats fish.", "Does Pip eat?"),
        ("Pip is swimming.", "Does Pip swim?"),
        ("Pip chases mice. Moe is a mouse.", "Does Pip chase Moe?"),
    ],
)
def test_a_closed_world_does_not_say_no_over_wording(text, question):
    assert causes(text, question) == []
    [cause] = causes(text, question, "closed")
    assert cause.startswith("it is unclear how")


def test_pronouns_across_sentences():
    assert lines("Ann is a pilot. She is brave.", "Is she shy?") == ["pilot(Ann)", "brave(Ann)", "ask shy(Ann)"]
    assert lines("If Ann runs, she wins. If she wins, she smiles.", "Ann runs.")[1] == "win(Ann) -> smile(Ann)"
    assert causes("Ann has a sister.", "Is she shy?") == ["“she” has no antecedent"]
    assert causes("Ann is a pilot. Beth is a nurse.", "Is she shy?") == ["“she” can stand for more than one thing"]
    assert "mentioned before" in causes("Pip is an otter.", "Is the otter wet?")[0]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Pip is not wet.", ["ask not wet(Pip)"]),
        ("Is it true that Pip swims?", ["ask swim(Pip)"]),
        ("True or false: Pip swims.", ["ask swim(Pip)"]),
        ("Pip swims. True or false?", ["ask swim(Pip)"]),
        ("Given the facts above, is the following claim true, false or uncertain? Pip swims.", ["ask swim(Pip)"]),
        ("Who swims?", ["which w. swim(w)"]),
        ("Which otters are wet?", ["which w. otter(w) and wet(w)"]),
        ("What is Pip afraid of?", ["which w. afraid_of(Pip, w)"]),
        ("Does any otter swim?", ["ask exists x. otter(x) and swim(x)"]),
        ("Any otter swims.", ["ask forall x. otter(x) -> swim(x)"]),
        ("If Tom is an otter, does he swim?", ["given otter(Tom)", "ask swim(Tom)"]),
        ("Does Tom swim if he is an otter?", ["given otter(Tom)", "ask swim(Tom)"]),
        ("Suppose Tom is an otter. Does he swim?", ["given otter(Tom)", "ask swim(Tom)"]),
        ("If something is an otter, does it swim?", ["ask forall x. otter(x) -> swim(x)"]),
    ],
)
def test_questions(question, expected):
    assert lines("Otters swim.", question)[1:] == expected


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("Is Pip an otter or a seal?", "may ask which"),
        ("Pip is either an otter or a seal.", "may or may not allow both"),
        ("Isn't Pip wet?", "negative question"),
        ("Why does Pip swim?", "“why”"),
        ("Is Pip wet? Is Pip cold?", "second question"),
        ("True or false?", "asks nothing"),
    ],
)
def test_unread_questions(question, cause):
    reader = EnglishReader("Otters swim.")
    reading = reader.question(question)
    assert reading.theory == reader.description.theory
    assert cause in reading.unread[0].cause


def test_a_general_question_is_never_vacuously_true():
    assert lines("Kiwis do not fly.", "Do kiwis fly?")[1] == "given exists x. kiwi(x)"
    assert "general law" in causes("Kiwis do not fly.", "Do kiwis fly?", "rules")[0]


def test_options():
    found = lines("Otters swim.", "Which of the following is true?", options=["Pip swims.", "Pip is not wet"])
    assert found[-1] == "choose {A: swim(Pip), B: not wet(Pip)}"
    assert causes("Otters swim.", "Which of the following is false?", options=["Pip swims."])
    assert causes("Otters swim.", "Which is true?", options=["Pip"])


def test_a_question_leaves_no_trace():
    reader = EnglishReader("Birds fly. Pixies hum.")
    first = reader.question("Is Pip a fly?")
    reader.question("Is the fly a pixie?")
    assert reader.question("Is Pip a fly?") == first
    assert reader.description == EnglishReader("Birds fly. Pixies hum.").description
