from itertools import product

import pytest

from knowledge.items import Passage
from tests.scripted_writer import writer_script

PASSAGE = "Insulin lowers blood glucose."
STEM = "which  hormone LOWERS blood glucose?"


@pytest.fixture(autouse=True)
def writer(endpoint):
    endpoint.script = writer_script


@pytest.mark.parametrize(("source", "stem", "key"), list(product([False, True], repeat=3)))
def test_every_mix_keeps_what_the_writer_gave(itemwright, source, stem, key):
    given = (
        [("--source", PASSAGE)] * source + [("--stem", STEM)] * stem + [("--key", "INSULIN")] * key
    )
    (row,) = itemwright("draft", "--json", "--topic", "hormones", *sum(given, ())).rows
    assert row["stem"] == (STEM if stem else "Which hormone lowers blood glucose?")
    assert row["keys"] == ["INSULIN" if key else "insulin"]
    assert row.get("source") == (PASSAGE if source else None)
    assert len(row["distractors"]) == 3


@pytest.mark.parametrize("stem", ["What is insulin?", "Which hormone does not lower glucose?"])
def test_a_question_that_leaks_its_key_or_reverses_its_fact_is_refused(assistant, endpoint, stem):
    def leaky(request):
        asking = "exam question on the fact" in request["messages"][0]["content"]
        return f"Question: {stem}\nAnswer: insulin" if asking else writer_script(request)

    endpoint.script = leaky
    reply = assistant.chat("main", "Draft an item on insulin.")
    assert reply.failed and reply.item is None


def test_a_draft_cites_the_source_that_covers_its_topic(assistant, workspace):
    text = "After a meal, note this. In all mammals, Insulin lowers blood glucose."
    workspace.sources.add("notes.md", [Passage(text=text, place="Hormones")])
    reply = assistant.chat("main", "Draft an item on insulin.")
    assert reply.item.source.text == "In all mammals, Insulin lowers blood glucose."
    assert "notes.md, Hormones" in reply.text


def test_a_source_on_another_subject_is_not_used(assistant, workspace):
    workspace.sources.add("rocks.md", [Passage(text="Basalt is a dark rock that forms from lava.")])
    assert assistant.chat("main", "Draft an item on insulin.").item.source is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((), "Give a topic"), (("--source", "missing.pdf"), "missing.pdf")],
)
def test_bad_input_names_its_cause(itemwright, arguments, cause):
    outcome = itemwright("draft", *arguments)
    assert outcome.status == 2 and cause in outcome.err
