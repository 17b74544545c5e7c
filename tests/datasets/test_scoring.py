import pytest

from ankyra.result import Gap, Rejection, Result
from ankyra_datasets.rows import label_of
from ankyra_datasets.scoring import OPEN, Claim, claim_of, score, wilson
from ankyra_datasets.voting import DISAGREE, agreed, plurality

YES, NO, FAILED = Claim("yes"), Claim("no"), Claim(None, "failed: malformed")


@pytest.mark.parametrize(
    ("answer", "label", "right"),
    [
        ("12500", "12,500", 1),
        ("500", "12,500", 0),
        ("12", "12,500", 0),
        ("7/2", "3.50", 1),
        ("1/3", "0.33", 0),
        ("-4", "−4", 1),
        ("new_york", "New York", 1),
        (["bo", "al"], ["Al", "Bo"], 1),
        (["al"], ["al", "bo"], 0),
        ("yes", "True", 1),
    ],
)
def test_answers_are_compared_exactly(answer, label, right):
    found = score([(claim_of(Result("supported", answer)), label_of(label))])
    assert (found.correct, found.definite, found.definite_wrong) == (right, 1, 1 - right)


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (Result("insufficient", gaps=[Gap("limit_reached", "")]), "insufficient: limit_reached"),
        (Result("out_of_fragment"), "out_of_fragment"),
        (Result("contradiction"), "contradiction"),
        (Result("unsupported", gaps=[Gap("unread_sentence", "")]), "unsupported: unread_sentence"),
        (Result("unsupported", rejected=[Rejection("s1", "polarity", "")]), "unsupported: rejected_premise"),
    ],
)
def test_these_abstentions_are_not_uncertain(result, cause):
    claim = claim_of(result)
    assert claim.cause == cause
    assert score([(claim, label_of("Uncertain"))]).correct == 0


def test_a_whole_theory_that_leaves_it_open_is_uncertain():
    assert claim_of(Result("unsupported", gaps=[Gap("target_unmatched", "")])) == OPEN
    assert claim_of(Result("unsupported", rejected=[Rejection("h1", "settles_question", "")])) == OPEN


def test_figures():
    found = score([(YES, "yes"), (NO, "unknown"), (OPEN, "unknown"), (OPEN, "no"), (FAILED, "unknown")])
    assert (found.rows, found.correct, found.definite, found.definite_wrong) == (5, 2, 2, 1)
    assert (found.accuracy, found.coverage, found.precision) == (0.4, 0.4, 0.5)
    assert score([(OPEN, "yes")]).precision is None


def test_wilson_interval():
    assert wilson(5, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_an_answer_needs_a_majority_and_no_opponent():
    assert agreed([YES, YES, OPEN]) == YES
    assert agreed([YES, OPEN, OPEN]) == OPEN
    assert agreed([YES, OPEN, OPEN], needed=1) == YES
    assert agreed([YES] * 9 + [NO]) == DISAGREE
    assert agreed([YES, OPEN, FAILED]) == DISAGREE
    assert agreed([YES, FAILED, FAILED]) == FAILED


def test_plurality_breaks_no_tie():
    assert plurality([YES, YES, NO, FAILED, FAILED, FAILED]) == YES
    assert plurality([YES, OPEN]) == plurality([FAILED]) == DISAGREE
