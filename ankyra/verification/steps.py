"""One check for each kind of step. A kind that is not in the table fails."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ankyra.errors import Declined, LimitReached
from ankyra.language.formulas import (
    FALSE,
    TRUE,
    And,
    App,
    Binder,
    Exists,
    Expr,
    Forall,
    Implies,
    In,
    Not,
    Num,
    Var,
    negation,
    substitute,
    walk,
)
from ankyra.language.guards import unfold
from ankyra.language.linear import eliminate
from ankyra.language.names import constants, symbols_in
from ankyra.language.printer import show_signature
from ankyra.language.propositional import as_literal, asserted, atoms_of, normal, signed_atoms, substitutions
from ankyra.language.rules import is_literal, rules_of
from ankyra.language.sorts import domain_sort, members_of, sort_of
from ankyra.language.theory import BOOL, Symbol
from ankyra.verification.case import Case, Invalid, need
from ankyra.verification.closure import Grounder
from ankyra.verification.forward import Forward
from ankyra.verification.propositions import entails, refutes
from ankyra.verification.record import Step


@dataclass(frozen=True, slots=True)
class Line:
    """A checked step: its conclusion follows from the statements in `uses`, given the steps in `supposing`."""

    kind: str
    conclusion: Expr
    supposing: frozenset[int]
    uses: frozenset[str]
    by_default: bool
    by_absence: bool  # a further statement could overturn it


class Proof:
    def __init__(self, case: Case, forward: Forward) -> None:
        self.case, self.forward, self.classical = case, forward, case.semantics == "classical"
        self.signature_lines = show_signature(case.signature)
        self.lines: list[Line] = []
        self._witnesses: dict[str, object] = {}

    def check(self, step: Step) -> None:
        try:
            self._check(step)
        except Invalid as fault:
            raise Invalid(f"step {step.number}: {fault}") from None

    def _check(self, step: Step) -> None:
        need(step.number == len(self.lines) + 1, "the steps are not numbered in order")
        need(all(0 < number < step.number for number in step.premises), "a premise is not an earlier step")
        check = (_CLASSICAL if self.classical else _FORWARD).get(step.kind)
        need(check, f"there is no step of kind `{step.kind}` under this semantics")
        axiom = self.case.axioms.get(step.rule) if step.rule else None
        need(axiom or not step.rule, f"{step.rule} is not in force")
        need(step.quote == (axiom and axiom.quote), "it shows another quote than its statement's")
        need(step.hypothesis == (step.rule if axiom and axiom.hypothesis else None), "it mislabels a hypothesis")
        self.step, self.premises = step, [self.lines[number - 1] for number in step.premises]
        self.given = [line.conclusion for line in self.premises]
        self.stated = [axiom.formula] if axiom else []
        self._name_new_individuals()
        self.conclusion = self.case.formula(step.conclusion)
        self.bindings = {name: self.case.term(text) for name, text in step.bindings.items()}
        self.supposing = frozenset[int]().union(*(line.supposing for line in self.premises))
        self.by_absence = any(line.by_absence for line in self.premises)
        try:
            assert check
            need(check(self), "its conclusion does not follow")
        except (Declined, LimitReached) as error:
            self.case.unchecked.append(f"step {step.number}: {error}")
        uses = frozenset([step.rule] if step.rule else []).union(*(line.uses for line in self.premises))
        by_default = step.kind == "default" or any(line.by_default for line in self.premises)
        self.lines.append(Line(step.kind, self.conclusion, self.supposing, uses, by_default, self.by_absence))

    def _quantifiers(self) -> list[tuple[Forall | Exists, bool]]:
        """The quantified formulas that the step's statement, or else its first premise, asserts or denies."""
        literals = [as_literal(part) for source in (self.stated or self.given)[:1] for part in asserted(source)]
        return [(atom, true) for atom, true in filter(None, literals) if isinstance(atom, Forall | Exists)]

    def _name_new_individuals(self) -> None:
        """A classical sort is never empty, so a step may speak of some member. A witness needs a name of its own."""
        signature = self.case.signature
        terms = {variable: self.case.written(text, term=True) for variable, text in self.step.bindings.items()}
        names = {variable: term.name for variable, term in terms.items() if isinstance(term, App) and not term.args}
        self.fresh = {name for name in names.values() if (name, 0) not in signature.symbols} - signature.members.keys()
        if not self.fresh:
            return
        sources: list[Expr] = [node for node, _ in self._quantifiers()]
        if self.step.kind == "example":
            sources = [self.case.written(self.step.conclusion)]
        outermost = [atom for atom, _ in filter(None, map(as_literal, sources))]
        binders = [binder for node in outermost if isinstance(node, Forall | Exists) for binder in node.binders]
        binders += [
            b for source in self.stated for rule in rules_of(source, constraints=True) or () for b in rule.binders
        ]
        for variable, name in names.items():
            if name in self.fresh:
                sorts = [b.domain for b in binders if b.name == variable and isinstance(b.domain, str)]
                need(self.classical and sorts, f"`{name}` is not a name of the theory")
                sort = next((sort for sort in sorts if name.rstrip("0123456789") == sort.lower()), sorts[0])
                signature.symbols.setdefault((name, 0), Symbol(name, (), sort))

    def _fits(self, binders: Sequence[Binder]) -> bool:
        if {binder.name for binder in binders} != self.bindings.keys():
            return False
        signature = self.case.signature
        for binder in binders:
            term, domain = self.bindings[binder.name], binder.domain or ()
            own, wanted = sort_of(term, signature, {}), domain_sort(domain, signature, {})
            alike = own.root == wanted.root or (own.numeric and wanted.numeric)
            named = (
                isinstance(domain, str)
                and isinstance(term, App)
                and not term.args
                and term.name in (wanted.members or ())
            )
            if not (alike and (named or self.case.guards.formula(In(term, domain), {}) == TRUE)):
                return False
        return True

    def _instance(self, node: Forall | Exists, true: bool) -> Expr:
        body = substitute(node.body, self.bindings)
        return self.case.guards.formula(body if true else negation(body), {})

    def _by_rule(self) -> bool:
        grounder, names = self.forward.grounder, self.forward.grounder.names
        if not self.classical:
            for term in self.bindings.values():
                need(
                    not isinstance(term, App) or term.name in names or term.name in grounder.signature.members,
                    "a name is not in force",
                )
        for rule in (rule for formula in self.stated for rule in rules_of(formula, self.classical) or ()):
            if (
                not self._fits(rule.binders)
                or (self.classical and rule.tests)
                or not grounder.passes(rule, self.bindings)
            ):
                continue
            *conditions, conclusion = (
                self.case.guarded(substitute(part, self.bindings)) for part in (*rule.conditions, rule.conclusion)
            )
            if conclusion == self.conclusion and all(condition in self.given for condition in conditions):
                return True
        return False

    def rule(self) -> bool:
        if self.classical:
            return self._by_rule() or self.infer()
        default = bool(self.step.rule) and self.case.axioms[self.step.rule or ""].default
        need(default == (self.step.kind == "default"), "it does not say rightly whether its rule is a default")
        if not self._by_rule():
            return False
        self.by_absence |= default
        return not default or self.conclusion in self.forward.derived

    def absence(self) -> bool:
        self.by_absence = True
        denial = isinstance(self.conclusion, Not) and is_literal(self.conclusion)
        return self.forward.closed and denial and negation(self.conclusion) not in self.forward.derived

    def contradiction(self) -> bool:
        return self.conclusion == FALSE and entails(self.given, FALSE)

    def conclude(self) -> bool:
        """A goal of several literals, from those that are its premises."""
        goal, given = self.conclusion, set(self.given)
        if not self.classical:
            self.by_absence |= _speaks_of_all(goal, True)
            if self.forward.closed and _speaks_of_all(goal, True):  # the cases that no rule reaches are not listed
                return self.forward.holds(goal)
            return self.forward.grounder.holds(goal, True, given, closed=False)
        signature = self.case.signature
        if not all(isinstance(node, Exists | And | Var | Num) or is_literal(node) for node in walk(goal)):
            return False
        if any(symbol.arguments and symbol.result != BOOL for symbol in symbols_in([goal], signature)):
            return False
        return Grounder(signature, constants(given, signature)).holds(goal, True, given, closed=False)

    def infer(self) -> bool:
        more = []
        for node, true in self._quantifiers():
            if isinstance(node, Forall) == true:
                more += [self._instance(node, true)] if self._fits(node.binders) else []
            elif all(members_of(binder.domain, self.case.signature) is not None for binder in node.binders):
                cases = self.case.guards.formula(unfold(node, self.case.signature), {})
                more.append(cases if true else negation(cases))
        need(more or not self.bindings, "its bindings fit no quantifier")
        return entails([*self.stated, *self.given, *more], self.conclusion)

    def witness(self) -> bool:
        symbols = self.case.signature.symbols
        for node, true in self._quantifiers():
            if isinstance(node, Exists) == true and self._fits(node.binders):
                instance = self._instance(node, true)
                names = {
                    term.name: b.domain
                    for b in node.binders
                    if isinstance(term := self.bindings[b.name], App) and not term.args
                }
                new = all(name in self.fresh or self._witnesses.get(name) == (node, instance) for name in names)
                if new and len(names) == len(node.binders) and entails([instance], self.conclusion):
                    self._witnesses.update(dict.fromkeys(names, (node, instance)))
                    return all(symbols[name, 0].result == domain for name, domain in names.items())
        return False

    def example(self) -> bool:
        node, true = as_literal(self.conclusion) or (FALSE, True)
        if not isinstance(node, Forall | Exists) or isinstance(node, Exists) != true or not self._fits(node.binders):
            return False
        return entails(self.given, self._instance(node, true))

    def equality(self) -> bool:
        atoms = atoms_of(map(normal, [*self.given, self.conclusion]))
        return entails([*self.given, *substitutions(atoms, self.case.guards)], self.conclusion)

    def suppose(self) -> bool:
        self.supposing = frozenset([self.step.number])
        return True

    def discharge(self) -> bool:
        first = int(self.step.kind == "cases")
        numbers, outer, pairs = self.step.premises[first:], self.premises[:first], self.premises[first:]
        need(numbers and len(numbers) % 2 == 0, "it needs a result for each supposition")
        known, self.supposing = [line.conclusion for line in outer], frozenset().union(*(o.supposing for o in outer))
        for number, supposition, result in zip(numbers[::2], pairs[::2], pairs[1::2], strict=True):
            need(supposition.kind == "suppose", f"step {number} is not a supposition")
            known.append(Implies(supposition.conclusion, result.conclusion))
            self.supposing |= result.supposing - {number}
        return entails(known, self.conclusion)

    def calculation(self) -> bool:
        linear = eliminate(map(self.case.guards.ground, [*self.given, *self.stated]), self.case.signature)
        return linear is None or bool(linear.truth(self.case.guards.ground(self.conclusion)))

    def search(self) -> bool:
        evidence = self.case.record.evidence
        for refutation in evidence.refutations if evidence else ():
            if refutation.step == self.step.number:
                encoded = list(map(self.case.formula, refutation.encodes))
                same = encoded == [*self.given, self.conclusion] and refutation.signature == self.signature_lines
                need(same, "its clauses were written for other formulas")
                self.case.trusted.append(f"step {self.step.number}: that its clauses encode its formulas")
                return refutes(refutation.clauses, refutation.lemmas)
        return self.solver()

    def solver(self) -> bool:
        raise Declined("it is the solver's word")

    def unshown(self) -> bool:
        need(self.conclusion == TRUE, "it may conclude nothing")
        raise Declined("a scenario that is not written out")


def _speaks_of_all(formula: Expr, true: bool) -> bool:
    quantified = ((atom, sign) for atom, sign in signed_atoms(formula, true) if isinstance(atom, Forall | Exists))
    return any(isinstance(atom, Forall) == sign or _speaks_of_all(atom.body, sign) for atom, sign in quantified)


_Check = Callable[[Proof], bool]
_SHARED: dict[str, _Check] = {
    "fact": Proof.rule, "rule": Proof.rule, "contradiction": Proof.contradiction, "conclusion": Proof.conclude,
}  # fmt: skip
_FORWARD = {**_SHARED, "default": Proof.rule, "absence": Proof.absence}
_CLASSICAL = {
    **_SHARED, "statement": Proof.infer, "infer": Proof.infer, "witness": Proof.witness, "example": Proof.example,
    "equality": Proof.equality, "suppose": Proof.suppose, "discharge": Proof.discharge, "cases": Proof.discharge,
    "calculation": Proof.calculation, "search": Proof.search, "solver": Proof.solver, "unshown": Proof.unshown,
}  # fmt: skip
