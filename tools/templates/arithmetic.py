"""All that a formula can do. Every value is a float, so no power can run away."""

import ast
import math
import operator
from collections.abc import Callable

from tools.templates.figures import exact, to_place

_NOISE = 1e-12


def _add(left: float, right: float) -> float:
    """0.3 - 0.1 - 0.2 must be zero, or dividing by it would give an answer."""
    total = left + right
    return 0.0 if abs(total) < _NOISE * abs(left) else total


def _order(left: float, right: float) -> float:
    return _add(left, -right)


def _floor(value: float) -> float:
    return float(math.floor(exact(value)))


def _round(value: float, places: float = 0) -> float:
    return float(to_place(exact(value), -int(max(-30, min(places, 30)))))


def _sin(angle: float) -> float:
    sine = math.sin(angle)
    return 0.0 if abs(sine) < _NOISE * abs(angle) else sine


def _cos(angle: float) -> float:
    return _sin(angle + math.pi / 2)


def _whole(count: Callable[..., int]) -> Callable[..., float]:
    def counted(*values: float) -> float:
        if any(value % 1 or abs(value) > 1e6 for value in values):
            raise ValueError
        if count is not math.gcd and values[0] > 1000:
            raise OverflowError
        return float(count(*map(int, values)))

    return counted


OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: _add,
    ast.Sub: _order,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,  # unlike **, it refuses a complex result
    ast.FloorDiv: lambda left, right: _floor(left / right),
    ast.Mod: lambda left, right: _order(left, right * _floor(left / right)),
}
COMPARISONS: dict[type, Callable[[float, float], bool]] = {
    ast.Eq: lambda left, right: _order(left, right) == 0,
    ast.NotEq: lambda left, right: _order(left, right) != 0,
    ast.Lt: lambda left, right: _order(left, right) < 0,
    ast.LtE: lambda left, right: _order(left, right) <= 0,
    ast.Gt: lambda left, right: _order(left, right) > 0,
    ast.GtE: lambda left, right: _order(left, right) >= 0,
}
_ONE, _TWO = range(1, 2), range(2, 3)
# Each with the numbers of arguments that it takes.
FUNCTIONS: dict[str, tuple[Callable[..., float], range]] = {
    "sqrt": (math.sqrt, _ONE),
    "cbrt": (math.cbrt, _ONE),
    "abs": (abs, _ONE),
    "exp": (math.exp, _ONE),
    "ln": (math.log, _ONE),
    "log": (math.log, range(1, 3)),
    "log10": (math.log10, _ONE),
    "log2": (math.log2, _ONE),
    "sin": (_sin, _ONE),
    "cos": (_cos, _ONE),
    "tan": (lambda angle: _sin(angle) / _cos(angle), _ONE),
    "asin": (math.asin, _ONE),
    "acos": (math.acos, _ONE),
    "atan": (math.atan, _ONE),
    "radians": (math.radians, _ONE),
    "degrees": (math.degrees, _ONE),
    "round": (_round, range(1, 3)),
    "floor": (_floor, _ONE),
    "ceil": (lambda value: -_floor(-value), _ONE),
    "min": (min, range(2, 20)),
    "max": (max, range(2, 20)),
    "hypot": (math.hypot, range(2, 4)),
    "factorial": (_whole(math.factorial), _ONE),
    "comb": (_whole(math.comb), _TWO),
    "gcd": (_whole(math.gcd), _TWO),
}
CONSTANTS = {"pi": math.pi, "e": math.e}
