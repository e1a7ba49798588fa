import re

import pytest

from agent.flows.from_text import making
from knowledge.items import GAP
from tests.scripted_writer import writer_script
from tests.textbook import CHINESE, ENGLISH, JAPANESE

PASSAGE = (
    "Insulin lowers blood glucose after a meal. Glucagon raises blood glucose during a fast. "
    "Cortisol is released by the adrenal cortex under stress."
)


@pytest.fixture
def chat(assistant, tmp_path):
    def say(message, text=None, name="chapter.md"):
        if text:
            (tmp_path / name).write_text(text, encoding="utf-8")
        return assistant.chat("main", message, [tmp_path / name] if text else [])

    return say


def made(reply, workspace):
    return workspace.items.find_many(reply.item_ids)


@pytest.mark.parametrize(
    ("text", "message", "more"),
    [
        (ENGLISH, "three questions on drugs", "Another one"),
        (CHINESE, "出三道题", "再来一道"),
        (JAPANESE, "この資料から3問作って", "もう1問"),
    ],
    ids=["en", "zh", "ja"],
)
def test_a_chapter_gives_items_with_no_model(chat, workspace, endpoint, text, message, more):
    first = chat(message, text)
    items = made(first, workspace) + made(chat(more), workspace)
    assert len({item.source.text for item in items}) == 4
    assert all(item.source.text in first.text for item in items[:3])
    assert text is not ENGLISH or {item.source.place for item in items} == {"Hormones > Drugs"}
    assert workspace.pool.list(items[0].id)
    assert not endpoint.requests


def test_the_request_may_follow_the_file(chat, workspace):
    chat("", ENGLISH)
    assert [GAP in item.stem for item in made(chat("two questions on drugs"), workspace)] == [1, 1]


def test_the_writer_chooses_from_the_ranked_terms(chat, workspace):
    chat("", ENGLISH)
    chat("", JAPANESE, "later.md")
    listing = chat("Show the ranked terms in chapter.md")
    terms = dict(re.findall(r"(?m)^(\d+)\. (.+)$", listing.text))
    chosen = made(chat("Ask about 2 and 4"), workspace)
    assert {item.keys[0].lower() for item in chosen} == {terms["2"], terms["4"]}
    assert chat(listing.suggestions[0]).item.keys[0].lower() == terms["1"]
    assert "no number 99" in chat("ask about 99").text


def test_a_pasted_passage_serves_its_follow_ups_and_is_not_kept_as_a_source(chat, workspace):
    first = chat(f"Two questions from this: {PASSAGE}")
    items = made(first, workspace) + made(chat("another one"), workspace)
    assert len({item.source.text for item in items}) == 3
    assert "0 of the 1" in chat("another one").text
    assert not workspace.sources.documents()


def test_asking_about_what_is_no_term_takes_it_for_a_topic(chat):
    chat("", ENGLISH)
    assert chat("Ask about the pituitary").item.source.place == "Hormones > The pituitary"


def test_a_missing_parser_is_mentioned_once(chat, monkeypatch):
    monkeypatch.setattr(making, "load_parser", lambda *arguments: None)
    assert "pip install" in chat("two questions", ENGLISH).text
    assert "pip install" not in chat("Another one").text


@pytest.mark.parametrize("answer", ["insulin", "glucagon"])
def test_a_direct_question_is_kept_only_if_its_sentence_gives_the_key(chat, endpoint, answer):
    def script(request):
        answering = "Answer with one" in request["messages"][0]["content"]
        return answer if answering else "Question: Which hormone lowers blood glucose?"

    endpoint.script = script
    chat("Show the ranked terms", ENGLISH)
    blank = chat("Ask about insulin")
    item = chat(blank.suggestions[0]).item
    assert (item.options, item.source) == (blank.item.options, blank.item.source)
    if answer == "insulin":
        assert item.stem.startswith("Which hormone") and item.parent_id == blank.item.id
    else:
        assert item.id == blank.item.id


def test_a_subject_outside_the_text_is_drafted_by_the_model(chat, endpoint):
    endpoint.script = writer_script
    chat("two questions", JAPANESE)
    reply = chat("one question on insulin")
    assert reply.intent == "draft" and reply.item.source is None


def test_another_one_after_a_draft_drafts_again(chat, endpoint):
    endpoint.script = writer_script
    first, second = chat("Draft an item on insulin."), chat("Another one")
    assert second.intent == "draft" and second.item.stem != first.item.stem
    assert chat("Five more").intent == "distractors"
