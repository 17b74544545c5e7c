"""Any formula in plain words, to be read beside the sentence that it came from."""

from __future__ import annotations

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
from ankyra.language.phrases import Phrasebook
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


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


class Words:
    """The structure is read mechanically. `text` shows how to put each name into a sentence."""

    def __init__(self, text: str = "") -> None:
        self.phrases = Phrasebook(text)

    def formula(self, node: Expr) -> str:
        match node:
            case App():
                return self._atom(node, True)
            case Not(App() as atom):
                return self._atom(atom, False)
            case Not(Compare("=" | "!=" as op, left, right)):
                return self.formula(Compare("!=" if op == "=" else "=", left, right))
            case Not(In(subject, domain)):
                return f"{self.term(subject)} is not {self._among(domain)}"
            case Not(Or(parts)):
                return "neither " + " nor ".join(map(self._part, parts))
            case Not(Exists(binders, body)):
                return f"there is no {self._variables(binders)} such that {self.formula(body)}"
            case Not(Modal("could", body)):
                return f"it cannot be that {self._part(body)}"
            case Not():
                return f"it is not the case that {self._part(node.body)}"
            case And():
                return " and ".join(map(self._part, node.parts))
            case Or():
                return " or ".join(map(self._part, node.parts))
            case Xor():
                return f"either {self._part(node.left)} or {self._part(node.right)}, but not both"
            case Implies():
                condition = self.formula(node.left) if isinstance(node.left, And | Or) else self._part(node.left)
                return f"if {condition}, then {self.formula(node.right)}"
            case Iff():
                return f"{self._part(node.left)} exactly when {self._part(node.right)}"
            case Forall():
                return f"for every {self._variables(node.binders)}: {self.formula(node.body)}"
            case Exists():
                return f"for some {self._variables(node.binders)}: {self.formula(node.body)}"
            case Compare():
                return f"{self.term(node.left)} {_COMPARISONS[node.op]} {self.term(node.right)}"
            case In():
                return f"{self.term(node.term)} is {self._among(node.domain)}"
            case Distinct():
                return f"{listed([self._operand(part) for part in node.parts])} are all different"
            case Aggregate("distinct"):
                return f"{self.term(node.body)} is different for each {self._variables(node.binders)}"
            case Modal("must" | "could"):
                return f"it {node.kind} be that {self._part(node.body)}"
            case Modal("replaces"):
                return f"{node.label} could be replaced by ({self.formula(node.body)}) with no change in effect"
            case Truth():
                return "it is trivially true" if node.value else "there is a contradiction"
        return self.term(node)

    def term(self, node: Expr) -> str:
        match node:
            case App(name, args) if args:
                noun, operands = self.phrases.function(name), list(map(self._operand, args))
                return f"the {noun} of {listed(operands)}" if noun else f"{name}({', '.join(operands)})"
            case App():
                return self.phrases.individual(node.name)
            case Var():
                return node.name.removeprefix("?")
            case Num():
                return show(node)
            case Op("+", (first, *rest)):
                return self._operand(first) + "".join(map(self._summand, rest))
            case Op("min" | "max"):
                extreme = "least" if node.op == "min" else "greatest"
                return f"the {extreme} of {listed([self._operand(argument) for argument in node.args])}"
            case Op(op, (only,)):
                return _UNARY[op].format(self._operand(only))
            case Op():
                return f" {_OPERATORS[node.op]} ".join(map(self._operand, node.args))
            case If():
                return (
                    f"({self.term(node.then)} if {self.formula(node.condition)}, otherwise {self.term(node.otherwise)})"
                )
            case Count():
                return f"the number that are true of ({'; '.join(map(self.formula, node.parts))})"
            case Aggregate("count"):
                return f"the number of {self._variables(node.binders)} such that ({self.formula(node.body)})"
            case Aggregate("sum"):
                return f"the sum over {self._variables(node.binders)} of ({self.term(node.body)})"
            case Modal("lowest" | "highest"):
                return f"the {node.kind} possible value of {self._operand(node.body)}"
        return self.formula(node)

    def question(self, question: Question) -> str:
        asked = question.written[0]
        if question.kind == "choose":
            return "which option follows?"
        if question.kind == "value":
            return f"what is {self.term(asked)}?"
        if question.kind == "which" and isinstance(asked, Exists):
            return f"for which {self._variables(asked.binders)} does it follow that {self.formula(asked.body)}?"
        return f"is it true that {self.formula(asked)}?"

    def _atom(self, atom: App, true: bool) -> str:
        if not atom.args:
            return self.phrases.proposition(atom.name, true)
        verb, args = self.phrases.verb(atom.name, len(atom.args)), list(map(self._operand, atom.args))
        if verb:
            clause = " ".join([args[0], verb[not true] or verb[0], *args[1:]])
            return clause if true or verb[1] else f"it is not so that {clause}"
        about = f"({', '.join(args)})" if args[1:] else args[0]
        return f"“{atom.name.replace('_', ' ')}” is {'true' if true else 'false'} of {about}"

    def _part(self, node: Expr) -> str:
        plain = App | Compare | In | Distinct | Aggregate | Truth
        simple = isinstance(node, plain) or (isinstance(node, Not) and isinstance(node.body, App | In))
        return self.formula(node) if simple else f"({self.formula(node)})"

    def _operand(self, node: Expr) -> str:
        compound = isinstance(node, Op) or (isinstance(node, App) and len(node.args) > 1)
        return f"({self.term(node)})" if compound else self.term(node)

    def _summand(self, node: Expr) -> str:
        match node:
            case Op("-", (body,)):
                return f" minus {self._operand(body)}"
            case Num(value) if value < 0:
                return f" minus {show(Num(-value))}"
        return f" plus {self._operand(node)}"

    def _among(self, domain: Domain) -> str:
        if isinstance(domain, range):
            return f"a whole number from {domain[0]} to {domain[-1]}"
        return f"in {domain}" if isinstance(domain, str) else f"one of ({', '.join(map(self.term, domain))})"

    def _variables(self, binders: Sequence[Binder]) -> str:
        def variable(name: str, domain: Domain | None) -> str:
            if domain is None or domain == "Thing":
                return name
            return f"{domain} {name}" if isinstance(domain, str) else f"{name} that is {self._among(domain)}"

        return listed([variable(self.term(Var(binder.name)), binder.domain) for binder in binders])
