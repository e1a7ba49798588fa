from concurrent.futures import ThreadPoolExecutor

from knowledge.items import Candidate
from tests.bank_support import item


def test_undo_steps_back_through_every_change_and_keeps_the_history(workspace):
    first = workspace.items.put(item("One"))
    workspace.items.put(first)
    workspace.items.put(first.but(stem="Two"), "reworded")
    workspace.items.put(first.but(stem="Three"))
    assert workspace.items.undo(first.id).stem == "Two"
    workspace.items.put(first.but(stem="Four"))
    assert workspace.items.undo(first.id).stem == "Two"
    assert workspace.items.undo(first.id) == first == workspace.items.find(first.id)
    assert workspace.items.undo(first.id) is None
    history = [(each.item.stem, each.undone) for each in workspace.items.versions(first.id)]
    assert history == [("One", False), ("Two", True), ("Three", True), ("Four", True)]


def test_a_move_in_the_pool_is_undone_with_its_step(workspace):
    stored = workspace.items.put(item("Stem"))
    workspace.pool.put(stored.id, [Candidate(text="Cortisol", state="shown")])
    workspace.items.put(stored, "dropped", {"cortisol": "dropped", "other": "dropped"})
    assert [each.state for each in workspace.pool.list(stored.id)] == ["dropped", "dropped"]
    assert workspace.items.undo(stored.id) == stored
    assert [each.state for each in workspace.pool.list(stored.id)] == ["shown", "shown"]


def test_the_pool_updates_in_place_and_keeps_its_order(workspace):
    stored = workspace.items.put(item("Stem"))
    workspace.pool.put(stored.id, [Candidate(text="Zinc"), Candidate(text="Iron")])
    workspace.pool.put(stored.id, [Candidate(text="Tin"), Candidate(text="zinc.", score=1)])
    pool = workspace.pool.list(stored.id)
    assert [(each.text, each.score) for each in pool] == [("zinc.", 1), ("Iron", 0), ("Tin", 0)]


def test_an_approval_covers_only_the_approved_wording(workspace):
    draft = workspace.items.put(item("Stem"))
    assert workspace.items.put(draft.but(status="approved")).status == "draft"
    [approved] = workspace.bank.set_status([draft.id], "approved")
    assert workspace.items.put(approved.but(id="copy")).status == "draft"
    shuffled = approved.but(options=approved.options[::-1], tags=("new",))
    assert workspace.items.put(shuffled).status == "approved"
    assert workspace.items.put(shuffled.but(stem="Other words")).status == "in_review"
    assert workspace.items.undo(draft.id) == shuffled


def test_threads_lose_no_version(workspace):
    first = workspace.items.put(item("Stem"))
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(workspace.items.put, [first.but(stem=str(n)) for n in range(20)]))
    assert [each.number for each in workspace.items.versions(first.id)] == list(range(1, 22))


def test_conversations_keep_their_order_and_can_be_deleted(workspace):
    talk = workspace.conversations
    for thread, text in [("a", "one"), ("b", "two"), ("a", "three"), ("a", "four")]:
        talk.append(thread, "user", text, ["no such item"])
    assert [message.text for message in talk.messages("a", last=2)] == ["three", "four"]
    assert [(each.name, each.opening) for each in talk.threads()] == [("a", "one"), ("b", "two")]
    talk.delete("a")
    assert [each.name for each in talk.threads()] == ["b"]


def test_a_deleted_conversation_takes_only_the_items_that_nothing_else_needs(workspace):
    names = ("own", "shared", "parent", "saved")
    for name in names:
        parent = "parent" if name == "saved" else None
        workspace.items.put(item(name).but(id=name, parent_id=parent))
    workspace.bank.save(["saved"])
    workspace.conversations.append("a", "user", "one", names)
    workspace.conversations.append("b", "user", "two", ["shared"])
    workspace.conversations.delete("a")
    assert [name for name in names if not workspace.items.find(name)] == ["own"]


def test_a_proposal_is_on_record_but_is_neither_current_nor_a_step_to_undo(workspace):
    first = workspace.items.put(item("One"))
    workspace.items.propose(first.but(stem="Proposed"), "repair")
    assert (workspace.items.find(first.id), workspace.items.undo(first.id)) == (first, None)
    assert workspace.items.versions(first.id)[-1].item.stem == "Proposed"


def test_a_message_with_undecodable_bytes_is_kept(workspace):
    workspace.conversations.append("t\udcff", "user", "caf\udce9\0")
    assert workspace.conversations.messages("t\udcff")[0].text == "caf\ufffd\ufffd"
