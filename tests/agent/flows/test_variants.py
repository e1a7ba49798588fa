import re

import pytest
from lxml import etree

from agent.flows.variants.follow_ups import follow_up
from agent.turn import Turn
from tools.formats import read_items

TROLLEY = "A force of 48 N pushes a 16 kg cart. What is its acceleration?"
YAML = "text: Double {{x}}.\nrules:\n  x: {type: int, min: 11, max: 40}\nanswer: 2 * x\n"


@pytest.fixture
def say(assistant):
    return lambda message, *files: assistant.chat("thread", message, files)


def test_a_pasted_problem_becomes_thirty_exported_variants_once_confirmed(say, workspace, endpoint):
    proposed = say(f"{TROLLEY}\nAnswer: 3 m/s²\n30 versions")
    assert "F / m" in proposed.text and workspace.bank.count() == 0
    assert "F = 48 N: from 20 to 90, in steps of 5" in say("F from 20 to 90 in steps of 5").text
    assert "Variants made: 30" in say("yes").text
    exported = read_items(say("/export these for Moodle").files[0]).items
    assert len({item.stem for item in exported}) == 30
    for item in exported:
        force, mass = map(float, re.findall(r"\d+", item.stem))
        assert float(item.keys[0].split()[0]) == pytest.approx(force / mass, rel=0.005)
        assert force % 5 == 0 and "\\frac" in item.explanation
    assert workspace.bank.tags() == {"template": 1} and not endpoint.requests


def test_more_variants_are_new_and_export_as_numeric_answers(say):
    say(f"4 variants of this: {TROLLEY} The answer is 3 m/s²")
    first = set(re.findall(r"A force of .*", say("ok").text))
    more = say("5 more")
    assert len(first | set(re.findall(r"A force of .*", more.text))) == 9
    questions = etree.parse(say("export these to Moodle as numeric answers").files[0]).getroot()
    assert [question.get("type") for question in questions] == ["numerical"] * 5
    assert questions[0].findtext("questiontext/text").startswith(more.item.stem)


def test_the_answer_is_asked_for_and_a_wrong_formula_is_refused(say):
    assert "What is the answer" in say(TROLLEY).text
    assert "What is the answer" in say("12 versions").text
    assert say("3 m/s²").item.keys == ["3 m/s²"]
    assert "units check" in say("F * m").text
    assert "as you gave it" in say("no, use a = 48/16").text
    assert "Variants made: 12" in say("that's right").text


@pytest.mark.parametrize(
    "ending",
    [" (3 m/s²) Give me 7 versions", " Answer: 3 m/s², 7 versions please", " 7 versions, answer 3"],
)
def test_the_answer_and_the_count_may_share_a_line_with_the_problem(say, ending):
    reply = say(TROLLEY + ending)
    assert reply.item.stem == TROLLEY and "F / m" in reply.text and "to make 7," in reply.text


def test_a_problem_with_parts_asks_which(say):
    problem = "A bus goes at 9 m/s. (a) How far does it go in 4 s? (b) How long does 81 m take?"
    assert say(f"10 versions\n{problem}\nAnswers: (a) 36 m (b) 9 s").suggestions == ["(a)", "(b)"]
    assert "d / v" in say("the second one").text


@pytest.mark.parametrize(
    ("reply", "said"), [("(9-2)*180", "180 * (n - 2)"), ("9*100", "Type yours")]
)
def test_the_models_formula_counts_only_if_it_gives_the_answer(say, endpoint, reply, said):
    endpoint.script = lambda request: reply
    problem = "A shape has 9 sides. What do its angles add up to? Answer: 1260"
    assert said in say(f"5 versions: {problem}").text
    assert "1260" not in str(endpoint.requests)


@pytest.mark.parametrize(
    ("asked", "yes", "made"),
    [
        ("類題を5問作って。秒速4mで30秒間走ると何m進むか。答え：120m", "はい", "5問を作りました"),
        ("生成5个变式：汽车以20米/秒行驶了15秒，行驶了多少米？答案：300米", "是", "已生成5道变式"),
    ],
)
def test_it_works_in_japanese_and_chinese(say, asked, yes, made):
    assert "v * t" in say(asked).text
    assert made in say(yes).text


def test_a_template_may_be_pasted_or_attached_and_is_reworded_once(say, tmp_path, monkeypatch):
    calls = []

    def rewordings(turn, text, count):
        calls.append(text)
        return ["Find twice {{x}}.", "Find twice that."]

    monkeypatch.setattr("agent.flows.paraphrase.rewording.rewordings", rewordings)
    assert "allow only 30" in say(f"40 versions\n```yaml\n{YAML}```").text
    (file := tmp_path / "double.yaml").write_text(YAML)
    assert say("6 reworded variants", file).text.count("Find twice ") == 6
    assert calls == ["Double {{x}}."]


@pytest.mark.parametrize(
    "message",
    [
        "yes",
        "export these",
        f"Give me five distractors.\n{TROLLEY}\nAnswer: 3 m/s²",
        f"{TROLLEY}\nAnswer: 3 m/s²",
        f"Reword this in 3 versions: {TROLLEY} Answer: 3 m/s²",
        "3 variants: A man of 70 kg has a fever of 39 °C. What is the diagnosis? Answer: Malaria",
        "A man of 70 kg has a fever of 39 °C. What is the most likely diagnosis?",
        "Draft an item on genetic variants",
    ],
)
def test_other_requests_are_left_to_the_router(workspace, message):
    assert follow_up({}, Turn(workspace, None, None, print, message)) is None
