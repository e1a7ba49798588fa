"""Rounding as people do it, half away from zero, and numbers as they are printed."""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal

_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_USUAL_FIGURES = 3
_LONGEST_EXACT = 4  # digits


def exact(value: float) -> Decimal:
    """`value` without the noise of binary arithmetic: 14.000000000002 is 14."""
    if value.is_integer() and abs(value) < 1e15:
        return Decimal(int(value))
    return Decimal(f"{value:.12g}")


def to_place(value: Decimal, exponent: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(exponent), context=_WIDE)


def last_place(value: Decimal) -> int:
    return int(value.as_tuple().exponent)


@dataclass(frozen=True)
class Precision:
    """With neither given, a short value is exact and any other has three figures."""

    figures: int | None = None
    decimals: int | None = None

    def rounded(self, value: float) -> Decimal:
        number = exact(value)
        if self.decimals is not None:
            return to_place(number, -self.decimals)
        if not number:
            return Decimal(0)
        if self.figures:
            return _to_figures(number, self.figures)
        short = number.normalize()
        if len(short.as_tuple().digits) > _LONGEST_EXACT and (value % 1 or abs(value) >= 1e9):
            whole = 1000 <= abs(value) < 1e6
            short = to_place(number, 0) if whole else _to_figures(number, _USUAL_FIGURES)
        return to_place(short, 0) if last_place(short) > 0 and short.adjusted() < 6 else short

    def printed(self, number: Decimal) -> str:
        """A zero that only holds a place would pass for a significant figure: hence 1.20 × 10³."""
        if self.decimals is not None or not number:
            return f"{number or abs(number):f}"
        return printed(number, scientific=last_place(number) > 0 or number.adjusted() < -4)


def printed(number: Decimal, scientific: bool = False) -> str:
    if not scientific:
        return f"{number:f}"
    power = number.adjusted()
    return f"{number.scaleb(-power):f} × 10{str(power).translate(_RAISED)}"


def plain(value: float) -> str:
    """The shortest form that a formula or a YAML file can hold."""
    return f"{value:.12g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")


def with_unit(number: str, unit: str) -> str:
    if unit in ("$", "€", "£", "¥"):
        return f"-{unit}{number[1:]}" if number[0] == "-" else unit + number
    if number == "1" and re.fullmatch("[a-z]{2,}[^sihe]s|minutes|[a-z]+[lr]es", unit):
        unit = unit[:-1]
    return number + unit if unit in ("", "%", "°", "º") else f"{number} {unit}"


def _to_figures(number: Decimal, figures: int) -> Decimal:
    rounded = to_place(number, number.adjusted() - figures + 1)
    return to_place(rounded, rounded.adjusted() - figures + 1)  # 9.996 gains a digit
