"""A formula as a textbook would write it: one fraction, with its numbers in front."""

import ast

from tools.templates.formulas import Formula, number_in


def tidied(formula: Formula) -> Formula:
    return formula.rewritten(_as_one_fraction)


def _as_one_fraction(node: ast.expr) -> str | None:
    if not _is_product(node):
        return None
    over, under = (
        " * ".join(f"({tidied(Formula(factor))})" for factor in sorted(side, key=_place))
        for side in _factors(node)
    )
    over = over.removeprefix("(1) * ")
    return f"{over} / ({under})" if under else over


def _is_product(node: ast.expr) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Div)


def _factors(node: ast.expr) -> tuple[list[ast.expr], list[ast.expr]]:
    if not (isinstance(node, ast.BinOp) and _is_product(node)):
        return [node], []
    (over, under), right = _factors(node.left), _factors(node.right)
    more_over, more_under = right if isinstance(node.op, ast.Mult) else right[::-1]
    return over + more_over, under + more_under


def _place(factor: ast.expr) -> int:
    return 0 if number_in(factor) is not None else 1 if ast.unparse(factor) == "pi" else 2
