import random
from fractions import Fraction

import pytest

from ankyra import TheoryError
from ankyra.language import load, parse
from ankyra.language.formulas import App, Num
from ankyra.language.printer import show, show_theory
from support import generators


def formula(text):
    return parse(text).statements[0].formula


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("a -> b -> c", "a -> (b -> c)"),
        ("a or b xor c and d", "(a or b) xor (c and d)"),
        ("a <-> b -> c", "a <-> (b -> c)"),
        ("not a = b and c", "(not (a = b)) and c"),
        ("¬a ∧ b → c ∨ d ⊕ e ↔ f", "((not a and b) -> ((c or d) xor e)) <-> f"),
        ("~a & b => c | d <=> -e", "((not a and b) -> (c or d)) <-> not e"),
        ("1 < x ≤ 3", "1 < x and x <= 3"),
        ("x == -y ** 2 * 3", "x = (-(y ** 2)) * 3"),
        ("x = 2 ** 3 ** y", "x = 2 ** (3 ** y)"),
        ("x = a / b * c mod d", "x = ((a / b) * c) mod d"),
        ("x not in {1, 2}", "not (x in {1, 2})"),
        ("p() and q", "p and q"),
        ("forall x. p(x) -> q(x)", "forall x. (p(x) -> q(x))"),
        ("all x y. r(x, y)", "forall x, y. r(x, y)"),
        ("∀x (p(x)) → q(a)", "(forall x. p(x)) -> q(a)"),
        ("∀x p(x) → q(x)", "forall x. p(x) -> q(x)"),
        ("∀x p(x) ∧ ∃x q(x)", "(forall x. p(x)) and (exists x. q(x))"),
        ("∀x p(x) → (∃x q(x)) ∧ r(x)", "forall x. p(x) -> (exists x. q(x)) and r(x)"),
        ("∀x ∃y (r(x, y)) → p(x)", "forall x. (exists y. r(x, y)) -> p(x)"),
        ("forall x, y: A, z: 1..2. p", "forall x: A, y: A, z: 1..2. p"),
        ("p(?x) -> q(?x)", "forall ?x. p(?x) -> q(?x)"),
        ("p(a,\n  b) # a comment", "p(a, b)"),
    ],
)
def test_notation(written, meant):
    assert formula(written) == formula(meant)


@pytest.mark.parametrize(("written", "value"), [("0.1", Fraction(1, 10)), ("15%", Fraction(3, 20)), ("-2.0", -2)])
def test_numbers_are_exact(written, value):
    assert formula(f"x = {written}").right == Num(value)


def test_a_keyword_is_reserved_only_where_it_can_stand():
    theory = load("value(house) = 3\ndefault(loan)\ncount = 2\nround(ball)\nsort: given\nvalue (count + 1)\nask -given")
    assert [s.label for s in theory.statements] == ["s1", "s2", "s3", "s4", "sort"]
    assert not any(statement.default for statement in theory.statements)
    assert theory.statements[3].formula == App("round", (App("ball"),))
    assert [question.kind for question in theory.questions] == ["value", "ask"]


def test_only_statements_are_numbered():
    theory = parse(
        'pred p\nf: p\nskip "why" @ "words"\ngiven p\nask p\ndefault q\nprefer s2 > f\nassume r @ "a \\"b\\""'
    )
    assert [statement.label for statement in theory.statements] == ["f", "s2", "s3"]
    assert theory.statements[2].quote == 'a "b"'


@pytest.mark.parametrize(
    "saved",
    [
        '\ufeffcafé(a) @ "x y"\r\nask café(a)\r\n\r\n',
        'cafe\u0301(a)\u00a0@ "x y"\nask café(a)',
        '# a comment\rcafé(a) @ "x y"\rask café(a)',
        "café(a)\t@ “x y”\nask café(a)",
    ],
)
def test_a_file_as_people_save_it(saved):
    assert show_theory(load(saved)) == 's1: café(a) @ "x y"\nask café(a)\n'


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("x = min(4,400, 5)", "1:9", "one number or several"),
        ("due = 2025-03-01", "1:7", "date"),
        ("ok\np(a, (b)\nask p", "2:2", "never closed"),
        ("p(a))", "1:5", "closes no bracket"),
        ("p(a}", "1:2", "never closed"),
        ('p @ "open', "1:5", "not closed"),
        ("cat(tom).", "1:9", "full stop"),
        ("p(2x)", "1:3", "does not start with a digit"),
        ("if a then b", "1:12", "A -> B"),
        ("p and\nq", "1:6", "end of the line"),
        ("p(a,\n b $)", "2:4", "`$`"),
        ("must(p)", "1:1", "only in a question"),
        ("given p", "1:1", "no question follows"),
        ("choose { A: p, A: q }", "1:1", "label of its own"),
        ("a: p\na: q", "2:1", "line 1, column 1"),
        ("s2: p\nq", "2:1", "`s2`"),
        ("ask replaces(r9, p)", "1:1", "`r9`"),
        ("semantics fuzzy", "1:11", "classical"),
        ("fun f: Colour", "1:5", "`Colour` is not declared"),
        ("sort A = {a, b}\nsort B = {b, c}", "2:6", "already belongs"),
        ("sort A = 3..1", "1:10", "empty"),
        ("define a := b\ndefine b := a", "1:8", "itself"),
        ("forall x. cat(x)\ndog(x)", "2:5", "line 1, column 8"),
        ("p(a)\nq(p(a))", "2:3", "line 1, column 1"),
        ("sort A = {a}\nsort B = {b}\nfun f(A): B\nf(b) = b", "4:3", "line 3, column 5"),
        ("sort D = [mon, tue]\nsort S = [small, big]\nmon < big", "3:7", "member of D"),
        ("sort A = {ann, bob}\npred p(A)\np(anne)", "3:3", "not a member of A"),
        ("fun who: Thing\nwho > 3", "2:1", "`who` is a member of Thing"),
        ("value count(x. p(x))", "1:1", "finite sort"),
        ("ask " + "(" * 10_000 + "p" + ")" * 10_000, "1:205", "limit of 200"),
        ("x = " + "9" * 2000, "1:5", "limit of 1000"),
        ("define d0 := 1\n" + "".join(f"define d{n + 1} := d{n} + d{n}\n" for n in range(40)), "19:15", "limit"),
    ],
)
def test_an_error_has_its_place_and_cause(text, place, cause):
    with pytest.raises(TheoryError) as caught:
        load(text, "t.ank")
    assert str(caught.value).startswith(f"t.ank:{place}: ")
    assert cause in caught.value.cause


def test_sorts_come_from_use():
    theory = load(
        "sort Piece = {flute, harp}\nsort Slot = 1..2\nfun pos(Piece): Slot\npred late(Slot)\n"
        "forall p. pos(p) > gap\nforall s. late(s)\nlikes(ann, flute)\nlikes(ann)\nwinner = harp"
    )
    symbols = theory.signature.symbols
    assert [show(s.formula) for s in theory.statements[:2]] == [
        "forall p: Piece. pos(p) > gap",
        "forall s: Slot. late(s)",
    ]
    assert [symbols[name, 0].result for name in ("gap", "ann", "winner")] == ["Real", "Thing", "Piece"]
    assert (symbols["likes", 2].arguments, symbols["likes", 1].arguments) == (("Thing", "Piece"), ("Thing",))


def test_a_definition_captures_no_variable():
    theory = load("define liked(x) := exists y. likes(y, x)\nforall y. liked(y)")
    assert show(theory.statements[0].formula) == "forall y: Thing. exists y_: Thing. likes(y_, y)"


@pytest.mark.parametrize(
    "generate", [generators.finite, generators.relational, generators.arithmetic, generators.defaults]
)
def test_what_is_printed_parses_back(generate):
    def formulas(theory):
        return [s.formula for s in theory.statements], [
            (q.formulas, [g.formula for g in q.given]) for q in theory.questions
        ]

    for seed in range(100):
        theory = load(generate(random.Random(seed)))
        assert formulas(load(show_theory(theory))) == formulas(theory)
