"""Formulas from known relations (laws.txt), with the problem's quantities in their places."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tools.templates.formulas import Formula, parsed
from tools.templates.search import Operand
from tools.templates.units import Dimension, Unit, unit_of

_SYMBOLS = {
    "d": "m", "t": "s", "years": "s", "m": "kg", "v": "m/s", "a": "m/s^2", "F": "N", "E": "J",
    "P": "W", "U": "V", "I": "A", "R": "ohm", "Q": "C", "C": "F", "f": "Hz", "p": "Pa", "T": "K",
    "TK": "K", "A": "m^2", "V": "m^3", "rho": "kg/m^3", "k": "N/m", "M": "mol", "c": "J/kg/K",
    "L": "J/kg", "S": "J/mol/K", "J": "J·s", "N": "N·s", "G": "N·m^2/kg^2", "K": "N·m^2/C^2",
    "n": "", "theta": "",
}  # fmt: skip
_INVERSES = {"sqrt": "({})^2", "sin": "asin({})", "cos": "acos({})", "tan": "atan({})"}
_MOST_FILLINGS = 400  # of one law


class Law(NamedTuple):
    unknown: str
    formula: Formula
    cue: str
    needs_cue: bool


class Filling(NamedTuple):
    law: Formula
    operands: dict[str, Operand]
    cost: float

    @property
    def value(self) -> float:
        return self.law.at({symbol: one.value for symbol, one in self.operands.items()})

    @property
    def formula(self) -> Formula:
        return self.law.substituted({symbol: one.source for symbol, one in self.operands.items()})


def fillings(text: str, operands: Sequence[Operand], answer: Unit) -> Iterator[Filling]:
    for law in _laws():
        cued = bool(law.cue and re.search(law.cue, text, re.IGNORECASE))
        if (law.needs_cue and not cued) or not _fits(
            law.unknown, answer.dimension, answer.is_angle
        ):
            continue
        formula, kind = law.formula, _kind(law.unknown)
        if kind == "years":
            formula = parsed(f"({formula}) * {unit_of('year').factor}")
        elif kind == "TK" and answer.offset:
            formula = parsed(f"({formula}) - 273.15")
        symbols = sorted(formula.names - {"pi"})
        found = _filled(symbols, operands, {kind: answer.dimension}, 0)
        for chosen in islice(found, _MOST_FILLINGS):
            cost = 1.0 if cued else 2.5 if law.cue else 1.5
            yield Filling(formula, dict(zip(symbols, chosen, strict=True)), cost)


def _filled(
    symbols: list[str], operands: Sequence[Operand], bound: dict[str, Dimension], used: int
) -> Iterator[tuple[Operand, ...]]:
    if not symbols:
        yield ()
        return
    kind = _kind(symbols[0])
    for one in operands:
        if one.uses & used or bound.get(kind, one.dimension) != one.dimension:
            continue
        if _fits(symbols[0], one.dimension, one.unit.is_angle):
            for rest in _filled(
                symbols[1:], operands, bound | {kind: one.dimension}, used | one.uses
            ):
                yield (_as_kind(kind, one), *rest)


def _as_kind(kind: str, one: Operand) -> Operand:
    if kind == "TK" and one.unit.offset:
        return one._replace(source=f"{one.source} + 273.15", value=one.value + 273.15)
    if kind == "years":
        year = unit_of("year").factor
        return one._replace(source=f"{one.source} / {year}", value=one.value / year)
    return one


def _kind(symbol: str) -> str:
    return symbol.rstrip("0123456789")


def _fits(symbol: str, dimension: Dimension, is_angle: bool) -> bool:
    kind = _kind(symbol)
    right_kind = kind not in _SYMBOLS or unit_of(_SYMBOLS[kind]).dimension == dimension
    return right_kind and is_angle == (kind == "theta")


@cache
def _laws() -> list[Law]:
    laws = []
    for line in Path(__file__).with_name("laws.txt").read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        equation, bar, cue = re.split(r" (\|\|?) ", f"{line} | ", maxsplit=1)
        sides = [parsed(side).tree for side in equation.split(" = ")]
        for symbol in sorted(set(re.findall(r"\b(?!pi\b)[A-Za-z]\w*\b(?!\()", equation))):
            if len(re.findall(rf"\b{symbol}\b", equation)) == 1:
                own, other = sides if _holds(sides[0], symbol) else sides[::-1]
                if solved := _isolated(symbol, own, ast.unparse(other)):
                    laws.append(Law(symbol, parsed(solved), cue.removesuffix(" | "), bar == "||"))
    return laws


def _holds(node: ast.AST, symbol: str) -> bool:
    return any(isinstance(part, ast.Name) and part.id == symbol for part in ast.walk(node))


def _isolated(symbol: str, side: ast.expr, other: str) -> str:
    """Undo `side`, step by step, on `other`. Empty if a step cannot be undone."""
    match side:
        case ast.Name():
            return other
        case ast.Call(func=ast.Name(id=name), args=[inner]) if name in _INVERSES:
            return _isolated(symbol, inner, _INVERSES[name].format(other))
        case ast.BinOp() if not isinstance(side.op, ast.Mod):
            on_left = _holds(side.left, symbol)
            own, rest = (side.left, side.right) if on_left else (side.right, side.left)
            undone = _undone(side.op, on_left, f"({other})", f"({ast.unparse(rest)})")
            return _isolated(symbol, own, undone)
    return ""


def _undone(sign: ast.operator, on_left: bool, other: str, rest: str) -> str:
    match sign:
        case ast.Add():
            return f"{other} - {rest}"
        case ast.Sub():
            return f"{other} + {rest}" if on_left else f"{rest} - {other}"
        case ast.Mult():
            return f"{other} / {rest}"
        case ast.Div():
            return f"{rest} * {other}" if on_left else f"{rest} / {other}"
    if not on_left:
        return f"ln{other} / ln{rest}"
    return {"(2.0)": f"sqrt{other}", "(2)": f"sqrt{other}", "(3)": f"cbrt{other}"}.get(
        rest, f"{other}^(1 / {rest})"
    )
