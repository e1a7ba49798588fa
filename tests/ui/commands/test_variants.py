import re

import pytest

BALL = """title: Ball
text: A ball falls from rest from {{height}} m. Taking g = 10 m/s², how fast does it land?
rules:
  height: {type: int, min: 5, max: 80}
answer: (2 * 10 * {{height}}) ** 0.5
unit: m/s
explanation: From $$v^2 = 2gh$$ the speed is {{answer}} m/s.
"""


@pytest.fixture
def ball(tmp_path):
    (file := tmp_path / "ball.yaml").write_text(BALL)
    return file


def test_variants_come_with_values_an_answer_and_an_explanation(itemwright, ball):
    outcome = itemwright("variants", ball, "-n", 100, "--json")
    assert (outcome.status, len(outcome.rows)) == (0, 76) and "allow only 76" in outcome.err
    for row in outcome.rows:
        assert row["answer"] == pytest.approx((20 * row["values"]["height"]) ** 0.5)
        assert row["explanation"].endswith(f"{row['keys'][0]}.")


def test_a_saved_template_runs_by_its_id_or_title(itemwright, ball):
    saved = itemwright("variants", ball, "--save")
    assert itemwright("variants", "Ball").out == saved.out
    assert itemwright("variants", re.search(r"as (\w+)", saved.err)[1]).out == saved.out


def test_the_stress_check_reports_range_ranks_and_units(itemwright, ball):
    (row,) = itemwright("variants", ball, "--check", "--json").rows
    assert (row["answer_min"], row["answer_max"], row["units"]) == (10, 40, "passed")
    assert row["key_ranks"] == [250] * 4


def test_a_plain_problem_goes_all_the_way_to_moodle(itemwright, tmp_path):
    template, rows, quiz = (tmp_path / name for name in ("t.yaml", "v.jsonl", "quiz.xml"))
    problem = "A pump moves 90 L in 6 min. What is the flow?"
    template.write_text(itemwright("template", problem, "--answer", "15 L/min").out)
    rows.write_text(itemwright("variants", template, "-n", 30, "--numeric", "--json").out)
    assert itemwright("convert", rows, quiz).status == 0
    assert quiz.read_text().count("<tolerance>") == 30


def test_bad_input_gets_a_message_and_status_2(itemwright, ball):
    assert itemwright("variants", "nothing").status == 2
    assert "limit" in itemwright("variants", ball, "-n", 10**9).err
    ball.write_text(BALL.replace("** 0.5", ".real"))
    outcome = itemwright("variants", ball)
    assert (outcome.status, outcome.out) == (2, "") and "ball.yaml: The answer" in outcome.err
