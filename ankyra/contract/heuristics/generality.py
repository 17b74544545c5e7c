"""Check 2: a rule is not plainly wider than its sentence."""

from __future__ import annotations

from ankyra.contract.faults import Fault
from ankyra.contract.heuristics import lexicon
from ankyra.contract.heuristics.claims import Claim, has, names_in, signed_atoms
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.unspoken import is_privative
from ankyra.contract.heuristics.words import Word, parts_of, stems_of
from ankyra.language.formulas import Aggregate, App, Compare, Exists, Expr, Forall, Implies


def generality_fault(claim: Claim, passage: Passage) -> Fault | None:
    for assertion in claim.assertions:
        body = assertion
        while isinstance(body, Forall):
            body = body.body
        if body is not assertion and _is_particular(claim, passage) and not has(body, Exists, Aggregate, Compare):
            return Fault("overgeneral", f"{passage} speaks only of some, and the formula of all")
        if isinstance(body, Implies) and (fault := _rule_fault(claim, body.right, passage)):
            return fault
        match body:
            case Implies(App(phrase), App(part)) if is_privative(phrase, part) and _stands_once(part, passage):
                return Fault("overgeneral", f"{passage} does not say that `{phrase}` is a kind of `{part}`")
    return None


def _stands_once(name: str, passage: Passage) -> bool:
    return all(len(passage.wording.find(part, passage.words)) < 2 for part in parts_of(name))


def _is_particular(claim: Claim, passage: Passage) -> bool:
    """What most are may be read as a default."""
    opens = lexicon.SOME.match(passage.text) or (not claim.default and lexicon.MOST.match(passage.text))
    return bool(opens) and len(passage.sentences) == 1 and not lexicon.ALL.search(passage.text)


def _rule_fault(claim: Claim, consequence: Expr, passage: Passage) -> Fault | None:
    """Each test needs a word on one side that nothing on the other side could be a synonym of."""
    wording, here = passage.wording, stems_of(passage.words)
    explained = {stem for part in claim.parts for stem in wording.likeness(part)}

    def spare(words: list[Word]) -> list[Word]:
        return [word for word in words if word.content and word.stem not in explained and not word.capital]

    concluded = [atom.name for atom, _ in signed_atoms(consequence)]
    unspoken = concluded and not has(consequence, Compare) and not any(wording.mentions(n, here) for n in concluded)
    if unspoken and not spare(passage.words) and not lexicon.ELLIPSIS.search(passage.text):
        return Fault("overgeneral", f"{passage} says nothing of `{concluded[0]}`")
    spoken = all(wording.mentions(name, here) for name in names_in(claim.formula))
    for clause in passage.cues(lexicon.RESTRICTION, passage.span) if spoken else ():
        dropped = [word for word in spare(wording.between(*clause)) if word.plain not in lexicon.LIGHT_WORDS]
        if dropped and not lexicon.ALTERNATIVE.search(passage.text):
            return Fault("overgeneral", f"{passage} has the condition `{dropped[0].plain}`, which the rule drops")
    return None
