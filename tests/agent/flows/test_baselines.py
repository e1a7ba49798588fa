import pytest

from agent.flows.distractors.baselines import parsed
from agent.model.chat import Completion


@pytest.mark.parametrize(
    "reply",
    [
        "Distractors:\n- liver\n- spleen",
        'Here are some:\n\n1. "liver" - it makes bile.\n2. "spleen" - it is nearby.',
        "A) **liver**: it makes bile\nB) **spleen**: it is nearby",
        "1. Distractor 1: liver\n2. Distractor 2: spleen",
        "The distractors are: liver, spleen",
    ],
)
def test_a_baseline_loses_nothing_to_the_form_of_its_reply(reply):
    assert parsed(Completion(reply), "gallbladder") == ["liver", "spleen"]


def test_an_entry_that_was_cut_short_is_left_out():
    assert parsed(Completion("- liver\n- spl", cut_off=True), "gallbladder") == ["liver"]
