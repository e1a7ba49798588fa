import math
import re
from decimal import Decimal

import pytest

from knowledge.errors import InputError
from tools.templates.building import template_for
from tools.templates.drawing import Drawing
from tools.templates.problems import Problem, answer_in, answer_to_part, parts_of
from tools.templates.proposing import proposals
from tools.templates.quantities import quantities_in
from tools.templates.ranges import Span
from tools.templates.typed import checked_proposal

DROP = Problem(
    "A nut falls 20 m from rest. Take g = 10 m/s². How fast does it land?", answer_in("20 m/s")
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A 1,200-kg car in a 3.0 × 10⁸ m s⁻¹ dream", [(1200, False), (3e8, True)]),
        (
            "Q3. It goes from 5 to 17 km/h, to 2 decimal places.",
            [(5 / 3.6, False), (17 / 3.6, False)],
        ),
        (
            "On May 26, 1934, carbon-14 fell at −2.5 m/s^2 with g = 10 N/kg",
            [(-2.5, False), (10, True)],
        ),
        (r"$$a = 3\,\text{km/s}^2$$ for $$5$$ min", [(3000, False), (300, False)]),
        ("分速６０ｍで５分間歩く", [(1, False), (300, False)]),
    ],
)
def test_quantities_are_found_with_their_units_and_constants_are_fixed(text, expected):
    found = [(one.si, one.fixed) for one in quantities_in(text)]
    assert found == [(pytest.approx(value), fixed) for value, fixed in expected]


@pytest.mark.parametrize(
    ("text", "answer", "solve"),
    [
        (DROP.text, "20 m/s", lambda h, g: math.sqrt(2 * g * h)),
        (
            "A tram at 36 km/h runs for 25 s. How many metres is that?",
            "250",
            lambda v, t: v / 3.6 * t,
        ),
        (
            "A cart slows from 9 m/s to 7 m/s in 4 s. Find its acceleration.",
            "-0.5 m/s²",
            lambda u, v, t: (v - u) / t,
        ),
        (
            "Ann buys 7 pens at $3 each and pays with $50. What is her change?",
            "$29",
            lambda n, p, c: c - n * p,
        ),
        (
            "A 6 kg box is lifted. The 6 kg box rises 4 m. Find the work done.",
            "235 J",
            lambda m, same, h: (m + same) / 2 * 9.8 * h,
        ),
        (
            "A rope at 35° pulls with 80 N. What is the horizontal force?",
            "65.5 N",
            lambda a, f: f * math.cos(math.radians(a)),
        ),
    ],
)
def test_every_variant_of_a_plain_problem_is_right_and_near_the_original(text, answer, solve):
    def numbers(stem):
        return [float(number) for number in re.findall(r"\d+(?:\.\d+)?", stem)]

    problem = Problem(text, answer_in(answer))
    variants = Drawing(template_for(problem, proposals(problem)[0], 30, {})).take(30)
    assert len(variants) == 30
    for variant in variants:
        assert variant.answer == pytest.approx(solve(*numbers(variant.stem)))
        assert variant.answer * float(problem.answer.number) > 0
        assert all(
            0.5 <= a / b <= 1.5 for a, b in zip(numbers(variant.stem), numbers(text), strict=True)
        )
        assert ("g = 10 m/s²" in variant.stem) == ("g = 10" in text)


@pytest.mark.parametrize(
    "typed", ["v = sqrt(2gh)", "(2*10*20)^0.5", "√(2 g d) = 20", "sqrt(2*g*height)"]
)
def test_a_teachers_formula_may_use_their_own_symbols_or_the_numbers(typed):
    assert checked_proposal(typed, DROP).formula.at({"g": 2.0, "d": 9.0}) == 6


@pytest.mark.parametrize(
    ("typed", "cause"), [("d", "units check"), ("sqrt(g*d)", "gives 14.14"), ("7*3", "quantities")]
)
def test_a_formula_must_pass_the_units_check_and_give_the_answer(typed, cause):
    with pytest.raises(InputError, match=cause):
        checked_proposal(typed, DROP)


def test_no_formula_is_offered_for_an_answer_that_nothing_explains():
    assert proposals(Problem(DROP.text, answer_in("37.19 kg"))) == []


def test_each_part_keeps_the_facts_before_it():
    parts = parts_of("(a) A bus goes at 9 m/s. How far in 4 s? (b) How long for 90 m?")
    assert parts["b"] == "A bus goes at 9 m/s. How long for 90 m?"
    assert answer_to_part("(a) 36 m (b) 10 s", "b") == "10 s"
    assert parts_of(DROP.text) == {}


def test_a_small_whole_number_varies_even_when_the_others_give_enough_variants():
    problem = Problem("A jet flies at 240 m/s for 3 s. How far does it go?", answer_in("720 m"))
    wide = {"v": Span(Decimal(100), Decimal(300), Decimal(1))}
    variants = Drawing(template_for(problem, proposals(problem)[0], 30, wide)).take(30)
    assert len({variant.shown["t"] for variant in variants}) > 1
