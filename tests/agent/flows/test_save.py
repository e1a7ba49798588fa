import pytest

from agent.flows.save import save
from knowledge.errors import InputError
from tests.bank_support import (  # noqa: F401
    examples,
    ids,
    in_conversation,
    item,
    turn_for,
    word_embedder,
)


@pytest.mark.parametrize(
    ("message", "status", "tags"),
    [
        ("good, bank it", "draft", ()),
        ("add it to my item bank", "draft", ()),
        ("Approve this item", "approved", ()),
        ("承認済みにして", "approved", ()),
        ("标记为已审核通过", "approved", ()),
        ("save it, but don't approve it yet", "draft", ()),
        ("save it so that Dr Lee can approve it", "draft", ()),
        ("save, it still needs to be approved", "draft", ()),
        ("保存して。承認は田中先生がします", "draft", ()),
        ("mark as ready for review", "in_review", ()),
        ("retire this item", "retired", ()),
        ("add to my midterm set", "draft", ("midterm",)),
        ("file this under cardiology", "draft", ("cardiology",)),
        ("save all three under week 5", "draft", ("week 5",)),
        ("tag it renal and week 3 and save", "draft", ("renal", "week 3")),
        ("save with the tag approved drugs", "draft", ("approved drugs",)),
        ("approve it #renal #y2", "approved", ("renal", "y2")),
        ("タグ「循環器」をつけて保存", "draft", ("循環器",)),
        ("加上标签“图论”保存", "draft", ("图论",)),
    ],
)
def test_the_status_and_tags_are_those_named(workspace, message, status, tags):
    save(in_conversation(workspace, item("Stem?")), turn_for(workspace, "save", message))
    [saved] = workspace.bank.browse(retired=True).items
    assert (saved.status, saved.tags) == (status, tags)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("all good, save it", "c"),
        ("save these", "abc"),
        ("全部存起来", "abc"),
        ("save the last two", "bc"),
        ("keep the first one", "a"),
        ("save the second one", "b"),
        ("2問目を保存して", "b"),
        ("保存第二题", "b"),
        ("save items 1 and 3", "ac"),
        ("save this for the first exam", "c"),
    ],
)
def test_the_items_saved_are_those_named(workspace, message, expected):
    state = in_conversation(workspace, *(item(f"Draft {name}?", name, id=name) for name in "abc"))
    save(state, turn_for(workspace, "save", message))
    assert sorted(ids(workspace.bank.browse().items)) == list(expected)


def test_a_number_past_the_last_item_saves_nothing(workspace):
    with pytest.raises(InputError, match="no item 4"):
        save(
            in_conversation(workspace, item("Stem?")), turn_for(workspace, "save", "approve item 4")
        )
    assert workspace.bank.count() == 0


def test_a_near_duplicate_is_saved_and_flagged(workspace):
    workspace.bank.add(examples())
    turn = turn_for(workspace, "save", "save")
    save(in_conversation(workspace, item("What hormone lowers blood glucose?", "insulin")), turn)
    assert "Nearly the same as insulin" in turn.reply.text
    assert "insulin" in turn.reply.item_ids
    assert workspace.bank.count() == 5
