"""Check 5: whether a sentence vouches for what a definition says."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.contract.heuristics.claims import has, name_parts
from ankyra.contract.heuristics.passage import Passage
from ankyra.contract.heuristics.words import parts_of, stems_of
from ankyra.language.formulas import Aggregate, And, App, Compare, Count, Expr, In, Not, Op, Var, walk
from ankyra.language.theory import BOOL, Definition, Signature, Symbol


def states(definition: Definition, bodies: Sequence[Expr], passage: Passage, signature: Signature) -> bool:
    """Whether a sentence has words for both sides. `bodies` are its own and those of the definitions that it uses."""
    here, in_body = stems_of(passage.words), stems_of(name_parts(*bodies))
    named = [part.stem for part in parts_of(definition.name) if passage.wording.likeness(part).keys() & here]
    if _predicates(bodies, signature) or isinstance(definition.body, App | Not | And):
        # `bob_trained := trained(bob)` gives the sentence no word to define.
        named = [stem for stem in named if stem not in in_body]
    return bool(named) and _has_body(definition, bodies, passage, signature)


def is_borrowed(definition: Definition, bodies: Sequence[Expr], passage: Passage, signature: Signature) -> bool:
    """Whether a definition takes a word of a sentence, and gives it a meaning that the sentence does not."""
    named = passage.wording.mentions(definition.name, stems_of(passage.words))
    return named and not _has_body(definition, bodies, passage, signature)


def computes(bodies: Sequence[Expr], signature: Signature) -> bool:
    """Whether there is arithmetic on something. `1 = 1` and `x = x` are none."""
    for node in (node for body in bodies for node in walk(body)):
        if isinstance(node, Compare | In | Op | Aggregate | Count):
            if any(
                s.arguments or signature.sorts[s.result].numeric
                for s in _symbols([node], signature)
                if s.result != BOOL
            ):
                return True
            if isinstance(node, Aggregate | Count):
                return True
            if has(node, Var) and not (isinstance(node, Compare) and node.op in ("=", "!=")):
                return True
    return False


def _has_body(definition: Definition, bodies: Sequence[Expr], passage: Passage, signature: Signature) -> bool:
    if _arranges(definition, bodies, signature):
        return True
    if predicates := _predicates(bodies, signature):
        here = stems_of(passage.words)
        return 2 * sum(passage.wording.mentions(name, here) for name in predicates) >= len(predicates)
    return any(passage.shared(body, [passage.span]) for body in bodies)


def _arranges(definition: Definition, bodies: Sequence[Expr], signature: Signature) -> bool:
    """Whether it only abbreviates how a puzzle's items stand, as `next_to(a, b)` does."""
    symbols = _symbols(bodies, signature)
    if not all(symbol.arguments and all(signature.sorts[s].members for s in symbol.arguments) for symbol in symbols):
        return False
    relates = len(definition.parameters) > 1 and bool(symbols) and not isinstance(definition.body, App)
    return relates or computes(bodies, signature)


def _symbols(formulas: Sequence[Expr], signature: Signature) -> list[Symbol]:
    keys = {(node.name, len(node.args)) for formula in formulas for node in walk(formula) if isinstance(node, App)}
    return [signature.symbols[key] for key in keys if key in signature.symbols]


def _predicates(formulas: Sequence[Expr], signature: Signature) -> list[str]:
    return [symbol.name for symbol in _symbols(formulas, signature) if symbol.result == BOOL]
