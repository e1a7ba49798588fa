"""A formula in LaTeX, with symbols or with placeholders for its numbers."""

import ast
import re
from collections.abc import Callable

from tools.templates.figures import plain
from tools.templates.formulas import Formula, number_in

_GREEK = ("theta", "rho", "pi")
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_AROUND = {
    "sqrt": r"\sqrt{ %s }",
    "cbrt": r"\sqrt[3]{ %s }",
    "abs": r"\left| %s \right|",
    "floor": r"\left\lfloor %s \right\rfloor",
    "ceil": r"\left\lceil %s \right\rceil",
    "radians": r"%s^\circ",
    "degrees": "%s",
    **{name: rf"\arc{name[1:]}\left(%s\right)" for name in ("asin", "acos", "atan")},
}


def symbol(name: str) -> str:
    letters, index = re.split(r"(?=\d*$)", name, maxsplit=1)
    letters = (
        f"\\{letters}"
        if letters in _GREEK
        else rf"\mathrm{{{letters}}}"
        if letters[1:]
        else letters
    )
    return (
        f"{letters}_{index}" if len(index) == 1 else f"{letters}_{{{index}}}" if index else letters
    )


def with_symbols(formula: Formula) -> str:
    return _written(formula.tree, symbol)[0]


def with_placeholders(formula: Formula) -> str:
    return _written(
        formula.tree, lambda name: {"pi": r"\pi", "e": "e"}.get(name, f"{{{{{name}}}}}")
    )[0]


def _written(node: ast.expr, name: Callable[[str], str]) -> tuple[str, int]:
    """The LaTeX, and how tightly it binds."""

    def part(inner: ast.expr, least: int = _SUM) -> str:
        text, binding = _written(inner, name)
        return text if binding >= least else rf"\left({text}\right)"

    match node:
        case ast.Name():
            return name(node.id), _ATOM
        case ast.Constant():
            digits, _, power = plain(number_in(node) or 0).partition("e")
            scaled = rf"{digits} \times 10^{{{power}}}".removeprefix(r"1 \times ")
            return (scaled, _PRODUCT) if power else (digits, _ATOM)
        case ast.UnaryOp(op=ast.USub()):
            return f"-{part(node.operand, _PRODUCT)}", _SUM
        case ast.BinOp(op=ast.Div()):
            return rf"\frac{{ {part(node.left)} }}{{ {part(node.right)} }}", _POWER
        case ast.BinOp(op=ast.Pow()):
            return f"{part(node.left, _ATOM)}^{{ {part(node.right)} }}", _POWER
        case ast.BinOp(op=ast.Mult() | ast.Mod()):
            sign = r"\times" if isinstance(node.op, ast.Mult) else r"\bmod"
            return f"{part(node.left, _PRODUCT)} {sign} {part(node.right, _PRODUCT)}", _PRODUCT
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            sign = "+" if isinstance(node.op, ast.Add) else "-"
            return f"{part(node.left)} {sign} {part(node.right, _PRODUCT)}", _SUM
        case ast.Call(func=ast.Name(id=called)):
            inside = ", ".join(part(a, _ATOM if called == "radians" else _SUM) for a in node.args)
            form = _AROUND.get(called, rf"\operatorname{{{called}}}\left(%s\right)")
            return form % inside, _POWER
    return rf"\text{{{ast.unparse(node).replace('%', ' mod ')}}}", _SUM
