"""The slips that a formula invites, each with its name."""

import ast
from collections.abc import Iterator
from copy import deepcopy

from knowledge.language import Language, Phrase
from tools.templates.formulas import Formula, number_in, parsed

_ROOT = Phrase("forgot the square root", "平方根を取り忘れた", "忘记开平方")
_HALF = Phrase("left out the half", "1/2を忘れた", "漏掉了1/2")
_TWO = Phrase("left out the factor of 2", "係数2を忘れた", "漏掉了系数2")
_POWER = Phrase("forgot the power", "累乗を忘れた", "忘记乘方")
_UNIT = Phrase("did not convert the unit", "単位を換算しなかった", "没有换算单位")
_SIGN = Phrase("used the wrong sign", "符号を間違えた", "弄错了符号")
_TERM = Phrase("left out a term", "項を1つ落とした", "漏掉了一项")
_SINE = Phrase("swapped sine and cosine", "sinとcosを取り違えた", "混淆了正弦和余弦")
_UPSIDE_DOWN = Phrase("divided the wrong way round", "割る順序を逆にした", "把除数和被除数颠倒了")
_MULTIPLIED = Phrase("multiplied instead of dividing", "割らずに掛けた", "把除法算成了乘法")
_DIVIDED = Phrase("divided instead of multiplying", "掛けずに割った", "把乘法算成了除法")
_ORDER = (
    _UNIT,
    _ROOT,
    _HALF,
    _TWO,
    _POWER,
    _SINE,
    _SIGN,
    _TERM,
    _UPSIDE_DOWN,
    _MULTIPLIED,
    _DIVIDED,
)
_CONVERSIONS = (3.6, 60, 100, 1000, 3600, 1e4, 1e6, 1e9)
_MOST = 8
# How many times the answer a wrong value may be and still tempt anyone.
_FARTHEST = {_UNIT: 4000, _ROOT: 100, _POWER: 100}
_USUALLY_FARTHEST = 12


def usual_mistakes(answer: Formula, language: Language) -> list[tuple[str, Formula, float]]:
    """The most telling first, each with how far from the answer it may lead."""
    found = [
        (name, _replaced(answer.tree, node, wrong))
        for node in ast.walk(answer.tree)
        for name, wrong in _slips(node, whole=node is answer.tree)
    ]
    found.sort(key=lambda pair: _ORDER.index(pair[0]))
    return [
        (name(language), formula, _FARTHEST.get(name, _USUALLY_FARTHEST))
        for name, formula in found[:_MOST]
    ]


def _slips(node: ast.AST, whole: bool) -> Iterator[tuple[Phrase, ast.expr]]:
    match node:
        case ast.Call(func=ast.Name(id="sqrt"), args=[inner]):
            yield _ROOT, inner
        case ast.Call(func=ast.Name(id="sin" | "cos" as name)):
            yield _SINE, ast.Call(parsed("cos" if name == "sin" else "sin").tree, node.args, [])
        case ast.UnaryOp(op=ast.USub()) if number_in(node.operand) is None:
            yield _SIGN, node.operand
        case ast.BinOp(op=ast.Pow()) if number_in(node.right) in (0.5, 2, 3):
            yield (_ROOT if number_in(node.right) == 0.5 else _POWER), node.left
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            if number_in(node.right) in (273, 273.15):
                yield _UNIT, node.left
                return
            other = ast.Sub() if isinstance(node.op, ast.Add) else ast.Add()
            yield _SIGN, ast.BinOp(node.left, other, node.right)
            yield _TERM, node.right if isinstance(node.op, ast.Add) else node.left
        case ast.BinOp(op=ast.Mult() | ast.Div()):
            yield from _in_product(node, whole)


def _in_product(node: ast.BinOp, whole: bool) -> Iterator[tuple[Phrase, ast.expr]]:
    left, right = number_in(node.left), number_in(node.right)
    divides = isinstance(node.op, ast.Div)
    factor, rest = (right, node.left) if divides or left is None else (left, node.right)
    if factor in _CONVERSIONS:
        yield _UNIT, rest
    elif factor in (0.5, 2):
        yield (_HALF if divides == (factor == 2) else _TWO), rest
    elif whole and divides:
        yield _UPSIDE_DOWN, ast.BinOp(node.right, ast.Div(), node.left)
        yield _MULTIPLIED, ast.BinOp(node.left, ast.Mult(), node.right)
    elif whole:
        yield _DIVIDED, ast.BinOp(node.left, ast.Div(), node.right)


def _replaced(tree: ast.expr, old: ast.AST, new: ast.expr) -> Formula:
    return Formula(deepcopy(tree, {id(old): new}))
