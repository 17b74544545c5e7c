"""Texts that several tests read, with their faithful replies."""

from model.server import asked, described, stated

OTTERS = "Every otter swims. Pia is an otter."
SWIMS = "Does Pia swim?"
RULE = stated("s1", "forall x. otter(x) -> swims(x)", "Every otter swims.")
FACT = stated("s2", "otter(pia)", "Pia is an otter.")
GOOD = described(RULE, FACT), asked("swims(pia)")

TALKS = "Three talks, on moss, ferns and lichen, are given one at a time. The moss talk is before the ferns talk."
OPENING, BEFORE = (f"{sentence}." for sentence in TALKS[:-1].split(". "))
SORTS = ["sort Talk = {moss, ferns, lichen}", "sort Turn = 1..3", "fun turn(Talk): Turn"]
APART, ORDER = stated("s1", "distinct(t: Talk. turn(t))", OPENING), stated("s2", "turn(moss) < turn(ferns)", BEFORE)
PUZZLE = described(APART, ORDER, declarations=SORTS)
FIRST = "Which talk cannot be first?", ["moss", "ferns"]


def faults(result):
    return [(rejection.label, rejection.code) for rejection in result.rejected]
