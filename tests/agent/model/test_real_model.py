"""A real small model through download, conversion and the embedded server. It proves no quality."""

import threading
import urllib.error
import urllib.request

import pytest

from agent.assistant import Assistant
from agent.model.chat import Call, ChatModel, Prompt
from agent.model.endpoint import Endpoint
from knowledge.errors import InputError, StoppedError
from knowledge.language import comparable
from knowledge.settings import load_settings
from knowledge.workspace import Workspace


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    home = tmp_path_factory.mktemp("real")
    return Endpoint(load_settings(home=home, model="HuggingFaceTB/SmolLM2-135M-Instruct"))


def test_the_converted_model_still_knows_things(small):
    prompt = Prompt("", "What is the capital of France?")
    assert "Paris" in ChatModel(small).write(prompt, 20)


def test_the_search_gives_five_different_distractors(small):
    workspace = Workspace(small.settings)
    reply = Assistant(workspace).chat("main", "Which planet is the largest?\nAnswer: Jupiter")
    workspace.close()
    assert len({comparable(text) for text in reply.candidates} - {"jupiter"}) == 5


def test_the_server_refuses_a_request_without_its_key(small):
    address = f"{small.client().openai_api_base}/chat/completions"
    with pytest.raises(urllib.error.HTTPError, match="401"):
        urllib.request.urlopen(address, b"{}")


def test_text_past_the_context_is_refused(small):
    with pytest.raises(InputError, match="too long"):
        ChatModel(small).write(Prompt("", "word " * 6000), 5)


def test_the_server_answers_again_after_stop(small):
    stop = threading.Event()
    with pytest.raises(StoppedError):
        story = Call(Prompt("", "Tell a long story."), 2000)
        ChatModel(small, stop).complete(story, lambda text: stop.set())
    assert ChatModel(small).greet()
