import re

import pytest

from knowledge.errors import InputError
from tools.templates.drawing import Drawing
from tools.templates.items import variant_items
from tools.templates.stress import stress
from tools.templates.template import Template
from tools.templates.units_check import units_verdict


def template(
    rules="x: {type: int, min: 5, max: 80}", answer="2 * x", more="", text="Take {{x}} m."
):
    return Template(f"text: {text}\nrules: {{{rules}}}\nanswer: {answer}\n{more}")


def items(made, count=200, seed=0):
    return list(variant_items(made, Drawing(made, seed).take(count)))


def test_the_same_seed_gives_the_same_variants_and_no_two_are_alike():
    first = items(template(), 30, seed=4)
    assert first == items(template(), 40, seed=4)[:30] != items(template(), 30, seed=5)
    assert len({item.stem for item in first}) == 30


def test_ranges_that_allow_too_few_say_so():
    drawing = Drawing(template("x: {type: step, min: 0.1, max: 0.5, step: 0.1}"))
    assert sorted(one.shown["x"] for one in drawing.take(30)) == ["0.1", "0.2", "0.3", "0.4", "0.5"]
    assert "allow only 5" in drawing.shortfall(5, 30).en


def test_choices_derived_values_and_constraints_work_together():
    made = template(
        "world: [{name: Mars, g: 3.70}, {name: Earth, g: 9.81}], m: {min: 7, max: 19}, "
        "w: {formula: m * g, decimals: 0}",
        "w / g",
        "constraints: m != 10",
        "On {{name}} (g = {{g}}) a {{w}} N rock has what mass?",
    )
    found = items(made)
    assert len(found) == 24
    for item in found:
        g, weight = map(float, re.findall(r"\d[\d.]*", item.stem))
        assert item.extra["answer"] == pytest.approx(weight / g)
        assert ("Mars" in item.stem) == ("3.70" in item.stem)
    assert any(" an 88 N" in item.stem for item in found)


def test_a_negative_number_is_bracketed_in_the_working():
    made = template("x: [-3]", "x^2", "explanation: $$\\frac{{{x}}^2}{1} = {{answer}}$$")
    assert items(made)[0].explanation == "$$\\frac{(-3)^2}{1} = 9$$"


def test_a_mistake_that_meets_the_key_is_redrawn_or_named():
    mistake = "mistakes: {no square: 3 * x}"
    assert {
        i.extra["values"]["x"] for i in items(template("x: [1, 2, 3]", "3 * x^2 / 2", mistake))
    } == {1, 3}
    with pytest.raises(InputError, match='"no square" gives the right answer'):
        items(template("x: [2]", "3 * x^2 / 2", mistake))


@pytest.mark.parametrize(
    ("answer", "more", "cause"),
    [
        ("1 / (x - x)", "", r"The answer, 1 / \(x - x\), divides by zero"),
        ("y", "derived: {y: sqrt(-x)}", 'The rule "y".*no real value'),
        ("x", "constraints: [x > 100]", "x > 100 is not met"),
    ],
)
def test_an_impossible_template_names_the_rule_at_fault(answer, more, cause):
    with pytest.raises(InputError, match=cause):
        items(template("x: {type: int, min: 1, max: 50}", answer, more))


@pytest.mark.parametrize(
    ("answer", "more"),
    [
        ("sqrt(20 * x)", "mistakes: {a: 20 * x, b: 40 * x, c: 10 * x}"),
        ("x * 1.6e-19", "figures: 2"),
        ("x / 90 * 100", "unit: '%'"),
        ("-x / 3", "decimals: 1"),
        ("x * 1e9", ""),
    ],
)
def test_options_differ_and_the_keys_rank_is_even(answer, more):
    made = template(answer=answer, more=more)
    assert all(len({option.text for option in item.options}) == 4 for item in items(made))
    report = stress(made, seeds=10)
    assert max(report.ranks) - min(report.ranks) <= 0.05 * report.variants


def test_usual_mistakes_are_named_when_the_template_gives_none():
    made = template(answer="(x / 3.6)^2 / 2")
    names = {option.rationale for item in items(made) for option in item.options}
    assert {"did not convert the unit", "left out the half", "forgot the power"} <= names


def test_a_tolerance_always_takes_in_the_exact_answer():
    for item in items(template(answer="x / 7", more="kind: numeric\nfigures: 2\nunit: s")):
        assert item.stem.endswith("Give your answer in s.") and not item.distractors
        assert abs(float(item.keys[0][:-2]) - item.extra["answer"]) <= item.extra["tolerance"]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"answer": "2 * y"}, 'uses "y"'),
        ({"text": "Take {{y}} and {{x}}."}, "no rule gives"),
        ({"text": "Take {{x + 1}}."}, "Only a name"),
        ({"text": "Take it."}, "which the text lacks"),
        ({"text": "At {{x}}°, what?", "answer": "sin(x)"}, r"radians\(x\)"),
        ({"rules": "x: {min: 9, max: 1}"}, '"x".*above its max'),
        ({"rules": "x: {min: 1, max: 9, step: 0}"}, "above zero"),
        ({"rules": "x: {min: one, max: 9}"}, "rules.x.min"),
        ({"rules": "x: [red, blue]"}, "not always a number"),
        ({"rules": "x: y, y: x"}, "need each other"),
        ({"more": "explantion: Because."}, 'Did you mean "explanation"'),
        ({"more": "answer: 3"}, "twice"),
        ({"more": 'explanation: "$$\\frac12$$"'}, "lost a backslash"),
        ({"answer": "{{x}} * 2"}, "line 3.*single quotes"),
    ],
)
def test_a_bad_template_is_refused_with_its_cause(parts, cause):
    with pytest.raises(InputError, match=cause):
        template(**parts)


@pytest.mark.parametrize(
    ("text", "answer", "verdict"),
    [
        ("It falls {{x}} m. Take g = 10 m/s².", "sqrt(2 * 10 * x)", "passed"),
        ("It falls {{x}} m. Take g = 10 m/s².", "2 * 10 * x", "failed"),
        ("It falls {{x}} cm. Take g = 10 m/s².", "sqrt(2 * 10 * x)", "failed"),
        ("It falls {{x}} m.", "sqrt(19.6 * x)", "not checked"),
    ],
)
def test_the_units_check_has_three_states(text, answer, verdict):
    assert units_verdict(template(text=text, answer=answer, more="unit: m/s"))[0] == verdict


def test_the_first_variants_of_different_templates_do_not_share_a_key_letter():
    firsts = [items(template(text=f"Take {{{{x}}}} m, case {n}."), 1)[0] for n in range(20)]
    assert len({[option.is_key for option in item.options].index(True) for item in firsts}) == 4
