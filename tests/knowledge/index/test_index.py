import shutil
import threading

import pytest

from knowledge.index.spaces import ITEMS
from knowledge.workspace import Workspace
from tests.bank_support import examples, ids, item, start, word_embedder  # noqa: F401


def test_the_command_line_works_beside_the_holder(workspace, itemwright, tmp_path):
    workspace.bank.add(examples())
    holder = start(
        "workspace.bank.index_pending(); print('holding'); input()\n"
        "print([each.stem for each in workspace.bank.search('renal')])"
    )
    assert holder.stdout.readline() == "holding\n"
    (tmp_path / "new.jsonl").write_text('{"stem": "Kidney stones", "key": "Oxalate"}')
    assert "holds the index" in itemwright("bank", "import", tmp_path / "new.jsonl").err
    found = itemwright("bank", "search", "oxalate", "--json")
    assert [row["stem"] for row in found.rows] == ["Kidney stones"]
    assert "by words alone" in found.err
    [(similar, cosine)] = workspace.bank.similar("insulin", 5, by="key")
    assert (similar.id, cosine) == ("insulin", pytest.approx(1))
    assert itemwright("bank", "delete", "kidney", "--yes").status == 0
    assert holder.communicate("\n")[0] == "['Kidney stones']\n"
    assert len(workspace.bank.search("renal")) == 1
    assert workspace.bank.searched_by_meaning()


def test_indexing_resumes_after_a_kill(workspace):
    workspace.bank.add([*(item(f"Filler {n}") for n in range(300)), *examples()])
    process = start("workspace.bank.index_pending(lambda done, _: done and (print(done), input()))")
    done = int(process.stdout.readline())
    process.kill()
    process.communicate()
    steps = []
    workspace.bank.index_pending(lambda *step: steps.append(step))
    assert steps[-1] == (304 - done, 304 - done)
    assert ids(workspace.bank.search("renal")) == ["kidney"]


def test_a_search_does_not_wait_for_a_large_backlog(workspace):
    workspace.bank.add([*(item(f"Filler {n}") for n in range(300)), *examples()])
    assert workspace.bank.similar("blood glucose", 3)[0][0].id == "insulin"
    assert workspace.index.pending() == 304


def test_a_sound_index_is_not_rebuilt(workspace, home):
    workspace.bank.add(item(f"{n} {n + 1}") for n in range(1100))
    workspace.bank.index_pending()
    workspace.close()
    folders = list((home / "index").iterdir())
    for _ in range(2):
        reopened = Workspace(workspace.settings)
        assert reopened.bank.similar("7 8", 1)[0][0].stem == "7 8"
        reopened.close()
    assert list((home / "index").iterdir()) == folders


def overwrite(pattern, content):
    def damage(folder):
        files = list(folder.rglob(pattern))
        assert files
        for file in files:
            file.write_bytes(content(file.read_bytes()))

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        overwrite("chroma.sqlite3", lambda data: b"garbage" * 1000),
        overwrite("chroma.sqlite3", lambda data: b""),
        overwrite("data_level0.bin", lambda data: b"\x7f" * len(data)),
    ],
)
def test_a_damaged_index_is_rebuilt(workspace, home, damage):
    workspace.bank.add([*(item(f"Filler {n}") for n in range(20)), *examples()])
    workspace.bank.index_pending()
    workspace.close()
    damage(home / "index")
    process = start("workspace.bank.index_pending(); print(ids(workspace.bank.search('renal')))")
    assert process.communicate() == ("['kidney']\n", "")


def test_another_embedding_model_gets_a_new_index(workspace, home):
    workspace.bank.add(examples())
    workspace.bank.index_pending()
    [before] = (home / "index").iterdir()
    workspace.settings = workspace.settings.model_copy(update={"embedding_model": "other"})
    assert ids(workspace.bank.search("renal")) == ["kidney"]
    assert not before.exists()


def test_deleting_takes_the_vector_out_at_once(workspace):
    workspace.bank.add(examples())
    workspace.bank.index_pending()
    workspace.bank.delete(["kidney"])
    assert [workspace.index._chroma.count(space) for space in ITEMS.spaces] == [3, 3, 3]


def test_a_follower_takes_in_what_others_write(workspace):
    follower = threading.Thread(target=workspace.index.follow, args=[0.01])
    follower.start()
    other = Workspace(workspace.settings)
    other.bank.add(examples())
    while follower.is_alive() and other.index.pending():
        follower.join(0.01)
    assert ids(workspace.bank.search("renal")) == ["kidney"]
    workspace.close()
    follower.join()
    other.close()


def test_a_dot_env_file_cannot_send_the_index_elsewhere(workspace, home, tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("CHROMA_API_IMPL=no.such.Client\nUNRELATED=1\n")
    monkeypatch.chdir(tmp_path)
    workspace.bank.add(examples())
    assert ids(workspace.bank.search("renal")) == ["kidney"]
