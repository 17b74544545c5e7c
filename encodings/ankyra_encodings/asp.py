"""Rules as an answer set program that the grounder alone evaluates.

Every individual is a string, so that no name needs escaping and no number meets clingo's 32-bit arithmetic.
Comparisons and arithmetic are calls back into exact arithmetic: `@test` and `@term`, by number in `expressions`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from importlib.resources import files
from typing import NamedTuple

from ankyra.backend import Declined, Premise
from ankyra.language.formulas import (
    FALSE,
    App,
    Binder,
    Compare,
    Domain,
    Expr,
    In,
    Not,
    Num,
    Var,
    exact,
    free_variables,
    substitute,
)
from ankyra.language.guards import limited
from ankyra.language.printer import show
from ankyra.language.rules import Rule, atom_of
from ankyra.language.sorts import Individual, members_of, term_of
from ankyra.language.theory import INFINITE_NUMBERS, IS_A, Signature
from ankyra_encodings.identifiers import ascii_part


class Atom(NamedTuple):
    """A literal of the program. `not p` is a predicate of its own, paired with p."""

    predicate: str
    args: tuple[str, ...]  # variables, and values in quotation marks

    def __str__(self) -> str:
        return f"{self.predicate}({','.join(self.args)})" if self.args else self.predicate


CLASH = Atom("clash", ())


def encode(value: Individual) -> str:
    return f'"{value}"'


def decode(text: str) -> Individual:
    """A name never starts with a digit or a minus sign."""
    return exact(Fraction(text)) if text[0] in "-0123456789" else text


@dataclass(slots=True)
class Clause:
    """A rule with its variables renamed and every one of them bound."""

    premise: Premise | None
    head: Atom = CLASH
    variables: dict[str, str] = field(default_factory=dict)  # the theory's name -> the program's
    conditions: list[Atom] = field(default_factory=list)
    absent: list[Atom] = field(default_factory=list)
    ranges: list[str] = field(default_factory=list)  # bind the variables that no condition binds
    calls: list[tuple[str, int, list[str]]] = field(default_factory=list)  # result, expression, arguments

    @property
    def body(self) -> list[str]:
        calls = [f"{result} = @{'test' if result == '1' else 'term'}({','.join([str(number), *args])})"
                 for result, number, args in self.calls]  # fmt: skip
        return [*map(str, self.conditions), *self.ranges, *calls, *(f"not {atom}" for atom in self.absent)]


def statement(head: object, body: Iterable[object] = ()) -> str:
    conditions = ", ".join(map(str, body))
    return f"{head} :- {conditions}." if conditions else f"{head}."


class Vocabulary:
    """The generated identifiers of one theory. In a closed world, `not` in a condition is absence."""

    def __init__(self, signature: Signature, closed: bool) -> None:
        self.signature, self.closed = signature, closed
        self.predicates: dict[tuple[str, int], str] = {IS_A: "is_a"}
        self.names: dict[str, str] = {"is_a": "is_a"}
        self.expressions: list[Expr] = []  # over the variables "0", "1", …
        self.domains: dict[Domain, str] = {}
        self._numbers: dict[Expr, int] = {}

    def predicate(self, literal: Expr) -> str:
        atom = atom_of(literal)
        key = atom.name, len(atom.args)
        if key not in self.predicates:
            self.predicates[key] = f"p{len(self.predicates)}_{ascii_part(atom.name)}"
            self.names[self.predicates[key]] = atom.name
        return self.predicates[key] if atom is literal else f"not_{self.predicates[key]}"

    def literal(self, atom: Atom) -> Expr:
        """The formula that a ground atom stands for."""
        if atom == CLASH:
            return FALSE
        name = atom.predicate.removeprefix("not_")
        found = App(self.names[name], tuple(term_of(decode(argument[1:-1])) for argument in atom.args))
        return found if name == atom.predicate else Not(found)

    def clause(self, rule: Rule, premise: Premise | None) -> Clause:
        clause = Clause(premise, variables={binder.name: f"V{n}" for n, binder in enumerate(rule.binders)})
        tests, computed = list(rule.tests), []

        def atom(literal: Expr) -> Atom:
            args = []
            for term in atom_of(literal).args:
                if isinstance(term, App | Num):
                    args.append(encode(term.name if isinstance(term, App) else term.value))
                    continue
                if not isinstance(term, Var):
                    variable = Var(f"={len(clause.variables)}")
                    clause.variables[variable.name] = f"V{len(clause.variables)}"
                    computed.append((variable.name, term))
                    term = variable
                args.append(clause.variables[term.name])
            return Atom(self.predicate(literal), tuple(args))

        for condition in rule.conditions:
            if self.closed and isinstance(condition, Not):
                clause.absent.append(atom(condition.body))
            else:
                clause.conditions.append(atom(condition))
        if rule.conclusion != FALSE:
            clause.head = atom(rule.conclusion)
        if rule.binders:
            self._bind(clause, rule.binders, tests)
        clause.calls += [self._call(clause, clause.variables[name], term) for name, term in computed]
        clause.calls += [self._call(clause, "1", test) for test in tests]
        return clause

    def _bind(self, clause: Clause, binders: Sequence[Binder], tests: list[Expr]) -> None:
        matched = {argument for condition in clause.conditions for argument in condition.args}
        loose = set()
        for binder in binders:
            domain, variable = binder.domain, clause.variables[binder.name]
            assert domain is not None
            whole = isinstance(domain, str) and domain != "Int" and self.signature.sorts[domain].root == domain
            if not whole:
                tests.append(In(Var(binder.name), domain))
            if variable in matched:
                continue
            if domain in INFINITE_NUMBERS:
                loose.add(binder.name)
            else:
                clause.ranges.append(f"{self.domains.setdefault(domain, f'range{len(self.domains)}')}({variable})")
        while loose:
            name, term = next(_assignments(tests, loose), ("", FALSE))
            if not name:
                raise Declined(f"the number `{min(loose)}`, which no condition of its rule gives a value")
            loose.remove(name)
            clause.calls.append(self._call(clause, clause.variables[name], term))

    def _call(self, clause: Clause, result: str, expression: Expr) -> tuple[str, int, list[str]]:
        names = [name for name in clause.variables if name in free_variables(expression)]
        expression = substitute(expression, {name: Var(str(number)) for number, name in enumerate(names)})
        number = self._numbers.setdefault(expression, len(self.expressions))
        if number == len(self.expressions):
            self.expressions.append(expression)
        return result, number, [clause.variables[name] for name in names]

    def ranges(self, clauses: Sequence[Clause], names: Callable[[str], Iterable[Individual]]) -> Iterator[str]:
        """Facts for the variables that no condition binds. `names` gives those of an open sort."""
        used = {line.partition("(")[0] for clause in clauses for line in clause.ranges}
        for domain, predicate in self.domains.items():
            if predicate in used:
                members = members_of(domain, self.signature)
                for value in names(str(domain)) if members is None else limited(members):
                    yield f"{predicate}({encode(value)})."

    def legend(self) -> Iterator[str]:
        for number, expression in enumerate(self.expressions):
            named = substitute(expression, {name: Var(f"arg{int(name) + 1}") for name in free_variables(expression)})
            yield f"% expression {number}, computed exactly outside clingo: {show(named)}"


def _assignments(tests: Sequence[Expr], loose: set[str]) -> Iterator[tuple[str, Expr]]:
    for test in tests:
        if isinstance(test, Compare) and test.op == "=":
            for variable, term in ((test.left, test.right), (test.right, test.left)):
                if isinstance(variable, Var) and variable.name in loose and not free_variables(term) & loose:
                    yield variable.name, term


def forward(clauses: Sequence[Clause]) -> Iterator[str]:
    """Everything that the rules derive, with `opposite(p, not p)` and `clash` where both are derived."""
    heads = {}
    for clause in clauses:
        heads[clause.head.predicate] = len(clause.head.args)
        yield statement(clause.head, clause.body)
    for predicate, arity in heads.items():
        if f"not_{predicate}" in heads:
            atom = Atom(predicate, tuple(f"V{number}" for number in range(arity)))
            yield f"opposite({atom},not_{atom}) :- {atom}, not_{atom}."


def wanted(atom: Atom, query: object) -> Atom:
    return Atom(f"wanted_{atom.predicate}", (str(query), *atom.args))


def backward(rules: Sequence[Clause]) -> Iterator[str]:
    """`usedN(query, variables)` for each firing of rule N that leads to an atom wanted by the query."""
    for number, clause in enumerate(rules):
        used = Atom(f"used{number}", ("query", *clause.variables.values()))
        yield statement(used, [wanted(clause.head, "query"), *clause.body])
        yield from (statement(wanted(condition, "query"), [used]) for condition in clause.conditions)


def defaults(clauses: Sequence[Clause], premises: Sequence[Premise]) -> Iterator[str]:
    """The input of defaults.lp, and that file. A premise is known by its position."""
    position = {premise: number for number, premise in enumerate(premises)}
    labelled = {premise.label: number for premise, number in position.items()}
    for premise, number in position.items():
        if premise.default:
            yield f"default({number}).  % {premise.label}"
        if premise.preference:
            # A rule that is set aside still passes a preference on.
            winner, *losers = (
                labelled.setdefault(label, len(premises) + len(labelled)) for label in premise.preference
            )
            yield from (f"prefer({winner},{loser})." for loser in losers)
    for number, clause in enumerate(clauses):
        assert clause.premise
        rule, instance = position[clause.premise], Atom(f"i{number}", tuple(clause.variables.values()))
        yield statement(f"instance({instance},{rule},{clause.head})", clause.body)
        yield from (statement(f"needs({instance},{condition})", clause.body) for condition in clause.conditions)
        if clause.body or clause.premise.default:
            yield from _suppositions(clause, number, rule)
    yield (files(__package__) / "defaults.lp").read_text(encoding="utf-8")


def _suppositions(clause: Clause, number: int, rule: int) -> Iterator[str]:
    """For specificity. A comparison is a condition like any other, which only the same comparison leads to."""
    conditions = [*clause.conditions, *(Atom("call", (str(n), result, *args)) for result, n, args in clause.calls)]
    supposed = [f"supposed(Case,{condition})" for condition in conditions]
    yield statement(f"reaches(Case,{rule},{clause.head})", ["case(_,_,Case)", *supposed, *clause.ranges])
    if clause.premise and clause.premise.default:
        if not clause.body:
            yield f"fact({rule})."
        case = f"case({rule},{clause.head},({number},{clause.head}))"
        yield statement(case, [f"rivals({rule},_,{clause.head})"])
        anything = {name: f"any({name.lower()})" for name in clause.variables.values() if name not in clause.head.args}
        for predicate, args in conditions:
            condition = Atom(predicate, tuple(anything.get(argument, argument) for argument in args))
            yield statement(f"supposed(({number},{clause.head}),{condition})", [case])
