"""Any formula in plain words, to be read beside the sentence that it came from.

The reading is mechanical. It knows no English words, so it says "cat holds of tom" wherever a name's form does not
show how to put it into a sentence.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ankyra.language.formulas import (
    Aggregate,
    And,
    App,
    Binder,
    Compare,
    Count,
    Distinct,
    Domain,
    Exists,
    Expr,
    Forall,
    If,
    Iff,
    Implies,
    In,
    Modal,
    Not,
    Num,
    Op,
    Or,
    Truth,
    Var,
    Xor,
)
from ankyra.language.printer import show
from ankyra.language.theory import Question

_COMPARISONS = {
    "=": "is", "!=": "is not", "<": "is less than", "<=": "is at most", ">": "is more than", ">=": "is at least",
}  # fmt: skip
_OPERATORS = {"*": "times", "/": "divided by", "mod": "modulo", "**": "to the power of"}
_UNARY = {
    "-": "minus {}", "abs": "the absolute value of {}", "floor": "{} rounded down", "ceil": "{} rounded up",
    "round": "{} rounded",
}  # fmt: skip
_AUXILIARIES = frozenset(["is", "are", "was", "were", "can", "may", "must", "will", "should", "could", "would"])
_PREPOSITIONS = frozenset(["of", "to", "in", "on", "at", "by", "with", "from", "for", "than", "about"])
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def words(node: Expr) -> str:
    match node:
        case App():
            return _atom(node, True)
        case Not(App() as atom):
            return _atom(atom, False)
        case Not(Compare("=" | "!=" as op, left, right)):
            return words(Compare("!=" if op == "=" else "=", left, right))
        case Not(In(subject, domain)):
            return f"{term_words(subject)} is not {_among(domain)}"
        case Not(Or(parts)):
            return "neither " + " nor ".join(map(_part, parts))
        case Not(Exists(binders, body)):
            return f"there is no {_variables(binders)} such that {words(body)}"
        case Not(Modal("could", body)):
            return f"it cannot be that {_part(body)}"
        case Not():
            return f"it is not the case that {_part(node.body)}"
        case And():
            return " and ".join(map(_part, node.parts))
        case Or():
            return " or ".join(map(_part, node.parts))
        case Xor():
            return f"either {_part(node.left)} or {_part(node.right)}, but not both"
        case Implies():
            condition = words(node.left) if isinstance(node.left, And | Or) else _part(node.left)
            return f"if {condition}, then {words(node.right)}"
        case Iff():
            return f"{_part(node.left)} exactly when {_part(node.right)}"
        case Forall():
            return f"for every {_variables(node.binders)}: {words(node.body)}"
        case Exists():
            return f"for some {_variables(node.binders)}: {words(node.body)}"
        case Compare():
            return f"{term_words(node.left)} {_COMPARISONS[node.op]} {term_words(node.right)}"
        case In():
            return f"{term_words(node.term)} is {_among(node.domain)}"
        case Distinct():
            return f"{listed([_operand(part) for part in node.parts])} are all different"
        case Aggregate("distinct"):
            return f"{term_words(node.body)} is different for each {_variables(node.binders)}"
        case Modal("must" | "could"):
            return f"it {node.kind} be that {_part(node.body)}"
        case Modal("replaces"):
            return f"{node.label} could be replaced by ({words(node.body)}) with no change in effect"
        case Truth():
            return "it is trivially true" if node.value else "there is a contradiction"
    return term_words(node)


def term_words(node: Expr) -> str:
    match node:
        case App(name, args) if args:
            return f"the {_spaced(name)} of {listed([_operand(argument) for argument in args])}"
        case App() | Var():
            return node.name.removeprefix("?").replace("_", " ").strip() or node.name
        case Num():
            return show(node)
        case Op("+", (first, *rest)):
            return _operand(first) + "".join(map(_summand, rest))
        case Op("min" | "max"):
            extreme = "least" if node.op == "min" else "greatest"
            return f"the {extreme} of {listed([_operand(argument) for argument in node.args])}"
        case Op(op, (only,)):
            return _UNARY[op].format(_operand(only))
        case Op():
            return f" {_OPERATORS[node.op]} ".join(map(_operand, node.args))
        case If():
            return f"({term_words(node.then)} if {words(node.condition)}, otherwise {term_words(node.otherwise)})"
        case Count():
            return f"the number that are true of ({'; '.join(map(words, node.parts))})"
        case Aggregate("count"):
            return f"the number of {_variables(node.binders)} such that ({words(node.body)})"
        case Aggregate("sum"):
            return f"the sum over {_variables(node.binders)} of ({term_words(node.body)})"
        case Modal("lowest" | "highest"):
            return f"the {node.kind} possible value of {_operand(node.body)}"
    return words(node)


def question_words(question: Question) -> str:
    asked = question.written[0]
    if question.kind == "choose":
        return "which option follows?"
    if question.kind == "value":
        return f"what is {term_words(asked)}?"
    if question.kind == "which" and isinstance(asked, Exists):
        return f"for which {_variables(asked.binders)} does it follow that {words(asked.body)}?"
    return f"does it follow that {words(asked)}?"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def _spaced(name: str) -> str:
    return _CAMEL.sub(" ", name).replace("_", " ").strip().lower() or name


def _atom(atom: App, true: bool) -> str:
    phrase = _spaced(atom.name)
    if not atom.args:
        return f"“{phrase}” is {'true' if true else 'false'}"
    subject, *objects = map(_operand, atom.args)
    first, *others = phrase.split()
    if first in _AUXILIARIES and others:
        verb = " ".join([first, *([] if true else ["not"]), *others])
    elif len(objects) == 1 and first.endswith("s") and not first.endswith(("ss", "us")):
        verb = phrase if true else f"does not {' '.join([_bare(first), *others])}"
    elif (
        len(objects) == 1 and (others or [first])[-1] in _PREPOSITIONS and (not others or others[-1] in ("of", "than"))
    ):
        verb = f"is {'' if true else 'not '}{phrase}"
    else:
        about = f"({', '.join([subject, *objects])})" if objects else subject
        return f"“{phrase}” is {'true' if true else 'false'} of {about}"
    return " ".join([subject, verb, *([listed(objects)] if objects else [])])


def _bare(verb: str) -> str:
    if verb == "has":
        return "have"
    if verb.endswith("ies") and len(verb) > 4:
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "oes")) else verb[:-1]


def _part(node: Expr) -> str:
    plain = App | Compare | In | Distinct | Aggregate | Truth
    simple = isinstance(node, plain) or (isinstance(node, Not) and isinstance(node.body, App | In))
    return words(node) if simple else f"({words(node)})"


def _operand(node: Expr) -> str:
    compound = isinstance(node, Op) or (isinstance(node, App) and len(node.args) > 1)
    return f"({term_words(node)})" if compound else term_words(node)


def _summand(node: Expr) -> str:
    match node:
        case Op("-", (body,)):
            return f" minus {_operand(body)}"
        case Num(value) if value < 0:
            return f" minus {show(Num(-value))}"
    return f" plus {_operand(node)}"


def _among(domain: Domain) -> str:
    if isinstance(domain, range):
        return f"a whole number from {domain[0]} to {domain[-1]}"
    return f"in {domain}" if isinstance(domain, str) else f"one of ({', '.join(map(term_words, domain))})"


def _variables(binders: Sequence[Binder]) -> str:
    def variable(name: str, domain: Domain | None) -> str:
        if domain is None or domain == "Thing":
            return name
        return f"{domain} {name}" if isinstance(domain, str) else f"{name} that is {_among(domain)}"

    return listed([variable(term_words(Var(binder.name)), binder.domain) for binder in binders])
