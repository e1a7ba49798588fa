"""Blanks against a textbook's glossary, and Chinese keywords against their authors' own.

python -m benchmarks.textrank.keywords [--part tuning] [--pytextrank PYTHON] [--fit]
"""

import argparse
import json
import re
import subprocess
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.data import SHARED, read_rows
from benchmarks.textrank.classic import classic_keywords
from knowledge.aliases import Aliases
from knowledge.aliases.spelling import name_key
from knowledge.embeddings import Embedder, shared_embedder
from knowledge.settings import load_settings
from tools.documents import split_passages
from tools.metrics.intervals import bootstrap
from tools.textrank.blanks import possible_blanks, spread
from tools.textrank.names import OtherNames
from tools.textrank.parsers import load_parser
from tools.textrank.ranking import WEIGHTS, Method, features, ranked
from tools.textrank.text import Text, read_text

BLANKS, KEYWORDS = 10, 5
METHODS = {
    "Itemwright": Method(),
    "  without class weights": Method(class_weights=False),
    "  without semantic similarity": Method(semantic=False),
    "  without dependency relatedness": Method(dependency=False),
    "  without all three": Method(False, False, False),
    "The paper's score alone": Method(wording=False),
    "  alone, without class weights": Method(class_weights=False, wording=False),
    "  alone, without semantic similarity": Method(semantic=False, wording=False),
    "  alone, without dependency relatedness": Method(dependency=False, wording=False),
    "  alone, without all three": Method(False, False, False, False),
}

Row = dict[str, Any]


def sections(part: str) -> list[Row]:
    """Whole chapters go to one part. Those that were read as examples are tuned on."""
    rows = read_rows(SHARED / "data/textbooks/anatomy_sections.jsonl")
    chapters = list(dict.fromkeys(row["chapter"] for row in rows))
    read = re.compile("Endocrine|Tissue Level")
    tuning = {name for at, name in enumerate(chapters) if at % 3 == 0 or read.search(name)}
    chosen = (row for row in rows if (row["chapter"] in tuning) == (part == "tuning"))
    return [row for row in chosen if row["glossary_terms"]]


def glossary(row: Row) -> set[str]:
    """An entry such as "antidiuretic hormone (ADH)" is hit by either name."""
    names = (name for entry in row["glossary_terms"] for name in (entry, *re.split("[()]", entry)))
    return {name_key(name) for name in names if name.strip()}


def hit_rate(found: Iterable[str], row: Row) -> float:
    """Out of ten, so a blank that was not made is a miss."""
    first = islice(dict.fromkeys(map(name_key, found)), BLANKS)
    return len(glossary(row).intersection(first)) / BLANKS


def blanked(text: Text, embedder: Embedder, method: Method, aliases: Aliases) -> list[str]:
    ranking = ranked(text, embedder, method)
    blanks = possible_blanks(ranking, ranking.terms)
    chosen = spread(blanks, BLANKS, OtherNames(ranking, aliases), text.language)
    return [blank.key for blank in islice(chosen, BLANKS)]


def parsed(rows: Sequence[Row], language: str, parser: Any) -> list[Text]:
    return [read_text(split_passages(row["text"]), language, parser) for row in rows]


def english(rows: list[Row], parser: Any, embedder: Embedder, pytextrank: str | None) -> None:
    texts, aliases = parsed(rows, "en", parser), Aliases()
    found = _by_method(texts, lambda text, method: blanked(text, embedder, method, aliases))
    bare = parsed(rows, "en", None)
    found["Itemwright with no parser"] = [blanked(t, embedder, Method(), aliases) for t in bare]
    kept = ("NOUN", "PROPN", "ADJ")
    classic = [
        classic_keywords([[(t.text.lower(), t.pos in kept) for t in s.tokens] for s in sentences])
        for sentences in (text.sentences for text in texts)
    ]
    found["Classic TextRank, words"] = [words for words, _ in classic]
    found["Classic TextRank, phrases"] = [phrases for _, phrases in classic]
    if pytextrank:
        script = Path(__file__).with_name("pytextrank_phrases.py")
        given = json.dumps([re.sub(r"(?m)^#+ (.*)", r"\1.", row["text"]) for row in rows])
        output = subprocess.check_output([pytextrank, "-P", script], input=given, text=True)
        found["pytextrank"] = json.loads(output)
    print(f"Share of {BLANKS} blanks in the glossary, {len(rows)} sections")
    _report({name: list(map(hit_rate, own, rows)) for name, own in found.items()})


def chinese(rows: list[Row], parser: Any, embedder: Embedder) -> None:
    import rjieba

    texts = parsed(rows, "zh", parser)
    found = _by_method(texts, lambda text, how: [t.text for t in ranked(text, embedder, how).terms])
    classic = [
        classic_keywords(
            [[(word, tag[0] in "na" or tag in ("vn", "eng")) for word, tag in tags]], ""
        )
        for tags in (rjieba.tag(row["text"]) for row in rows)
    ]
    found["Classic TextRank, words"] = [words for words, _ in classic]
    found["Classic TextRank, phrases"] = [phrases for _, phrases in classic]
    print(f"F1 of the first {KEYWORDS} keywords, {len(rows)} abstracts")
    _report({name: list(map(_f1, own, rows)) for name, own in found.items()})


def fit(rows: list[Row], parser: Any, embedder: Embedder) -> None:
    from sklearn.linear_model import LogisticRegression

    table, labels = [], []
    for row, text in zip(rows, parsed(rows, "en", parser), strict=True):
        headings, wanted = set(map(name_key, text.headings)), glossary(row)
        for term in ranked(text, embedder).terms:
            own = features(term.node, term.textrank, "en", headings)
            table.append([own[name] for name in WEIGHTS])
            labels.append(term.key in wanted)
    fitted = LogisticRegression(fit_intercept=False, max_iter=500).fit(table, labels)
    print(dict(zip(WEIGHTS, fitted.coef_[0].round(1).tolist(), strict=True)))


def _by_method(
    texts: Sequence[Text], find: Callable[[Text, Method], list[str]]
) -> dict[str, list[list[str]]]:
    """One text at a time, while the embedder still remembers its words."""
    rows = [[find(text, method) for method in METHODS.values()] for text in texts]
    return {name: [row[at] for row in rows] for at, name in enumerate(METHODS)}


def _f1(found: Sequence[str], row: Row) -> float:
    first, wanted = set(map(name_key, found[:KEYWORDS])), set(map(name_key, row["keyphrases"]))
    return 2 * len(first & wanted) / (len(first) + len(wanted))


def _report(scores: dict[str, list[float]]) -> None:
    for name, own in scores.items():
        lead = bootstrap(np.subtract(scores["Itemwright"], own).tolist())
        print(f"{name:42}{bootstrap(own)}   Itemwright's lead {lead}", flush=True)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--part", choices=("tuning", "held-out"), default="held-out")
    flags.add_argument("--language", choices=("en", "zh"), default="en")
    flags.add_argument("--pytextrank", metavar="PYTHON", help="An interpreter that has it.")
    flags.add_argument("--fit", action="store_true", help="Print weights from the tuning part.")
    given, settings = flags.parse_args(), load_settings()
    embedder = shared_embedder(settings.embedding_model)
    parser = load_parser(given.language, settings.home)
    if given.fit:
        fit(sections("tuning"), parser, embedder)
    elif given.language == "en":
        english(sections(given.part), parser, embedder, given.pytextrank)
    else:
        rows = read_rows(SHARED / "data/keyphrase/csl_dev.jsonl")
        chinese(rows[:200] if given.part == "tuning" else rows[200:], parser, embedder)


if __name__ == "__main__":
    main()
