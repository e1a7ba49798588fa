from pathlib import Path

import numpy as np
import pytest
from rapidfuzz import fuzz, process

from agent.model.chat import Abilities, ChatModel
from agent.routing import classifying, warm_up
from agent.routing.examples import examples
from agent.routing.regression import weights
from benchmarks import routing
from benchmarks.data import read_rows
from knowledge.language import comparable

MESSAGES = Path(routing.__file__).with_name("routing_messages")


def copies_among_the_examples(file):
    taught = [comparable(example.text) for example in examples()]
    texts = (comparable(row["text"]) for row in read_rows(file))
    return [one for one in texts if process.extractOne(one, taught, scorer=fuzz.ratio)[1] >= 90]


@pytest.mark.parametrize("name", ["tuning", "held_out"])
def test_no_measured_message_is_an_example(name):
    assert copies_among_the_examples(MESSAGES / f"{name}.jsonl") == []


def test_no_reference_message_is_an_example(shared):
    assert copies_among_the_examples(shared / "cases" / "requests.jsonl") == []


def test_the_packaged_weights_are_current(workspace, home):
    warm_up(workspace)
    assert not list(home.glob("router-*")), "run python -m agent.routing.refit"


def test_nine_in_ten_tuning_messages_are_routed_rightly():
    rows = read_rows(MESSAGES / "tuning.jsonl")
    pairs = list(zip(rows, routing.routed(rows), strict=True))
    assert np.mean([row["intent"] == got.intent for row, got in pairs]) >= 0.9
    assert np.mean([row["count"] == got.count for row, got in pairs]) >= 0.95


def test_weights_are_fitted_again_only_when_stale_or_damaged(tmp_path):
    def stored(fingerprint, value):
        return weights("test", fingerprint, tmp_path, lambda: {"w": np.array(value)})["w"]

    assert [stored("a", 1), stored("a", 2), stored("b", 3)] == [1, 1, 3]
    (tmp_path / "router-test.npz").write_bytes(b"damaged")
    assert stored("b", 4) == 4


@pytest.fixture
def doubtful(monkeypatch):
    monkeypatch.setattr(classifying, "_confidence", lambda log_odds: 0.1)


def test_in_doubt_the_writer_is_asked(assistant, endpoint, doubtful):
    reply = assistant.chat("t", "look in the bank for asthma")
    assert reply.text.startswith("I am not sure what you want. Shall I search the bank or")
    assert reply.suggestions[0] == "/search look in the bank for asthma"
    assert not endpoint.requests


def test_in_doubt_a_model_that_can_judge_decides(assistant, endpoint, doubtful, monkeypatch):
    able = Abilities(judges=True, languages=frozenset({"en"}))
    monkeypatch.setattr(ChatModel, "known_abilities", lambda self: able)
    endpoint.script = lambda request: "other"
    assert assistant.chat("t", "look in the bank for asthma").text.startswith("I can't help")
