import pytest

from agent.flows.search import search
from knowledge.errors import InputError
from tests.bank_support import (  # noqa: F401
    examples,
    in_conversation,
    item,
    turn_for,
    word_embedder,
)


@pytest.fixture
def bank(workspace):
    workspace.bank.add(examples())
    workspace.bank.tag(["ja"], ["midterm"])
    workspace.bank.set_status(["kidney"], "approved")
    return workspace.bank


@pytest.mark.parametrize(
    ("message", "count", "expected"),
    [
        ("where's the one I wrote last week about glucose", None, "insulin"),
        ("find renal items", None, "kidney"),
        ("バンクから褥瘡の問題を検索", None, "ja"),
        ("搜索关于哈希表的题", None, "zh"),
        ("what's in my bank", None, "zh ja kidney insulin"),
        ("pull up my last two questions", 2, "zh ja"),
        ("list all approved items", None, "kidney"),
        ("anything in the bank tagged midterm", None, "ja"),
        ("show my midterm questions", None, "ja"),
        ("how many items do we have on the kidney?", None, "kidney"),
        ("which items use glucagon as a distractor", None, "insulin"),
        ("find items about volcanoes", None, ""),
    ],
)
def test_the_bank_is_searched_for_what_is_named(bank, workspace, message, count, expected):
    turn = turn_for(workspace, "search", message, count=count)
    update = search({}, turn)
    assert turn.reply.item_ids == update.get("found_ids", []) == expected.split()


def test_a_result_is_opened_by_its_number(bank, workspace):
    state = search({}, turn_for(workspace, "search", "browse the bank"))
    assert state["item_id"] == "zh"
    assert search(state, turn_for(workspace, "search", "open 3"))["item_id"] == "kidney"
    with pytest.raises(InputError, match="no number 9"):
        search(state, turn_for(workspace, "search", "open 9"))


def test_like_this_leaves_the_current_item_open(bank, workspace):
    state = in_conversation(workspace, item("Which hormone lowers glucose?", "Insulin"))
    turn = turn_for(workspace, "search", "is there something like this in the bank already")
    assert search(state, turn) == {}
    assert turn.reply.item_ids == ["insulin"]


def test_the_bank_is_checked_for_duplicates_each_pair_once(bank, workspace):
    bank.add([item("Which hormone lowers the blood glucose", "insulin", id="twin")])
    turn = turn_for(workspace, "search", "check the bank for near duplicates")
    search({}, turn)
    assert turn.reply.item_ids == ["twin", "insulin"]


def test_an_empty_bank_is_named(workspace):
    turn = turn_for(workspace, "search", "find asthma")
    search({}, turn)
    assert "bank is empty" in turn.reply.text
