"""The closed classes: the words that the grammar is built from, and those that put a sentence outside it."""

from __future__ import annotations


class Refusal(Exception):
    """A sentence cannot be read without a guess. The message is the cause."""


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Fixed phrases are single tokens.
PHRASES = {
    "if and only if": "iff",
    "only if": "only-if",
    "only when": "only-if",
    "provided that": "if",
    "as long as": "if",
    "it is not the case that": "not-that",
    "it is not true that": "not-that",
    "it is false that": "not-that",
    "but not both": "not-both",
    "or both": "or-both",
    "not all": "not-all",
    "not every": "not-every",
    "at least one": "some",
    "all of the": "all",
    "all the": "all",
    "each of the": "each-of",
    "some of the": "some",
    "none of the": "no",
    "no one": "nobody",
    "no-one": "nobody",
    "next to": "next_to",
    "in front of": "in_front_of",
    "out of": "out_of",
}
REWORDINGS = {
    "not everyone": "not-every person",
    "not everybody": "not-every person",
    "not everything": "not-every thing",
    "there exists": "there is",
    "there exist": "there are",
    "human being": "human",
    "human beings": "humans",
    "living being": "living thing",
    "living beings": "living things",
    "i am": "I are",
    "am i": "are I",
}
HEDGING_PHRASES = (
    "by default", "at times", "on average", "on occasion", "in general", "in part", "in principle", "in theory",
    "on the whole", "a bit", "a little bit", "in a dream", "in dreams",
    "in a sense", "in a way", "in name", "on paper", "in the play", "in the story", "in the novel", "in the film",
    "in the movie",
)  # fmt: skip

ONE, MANY, ANY_NUMBER = frozenset({"one"}), frozenset({"many"}), frozenset({"one", "many"})

# A determiner's meaning, and the numbers of the nouns that it takes.
DETERMINERS = {
    "a": ("a", ONE),
    "an": ("a", ONE),
    "the": ("the", ANY_NUMBER),
    "that": ("that", ONE),
    "every": ("every", ONE),
    "each": ("every", ONE),
    "each-of": ("every", MANY),
    "all": ("all", ANY_NUMBER),
    "any": ("any", ANY_NUMBER),
    "some": ("some", ANY_NUMBER),
    "no": ("no", ANY_NUMBER),
    "only": ("only", MANY),
    "not-all": ("not all", ANY_NUMBER),
    "not-every": ("not all", ONE),
}
# "Everyone is not happy" has the two readings of "all … not".
QUANTIFIERS = {
    start + end: (determiner, noun)
    for start, determiner in {"every": "all", "some": "some", "any": "any", "no": "no"}.items()
    for end, noun in {"one": "person", "body": "person", "thing": "thing"}.items()
}
SUBJECT_PRONOUNS = {"it": "it", "he": "he", "she": "she", "they": "they"}
OBJECT_PRONOUNS = {"it": "it", "him": "he", "her": "she", "them": "they"} | dict.fromkeys(
    ("itself", "himself", "herself", "themselves", "themself"), "self"
)
SPEAKERS = {"i": "I", "me": "I", "you": "you"}
RELATIVES = listed("who that which")
CONJUNCTIONS = {"and": "and", "but": "but", "or": "or", "nor": "nor"}
ALTERNATIVES = listed("or either xor")  # the words of a list that asserts none of its parts
CORRELATIVES = {"both": "and", "either": "or", "neither": "nor"}
CONDITIONS = {"if": "if", "when": "if", "whenever": "if", "unless": "unless", "only-if": "only if", "iff": "iff"}

# An auxiliary's kind, its tense, and the numbers of the subjects that it takes.
AUXILIARIES = {
    "is": ("be", "", ONE),
    "are": ("be", "", MANY),
    "was": ("be", "past", ONE),
    "were": ("be", "past", MANY),
    "does": ("do", "", ONE),
    "do": ("do", "", MANY),
    "did": ("do", "past", ANY_NUMBER),
    "has": ("have", "has", ONE),
    "have": ("have", "has", MANY),
    "will": ("do", "will", ANY_NUMBER),
    "can": ("do", "can", ANY_NUMBER),
    "must": ("do", "must", ANY_NUMBER),
}
PLAIN_TENSES = frozenset({"", "past", "has", "will"})  # any other is a modal
QUESTION_WORDS = listed("who whom what which")
PLACES = listed("in on near inside outside under behind beside above below from next_to in_front_of")
PREPOSITIONS = PLACES | listed(
    "of to at for with by about into onto over through across around against among toward towards within during"
    " before after out_of"
)
PARTICLES = listed("up down out off away back")
FREQUENCIES = listed("always never")
# Each of these narrows its verb, so whoever works remotely works.
ADVERBS = listed(
    """abroad alone badly beautifully brightly carefully carelessly cheaply clearly correctly daily deeply diligently
    early easily fast fluently full_time gently gracefully happily hard here home honestly illegally indoors inside
    late legally locally loudly monthly neatly offline online outdoors outside overseas overtime part_time politely
    poorly promptly properly publicly quickly quietly recklessly regularly remotely safely silently slowly smoothly
    softly underground underwater weekly well wisely yearly"""
)
OPENERS = listed("also and but however moreover furthermore additionally")

FUNCTION_WORDS = (
    frozenset(PHRASES.values()).union(
        DETERMINERS, QUANTIFIERS, SUBJECT_PRONOUNS, OBJECT_PRONOUNS, CONJUNCTIONS, CORRELATIVES, CONDITIONS, AUXILIARIES
    )
    | RELATIVES
    | frozenset(SPEAKERS)
    | PREPOSITIONS
    | PARTICLES
    | FREQUENCIES
    | OPENERS
    | QUESTION_WORDS
    | listed("not without than then there be very whoever , ; 's")
)

_OUTSIDE = {
    "admits exceptions or doubt": """most mostly many much few fewer several usually often sometimes seldom
        rarely typically generally normally commonly frequently occasionally almost nearly hardly barely scarcely
        probably possibly perhaps maybe likely unlikely possible impossible probable apparently allegedly supposedly
        reportedly tend tends majority minority lot lots enough quite rather somewhat too certain various
        numerous countless plenty""",
    "speaks of what is possible or advisable": "may might could would should shall ought necessary",
    "reports a belief or a saying": """believe believes believed think thinks thought say says said claim claims
        claimed suppose supposes supposed assume assumes assumed imagine imagines imagined hope hopes hoped doubt
        doubts doubted deny denies denied pretend pretends pretended seem seems seemed appear appears appeared wish
        wishes wished suspects suspected considered deemed rumored rumoured according whether""",
    "makes an exception": """except excepting excluding excluded exception exceptions exempt exempted exemption
        waived otherwise else besides despite although though instead regardless notwithstanding just""",
    "counts or compares": """zero one ones two three four five six seven eight nine ten eleven twelve twenty thirty
        forty fifty hundred thousand million billion dozen half once twice more less least as equal equals
        exactly best worst percent between hundreds thousands millions dozens""",
    "points to something that the reader cannot identify": """this these those such same other others another
        different together latter aforementioned my mine we us our your yours his its their hers theirs
        whose none""",
    "speaks about the text itself": "statement statements sentence sentences premise premises rule rules true false",
    "depends on time": """today tomorrow yesterday tonight now soon ago already still yet again anymore ever until
        till since while longer currently formerly previously become becomes became been being""",
    "gives a reason or a conclusion": "because therefore thus hence so consequently",
    "asks for more than yes, no or a list": "how why where",
    "needs “there is” or “there are no” here": "exist exists existed",
}
OUTSIDE = {word: cause for cause, words in _OUTSIDE.items() for word in words.split()}
