import re
import shlex
import tomllib
from pathlib import Path

from benchmarks.graphs import drawing
from tests.scripted_writer import writer_script

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readmes_commands_run(itemwright, endpoint, tmp_path, monkeypatch):
    endpoint.script = writer_script
    monkeypatch.chdir(tmp_path)
    Path("items.jsonl").write_text(
        '{"stem": "Which hormone lowers glucose?", "key": "insulin", "distractors": ["renin"]}'
    )
    commands = re.findall(r"(?m)^itemwright (.+)", README)
    assert commands
    for command in commands:
        assert itemwright(*shlex.split(command)).status == 0, command


def test_the_readmes_install_lines_name_what_the_package_has():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert re.findall(r"\.venv/bin/(\w+)\n```", README) == [*project["scripts"], "pytest"]
    assert set(re.findall(r'"\.\[(\w+)\]"', README)) <= set(project["optional-dependencies"])


def test_every_link_leads_to_a_file():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\(([\w/.-]+\.(?:md|png))", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)


def test_the_graphs_are_drawn_from_the_code(tmp_path):
    assert drawing(tmp_path) in (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
