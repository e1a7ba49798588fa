import pytest

from knowledge.embeddings import Embedder
from knowledge.errors import InputError, ModelError
from knowledge.items import Candidate
from tests.bank_support import examples, ids, item, word_embedder  # noqa: F401


@pytest.fixture
def bank(workspace):
    workspace.bank.add(examples())
    return workspace.bank


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("hormones", "insulin"),
        ("GLUCAGON", "insulin"),
        ("ｉｎｓｕｌｉｎ", "insulin"),
        ("renal", "kidney"),
        ("腎臓", "kidney"),
        ("褥瘡について", "ja"),
        ("瘡", "ja"),
        ("时间复杂度", "zh"),
        ("zh", "zh"),
        ('"glucose* OR (NEAR -', "insulin"),
    ],
)
def test_search_finds_by_words_meaning_and_id(bank, query, expected):
    assert ids(bank.search(query))[0] == expected


@pytest.mark.parametrize("query", ["volcano", "", "%", "'; DROP TABLE items; --", "\0"])
def test_an_unrelated_query_finds_nothing(bank, query):
    assert bank.search(query) == []


def test_search_falls_back_on_words_without_an_embedding_model(bank, monkeypatch):
    def fail(self, texts):
        raise ModelError("offline")

    monkeypatch.setattr(Embedder, "embed", fail)
    assert ids(bank.search("glucose")) == ["insulin"]
    assert not bank.searched_by_meaning()


def test_work_in_progress_joins_the_bank_only_when_saved(workspace, bank):
    draft = workspace.items.put(item("Where is bile stored?", "Gallbladder"))
    assert bank.search("bile") == bank.with_option("gallbladder", 5) == []
    [saved] = bank.save([draft.id], ["liver"])
    assert bank.search("bile") == bank.with_option("The gallbladder", 5) == [saved]
    assert bank.similar("gallbladder", 1, by="key") == [(saved, pytest.approx(1, abs=1e-4))]


def test_search_follows_an_edit_and_its_undo(workspace, bank):
    workspace.items.put(workspace.items.find("kidney").but(stem="What forms urine?"))
    assert (bank.search("renal plasma"), ids(bank.search("urine"))) == ([], ["kidney"])
    workspace.items.undo("kidney")
    assert (ids(bank.search("renal")), bank.search("urine")) == (["kidney"], [])


def test_a_retired_item_is_kept_but_never_offered(bank):
    bank.index_pending()
    bank.set_status(["insulin"], "retired")
    assert bank.search("glucose") == bank.with_option("insulin", 5) == []
    assert "insulin" not in [found.id for found, _ in bank.similar("blood glucose", 10)]
    assert ids(bank.search("glucose", status="retired")) == ["insulin"]
    assert (bank.count(), bank.browse().total) == (4, 3)


def test_browsing_filters_and_pages_newest_first(bank):
    bank.tag(["insulin", "ja", "zh"], add=["exam  1"])
    bank.tag(["ja"], remove=["exam 1"])
    bank.set_status(["zh"], "approved")
    page = bank.browse(offset=1, limit=2)
    assert (ids(page.items), page.total) == (["ja", "kidney"], 4)
    assert ids(bank.browse(tag="exam 1").items) == ["zh", "insulin"]
    assert ids(bank.browse(tag="exam 1", status="draft").items) == ["insulin"]
    assert ids(bank.browse("glucose kidney", tag="exam 1").items) == ["insulin"]
    assert bank.tags() == {"exam 1": 2}


def test_a_change_to_several_items_is_made_to_all_or_none(workspace, bank):
    keyless = workspace.items.put(item("Stem").but(options=()))
    for other, cause in [("missing", "no item missing"), (keyless.id, "needs a key")]:
        with pytest.raises(InputError, match=cause):
            bank.set_status(["insulin", other], "approved")
    assert bank.browse(status="approved").total == 0


def test_relatives_are_linked(bank):
    first, second = (item(stem, id=stem, parent_id="insulin") for stem in ("a", "b"))
    bank.add([first, second])
    family = bank.family(first)
    assert (family.parent.id, family.siblings) == ("insulin", [second])
    assert bank.family(family.parent).children == [first, second]


def test_a_deleted_item_leaves_no_text_on_disk(workspace, bank, home):
    secret = workspace.items.put(item("Zyxstem of the renal exam", "Zyxkey", tags=("zyxtag",)))
    workspace.items.put(secret.but(stem="Zyxlater renal"), "zyxnote")
    workspace.pool.put(secret.id, [Candidate(text="Zyxcandidate")])
    workspace.conversations.append("t", "assistant", "Here is Zyxkey", [secret.id])
    workspace.conversations.append("u", "user", "Is Zyxstem of the renal exam any good?")
    workspace.conversations.append("t", "user", "Thanks", ["kidney"])
    bank.save([secret.id])
    bank.index_pending()

    def holders():
        return [f for f in home.rglob("*") if f.is_file() and b"zyx" in f.read_bytes().lower()]

    assert holders()
    bank.delete([secret.id])
    assert holders() == []
    assert workspace.items.versions(secret.id) == workspace.pool.list(secret.id) == []
    assert [message.text for message in workspace.conversations.messages("t")] == ["Thanks"]
    assert ids(bank.search("renal")) == ["kidney"]


def test_a_tag_is_searched_by_meaning_however_many_closer_items_lack_it(bank):
    bank.add(item(f"Kidney {n}", "kidney") for n in range(40))
    bank.tag(["kidney"], ["exam"])
    assert ids(bank.search("renal", tag="exam")) == ["kidney"]
