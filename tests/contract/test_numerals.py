from fractions import Fraction

import pytest

from ankyra.contract.heuristics.numerals import numbers_written


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("$48,250.75", "48250.75"),
        ("seats 4,5,6", "4 5 6"),
        ("seventy-two", "72"),
        ("two hundred and six", "206"),
        ("three thousand four hundred", "3 1000 3400"),
        ("five and six", "5 6"),
        ("7.1 billion", "7.1 1000000000 7100000000"),
        ("$40k", "40 1000 40000"),
        ("four dozen", "4 12 48"),
        ("35%", "35 0.35 100"),
        ("sixty per cent", "60 0.6 100"),
        ("three fifths", "3 5 1/5 3/5"),
        ("two and a half", "2 1/2 5/2"),
        ("2½", "1 2 1/2 5/2"),
        ("the twenty-first", "21 1 20"),
        ("twice", "2"),
        ("thirty seconds", "30"),
        ("at 4:30 pm", "4 30 4.5 16 16.5"),
        ("on Thursday", "4"),
        ("48 250 рублей", "48250"),
        ("3,5 кг", "3.5"),
        ("двести сорок пять", "245"),
        ("пятидесяти", "50"),
        ("две тысячи триста", "2 1000 2300"),
        ("полтора миллиона", "1.5 1000000 1500000"),
        ("две трети", "2 3 1/3 2/3"),
        ("десять процентов", "10 0.1 100"),
        ("вдвое", "2"),
        ("стол и семья", ""),
        ("三千五百元", "3500"),
        ("三千零五", "3005"),
        ("两万五", "25000"),
        ("十二", "12"),
        ("1.2万", "1.2 12000"),
        ("百分之二十", "20 100 0.2"),
        ("打八折", "8 0.8"),
        ("三点五", "3.5"),
        ("共４５元", "45"),
        ("1/0", "0 1"),
        ("9" * 5000, ""),
    ],
    ids=lambda value: value[:24],
)
def test_numbers_as_people_write_them(text, numbers):
    assert numbers_written(text) == set(map(Fraction, numbers.split()))
