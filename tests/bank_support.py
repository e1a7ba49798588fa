"""Items and a model-free embedder for the tests of the bank, in any process."""

import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

from knowledge.embeddings import Embedder
from knowledge.items import Item, Option
from knowledge.store.words import content_terms

# The only meanings it knows, so that a test can tell a search by meaning from one by words.
SYNONYMS = {"renal": "kidney", "腎臓": "kidney"}


def embed_by_words(self, texts):
    vectors = np.full((len(texts), 256), 1e-3, dtype=np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        for term in content_terms(text):
            seed = zlib.crc32(SYNONYMS.get(term, term).encode())
            vector += np.random.default_rng(seed).standard_normal(256)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture(autouse=True)
def word_embedder(monkeypatch):
    monkeypatch.setattr(Embedder, "embed", embed_by_words)


def item(stem, key="key", *distractors, **fields):
    others = [Option(text=text) for text in distractors or ("other",)]
    return Item(stem=stem, options=(Option(text=key, is_key=True), *others), **fields)


def examples():
    return [
        item("Which hormone lowers blood glucose?", "Insulin", "Glucagon", id="insulin"),
        item("Which kidney structure filters plasma?", "Glomerulus", "Ureter", id="kidney"),
        item("褥瘡の好発部位はどれか。", "仙骨部", "腹部", id="ja"),
        item("哈希表查找的平均时间复杂度是", "O(1)", "O(n)", id="zh"),
    ]


def ids(items):
    return [each.id for each in items]


def turn_for(workspace, intent, message="", attachments=(), **details):
    """A turn as the router would leave it. These flows call no chat model."""
    from agent.assistant import Assistant
    from agent.request import Request

    turn = Assistant(workspace).new_turn(lambda step: None)
    turn.request, turn.attachments = Request(intent, message, **details), tuple(attachments)
    return turn


def in_conversation(workspace, *given):
    """The state of a conversation about these items, the last of which is open."""
    stored = ids(map(workspace.items.put, given))
    return {"item_id": stored[-1], "item_ids": stored}


def start(code):
    """Another process on the same home, with `workspace` and this module's names at hand."""
    opening = (
        "from tests.bank_support import *\n"
        "from knowledge.settings import load_settings\n"
        "from knowledge.workspace import Workspace\n"
        "Embedder.embed = embed_by_words\n"
        "workspace = Workspace(load_settings())\n"
    )
    return subprocess.Popen(
        [sys.executable, "-u", "-c", opening + code],
        cwd=Path(__file__).parents[1],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
