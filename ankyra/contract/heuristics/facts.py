"""Checks 2 and 4 for a plain fact: its predicate and its subject are those of its sentence."""

from __future__ import annotations

from collections.abc import Set

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, names_in, plain_fact
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.prose import Prose
from ankyra.contract.heuristics.words import parts_of, stems_of
from ankyra.language.formulas import App


def wording_fault(claim: Claim, passage: Passage, prose: Prose, symbolic: Set[str]) -> Fault | None:
    """`symbolic` has the stems that stand for some symbol of the theory."""
    atoms = [fact[0] for fact in map(plain_fact, claim.assertions) if fact and isinstance(fact[0], App)]
    if not atoms:
        return None
    wording, here = passage.wording, stems_of(passage.words)
    explained = {stem for part in claim.parts for stem in wording.likeness(part)}
    # With no word to spare, the sentence leaves something to its context: "So is Bob."
    spare = [word for word in wording.between(*passage.quote) if word.content and word.stem not in explained]
    for atom in map(_unreified, atoms):
        names = names_in(*atom.args)
        absent = [name for name in names if not wording.mentions(name, here)]
        light = all(not part.content or part.plain in lexicon.LIGHT_WORDS for part in parts_of(atom.name))
        related = light and len(atom.args) > 1 and len(absent) < len(names) and lexicon.RELATING.search(passage.text)
        if not (wording.spells(atom.name, here) or related):
            if not wording.spells(atom.name, here, prose.described):
                return Fault("unknown_predicate", f"the text has no word for `{atom.name}`: use the words of {passage}")
            if any(word.plain not in lexicon.LIGHT_WORDS for word in spare) and not wording.mentions(atom.name, here):
                return Fault("misplaced_quote", f"{passage} has no word for `{atom.name}`")
        strangers = [name for name in absent if wording.mentions(name, prose.everywhere)]
        about_another = any(word.capital or word.stem in symbolic for word in spare)
        if strangers and about_another and not lexicon.PRONOUN.search(passage.text):
            return Fault("misplaced_quote", f"{passage} is not about `{strangers[0]}`")
    return None


def _unreified(atom: App) -> App:
    """In `is_a(tom, cat)` the predicate is `cat`."""
    match atom:
        case App("is_a" | "is_an" | "is", (subject, App(kind, ()))):
            return App(kind, (subject,))
    return atom
