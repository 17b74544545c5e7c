"""Exact arithmetic: the meaning of each operator, for everything that computes."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from ankyra.errors import Declined, LimitReached
from ankyra.language.formulas import Number, exact

MAX_BITS = 14_000  # a little over 4,200 digits, which Python still prints

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


class Irrational(Declined):
    """A real number that is no fraction. It lies strictly between `bounds`, if those are known."""

    def __init__(self, bounds: tuple[Fraction, Fraction] | None = None) -> None:
        super().__init__("an irrational number")
        self.bounds = bounds


def bounded(number: Number) -> Number:
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > MAX_BITS:
        raise _too_large()
    return exact(number)


def _too_large() -> LimitReached:
    return LimitReached("a number has more digits than the limit of 4,200")


def _root(number: int, degree: int) -> int:
    low, high = 0, 1 << (number.bit_length() // degree + 1)
    if number > 1 and degree < number.bit_length():
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if middle**degree < number else (low, middle)
        if low**degree == number:
            return low
    if number > 1:
        raise Irrational
    return number


def _power(base: Number, exponent: Number) -> Number:
    if (base == 0 and exponent <= 0) or (base < 0 and exponent.denominator != 1):
        raise ZeroDivisionError
    if (degree := exponent.denominator) != 1:
        base = Fraction(_root(base.numerator, degree), _root(base.denominator, degree))
    if (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(exponent.numerator) > MAX_BITS:
        raise _too_large()
    return Fraction(base) ** exponent.numerator


def _round(number: Number) -> int:
    whole = math.floor(abs(Fraction(number)) + Fraction(1, 2))
    return whole if number >= 0 else -whole


_OPERATORS: dict[str, Callable[..., Number]] = {
    "+": operator.add, "*": operator.mul, "/": Fraction, "mod": operator.mod, "**": _power, "min": min, "max": max,
    "-": operator.neg, "abs": abs, "floor": math.floor, "ceil": math.ceil, "round": _round,
}  # fmt: skip


def calculate(op: str, args: Sequence[Number]) -> Number:
    """Raises `ZeroDivisionError` wherever the term has no value."""
    function, result = _OPERATORS[op], args[0]
    if len(args) == 1:
        return function(result)
    for argument in args[1:]:
        result = function(result, argument)
        if type(result) is not int or result.bit_length() > MAX_BITS:
            result = bounded(result)
    return result
