import zipfile

import pytest

from knowledge.bank.backup import back_up, restore
from knowledge.errors import InputError
from knowledge.items import Passage
from knowledge.settings import load_settings, save_settings
from knowledge.store.database import DATABASE_FILE
from knowledge.workspace import Workspace
from tests.bank_support import examples, ids, item, word_embedder  # noqa: F401


@pytest.fixture
def backup(workspace, home, tmp_path):
    workspace.bank.add(examples())
    workspace.bank.tag(["kidney"], ["exam"])
    workspace.sources.add("notes", [Passage(text="Roots take up water.")])
    workspace.conversations.append("t", "user", "Hello")
    (home / "aliases").mkdir()
    (home / "aliases" / "mine.txt").write_text("a\tb")
    save_settings(home, api_key="secret")
    back_up(home, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_a_backup_restores_all_work_but_no_key_into_another_home(backup, tmp_path):
    other = Workspace(load_settings(home=tmp_path / "other"))
    assert restore(other.settings.home, backup) is None
    assert ids(other.bank.search("renal")) == ["kidney"]
    assert len(other.items.versions("kidney")) == 2
    assert other.sources.passages()[0].text == "Roots take up water."
    assert other.conversations.messages("t")[0].text == "Hello"
    assert (other.settings.home / "aliases" / "mine.txt").read_text() == "a\tb"
    assert not (other.settings.home / "settings.json").exists()
    other.close()


def test_a_restore_reaches_an_open_workspace_and_can_be_reversed(backup, workspace, home):
    workspace.bank.delete(["kidney"])
    workspace.bank.add([item("Later work")])
    assert workspace.bank.search("renal") == []
    replaced = restore(home, backup)
    assert (ids(workspace.bank.search("renal")), workspace.bank.search("later")) == (["kidney"], [])
    restore(home, replaced)
    assert len(workspace.bank.search("later")) == 1


@pytest.mark.parametrize("start", [0, 5000])
def test_a_restore_replaces_a_damaged_database(backup, workspace, home, start):
    workspace.close()
    damaged = (home / DATABASE_FILE).read_bytes()[:start] + b"damaged" * 1000
    (home / DATABASE_FILE).write_bytes(damaged)
    assert (restore(home, backup) / DATABASE_FILE).read_bytes() == damaged
    assert workspace.bank.count() == 4


def test_what_is_not_a_backup_changes_nothing(backup, workspace, home, tmp_path):
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:2000])
    for name, member in [("other.zip", "notes.txt"), ("empty.zip", DATABASE_FILE)]:
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr(member, "")
    for name in ("cut.zip", "other.zip", "empty.zip"):
        with pytest.raises(InputError, match="not an Itemwright backup"):
            restore(home, tmp_path / name)
    assert workspace.bank.count() == 4


def test_a_backup_overwrites_nothing_unasked(backup, home):
    with pytest.raises(InputError, match="exists"):
        back_up(home, backup)
