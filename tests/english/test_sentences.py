"""What single sentences mean, and which are refused."""

import time

import pytest

from ankyra.language import load
from ankyra.readers.english import EnglishReader

MEANINGS = {
    # facts
    "Pip is an otter.": "otter(Pip)",
    "The grey heron isn't hungry.": "not hungry(grey_heron)",
    "Mary Ann O'Brien lives in New York.": "live_in(Mary_Ann_O_Brien, New_York)",
    "Dr. Okafor is afraid of wolves.": "afraid_of(Dr_Okafor, wolves)",
    "Lyon is in France.": "is_in(Lyon, France)",
    "Ann is Bob's mother.": "mother_of(Ann, Bob)",
    "Bob's dog is asleep.": "asleep(dog_of_Bob)",
    "The hare is chased by the fox.": "chase(fox, hare)",
    "Ann admires herself.": "admire(Ann, Ann)",
    "Ann gives the key to Bob.": "give_to(Ann, key, Bob)",
    "Ann was a pilot.": "was_pilot(Ann)",
    "Ann has passed the test.": "has_passed(Ann, test)",
    "Ann does homework.": "do(Ann, homework)",
    "Pip is an otter, not a seal.": "otter(Pip) and not seal(Pip)",
    "Pip is sly.": "sly(Pip)",
    "17 is a Fermat prime.": "fermat_prime(number_17)",
    "12 is a multiple of 3.": "multiple_of(number_12, number_3)",
    "Ann has to sign the form.": "must_sign(Ann, form)",
    "Ann does not have to work.": "not must_work(Ann)",
    "Otters are a kind of mammal.": "forall x. otter(x) -> mammal(x)",
    "It's not snowing.": "not snowing",
    # quantifiers
    "Otters swim.": "forall x. otter(x) -> swim(x)",
    "All geese are birds.": "forall x. goose(x) -> bird(x)",
    "Each florpus is not tame.": "forall x. florpus(x) -> not tame(x)",
    "No otter is a seal.": "forall x. otter(x) -> not seal(x)",
    "Some otters are not tame.": "exists x. otter(x) and not tame(x)",
    "Not all birds fly.": "exists x. bird(x) and not fly(x)",
    "There are no griffins.": "not (exists x. griffin(x))",
    "Only members can vote.": "forall x. can_vote(x) -> member(x)",
    "A square is a rectangle.": "forall x. square(x) -> rectangle(x)",
    "Shiny, heavy things sink.": "forall x. shiny(x) and heavy(x) -> sink(x)",
    "College students need laptops.": "forall x. college_student(x) -> need(x, laptops)",
    "Every guest has a key.": "forall x. guest(x) -> (exists y. key(y) and have(x, y))",
    "Every fox chases every hare.": "forall x, y. fox(x) and hare(y) -> chase(x, y)",
    "Everything that Ann paints is blue.": "forall x. paint(Ann, x) -> blue(x)",
    "Every clerk who works remotely needs a laptop.": "forall x. clerk(x) and work_remotely(x) -> need(x, laptop)",
    "Visitors must not smoke.": "forall x. visitor(x) -> must_not_smoke(x)",
    "Ducks can swim and fly.": "forall x. duck(x) -> can_swim(x) and can_fly(x)",
    "Anyone who is a citizen and an adult can vote.": "forall x. citizen(x) and adult(x) -> can_vote(x)",
    "Everything that barks is not a cat.": "forall x. bark(x) -> not cat(x)",
    "Not everything floats.": "exists x. not float(x)",
    "Snarks gimble.": "forall x. snark(x) -> gimble(x)",
    # and, or
    "Pip is neither tame nor shy.": "not tame(Pip) and not shy(Pip)",
    "Neither Ann nor Bob sings.": "not sing(Ann) and not sing(Bob)",
    "Ann does not like Bob or Cy.": "not like(Ann, Bob) and not like(Ann, Cy)",
    "Pip is not an otter or a seal.": "not otter(Pip) and not seal(Pip)",
    "Pip is either an otter or a seal.": "otter(Pip) or seal(Pip)",
    "Pip is an otter or a seal, but not both.": "otter(Pip) xor seal(Pip)",
    "Pip is either wet and cold or neither wet nor cold.": "wet(Pip) and cold(Pip) or not wet(Pip) and not cold(Pip)",
    "Ann and Bob are both married.": "married(Ann) and married(Bob)",
    # conditions
    "If it rains, the lawn is wet.": "raining -> wet(lawn)",
    "If it is Monday, the shop is closed.": "monday -> closed(shop)",
    "If something follows the hare then it is quick.": "forall x. follow(x, hare) -> quick(x)",
    "If someone is a florpus, they hum.": "forall x. florpus(x) -> hum(x)",
    "If a farmer owns a mule, he feeds it.": "forall x, y. farmer(x) and mule(y) and own(x, y) -> feed(x, y)",
    "If an animal eats meat, it is a carnivore.": "forall x. animal(x) and eat(x, meat) -> carnivore(x)",
    "If a pupil cheats, the pupil fails.": "forall x. pupil(x) and cheat(x) -> fail(x)",
    "If Tom likes Ann then she is happy.": "like(Tom, Ann) -> happy(Ann)",
    "Birds fly unless they are kiwis.": "forall x. bird(x) and not kiwi(x) -> fly(x)",
    "A pupil passes only if they study.": "forall x. pupil(x) and pass(x) -> study(x)",
    "Ann passes if and only if she studies.": "pass(Ann) <-> study(Ann)",
    "If X follows Y then Y leads X.": "forall X, Y. follow(X, Y) -> lead(Y, X)",
}

REFUSALS = {
    "Most otters swim.": "“most” admits exceptions",
    "Otters usually swim.": "“usually” admits exceptions",
    "Birds fly in general.": "“in general” admits exceptions",
    "Pip is partly grey.": "“partly” may weaken",
    "Pip might be an otter.": "“might”",
    "Pip must be an otter.": "“must be”",
    "Ann believes that Pip swims.": "“believes” reports",
    "Ann knows Pip swims.": "outside the grammar",
    "Ann fails to pay.": "outside the grammar",
    "Ann is more polite than Bob.": "“more” counts or compares",
    "Ann is taller than a child.": "one named thing",
    "Ann is taller than Bob or Cy.": "one named thing",
    "Ann is older than 18.": "a number",
    "Ann is 18.": "a number",
    "1,100 and 5 are odd.": "a number",
    "007 is odd.": "a number",
    "Ann owns multiple boats.": "“multiple”",
    "Otters are a species.": "“species” is singular",
    "Lynxes are rare animals.": "a group or a kind",
    "Geese block the lane.": "every one or a particular one",
    "Seats are available.": "every one or a particular one",
    "Otters live in Wales.": "every one or a particular one",
    "3 and 4 are coprime.": "together or each alone",
    "Ann flies in a dream.": "“in a dream”",
    "Pip has 4 paws.": "a number",
    "This does not apply to interns.": "“this”",
    "Interns are exempt.": "“exempt”",
    "Everyone except Ann pays.": "“except”",
    "Pip eats everything but fish.": "“but” may mean “except”",
    "Pip swims even if it rains.": "“even”",
    "Only Ann sings.": "“only”",
    "Only tame otters bite.": "“only” may apply",
    "All cats are not black.": "“all … not”",
    "Everyone loves someone.": "either order",
    "Some fox chases every hare.": "either order",
    "Ann does not like every otter.": "either order",
    "Pip is wet and cold or shy.": "grouped in two ways",
    "Pip is not wet and cold.": "may or may not reach",
    "Pip is not wet or cold.": "more than one reading",
    "Pip can swim or dive.": "a choice",
    "Ann needs a pen or a pencil.": "a choice",
    "Ann sees a man in the park.": "more than one reading",
    "Old men and women are wise.": "one of the joined phrases",
    "Ann likes and admires Bob.": "the one before it too",
    "Ann and Bob are friends.": "together or each alone",
    "Ann and Bob lift the piano.": "together or each alone",
    "Dodos are extinct.": "a group or a kind",
    "A dog barks.": "every one or a particular one",
    "A friend of Ann is a doctor.": "every one or a particular one",
    "Dogs are barking.": "every one or a particular one",
    "Someone who sings is happy.": "any or a particular one",
    "If a pupil is late, a pupil is fined.": "the second “a pupil”",
    "If Ann likes Beth then she is happy.": "more than one thing",
    "If every fox is quick then it is red.": "outside the reach",
    "If the hare is wet then it is cold.": "the weather or a thing",
    "If Ann never lies, she is honest.": "“never”",
    "If it rains then Ann reads, but Bob swims.": "outside the grammar",
    "Ann reads and Bob swims if it rains.": "the condition may cover",
    "When Bob arrived, Ann left.": "outside the grammar",
    "He swims.": "no antecedent",
    "Sadly Tom left.": "outside the grammar",
    "Does Pip swim?": "a question",
    "Кошки мурлычут?": "a question",
    "Pip is " + "very " * 60 + "wet.": "longer than 60 words",
}


@pytest.mark.parametrize(("sentence", "formula"), MEANINGS.items())
def test_meaning(sentence, formula):
    reading = EnglishReader(sentence).description
    assert reading.unread == ()
    assert reading.theory == f's1: {formula} @ "{sentence}"\n'
    load(reading.theory)


@pytest.mark.parametrize(("sentence", "cause"), REFUSALS.items())
def test_refusal(sentence, cause):
    reading = EnglishReader(sentence).description
    assert reading.theory == ""
    [unread] = reading.unread
    assert unread.sentence == sentence
    assert cause in unread.cause


def test_all_not_is_a_rule_where_only_rules_can_be_stated():
    theory = EnglishReader("All otters are not shy.", "rules").description.theory
    assert theory.startswith("s1: forall x. otter(x) -> not shy(x) @")


@pytest.mark.parametrize(
    "sentence",
    [
        "Every dog " + "that likes a dog and a cat " * 8 + "barks.",
        "Every wug " + "that wugs and wugs a wug " * 9 + "wugs.",
        "Either " * 25 + "Tom is wet or cold.",
    ],
)
def test_no_sentence_takes_exponential_time(sentence):
    start = time.process_time()
    assert len(EnglishReader(sentence).description.unread) == 1
    assert time.process_time() - start < 1
