import re

import pytest

from agent.flows.help_topics import TOPICS
from agent.routing import understand
from agent.routing.examples import INTENTS

LANGUAGES = ("en", "ja", "zh")


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("help", "I draft exam items"),
        ("What is a counterfactual?", "sibling item"),
        ("/help can you do charts?", "additions are marked"),
        ("is this confidential", "on this machine"),
        ("redo", "no redo"),
        ("ヘルプ", "誤答選択肢の提案"),
        ("什么是反事实题？", "姊妹题"),
        ("tell me a joke", "I can't help with that"),
        ("今天天气怎么样", "帮不了"),
        ("thanks", "Glad to help"),
        ("yes", "what to do next"),
    ],
)
def test_the_answer_fits_the_question_and_needs_no_model(assistant, endpoint, message, words):
    assert words in assistant.chat("t", message).text
    assert not endpoint.requests


def test_the_host_of_a_remote_model_is_named(assistant, workspace):
    workspace.settings = workspace.settings.model_copy(
        update={"base_url": "https://llm.example/v1"}
    )
    assert "llm.example" in assistant.chat("t", "/help privacy").text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_commands_listed_are_the_intents(language):
    listed = re.findall("/([a-z_]+)", TOPICS["commands"].answer(language))
    assert set(listed) == set(INTENTS) - {"other"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_example_is_understood_as_its_topic(assistant, language):
    turn = assistant.new_turn(lambda step: None)
    for name in TOPICS.keys() & set(INTENTS) - {"score"}:
        turn.message = TOPICS[name].example(language)
        assert understand(turn, True).intent == name, turn.message
