import os
import zipfile

import pytest
import spacy

from tools.textrank import parsers


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """Where pip, which may reach no index, is told to find the English pipeline."""
    file = tmp_path / "tiny_pipeline-1.0-py3-none-any.whl"
    monkeypatch.setitem(parsers.PIPELINES, "en", parsers.Pipeline("tiny_pipeline", str(file), ()))
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return file


def publish(wheel):
    folder = wheel.with_name("pipeline")
    spacy.blank("en").to_disk(folder)
    with zipfile.ZipFile(wheel, "w") as archive:
        for file in filter(lambda path: path.is_file(), folder.rglob("*")):
            archive.write(file, f"tiny_pipeline/tiny_pipeline-1.0/{file.relative_to(folder)}")
        about = "tiny_pipeline-1.0.dist-info"
        archive.writestr(
            f"{about}/METADATA", "Metadata-Version: 2.1\nName: tiny_pipeline\nVersion: 1.0\n"
        )
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr(f"{about}/RECORD", "")


def test_a_parser_is_fetched_into_the_home_once(wheel, home, monkeypatch):
    publish(wheel)
    shown = []
    assert parsers.load_parser("en", home, shown.append).lang == "en"
    assert shown
    wheel.unlink()
    monkeypatch.setattr(parsers, "_loaded", {})
    assert parsers.load_parser("en", home, pytest.fail).lang == "en"


def test_a_failed_fetch_leaves_nothing_and_is_not_waited_for_again(wheel, home):
    assert parsers.load_parser("en", home) is None
    assert parsers.load_parser("en", home, pytest.fail) is None
    assert not any(path.is_dir() for path in (home / "models").iterdir())
