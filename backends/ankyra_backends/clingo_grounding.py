"""One grounding of a set of premises by clingo: what is derived, and how."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from typing import Any

import clingo

from ankyra.backend import Conflict, Derivation, Inference, Limits, Premise
from ankyra.language.evaluate import Names
from ankyra.language.formulas import FALSE, Not
from ankyra_encodings import asp
from ankyra_encodings.asp import CLASH, Atom, Clause, Vocabulary

STEPS_A_CALL = 100
_REASONS = {"strict": "it is strict", "preferred": "it is preferred", "specific": "it is more specific"}


class _Arithmetic:
    """What `@test` and `@term` call. Only computed numbers make a grounding endless, so the limits are kept here."""

    def __init__(self, vocabulary: Vocabulary, limits: Limits) -> None:
        self._expressions, self._scenario = vocabulary.expressions, Names(vocabulary.signature)
        self._limits, self._spent = limits, 0
        self.failure: Exception | None = None  # clingo raises a copy, which loses the type

    def _evaluate(self, number: clingo.Symbol, args: Sequence[clingo.Symbol]) -> Any:
        try:
            self._limits.seconds_left()
            values = {str(n): asp.decode(argument.string) for n, argument in enumerate(args)}
            return self._scenario.evaluate(self._expressions[number.number], values)
        except ZeroDivisionError:
            return None  # the guard is another test of the same rule
        except Exception as error:
            self.failure = error
            raise

    def test(self, number: clingo.Symbol, *args: clingo.Symbol) -> clingo.Symbol:
        return clingo.Number(int(bool(self._evaluate(number, args))))

    def term(self, number: clingo.Symbol, *args: clingo.Symbol) -> list[clingo.Symbol]:
        self._spent += STEPS_A_CALL
        if self._spent > self._limits.steps:
            self.failure = self._limits.out_of_steps()
            raise self.failure
        value = self._evaluate(number, args)
        return [] if value is None else [clingo.String(str(value))]


@dataclass(frozen=True, slots=True)
class Firing:
    clause: Clause
    values: dict[str, str]  # of the clause's variables
    head: Atom
    conditions: tuple[Atom, ...]


def _atom(symbol: clingo.Symbol) -> Atom:
    # One call to clingo, where reading each argument would take several. No value holds a quotation mark.
    text = str(symbol)
    return Atom(text.partition("(")[0], tuple(f'"{value}"' for value in text.split('"')[1::2]))


def _ground(atom: Atom, values: dict[str, str]) -> Atom:
    return Atom(atom.predicate, tuple([values.get(argument, argument) for argument in atom.args]))


def opposite(atom: Atom) -> Atom:
    name = atom.predicate
    return Atom(name[4:] if name.startswith("not_") else f"not_{name}", atom.args)


class Grounding:
    """Without defaults the program is stratified, so the grounder's atoms are the conclusions."""

    def __init__(self, vocabulary: Vocabulary, clauses: list[Clause], text: str, limits: Limits, *flags: str) -> None:
        self.vocabulary, self.clauses, self.limits = vocabulary, clauses, limits
        self.control = clingo.Control(["--warn=none", *flags])
        self._parts = count()
        self._run(text)
        if len(self.control.symbolic_atoms) > limits.steps:
            raise limits.out_of_steps()

    def _run(self, text: str, *more: tuple[str, list[clingo.Symbol]]) -> None:
        part, arithmetic = f"part{next(self._parts)}", _Arithmetic(self.vocabulary, self.limits)
        self.control.add(part, [], text)
        try:
            self.control.ground([(part, []), *more], arithmetic)
        except Exception as error:
            raise arithmetic.failure or error from None

    def _atoms(self, predicate: str, arity: int) -> Iterator[clingo.Symbol]:
        return (atom.symbol for atom in self.control.symbolic_atoms.by_signature(predicate, arity))

    def certain(self, atom: Atom) -> bool:
        return self.control.symbolic_atoms[clingo.parse_term(str(atom))] is not None

    def holds(self, atom: Atom) -> bool:
        return self.certain(atom)

    @cached_property
    def clash(self) -> list[Atom]:
        """Two opposite conclusions, or the head of a broken constraint; nothing if the premises are consistent."""
        for pair in self._atoms("opposite", 2):
            return list(map(_atom, pair.arguments))
        return [CLASH] if self.certain(CLASH) else []

    @property
    def _several_clashes(self) -> bool:
        return len(list(islice(self._atoms("opposite", 2), 2))) + self.certain(CLASH) > 1

    def matches(self, clause: Clause) -> list[tuple[str, ...]]:
        """The values of the clause's variables for which its body may hold."""
        head = Atom(f"match{next(self._parts)}", tuple(clause.variables.values()))
        self._run(asp.statement(head, clause.body))
        return [_atom(symbol).args for symbol in self._atoms(head.predicate, len(head.args))]

    @cached_property
    def _index(self) -> tuple[list[Clause], dict[Atom, list[Clause]]]:
        rules, facts = [], defaultdict(list)
        for clause in self.clauses:
            if clause.variables or clause.conditions or clause.absent or clause.calls:
                rules.append(clause)
            else:
                facts[clause.head].append(clause)
        self.control.add("backward", ["query"], "\n".join(asp.backward(rules)))
        return rules, facts

    def firings(self, atoms: Sequence[Atom]) -> list[Firing]:
        """Every firing of a fact or rule that leads to one of the atoms."""
        self.limits.seconds_left()
        (rules, facts), query = self._index, next(self._parts)
        seeds = "".join(f"{asp.wanted(atom, asp.encode(query))}." for atom in atoms)
        self._run(seeds, ("backward", [clingo.String(str(query))]))
        found = []
        for number, clause in enumerate(rules):
            for symbol in self._atoms(f"used{number}", len(clause.variables) + 1):
                asked, *args = _atom(symbol).args
                if asked == asp.encode(query):
                    values = dict(zip(clause.variables.values(), args, strict=True))
                    conditions = tuple(dict.fromkeys(_ground(condition, values) for condition in clause.conditions))
                    found.append(Firing(clause, values, _ground(clause.head, values), conditions))
        needed = dict.fromkeys([*atoms, *(condition for firing in found for condition in firing.conditions)])
        return [Firing(clause, {}, atom, ()) for atom in needed for clause in facts.get(atom, ())] + found

    def counts(self, firing: Firing) -> bool:
        return True

    def beaten(self, firing: Firing) -> tuple[Conflict, ...]:
        return ()

    def undecided(self, atoms: Sequence[Atom]) -> list[Conflict]:
        return []

    def derivation(self, atoms: Sequence[Atom], absent: Sequence[Atom] = (), clash: bool = False) -> Derivation:
        """The shallowest derivation of each atom. With `clash`, it ends in `false`."""
        firings = list(filter(self.counts, self.firings(atoms))) if atoms else []
        best = _shallowest(firings)
        literal, inferences = self.vocabulary.literal, dict[Atom, Inference]()

        def note_absent(atom: Atom) -> None:
            inferences.setdefault(
                atom._replace(predicate=f"no {atom.predicate}"), Inference(Not(literal(atom)), absent=True)
            )

        for atom in absent:
            note_absent(atom)
        stack = [(atom, False) for atom in reversed(atoms)]
        while stack:
            atom, ready = stack.pop()
            firing = best[atom]
            if atom in inferences:
                continue
            if not ready:
                stack += [(atom, True), *((condition, False) for condition in reversed(firing.conditions))]
                continue
            missing = [_ground(condition, firing.values) for condition in firing.clause.absent]
            for condition in missing:
                note_absent(condition)
            uses = tuple(map(literal, [*firing.conditions, *map(opposite, missing)]))
            variables = firing.clause.variables.items()
            bindings = {name: asp.decode(firing.values[own][1:-1]) for name, own in variables if name[0] != "="}
            inferences[atom] = Inference(
                literal(atom), firing.clause.premise, bindings, uses, beats=self.beaten(firing)
            )
        steps = list(inferences.values())
        if clash and atoms != [CLASH]:
            steps.append(Inference(FALSE, uses=tuple(map(literal, atoms))))
        # With one way to each atom, no premise can be spared; nor from a clash, if it is the only one.
        # A variable that ranges over names may need a statement only for its name.
        alone = len(firings) == len(best) and not any(firing.clause.ranges for firing in firings)
        return Derivation(steps, minimal=alone and not (clash and self._several_clashes))


def _shallowest(firings: Iterable[Firing]) -> dict[Atom, Firing]:
    """Breadth first from the facts, so that no atom rests on itself."""
    waiting, missing, ready = defaultdict(list), {}, deque[Firing]()
    for firing in firings:
        missing[id(firing)] = len(firing.conditions)
        for condition in firing.conditions:
            waiting[condition].append(firing)
        if not firing.conditions:
            ready.append(firing)
    best: dict[Atom, Firing] = {}
    while ready:
        firing = ready.popleft()
        if best.setdefault(firing.head, firing) is firing:
            for user in waiting[firing.head]:
                missing[id(user)] -= 1
                if not missing[id(user)]:
                    ready.append(user)
    return best


class DefaultGrounding(Grounding):
    """The grounder's atoms are only candidates: defaults.lp says which of them hold."""

    def __init__(
        self, vocabulary: Vocabulary, clauses: list[Clause], text: str, limits: Limits, premises: Sequence[Premise]
    ) -> None:
        super().__init__(
            vocabulary, clauses, text, limits, "--heuristic=Domain", f"--solve-limit={min(limits.steps, 2**31)}"
        )
        self._sets: dict[str, set[Atom]] = defaultdict(set)
        self._winners: set[tuple[Premise, Atom]] = set()
        self._conflicts: dict[str, list[tuple[Atom, Conflict]]] = defaultdict(list)
        shown: list[clingo.Symbol] = []
        if not self.control.solve(on_model=lambda model: shown.extend(model.symbols(shown=True))).satisfiable:
            raise limits.out_of_steps()  # there is always a model
        for symbol in shown:
            name, args = symbol.name, symbol.arguments
            if len(args) == 1:
                self._sets[name].add(_atom(args[0]))
            elif name == "wins":
                self._winners.add((premises[args[0].number], _atom(args[1])))
            else:
                atom, reason = _atom(args[2]), _REASONS[args[3].name] if name == "overrides" else ""
                conflict = Conflict(
                    vocabulary.literal(atom), premises[args[0].number], premises[args[1].number], reason
                )
                self._conflicts[name].append((atom, conflict))

    def certain(self, atom: Atom) -> bool:
        return atom in self._sets["certain"]

    def holds(self, atom: Atom) -> bool:
        return atom in self._sets["holds"]

    @cached_property
    def clash(self) -> list[Atom]:
        for atom in sorted(self._sets["contradiction"]):
            return [atom, opposite(atom)]
        return [CLASH] if self.certain(CLASH) else []

    def counts(self, firing: Firing) -> bool:
        premise = firing.clause.premise
        if self.certain(firing.head):
            return not (premise and premise.default) and all(map(self.certain, firing.conditions))
        return self.holds(firing.head) and (premise, firing.head) in self._winners

    def beaten(self, firing: Firing) -> tuple[Conflict, ...]:
        return tuple(conflict for atom, conflict in self._conflicts["overrides"] if atom == firing.head)

    def undecided(self, atoms: Sequence[Atom]) -> list[Conflict]:
        atoms = [atom for atom in atoms if atom in self._sets["open"]]
        if not atoms:
            return []
        behind = {firing.head for firing in self.firings(atoms)} & self._sets["open"]
        conflicts = sorted(self._conflicts["undecided"], key=lambda pair: (pair[0], pair[1].rule.label))
        near = [conflict for atom, conflict in conflicts if atom in behind or opposite(atom) in behind]
        return near or [conflict for _, conflict in conflicts if not conflict.rule.default]
