"""clingo: rules that fire forward, a closed world, defaults, and classical logic on Horn clauses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from ankyra.backend import Declined, Derivation, Open, Premise, Problem, Proved, Scenario, Session
from ankyra.language.evaluate import Bindings, Value
from ankyra.language.formulas import (
    FALSE,
    And,
    App,
    Exists,
    Expr,
    Forall,
    Iff,
    Implies,
    Not,
    Or,
    Var,
    Xor,
    conjuncts,
    free_variables,
    negation,
    substitute,
)
from ankyra.language.horn import UNNAMED, horn_rules, is_open, suppositions
from ankyra.language.names import constants
from ankyra.language.printer import show
from ankyra.language.rules import Rule, atom_of, is_literal, rules_of
from ankyra.language.sorts import Individual, term_of
from ankyra.language.theory import BOOL, INFINITE_NUMBERS
from ankyra_backends.clingo_grounding import DefaultGrounding, Grounding, opposite
from ankyra_encodings import asp
from ankyra_encodings.asp import Atom, Clause, Vocabulary

Constants = tuple[tuple[str, str], ...]  # each name with its open sort


class _Program:
    """One set of premises."""

    def __init__(self, session: ClingoSession, premises: tuple[Premise, ...]) -> None:
        self.session, self.premises = session, premises
        self.clauses = [clause for premise in premises for clause in session.clauses(premise)]
        self.ranges_over_names = any(clause.ranges for clause in self.clauses)
        self.has_defaults = any(premise.default for premise in premises)
        self._groundings: dict[Constants, Grounding] = {}

    @cached_property
    def names(self) -> dict[str, str]:
        return constants((premise.formula for premise in self.premises), self.session.signature)

    def universe(self, sort: str, more: Constants) -> list[str]:
        names = [name for name, own in {**self.names, **dict(more)}.items() if own == sort]
        return names or [f"{UNNAMED}{sort}"] * self.session.classical  # a classical sort is never empty

    def text(self, more: Constants) -> str:
        ranges = self.session.vocabulary.ranges(self.clauses, lambda sort: self.universe(sort, more))
        defaults = asp.defaults(self.clauses, self.premises) if self.has_defaults else ()
        return "\n".join([*ranges, *asp.forward(self.clauses), *defaults])

    def grounding(self, more: Constants) -> Grounding:
        more = tuple(pair for pair in more if pair[0] not in self.names) if self.ranges_over_names else ()
        if more not in self._groundings:
            if len(self._groundings) > 1:
                self._groundings.popitem()
            parts = self.session.vocabulary, self.clauses, self.text(more), self.session.limits
            self._groundings[more] = DefaultGrounding(*parts, self.premises) if self.has_defaults else Grounding(*parts)
        return self._groundings[more]


class _World(Scenario):
    """What a program derives, with the names of a question beside its own. For Horn clauses this is a model."""

    def __init__(self, program: _Program, more: Constants) -> None:
        super().__init__(program.session.signature)
        self.program, self.more, self.grounding = program, more, program.grounding(more)
        self._universes: dict[str, list[str]] = {}

    def universe(self, sort: str) -> Sequence[Individual]:
        if not is_open(sort, self.signature):
            return super().universe(sort)
        if sort not in self._universes:
            self._universes[sort] = self.program.universe(sort, self.more)
        return self._universes[sort]

    def apply(self, name: str, args: tuple[Individual, ...]) -> Value:
        symbol = self.signature.symbols[name, len(args)]
        if symbol.result == BOOL:
            return self.grounding.holds(self.atom(App(name, tuple(map(term_of, args))), {}))
        return name if name in self.program.names or (name, symbol.result) in self.more else self.arbitrary(symbol)

    def atom(self, literal: Expr, bound: Bindings) -> Atom:
        args = [a.name if isinstance(a, App) else self.evaluate(a, bound) for a in atom_of(literal).args]
        return Atom(self.grounding.vocabulary.predicate(literal), tuple(map(asp.encode, args)))


@dataclass(slots=True)
class _Grounds:
    derived: list[Atom] = field(default_factory=list)
    absent: list[Atom] = field(default_factory=list)
    all_names: bool = False


class _Query:
    """A goal, looked up in what is derived. `not p` needs a derivation of its own, unless the world is closed."""

    def __init__(self, world: _World, holds: Callable[[Atom], bool], closed: bool) -> None:
        self.world, self.holds, self.closed = world, holds, closed
        self.missed: list[Atom] = []

    def grounds(self, node: Expr, true: bool, bound: Bindings) -> _Grounds | None:
        match node:
            case App():
                atom = self.world.atom(node if true else Not(node), bound)
                if self.holds(atom):
                    return _Grounds([atom])
                self.missed.append(atom)
                lacking = self.closed and not true and not self.holds(opposite(atom))
                return _Grounds(absent=[opposite(atom)]) if lacking else None
            case Not():
                return self.grounds(node.body, not true, bound)
            case And() | Or():
                return self._combine((self.grounds(p, true, bound) for p in node.parts), isinstance(node, And) == true)
            case Implies():
                return self.grounds(Or((Not(node.left), node.right)), true, bound)
            case Iff(left, right) | Xor(left, right):
                right = right if isinstance(node, Iff) == true else Not(right)
                return self.grounds(Or((And((left, right)), And((Not(left), Not(right))))), True, bound)
            case Forall() | Exists():
                every = isinstance(node, Forall) == true
                if every and not self.closed and any(b.domain in INFINITE_NUMBERS for b in node.binders):
                    return None  # nothing is derived for every number
                cases = self._cases(node, bound, every)
                found = self._combine((self.grounds(node.body, true, inner) for inner in cases), every)
                return replace(found, all_names=True) if found and every else found
        return _Grounds() if self.world.evaluate(node, bound) == true else None

    def _cases(self, node: Forall | Exists, bound: Bindings, every: bool) -> Iterator[Bindings]:
        """Values for the variables. Where only derived conditions can matter, clingo finds those that meet them."""
        body = node.body
        conditions = body.left if isinstance(body, Implies) else negation(body)
        conditions = body if isinstance(node, Exists) else conditions
        names = [binder.name for binder in node.binders]
        outer = {name: term_of(value) for name, value in bound.items() if name not in names}
        atoms = [substitute(part, outer) for part in conjuncts(conditions) if isinstance(part, App)]
        atoms = [atom for atom in atoms if all(isinstance(a, Var) or not free_variables(a) for a in atom_of(atom).args)]
        matched = tuple(b for b in node.binders if any(Var(b.name) in atom_of(atom).args for atom in atoms))
        if not matched or (every and not self.closed):
            yield from self.world.assignments(node.binders, bound)
            return
        grounding = self.world.grounding
        clause = grounding.vocabulary.clause(Rule(matched, tuple(atoms), (), FALSE), None)
        for values in grounding.matches(clause):
            found = {binder.name: asp.decode(value[1:-1]) for binder, value in zip(matched, values, strict=False)}
            yield from self.world.assignments([b for b in node.binders if b not in matched], {**bound, **found})

    @staticmethod
    def _combine(parts: Iterator[_Grounds | None], every: bool) -> _Grounds | None:
        if not every:
            return next(filter(None, parts), None)
        total = _Grounds()
        for part in parts:
            if part is None:
                return None
            total.derived += part.derived
            total.absent += part.absent
            total.all_names |= part.all_names
        return total


class ClingoSession(Session):
    """A step is a ground atom; a computed number counts as a hundred."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.classical, self.closed = problem.semantics == "classical", problem.semantics == "closed"
        self.vocabulary = Vocabulary(self.signature, self.closed)
        self._clauses: dict[Premise, list[Clause]] = {}
        self._programs = lru_cache(maxsize=4)(lambda premises: _Program(self, premises))
        self._last: _Program | None = None

    def clauses(self, premise: Premise) -> list[Clause]:
        if premise not in self._clauses:
            rules = horn_rules(premise.formula) if self.classical else rules_of(premise.formula)
            if rules is None:
                raise Declined(f"{premise.label}, which is not a rule that it can take")
            self._clauses[premise] = [self.vocabulary.clause(rule, premise) for rule in rules]
        return self._clauses[premise]

    def _program(self, premises: tuple[Premise, ...]) -> _Program:
        if not self._last or self._last.premises is not premises:  # spares hashing a long tuple for each goal
            self._last = self._programs(premises)
            self._last.premises = premises
        return self._last

    def _names(self, goals: Sequence[Expr]) -> Constants:
        return tuple({**self.question_names, **constants(goals, self.signature, declared=False)}.items())

    def prove(self, goal: Expr, premises: tuple[Premise, ...]) -> Proved | Open:
        self.limits.seconds_left()
        world = _World(self._program(premises), self._names([goal]))
        grounding = world.grounding
        if grounding.clash:
            return Proved(premises, lambda: grounding.derivation(grounding.clash, clash=True))
        if self.classical:
            return self._prove_classically(goal, world)
        query = _Query(world, grounding.certain, self.closed)
        if grounds := query.grounds(goal, True, {}):
            return Proved(premises, lambda: _derivation(goal, grounding, grounds))
        if world.program.has_defaults:
            query = _Query(world, grounding.holds, self.closed)
            if by_default := query.grounds(goal, True, {}):
                return Proved(premises, lambda: _derivation(goal, grounding, by_default), defeasible=True)
        return Open(conflicts=grounding.undecided(query.missed))

    def _prove_classically(self, goal: Expr, world: _World) -> Proved | Open:
        """Forward chaining finds every atom that follows. For any other goal, its denial is supposed."""
        program, grounding = world.program, world.grounding
        if _is_positive(goal, literals=True) and (
            grounds := _Query(world, grounding.holds, False).grounds(goal, True, {})
        ):
            return Proved(program.premises, lambda: _derivation(goal, grounding, grounds, classical=True))
        if goal == FALSE or _is_positive(goal, literals=False):
            return Open(world)
        used: set[Premise | None] = set()
        for part in conjuncts(goal):
            witnesses: dict[str, str] = {}
            denial = suppositions(negation(part), self.signature, witnesses)
            if denial is None:
                raise Declined("a question whose denial is not made of Horn clauses")
            supposed = _Program(self, (*program.premises, *(Premise("", formula) for formula in denial)))
            other = _World(supposed, (*world.more, *witnesses.items()))
            if not other.grounding.clash:
                return Open(other)
            derivation = other.grounding.derivation(other.grounding.clash, clash=True)
            used.update(step.premise for step in derivation.inferences)
        core = [premise for premise in program.premises if premise in used]
        return Proved(core, minimal=derivation.minimal and not isinstance(goal, And))

    def emit(self, goals: Sequence[Expr], premises: tuple[Premise, ...]) -> str:
        text = self._program(premises).text(self._names(goals))
        return "\n".join([*(f"% goal: {show(goal)}" for goal in goals), *self.vocabulary.legend(), text])


def _is_positive(goal: Expr, literals: bool) -> bool:
    """Made of atoms, or with `literals` of their negations too, by `and` and `exists`."""
    if isinstance(goal, Exists):
        return _is_positive(goal.body, literals)
    if isinstance(goal, And):
        return all(_is_positive(part, literals) for part in goal.parts)
    return is_literal(goal) if literals else isinstance(goal, App)


def _derivation(goal: Expr, grounding: Grounding, grounds: _Grounds, classical: bool = False) -> Derivation:
    found = grounding.derivation(list(dict.fromkeys(grounds.derived)), grounds.absent)
    # Other goals have other ways to hold; and in classical logic a denial can follow from fewer premises, backwards.
    one_way = all(isinstance(part, App) if classical else is_literal(part) for part in conjuncts(goal))
    return Derivation(found.inferences, found.minimal and one_way, grounds.all_names)


open_session = ClingoSession
