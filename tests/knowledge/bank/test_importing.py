from tests.bank_support import examples, item


def test_importing_twice_adds_nothing_whatever_the_ids_order_and_spacing(workspace):
    workspace.bank.add(examples())
    again = [
        each.but(id=f"new{n}", stem=f" {each.stem}\n", options=each.options[::-1])
        for n, each in enumerate(examples())
    ]
    for given in (examples(), again):
        outcome = workspace.bank.add(given)
        assert (outcome.added, len(outcome.known), outcome.updated) == ([], 4, [])


def test_case_and_the_key_tell_items_apart(workspace):
    given = [item("What is Co?", "a", "b"), item("What is CO?", "a", "b")]
    for each in [*given, item("What is CO?", "b", "a")]:
        assert workspace.bank.add([each]).added == [each.id]


def test_a_reused_id_overwrites_nothing_and_its_variants_follow_it(workspace):
    workspace.bank.add([item("First file", id="1")])
    second = [item("Second file", id="1"), item("Its variant", id="2", parent_id="1")]
    parent, child = workspace.items.find_many(workspace.bank.add(second).ids)
    assert workspace.items.find("1").stem == "First file"
    assert (parent.stem, parent.extra) == ("Second file", {"original_id": "1"})
    assert child.parent_id == parent.id
    assert workspace.bank.add(second).added == []


def test_one_file_may_repeat_an_id_or_a_question(workspace):
    def file():
        return [item("One", id="q"), item("Two", id="q"), item("Twice"), item("Twice")]

    assert len(workspace.bank.add(file()).added) == 4
    assert workspace.bank.add(file()).added == []


def test_importing_again_does_not_undo_an_edit(workspace):
    workspace.bank.add([item("Original", id="q")])
    workspace.items.put(item("Edited", id="q"))
    assert workspace.bank.add([item("Original")]).known == ["q"]
    assert workspace.items.find("q").stem == "Edited"


def test_a_known_question_gains_what_it_lacked_and_keeps_what_it_had(workspace):
    workspace.bank.add([item("Stem", id="q", tags=("a",))])
    assert workspace.bank.add([item("Stem", explanation="Mine", tags=("b",))]).updated == ["q"]
    assert workspace.bank.add([item("Stem", explanation="Theirs")]).differing == ["q"]
    stored = workspace.items.find("q")
    assert (stored.explanation, stored.tags) == ("Mine", ("a", "b"))


def test_an_update_is_a_version_that_needs_approving_again(workspace):
    workspace.bank.add([item("Stem", id="q", status="approved")])
    workspace.bank.add([item("Corrected", id="q", status="approved")], update=True)
    history = [(each.item.stem, each.item.status) for each in workspace.items.versions("q")]
    assert history == [("Stem", "approved"), ("Corrected", "in_review")]


def test_received_items_stay_out_of_the_bank_until_imported(workspace):
    workspace.bank.add([item("In the bank", id="1")])
    received = workspace.bank.receive([item("Attached", id="1"), item("Too", id="2")], "attached")
    assert [each.stem for each in received] == ["Attached", "Too"]
    assert (workspace.items.find("1").stem, workspace.bank.count()) == ("In the bank", 1)
    assert workspace.bank.add([item("Too", id="2")]).added == ["2"]
