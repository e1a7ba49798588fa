import pytest

from knowledge.errors import InputError
from knowledge.items import Passage
from tests.bank_support import word_embedder  # noqa: F401

PLANTS = [
    Passage(text="They take up water.", place="Roots"),
    Passage(text="Petals attract bees.", place="Flowers"),
]
BODY = [Passage(text="The kidney saves water.", place="page 2")]


@pytest.fixture
def sources(workspace):
    workspace.sources.add("plants.md", PLANTS)
    workspace.sources.add("body.pdf", BODY)
    return workspace.sources


def test_a_passage_is_found_by_meaning_or_heading_and_says_where_it_stands(sources):
    [(passage, cosine)] = sources.search("renal", 1)
    assert (passage.document, passage.place, cosine > 0.5) == ("body.pdf", "page 2", True)
    assert sources.search("flower", 1)[0][0].text == "Petals attract bees."


def test_a_search_can_keep_to_one_document(sources):
    found = sources.search("kidney water", 5, document="plants.md")
    assert [passage.place for passage, _ in found] == ["Roots", "Flowers"]
    assert sources.search("water", 5, document="missing.pdf") == []


def test_the_same_text_is_kept_once_and_a_name_is_never_overwritten(sources):
    assert sources.add("copy.md", PLANTS) == "plants.md"
    assert sources.add("plants.md", PLANTS[:1]) == "plants.md (2)"
    assert [document.passages for document in sources.documents()] == [2, 1, 1]


def test_a_removed_source_is_gone(sources, home):
    sources.index_pending()
    sources.remove("body.pdf")
    assert {passage.document for passage, _ in sources.search("kidney", 5)} == {"plants.md"}
    assert not any(b"kidney" in f.read_bytes() for f in home.rglob("*") if f.is_file())
    with pytest.raises(InputError, match="no source"):
        sources.remove("body.pdf")


def test_a_document_that_waits_to_be_indexed_is_searched_without_a_rebuild(sources, home):
    sources.index_pending()
    folders = list((home / "index").iterdir())
    sources.add("long.txt", [Passage(text=f"Fact {n}.") for n in range(200)])
    assert sources.search("fact 150", 1, document="long.txt")[0][0].text == "Fact 150."
    assert list((home / "index").iterdir()) == folders
