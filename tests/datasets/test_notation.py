import pytest

import ankyra
from ankyra_datasets.notation import Formulas


def answer(notation, *formulas):
    (result,) = ankyra.solve(Formulas(notation, formulas[:-1], formulas[-1:]).theory(), proof=False)
    return result.answer or result.verdict


@pytest.mark.parametrize("name", ["Świątek", "2008Olympics", "O’Hare", "v1.5beta", "Saint-Malo", "1066", "y1066"])
def test_names_are_read_as_predicates_and_as_constants(name):
    assert answer("folio", "∀x (Famous(x) → Known(x))", f"Famous({name})", f"Known({name})") == "yes"
    assert answer("folio", f"∀x ({name}(x) → ¬Dull(x))", f"{name}(ada)", "Dull(ada)") == "no"


@pytest.mark.parametrize(("one", "other"), [("o’hare", "o_hare"), ("a.b", "a-b"), ("7up", "_7up"), ("1.5", "15")])
def test_respelling_keeps_names_apart(one, other):
    assert answer("folio", f"Known({one})", f"Known({other})") == "unsupported"


def test_numerals_are_numbers_where_sizes_are_compared():
    assert answer("nltk", "all n. (Age(Ada, n) & n > 17.5 -> Adult(Ada))", "Age(Ada, 18)", "Adult(Ada)") == "yes"


def test_an_nltk_quantifier_covers_only_its_bracket():
    assert answer("nltk", "all x. (Calm(x)) -> Quiet(Lake)", "Calm(Ada)", "Quiet(Lake)") == "unsupported"
    assert answer("nltk", "all x y. (Sees(x, y) -> !Blind(x))", "Sees(Ada, Bo) ^ -Tall(Bo)", "Blind(Ada)") == "no"


@pytest.mark.parametrize(
    ("notation", "formula", "cause"),
    [
        ("folio", "(Red(kite) ∨ Blue(kite)))", "`)` closes no bracket"),
        ("folio", "∀x (Red(x), Big(x) → Seen(x))", "expected `)`, found `,`"),
        ("folio", "Red(x) ∨ Blue(x)", "no quantifier binds `x`"),
        ("folio", "Red(kite) # ∨ Blue(kite)", "`#` is not part of the notation"),
        ("folio", "", "expected a formula"),
        ("nltk", "Red(Kite) -> Big(Kite) -> Seen(Kite)", "needs brackets"),
    ],
)
def test_a_malformed_formula_is_reported_and_not_repaired(notation, formula, cause):
    with pytest.raises(ankyra.InputError) as error:
        Formulas(notation, ("Big(kite)", formula), ("Red(kite)",)).theory()
    assert str(error.value).startswith("premise 2: ") and cause in str(error.value)


def test_sentences_are_quoted_only_if_they_pair_up():
    assert Formulas("folio", ("A",), ("B",), ('It is "A".',)).theory() == 'p1: A @ "It is \\"A\\"."\nask B\n'
    assert Formulas("folio", ("A",), ("B",), ("One.", "Two.")).theory() == "p1: A\nask B\n"
