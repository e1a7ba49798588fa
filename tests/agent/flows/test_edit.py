"""Edit, undo and viewing, as a writer meets them in a conversation."""

import json

import pytest

from agent.flows.edit import revising
from agent.flows.undo import COMPLETED
from agent.model.chat import Abilities, ChatModel
from knowledge.errors import InputError
from knowledge.items import Candidate, Item, Option

KEY = Option(text="insulin", is_key=True)
POOL = ["glucagon", "leptin", "cortisol", "ghrelin"]


@pytest.fixture
def item(assistant, workspace):
    stored = workspace.items.put(Item(stem="Which hormone lowers blood glucose?", options=(KEY,)))
    workspace.pool.put(stored.id, [Candidate(text=text, state="shown") for text in POOL])
    assistant.open_item("t", stored)
    return stored


@pytest.fixture
def say(assistant, item):
    return lambda message: assistant.chat("t", message)


def test_tick_drop_and_undo_need_no_model(say, endpoint, item):
    ticked = say("use 1, 3 and 4").item
    assert sorted(ticked.distractors) == ["cortisol", "ghrelin", "glucagon"]
    place = next(at for at, option in enumerate(ticked.options) if not option.is_key)
    left = say(f"drop {'ABCD'[place]}").item
    assert left.options == ticked.options[:place] + ticked.options[place + 1 :]
    assert say("undo").item == ticked
    assert say("undo").item == item
    assert "nothing to undo" in say("undo").text
    assert not endpoint.requests


def test_the_reply_shows_letters_and_numbers_that_have_moved(say):
    assert say("drop 2").text.endswith("1. glucagon\n2. cortisol\n3. ghrelin")
    reply = say("use 2")
    assert f"{'AB'[not reply.item.options[1].is_key]}. cortisol" in reply.text
    assert "2. leptin" in say("undo twice").text


def test_a_message_is_applied_whole_or_not_at_all(say, item):
    reply = say("use 1 and drop F")
    assert reply.failed and reply.item == item


def test_a_closing_request_is_offered_as_a_button(say):
    assert say("use 1 and give me two more").suggestions == ["give me two more"]


@pytest.mark.parametrize(
    ("edit", "done", "undo", "undone"),
    [
        ("候補1を採用", "追加しました", "元に戻して", "元に戻しました"),
        ("用第1个候选", "已添加", "撤销", "已撤销"),
    ],
)
def test_replies_are_in_the_writers_language(say, edit, done, undo, undone):
    assert done in say(edit).text
    assert undone in say(undo).text


def test_undo_does_not_take_a_new_draft_apart(say, workspace, item):
    whole = workspace.items.put(item.but(options=(KEY, Option(text="leptin"))), COMPLETED)
    say("use 1")
    assert say("undo the last 5").item == whole


def test_undo_leaves_an_untouched_variant_for_its_parent(say, assistant, workspace, item):
    variant = workspace.items.put(Item(stem="Which raises it?", parent_id=item.id))
    assistant.open_item("t", variant)
    assert say("go back").item == item
    assert workspace.items.find(variant.id) == variant


def test_the_writer_can_turn_to_another_item(say, assistant, workspace, item):
    assistant.open_item("t", workspace.items.put(Item(stem="Which organ stores bile?")))
    reply = say("go back to the first question")
    assert reply.item == item and "4. ghrelin" in reply.text
    assert say("show item 2").text == "Which organ stores bile?"
    assert "there are 2" in say("show item 3").text


@pytest.mark.parametrize(
    ("find", "stem"),
    [("lowers", "Which hormone reduces blood glucose?"), ("o", None), ("absent", None)],
)
def test_a_models_proposal_counts_only_if_its_words_stand_once(
    say, endpoint, item, monkeypatch, find, stem
):
    able = Abilities(judges=True, languages=frozenset({"en"}))
    monkeypatch.setattr(ChatModel, "known_abilities", lambda self: able)
    proposal = {"replacements": [{"find": find, "replace": "reduces"}]}
    endpoint.script = lambda request: json.dumps(proposal)
    assert say("/edit a more formal verb would be nice").item.stem == (stem or item.stem)


def test_a_click_that_is_refused_stores_nothing(workspace, item):
    with pytest.raises(InputError, match="only key"), revising(workspace, item.id) as revision:
        revision.add("amylin")
        revision.drop(0)
    assert workspace.items.find(item.id) == item
