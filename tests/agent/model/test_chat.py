import socket
import threading

import pytest
from pydantic import BaseModel

from agent.model import checkup
from agent.model.chat import Call, ChatModel, Prompt
from agent.model.endpoint import Endpoint
from knowledge.errors import InputError, ModelError
from knowledge.settings import load_settings, save_settings
from tests.scripted_endpoint import CutOff, Raw

HELLO = Prompt("", "Hello")
AT_ONCE = (("Content-Type", "application/json"), ("Retry-After-Ms", "1"))


class Pair(BaseModel):
    stem: str
    key: str


def connected(**flags):
    return ChatModel(Endpoint(load_settings(**flags)))


def in_turn(*replies):
    waiting = list(replies)
    return lambda request: waiting.pop(0)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Raw("{}", 401), "key was refused"),
        (Raw("{}", 404), "no such model"),
        (Raw("{}", 429, AT_ONCE), "rate limit"),
        (Raw('{"error": {"message": "on fire"}}', 500, AT_ONCE), "HTTP 500. on fire"),
        (
            Raw('data: {"choices": [\n\n', headers=(("Content-Type", "text/event-stream"),)),
            "broken",
        ),
        (Raw("<html>Sign in</html>", headers=(("Content-Type", "text/html"),)), "broken"),
    ],
)
def test_a_fault_gets_a_plain_message(endpoint, reply, cause):
    endpoint.script = lambda request: reply
    with pytest.raises(ModelError, match=cause):
        connected().write(HELLO, 5)


def test_an_endpoint_that_is_down_is_named():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(ModelError, match=f"Could not reach {place}"):
            connected(base_url=f"http://{place}/v1", model="any").write(HELLO, 5)


def test_a_silent_endpoint_times_out(endpoint):
    released = threading.Event()
    endpoint.script = lambda request: released.wait(30) and "late"
    with pytest.raises(ModelError, match="in time"):
        connected(timeout=0.1).write(HELLO, 5)
    released.set()


def test_a_passing_rate_limit_is_retried(endpoint):
    endpoint.script = in_turn(Raw("{}", 429, AT_ONCE), "fine")
    assert connected().write(HELLO, 5) == "fine"


def test_text_too_long_for_the_model_is_bad_input(endpoint):
    endpoint.script = lambda request: Raw('{"error": {"message": "exceeds context size"}}', 400)
    with pytest.raises(InputError, match="too long"):
        connected().write(HELLO, 5)


def test_json_is_taken_out_of_its_fence(endpoint):
    endpoint.script = in_turn('Sure!\n```json\n{"stem": "Q?", "key": "A"}\n```')
    assert connected().structured(HELLO, Pair, 50) == Pair(stem="Q?", key="A")


def test_invalid_json_is_sent_back_with_the_complaint(endpoint):
    endpoint.script = in_turn('{"stem": "Q?"}', '{"stem": "Q?", "key": "A"}')
    assert connected().structured(HELLO, Pair, 50).key == "A"
    assert "key" in endpoint.requests[1]["messages"][-1]["content"]


def test_json_that_stays_broken_is_a_fault(endpoint):
    endpoint.script = lambda request: CutOff('{"stem": "Q')
    with pytest.raises(ModelError, match="broken"):
        connected().structured(HELLO, Pair, 50)


def test_samples_stream_and_tokens_are_counted(endpoint):
    endpoint.script, seen, model = lambda request: "one\ntwo", [], connected()
    replies = model.complete(Call(HELLO, 5, samples=2), seen.append)
    assert [reply.text for reply in replies] == ["one\ntwo"] * 2
    assert seen == ["one\n", "one\ntwo"]
    assert (model.endpoint.usage.calls, model.endpoint.usage.reply_tokens) == (2, 10)


def test_a_stray_openai_key_is_never_sent(endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "stray")
    connected().write(HELLO, 5)
    assert "stray" not in endpoint.headers[0]["Authorization"]


def test_a_saved_key_goes_only_to_its_own_endpoint(endpoint, home):
    load_settings()
    save_settings(home, base_url="https://example.invalid/v1", api_key="secret")
    connected().write(HELLO, 5)
    assert "secret" not in endpoint.headers[0]["Authorization"]


def test_the_check_up_sorts_models_and_is_remembered(endpoint):
    def expert(request):
        asked = request["messages"][-1]["content"]
        answers = [(stem, key) for stem, key, _ in checkup.JUDGING]
        answers += [(question, terms[0]) for question, terms in checkup.WRITING["ja"]]
        return next((answer for question, answer in answers if question in asked), "?")

    endpoint.script = expert
    assert connected().abilities() == checkup.Abilities(True, frozenset({"en", "ja"}))
    endpoint.script, calls = lambda request: "A", len(endpoint.requests)
    assert connected().abilities().judges
    assert len(endpoint.requests) == calls
    assert not connected(model="guesser").abilities().judges
