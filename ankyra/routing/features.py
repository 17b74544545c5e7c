"""What a formula needs of a solver."""

from __future__ import annotations

from ankyra.backend import Feature
from ankyra.language.formulas import (
    FALSE,
    Aggregate,
    App,
    Compare,
    Count,
    Distinct,
    Exists,
    Expr,
    Forall,
    If,
    Iff,
    Implies,
    In,
    Modal,
    Not,
    Op,
    Xor,
    children,
    free_variables,
    negation,
)
from ankyra.language.horn import horn_rules, is_horn_goal, is_open
from ankyra.language.rules import Rule, rules_of
from ankyra.language.sorts import Scope, enter, sort_of
from ankyra.language.theory import BOOL, Key, Question, Signature

F = Feature
_VALUES = frozenset([F.FUNCTIONS, F.FINITE, F.REALS, F.INTEGERS, F.NUMERIC_FUNCTIONS])
_NOT_HORN = _VALUES | {F.EQUALITY, F.ALL_MODELS, F.ARITHMETIC, F.DEPENDENT_EXISTENTIAL}


class Features:
    """`classical` is false where rules fire forward only."""

    def __init__(self, signature: Signature, classical: bool) -> None:
        self.signature, self.classical = signature, classical
        self._symbols: dict[Key, frozenset[Feature]] = {}
        self._open_quantifiers = 0

    def of_statement(self, formula: Expr) -> frozenset[Feature]:
        """For a guarded formula."""
        found = self._scan(formula, (True,))
        if not self.classical:
            rules = rules_of(formula)
            if rules is None or any(
                F.PREDICATES in self._scan_test(rule, test) for rule in rules for test in rule.tests
            ):
                found.add(F.NON_RULE)
        elif not isinstance(formula, App):
            rules = horn_rules(formula)
            if rules is None:
                found.add(F.NON_HORN)
            elif any(rule.conclusion == FALSE and rule.conditions for rule in rules):
                found.add(F.DISJOINTNESS)
        return frozenset(found)

    def of_question(self, question: Question) -> frozenset[Feature]:
        found: set[Feature] = set()
        for formula in question.formulas:
            scope: Scope = {}
            if question.kind == "which" and isinstance(formula, Exists):
                scope, formula = enter({}, formula.binders, self.signature), formula.body
            found |= self._scan(formula, (True, False), scope)
            if question.kind == "value":
                found |= self._comparing(formula, scope) | {F.NON_HORN if self.classical else F.UNKNOWN_VALUES}
            elif self.classical and F.NON_HORN not in found:
                goals = formula, negation(formula)
                if found & _NOT_HORN or not all(is_horn_goal(goal, self.signature) for goal in goals):
                    found.add(F.NON_HORN)
        return frozenset(found)

    def _scan_test(self, rule: Rule, test: Expr) -> set[Feature]:
        return self._scan(test, (), enter({}, rule.binders, self.signature))

    def _scan(self, node: Expr, polarities: tuple[bool, ...], scope: Scope | None = None) -> set[Feature]:
        found: set[Feature] = set()
        self._open_quantifiers = 0
        self._visit(node, scope or {}, found)
        if not self.classical:
            return found - _VALUES | {F.UNKNOWN_VALUES} if found & _VALUES else found
        if self._open_quantifiers > 1 and any(self._dependent(node, p, frozenset(), set()) for p in polarities):
            found.add(F.DEPENDENT_EXISTENTIAL)
        return found

    def _visit(self, node: Expr, scope: Scope, found: set[Feature]) -> None:
        match node:
            case App():
                key = node.name, len(node.args)
                if key not in self._symbols:
                    self._symbols[key] = self._of_symbol(key)
                found |= self._symbols[key]
                for argument in node.args:
                    self._visit(argument, scope, found)
                return
            case Compare(_, term) | In(term) | Distinct((term, *_)):
                found |= self._comparing(term, scope)
            case Op():
                found.add(F.ARITHMETIC)
            case Count():
                found.add(F.FINITE)
            case If():
                found |= self._comparing(node, scope) | {F.NON_HORN if self.classical else F.UNKNOWN_VALUES}
            case Modal():
                found.add(F.ALL_MODELS)
            case Forall() | Exists() | Aggregate():
                scope = enter(scope, node.binders, self.signature)
                self._open_quantifiers += any(is_open(binder.domain, self.signature) for binder in node.binders)
                for binder in node.binders:
                    sort = scope[binder.name]
                    if sort.members is None and not isinstance(binder.domain, tuple):
                        found.add(F.NUMERIC_VARIABLES if sort.numeric else F.OPEN_SORTS)
                if isinstance(node, Aggregate):
                    found |= {F.FINITE} if node.kind == "count" else self._comparing(node.body, scope)
        for child in children(node):
            self._visit(child, scope, found)

    def _comparing(self, term: Expr, scope: Scope) -> set[Feature]:
        sort = sort_of(term, self.signature, scope)
        if sort.numeric:
            return {F.ARITHMETIC}
        if is_open(sort.root, self.signature):
            return {F.EQUALITY}
        return {F.FINITE} if self.classical else set()

    def _of_symbol(self, key: Key) -> frozenset[Feature]:
        symbol = self.signature.symbols.get(key)
        if symbol is None:
            return frozenset()  # a sort's member
        if symbol.result == BOOL:
            return frozenset([F.PREDICATES])
        sort = self.signature.sorts[symbol.result]
        if is_open(sort.root, self.signature):
            return frozenset([F.OPEN_SORTS, F.FUNCTIONS] if key[1] or sort.members else [F.OPEN_SORTS])
        if sort.members is not None:
            return frozenset([F.FINITE])
        return frozenset([F.NUMERIC_FUNCTIONS if key[1] else F.REALS if sort.root == "Real" else F.INTEGERS])

    def _dependent(self, node: Expr, positive: bool, universal: frozenset[str], seen: set[object]) -> bool:
        """Is there a witness for each value of a variable? Then no finite grounding is exact."""
        if (key := (id(node), positive, universal)) in seen:
            return False
        seen.add(key)
        signs = [(child, positive) for child in children(node)]
        match node:
            case Not():
                signs = [(node.body, not positive)]
            case Implies():
                signs = [(node.left, not positive), (node.right, positive)]
            case Forall() | Exists():
                names = {binder.name for binder in node.binders if is_open(binder.domain, self.signature)}
                if isinstance(node, Forall) != positive and names and free_variables(node) & universal:
                    return True
                universal -= {binder.name for binder in node.binders}
                universal |= names if isinstance(node, Forall) == positive else set()
            case Iff() | Xor() | If() | Count() | Aggregate() | Modal():
                signs += [(child, not positive) for child in children(node)]
        return any(self._dependent(child, sign, universal, seen) for child, sign in signs)
