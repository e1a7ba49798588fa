import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.errors import InputError
from tools.templates.figures import Precision
from tools.templates.formulas import NoValueError, parsed


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{v}}**2", 9),
        ("v^2 + 1", 10),
        ("2^3^2", 512),
        ("-v² ÷ 3 × ½", -1.5),
        ("√16 + math.sqrt(9)", 7),
        ("round(2.675, 2)", 2.68),
        ("round(2.5) + floor(0.3 / 0.1)", 6),
        ("cos(radians(90))", 0),
        ("1 if -4 < v < 0 and 0.1 + 0.2 = 0.3 else 2", 1),
    ],
)
def test_a_formula_means_what_a_teacher_means(source, expected):
    assert parsed(source).at({"v": -3.0}) == expected


@pytest.mark.parametrize(
    "source",
    ["v.real", "open('x')", "[v][0]", "'a' * 3", "(lambda: 1)()", "1j", "v << 2", "2v", "2 # 3",
     "sqrt(1, 2)", "(" * 300 + "1" + ")" * 300, "-" * 900 + "1", "1+" * 2000 + "1", "1e999"],
)  # fmt: skip
def test_anything_but_arithmetic_is_refused(source):
    with pytest.raises(InputError):
        parsed(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("9^9^9^9", "too large"),
        ("factorial(99999)", "too large"),
        ("1e200 * 1e200", "too large"),
        ("(-8)^0.5", "no real value"),
        ("1 / (0.3 - 0.1 - 0.2)", "divides by zero"),
        ("tan(radians(90))", "divides by zero"),
    ],
)
def test_a_formula_without_a_value_says_why(source, cause):
    with pytest.raises(NoValueError, match=cause):
        parsed(source)({})


@given(st.integers(-50, 50), st.integers(1, 50))
def test_a_printed_formula_reads_back_the_same(a, b):
    formula = parsed("(-a)^2 / (b * 1e-7) - (a - b) * -a^3")
    values = {"a": float(a), "b": float(b)}
    assert parsed(str(formula)).at(values) == formula.at(values)
    assert formula.at(values) == pytest.approx(a * a / (b * 1e-7) + (a - b) * a**3)


@pytest.mark.parametrize(
    ("value", "precision", "printed"),
    [
        (10 / 3, Precision(figures=3), "3.33"),
        (299792458.0, Precision(figures=3), "3.00 × 10⁸"),
        (9.996, Precision(figures=3), "10.0"),
        (1.6e-19, Precision(), "1.6 × 10⁻¹⁹"),
        (14.000000000002, Precision(), "14"),
        (123456.0, Precision(), "123456"),
        (1.005, Precision(decimals=2), "1.01"),
        (-0.2, Precision(decimals=0), "0"),
    ],
)
def test_numbers_are_rounded_and_printed_as_people_do(value, precision, printed):
    assert precision.printed(precision.rounded(value)) == printed
