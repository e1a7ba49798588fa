import pytest

from tools.paraphrase.checks import faults
from tools.paraphrase.prose import sentence_spans, stands_in_for
from tools.paraphrase.rewrites import rewrites


@pytest.mark.parametrize(
    ("stem", "sentences"),
    [
        (
            "He is pale. Tests show:\nUrea 25 mg/dL\nWhat is wrong?",
            ["He is pale.", "What is wrong?"],
        ),
        ("A ball is dropped. The force on it is", ["A ball is dropped."]),
        ("Read this code.\n```\n# Add the two values.\nx = 1\n```", ["Read this code."]),
        ("He says, “I hurt. Help me.” and leaves.", ["He says, “I hurt. Help me.” and leaves."]),
        ("(a) Find its speed. (b) Find its mass.", ["Find its speed.", "Find its mass."]),
        ("A ball is\nthrown at a wall. Why does it stop?", ["Why does it stop?"]),
        ("| A drug | It is safe. |", []),
        ("物体从高处下落。求它的速度。", ["物体从高处下落。", "求它的速度。"]),
    ],
)
def test_only_whole_sentences_of_prose_are_reworded(stem, sentences):
    assert [stem[start:end] for start, end in sentence_spans(stem)] == sentences


@pytest.mark.parametrize(
    "proposal",
    ["", "A bus, moving at 9 m/s.", "A bus moves. It does 9 m/s.", "9 m/s is what a bus moves at."],
)
def test_a_fragment_is_no_sentence(proposal):
    assert not stands_in_for("A bus moves at 9 m/s.", proposal)


@pytest.mark.parametrize(
    ("sentence", "rewritten"),
    [
        ("What is its mass?", "Determine its mass."),
        ("If it falls 5 m, what is its speed?", "Given that it falls 5 m, determine its speed."),
        ("Find the work if F is 3 N.", "Given that F is 3 N, determine the work."),
        ("How long does it take to stop?", "Determine the time it takes to stop."),
        ("Which of the following is the most likely cause?", "Identify the most probable cause."),
        (
            "A man comes to the clinic because of fever and cough.",
            "Owing to fever and cough, a man visits the clinic.",
        ),
        ("A fan turns 9 times in 3 s.", "In 3 s, a fan turns 9 times."),
        ("When ice melts, its volume falls.", "Its volume falls when ice melts."),
    ],
)
def test_rules_reword_common_shapes_within_the_checks(sentence, rewritten):
    assert rewrites(sentence)[0] == rewritten
    assert faults(sentence, rewritten) == []


@pytest.mark.parametrize("sentence", ["What is the thigh bone called?", "What is a cell made of?"])
def test_rules_leave_what_they_would_garble(sentence):
    assert rewrites(sentence) == [sentence]
