"""Side questions about a reading: what follows from its lines in force, or from more or fewer of them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product

from ankyra.contract import admit
from ankyra.contract.admission import Admission
from ankyra.job import Job
from ankyra.language import load, parse
from ankyra.language.formulas import TRUE, App, Expr, Not, free_variables, walk
from ankyra.language.printer import show, show_theory
from ankyra.language.sorts import members_of, term_of
from ankyra.language.theory import BOOL, Question, Statement, Theory
from ankyra.options import Options
from ankyra.result import Result
from ankyra.worker import client

MOST_ATOMS = 80
SURVEY_STEPS = 500_000  # a survey puts many questions, so each gets little work


@dataclass(frozen=True, slots=True)
class Query:
    """Whether `claim` follows, supposing the `given` formulas, and `without` the statements of these labels."""

    claim: Expr
    given: Sequence[Expr] = ()
    without: Collection[str] = ()

    def __str__(self) -> str:
        lines = [f"given _supposed{number}: {show(formula)}" for number, formula in enumerate(self.given)]
        lines += [f"without {', '.join(sorted(self.without))}"] * bool(self.without)
        return "".join(f"{line}\n" for line in (*lines, f"ask {show(self.claim)}"))


def admitted(job: Job) -> tuple[Theory, Admission]:
    theory = load(job.theory, job.file)
    admission = admit(
        theory, job.source, question_at=job.question_at, literal=job.literal, semantics=job.options.semantics
    )
    admission.trust(theory, parse(job.knowledge))
    return theory, admission


@dataclass(frozen=True)
class Probe:
    """Every statement of `theory` is a premise, unless `options` set it aside.

    Its own questions are not answered. They stay because they may be what gives a name its sort.
    """

    theory: Theory
    options: Options

    @classmethod
    def of(cls, theory: Theory, rejected: Iterable[str], options: Options) -> Probe:
        """For a theory with one question, whose suppositions become statements."""
        (question,), aside = theory.questions, {*rejected, *options.without}
        aside.update(label for line in question.without if line.label not in aside for label in line.labels)
        statements = tuple(replace(line, assumed=False) for line in (*theory.statements, *question.given))
        known = {line.label for line in statements} | {line.label for line in theory.preferences}
        return cls(
            replace(theory, statements=statements, questions=(replace(question, given=(), without=()),)),
            replace(options, without=tuple(sorted(aside & known)), proof=False),
        )

    @cached_property
    def text(self) -> str:
        return show_theory(self.theory)

    @property
    def statements(self) -> list[Statement]:
        return [line for line in self.theory.statements if line.label not in self.options.without]

    def knowing(self, formulas: Iterable[Expr]) -> Probe:
        """With the symbols of these formulas in its vocabulary. Raises `TheoryError` if their sorts do not fit."""
        asked = tuple(Question("ask", (formula,), (formula,)) for formula in formulas)
        theory = replace(self.theory, questions=(*self.theory.questions, *asked))
        return replace(self, theory=load(show_theory(theory)))

    def ask(self, queries: Sequence[Query], proof: bool = False) -> list[Result]:
        if not queries:
            return []
        text, options = self.text + "".join(map(str, queries)), replace(self.options, proof=proof)
        return [reply.result for reply in client.run(Job(text, options, "<probe>", start=len(self.theory.questions)))]

    def is_valid(self, claim: Expr) -> bool:
        """Whether it holds in classical logic, with no statement at all."""
        labels = tuple(line.label for lines in (self.theory.statements, self.theory.preferences) for line in lines)
        bare = replace(self, options=replace(self.options, semantics="classical", without=labels))
        return bare.ask([Query(claim)])[0].answer == "yes"

    def individuals(self, sort: str) -> list[Expr]:
        signature = self.theory.signature
        if (members := members_of(sort, signature)) is not None:
            return list(map(term_of, members[:MOST_ATOMS]))
        if signature.sorts[sort].numeric:
            return []
        return [App(s.name) for s in signature.symbols.values() if s.result == sort and not s.arguments]

    def atoms(self, first: Iterable[Expr] = ()) -> list[App]:
        """Ground atoms like the theory's own, with any subject. Those about the individuals in `first` come first."""
        near = {node for formula in first for node in walk(formula) if isinstance(node, App) and not node.args}
        found = dict.fromkeys(islice(self._instances(), 50 * MOST_ATOMS))
        return sorted(found, key=lambda atom: bool(atom.args) and near.isdisjoint(atom.args[:1]))[:MOST_ATOMS]

    def _instances(self) -> Iterator[App]:
        formulas = [line.formula for line in self.statements]
        formulas += [formula for question in self.theory.questions for formula in question.formulas]
        for use in dict.fromkeys(node for formula in formulas for node in walk(formula) if isinstance(node, App)):
            symbol = self.theory.signature.symbols.get((use.name, len(use.args)))
            if symbol and symbol.result == BOOL:
                places = [
                    self.individuals(sort) if not at or free_variables(term) else [term]
                    for at, (term, sort) in enumerate(zip(use.args, symbol.arguments, strict=True))
                ]
                yield from (App(use.name, args) for args in islice(product(*places), MOST_ATOMS))

    def survey(self, atoms: Sequence[App], case: Query = Query(TRUE)) -> list[Expr]:
        """The literals over these atoms that follow, under the suppositions of `case`."""
        brief = replace(self, options=replace(self.options, steps=min(self.options.steps, SURVEY_STEPS)))
        results = brief.ask([replace(case, claim=atom) for atom in atoms])
        return [atom if r.answer == "yes" else Not(atom) for atom, r in zip(atoms, results, strict=True) if r.answer]
