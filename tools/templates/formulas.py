"""A restricted evaluator: formulas are parsed, never run as Python, and values stay numbers."""

import ast
import math
import re
import unicodedata
import warnings
from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import Any

from knowledge.errors import InputError
from tools.templates.arithmetic import COMPARISONS, CONSTANTS, FUNCTIONS, OPERATORS
from tools.templates.figures import plain

Values = Mapping[str, float]
_Compute = Callable[[Values], float]

LONGEST_FORMULA = 1000  # characters
_MOST_PARTS = 200
_LOWERED = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789")
_SIGNS = str.maketrans(
    {"×": "*", "·": "*", "⋅": "*", "÷": "/", "−": "-", "–": "-", "⁄": "/", "^": "**", "π": " pi "}
    | {"≤": "<=", "≥": ">=", "≠": "!=", "\n": " "}
)


class NoValueError(ArithmeticError):
    """A formula has no real value for these numbers. The message completes "The answer ..."."""


class Formula:
    def __init__(self, tree: ast.expr) -> None:
        self.tree = tree
        self._compute = _compiled(tree)
        called = {id(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
        self.names = frozenset(
            node.id
            for node in ast.walk(tree)
            if isinstance(node, ast.Name) and id(node) not in called
        )

    def __call__(self, values: Values) -> float:
        """`values` holds every name, `CONSTANTS` included."""
        try:
            value = self._compute(values)
        except ZeroDivisionError:
            raise NoValueError("divides by zero") from None
        except ValueError:
            raise NoValueError("has no real value") from None
        except ArithmeticError:
            raise NoValueError("is too large") from None
        if not math.isfinite(value):
            raise NoValueError("is too large")
        return float(value)

    def at(self, values: Values) -> float:
        """NaN where there is no value."""
        try:
            return self({**CONSTANTS, **values})
        except NoValueError:
            return math.nan

    def __str__(self) -> str:
        text = re.sub(r"(?<![\w.])[\d.]+(?:e[-+]\d+)?", _shortened, ast.unparse(self.tree))
        return text.replace(" ** ", "^")

    def rewritten(self, change: Callable[[ast.expr], ast.expr | str | None]) -> "Formula":
        """With each outermost part for which `change` gives something put in its place."""

        class Rewriter(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> Any:
                new = change(node) if isinstance(node, ast.expr) else None
                if new is None:
                    return self.generic_visit(node)
                return parsed(new).tree if isinstance(new, str) else new

        return Formula(Rewriter().visit(deepcopy(self.tree)))

    def substituted(self, parts: Mapping[str, str]) -> "Formula":
        return self.rewritten(
            lambda node: parts.get(node.id) if isinstance(node, ast.Name) else None
        )


def in_ascii(source: str) -> str:
    """`source` with the signs that people type turned into those that the parser reads."""
    text = re.sub(r"\{\s?\{\s*(\w+)\s*\}\s?\}", r"(\1)", source)
    text = re.sub("[⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"^({power[0].translate(_LOWERED)})", text)
    text = unicodedata.normalize("NFKC", re.sub("[¼-¾⅓⅔]", r"(\g<0>)", text)).translate(_SIGNS)
    text = re.sub(r"√\s*([\w.]+)", r" sqrt(\1)", text).replace("√", " sqrt")
    text = re.sub(r"\bmath\.(?=\w)|\barc(?=sin|cos|tan)", "", text)
    return re.sub(r"(?<![<>=!])=(?!=)", "==", re.sub(r"\blambda\b", "λ", text)).strip()


@lru_cache(maxsize=4096)
def parsed(source: str) -> Formula:
    if len(source) > LONGEST_FORMULA:
        raise InputError(f"A formula may have {LONGEST_FORMULA:,} characters at most.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(in_ascii(source).replace("#", "?"), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(
            f'"{source}" is not a formula. Check its brackets, and write * for each product.'
        ) from None
    if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > _MOST_PARTS:
        raise InputError(f"A formula may have {_MOST_PARTS} parts at most.")
    return Formula(tree)


def number_in(node: ast.AST) -> float | None:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return float(node.value)
    return None


def _shortened(number: re.Match[str]) -> str:
    return plain(float(number[0]))


def _compiled(node: ast.expr) -> _Compute:
    match node:
        case ast.Constant(value=int() | float() as given) if type(given) is not bool:
            if abs(given) > 1e300:
                raise InputError("A number in the formula is too large.")
            number = float(given)
            return lambda values: number
        case ast.Name(id=name):
            return itemgetter(name)
        case ast.BinOp(op=sign) if type(sign) in OPERATORS:
            apply, left, right = OPERATORS[type(sign)], _compiled(node.left), _compiled(node.right)
            return lambda values: apply(left(values), right(values))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
            factor, inner = -1 if isinstance(node.op, ast.USub) else 1, _compiled(node.operand)
            return lambda values: factor * inner(values)
        case ast.Call(func=ast.Name(id=name), keywords=[]):
            return _call(name, [_compiled(argument) for argument in node.args])
    return _condition(node)


def _call(name: str, arguments: list[_Compute]) -> _Compute:
    if name not in FUNCTIONS:
        raise InputError(
            f'There is no function "{name}". For a product write {name} * (...). '
            f"The functions are {', '.join(FUNCTIONS)}."
        )
    function, takes = FUNCTIONS[name]
    if len(arguments) not in takes:
        raise InputError(f"{name}() cannot take {len(arguments)} values.")
    return lambda values: function(*[argument(values) for argument in arguments])


def _condition(node: ast.expr) -> _Compute:
    match node:
        case ast.Compare(ops=signs) if all(type(sign) in COMPARISONS for sign in signs):
            sides = [_compiled(side) for side in (node.left, *node.comparators)]
            links = list(zip([COMPARISONS[type(s)] for s in signs], pairwise(sides), strict=True))
            return lambda values: all(holds(a(values), b(values)) for holds, (a, b) in links)
        case ast.BoolOp():
            join = all if isinstance(node.op, ast.And) else any
            parts = [_compiled(part) for part in node.values]
            return lambda values: join(part(values) for part in parts)
        case ast.UnaryOp(op=ast.Not()):
            inner = _compiled(node.operand)
            return lambda values: not inner(values)
        case ast.IfExp():
            test, then, otherwise = map(_compiled, (node.test, node.body, node.orelse))
            return lambda values: then(values) if test(values) else otherwise(values)
    raise InputError(
        f'"{ast.unparse(node)[:60]}" is not allowed in a formula. '
        "Use numbers, variables, + - * / ^ and functions such as sqrt."
    )
