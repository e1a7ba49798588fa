import json
import os
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from knowledge.items import Change, Item, Option, Passage
from tools.formats import FORMATS, read_items
from tools.formats.markup import html_text

AWKWARD = [
    *"~=#{}:\\*%[]<>&\"',;|_$\t\n ",
    *("\n\n", "  ", "->", "//", "::", "####", "\\n", "&amp;", "<b>", "</p>", "]]>", "<r>", "%50%"),
    *("[html]", "$CATEGORY:", "A. ", "1. ", "Answer: B", "ANSWER: A", "(correct)", "_x0041_"),
    *("=A1+1", "1/2", "007", "-5", "TRUE", "$$\\nu$$", "\\(x^2\\)", "10³", "\u00a0", "\u2028"),
    *("word", "corazón", "褥瘡", "哈希表", "（　）", "שלום", "👩‍⚕️"),
]
texts = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join).map(str.strip)
filled = texts.filter(bool)
lines = texts.map(lambda text: " ".join(text.split()))


@st.composite
def items(draw, several_keys=True):
    options = draw(st.lists(filled, min_size=2, max_size=5, unique=True))
    places = st.integers(0, len(options) - 1)
    keys = draw(st.sets(places, min_size=1, max_size=len(options) - 1 if several_keys else 1))
    return Item(
        id=f"id{draw(st.integers(0, 999))}",
        stem=draw(filled),
        options=[
            Option(text=text, is_key=at in keys, rationale=draw(texts))
            for at, text in enumerate(options)
        ],
        explanation=draw(texts),
        title=draw(lines.map(lambda text: f"On {text}".strip())),
        tags=draw(st.lists(lines.filter(bool), max_size=2)),
    )


def held(item, holds):
    def shown(text):
        return text if "line breaks" in holds else text.replace("\n", " ")

    return (
        shown(item.stem),
        [(shown(option.text), option.is_key) for option in item.options],
        [option.rationale for option in item.options if "rationales" in holds],
        [getattr(item, part) for part in ("explanation", "title", "tags") if part in holds],
    )


# Shrinking a failure would write thousands of files.
reusing_fixtures = settings(suppress_health_check=list(HealthCheck), phases=[Phase.generate])


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "exam"])
@settings(reusing_fixtures, max_examples=15)
@given(data=st.data())
def test_awkward_text_comes_back_as_it_went(format, written, data):
    holds = FORMATS[format].holds
    given_items = data.draw(st.lists(items("several keys" in holds), min_size=1, max_size=4))
    back, problems = read_items(written(given_items, format))
    assert problems == []
    assert [held(item, holds) for item in back] == [held(item, holds) for item in given_items]


def test_json_lines_loses_nothing(written):
    whole = Item(
        stem=" Spaced\r\nstem\x0b",
        options=[
            Option(text="b", origin="bank", locked=True),
            Option(text="a", is_key=True, rationale="why"),
        ],
        stem_origin="model",
        status="approved",
        parent_id="p",
        changes=[Change(old="x", new="")],
        source=Passage(text="t", document="d", place="page 2"),
        dismissed=["long_key"],
        extra={"p": 0.4, "stem": "a clash", "nested": {"a": [1]}},
    )
    draft = Item(stem="No key yet", options=[Option(text="a")])
    assert read_items(written([whole, draft], "jsonl")) == ([whole, draft], [])


PARSE = """const text = require("fs").readFileSync(process.argv[1], "utf8");
console.log(JSON.stringify(require("gift-pegjs").parse(text)))"""


def test_an_independent_parser_reads_our_gift_the_same(written):
    finds = ["node", "-e", 'require("gift-pegjs")']
    if not shutil.which("node") or subprocess.run(finds, capture_output=True).returncode:
        pytest.skip(f"gift-pegjs is not under NODE_PATH ({os.environ.get('NODE_PATH')})")
    drawn = []
    settings(reusing_fixtures, max_examples=60)(given(items())(lambda item: drawn.append(item)))()
    command = ["node", "-e", PARSE, written(drawn, "gift")]
    parsed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    def words(part):
        if isinstance(part, dict):
            part = html_text(part["text"], []) if part["format"] == "html" else part["text"]
        return " ".join((part or "").split())  # gift-pegjs collapses white space

    for item, question in zip(drawn, parsed, strict=True):
        assert (question["type"], words(question["stem"])) == ("MC", words(item.stem))
        assert words(question["globalFeedback"]) == words(item.explanation)
        assert [
            (words(c["text"]), c["isCorrect"] or (c["weight"] or 0) > 0, words(c["feedback"]))
            for c in question["choices"]
        ] == [(words(o.text), o.is_key, words(o.rationale)) for o in item.options]
