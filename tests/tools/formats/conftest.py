import pytest

from knowledge.items import Item, Option
from tools.formats import FORMATS, export, read_items


@pytest.fixture
def item():
    """`item("Stem?", "*key", "distractor")`."""

    def make(stem, *texts, **fields):
        options = [Option(text=text.removeprefix("*"), is_key=text[0] == "*") for text in texts]
        return Item(stem=stem, options=options, **fields)

    return make


@pytest.fixture
def shown():
    """Items in the form that `item` takes."""
    return lambda items: [(i.stem, *("*" * o.is_key + o.text for o in i.options)) for i in items]


@pytest.fixture
def written(tmp_path):
    def write(items, format, **settings):
        path = tmp_path / f"quiz{FORMATS[format].extension}"
        export(items, path, format, overwrite=True, **settings)
        return path

    return write


@pytest.fixture
def read(tmp_path):
    def from_content(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_items(tmp_path / name)

    return from_content
