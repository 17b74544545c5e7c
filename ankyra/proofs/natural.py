"""Putting a few ground instances into the order in which a person would argue.

Whatever follows directly is drawn first. Only then come cases, or a supposition that ends in a contradiction.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ankyra.backend import Limits, Premise
from ankyra.language.formulas import FALSE, TRUE, And, Expr, Iff, Implies, Not, Or, Xor, conjunction, negation, walk
from ankyra.language.propositional import as_literal, asserted, normal, simplify
from ankyra.proofs.lemmas import Lemma
from ankyra.proofs.nodes import Node

MOST_CASES = 4


class Stuck(Exception):
    """These instances do not give the goal, or not without a split that was not allowed."""


@dataclass(frozen=True, slots=True)
class _Source:
    """A formula that is known to hold, and how a step would cite it."""

    formula: Expr
    kind: str = "infer"
    grounds: tuple[Node, ...] = ()
    rule: Premise | None = None
    bindings: Mapping[str, Expr] = field(default_factory=dict)

    def step(self, conclusion: Expr, used: Sequence[Node]) -> Node:
        plain = self.kind == "infer" and not self.bindings
        if plain and not used and len(self.grounds) == 1 and normal(self.grounds[0].conclusion) == conclusion:
            return self.grounds[0]
        kind = "fact" if plain and self.rule and not used else self.kind
        return Node(kind, conclusion, tuple(dict.fromkeys([*self.grounds, *used])), self.rule, self.bindings)


@dataclass(slots=True)
class _State:
    known: dict[Expr, bool] = field(default_factory=dict)
    why: dict[Expr, Node] = field(default_factory=dict)
    sources: list[_Source] = field(default_factory=list)
    waiting: list[Lemma] = field(default_factory=list)  # for a witness to be named
    witnesses: dict[Expr, Node] = field(default_factory=dict)
    divided: frozenset[Expr] = frozenset()  # the disjunctions whose cases are being gone through

    def supposing(self, formula: Expr, case_of: Expr = TRUE) -> tuple[_State, Node]:
        node = Node("suppose", formula)
        sources = [_Source(normal(formula), grounds=(node,)), *self.sources]
        copies = dict(self.known), dict(self.why), sources, list(self.waiting), dict(self.witnesses)
        return _State(*copies, self.divided | {case_of}), node

    def rest(self, formula: Expr) -> tuple[Expr, list[Node]]:
        used: list[Expr] = []
        return simplify(formula, self.known, used), list(dict.fromkeys(self.why[atom] for atom in used))


class Argument:
    def __init__(self, core: Sequence[Premise], lemmas: Sequence[Lemma], limits: Limits, splits: bool) -> None:
        self.limits, self.splits = limits, splits
        self.start = _State(sources=[_Source(normal(premise.formula), rule=premise) for premise in core])
        self.start.sources += [_Source(lemma.formula, "equality") for lemma in lemmas if lemma.kind == "equality"]
        self.lemmas: dict[tuple[Expr, bool], list[Lemma]] = defaultdict(list)
        for lemma in lemmas:
            self.lemmas[lemma.quantified, lemma.true].append(lemma)
        self.witnessed = {name for lemma in lemmas if lemma.kind == "witness" for name in lemma.bindings.values()}

    def prove(self, goal: Expr, state: _State | None = None) -> Node:
        """A node that concludes the goal, or `false` where the suppositions clash."""
        state = state or self.start
        if node := self._propagate(state, goal):
            return node
        if goal == FALSE:
            return self._split(state)
        if isinstance(goal, Implies):
            inner, supposition = state.supposing(goal.left)
            return _discharge(goal, supposition, self.prove(goal.right, inner))
        if node := self._cases(state, goal):
            return node
        inner, supposition = state.supposing(negation(goal))
        return _discharge(goal, supposition, self.prove(FALSE, inner))

    def _example(self, state: _State, goal: Expr) -> Node | None:
        """An individual that shows an `exists` to be true, or a `forall` false."""
        atom, true = as_literal(goal) or (goal, True)
        for lemma in self.lemmas.get((atom, not true), ()):
            if lemma.kind == "infer" and lemma.bindings:
                rest, used = state.rest(lemma.formula)
                if rest == FALSE and (named := self._naming(state, lemma)) is not None:
                    return Node("example", goal, tuple(dict.fromkeys([*named, *used])), bindings=lemma.bindings)
        return None

    def _find_example(self, state: _State) -> bool:
        """Settles a quantified condition for which an individual is at hand."""
        for atom, true in list(self.lemmas):
            if atom not in state.known and (node := self._example(state, negation(atom) if true else atom)):
                self._learn(state, node, [(atom, not true)])
                return True
        return False

    def _propagate(self, state: _State, goal: Expr) -> Node | None:
        target, progress = normal(goal), True
        while progress:
            self.limits.seconds_left()
            progress, sources, state.sources = False, state.sources, []
            for number, source in enumerate(sources):
                rest, used = state.rest(source.formula)
                parts = asserted(rest)
                literals = {part: found for part in parts if (found := as_literal(part))}
                if FALSE in parts or any(negation(part) in literals for part in literals):
                    return self._clash(state, source, used)
                if rest != TRUE and len(literals) < len(parts):
                    state.sources.append(source)
                if literals:
                    progress = True
                    self._learn(state, source.step(conjunction(literals), used), literals.values())
                    if goal != FALSE and (node := self._reached(state, goal, target)):
                        state.sources += sources[number + 1 :]
                        return node
            progress = self._release(state) or progress or self._find_example(state)
        return None if goal == FALSE else self._reached(state, goal, target)

    def _clash(self, state: _State, source: _Source, used: list[Node]) -> Node:
        """Where it can, the source's own conclusion is said first, and then what that contradicts."""
        atoms: list[Expr] = []
        simplify(source.formula, state.known, atoms)
        if atoms:
            others = {atom: state.known[atom] for atom in atoms if atom != atoms[-1]}
            literal = simplify(source.formula, others, [])
            if as_literal(literal):
                step = source.step(literal, list(dict.fromkeys(state.why[atom] for atom in others)))
                return Node("contradiction", FALSE, tuple(dict.fromkeys([step, state.why[atoms[-1]]])))
        return source.step(FALSE, used)

    def _reached(self, state: _State, goal: Expr, target: Expr) -> Node | None:
        rest, used = state.rest(target)
        if rest != TRUE:
            return None
        return used[0] if len(used) == 1 and used[0].conclusion == goal else Node("infer", goal, tuple(used))

    def _learn(self, state: _State, node: Node, literals: Iterable[tuple[Expr, bool]]) -> None:
        for atom, true in literals:
            state.known[atom], state.why[atom] = true, node
            state.waiting += self.lemmas.get((atom, true), ())

    def _naming(self, state: _State, lemma: Lemma) -> list[Node] | None:
        """The steps that name the witnesses which an instance speaks of. None while one has no name yet."""
        terms = () if lemma.kind == "witness" else lemma.bindings.values()
        names = dict.fromkeys(name for term in terms for name in walk(term) if name in self.witnessed)
        return [state.witnesses[name] for name in names] if names.keys() <= state.witnesses.keys() else None

    def _release(self, state: _State) -> bool:
        """Brings in the instances of what has become known, each after the witnesses that it mentions."""
        waiting, state.waiting = state.waiting, []
        for lemma in waiting:
            if (named := self._naming(state, lemma)) is None:
                state.waiting.append(lemma)
                continue
            origin = state.why[lemma.quantified]
            direct = origin.kind == "fact" and origin.rule and as_literal(origin.rule.formula)
            grounds = tuple(dict.fromkeys(named if direct else [origin, *named]))
            source = _Source(lemma.formula, lemma.kind, grounds, origin.rule if direct else None, lemma.bindings)
            if lemma.kind == "witness" or not lemma.bindings:
                node = Node(lemma.kind, lemma.formula, grounds, source.rule, lemma.bindings)
                state.witnesses.update(dict.fromkeys(lemma.bindings.values(), node))
                source = _Source(lemma.formula, grounds=(node,))
            state.sources.append(source)
        return len(state.waiting) < len(waiting)

    def _choices(self, state: _State) -> list[tuple[Node, list[Expr]]]:
        """Each open disjunction, as a step and its cases. The shortest come first."""
        found = []
        for source in state.sources:
            rest, used = state.rest(source.formula)
            parts = [part for part in asserted(rest) if not as_literal(part) and part not in state.divided]
            found += [(source.step(part, used), _alternatives(part)) for part in parts]
        return sorted(
            (pair for pair in found if pair[1]),
            key=lambda pair: (not isinstance(pair[0].conclusion, Or | Xor), len(pair[1])),
        )

    def _cases(self, state: _State, goal: Expr) -> Node | None:
        """A disjunction each of whose cases leads straight to the goal."""
        for node, cases in self._choices(state)[:MOST_CASES]:
            if isinstance(node.conclusion, Or | Xor) and len(cases) <= MOST_CASES:
                premises = [node]
                for case in cases:
                    inner, supposition = state.supposing(case, node.conclusion)
                    if not (result := self._propagate(inner, goal)):
                        break
                    premises += [supposition, result]
                else:
                    return Node("cases", goal, tuple(premises))
        return None

    def _split(self, state: _State) -> Node:
        choices = self._choices(state) if self.splits else []
        if not choices:
            raise Stuck
        node, cases = choices[0]
        premises = [node]
        for case in cases:
            inner, supposition = state.supposing(case, node.conclusion)
            result = self.prove(FALSE, inner)
            if supposition not in result.supposing:
                return result
            premises += [supposition, result]
        return Node("cases", FALSE, tuple(premises))


def _alternatives(formula: Expr) -> list[Expr]:
    match formula:
        case Or(parts):
            return list(parts)
        case Implies(left, right):
            return [negation(left), right]
        case Not(And(parts)):
            return list(map(negation, parts))
        case Iff(left, right) | Not(Xor(left, right)):
            return [And((left, right)), And((negation(left), negation(right)))]
        case Xor(left, right) | Not(Iff(left, right)):
            return [And((left, negation(right))), And((negation(left), right))]
    return []


def _discharge(goal: Expr, supposition: Node, result: Node) -> Node:
    if supposition in result.supposing:
        return Node("discharge", goal, (supposition, result))
    return Node("infer", goal, (result,))
