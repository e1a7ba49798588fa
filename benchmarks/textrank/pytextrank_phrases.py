"""Run by a Python that has pytextrank: a JSON list of texts in, their ranked phrases out."""

import json
import sys
from contextlib import redirect_stdout
from importlib import import_module

import spacy

if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        import_module("pytextrank")  # It registers the component, and prints a path.
    pipeline = spacy.load("en_core_web_sm")
    pipeline.add_pipe("textrank")
    documents = pipeline.pipe(json.load(sys.stdin), batch_size=4)
    json.dump([[phrase.text for phrase in one._.phrases[:40]] for one in documents], sys.stdout)
