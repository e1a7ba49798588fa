"""Seconds and memory for ten items from a chapter, and from a book ten times as long.

python -m benchmarks.textrank.speed [--chapters-only]
"""

import argparse
import re
import resource
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from agent.assistant import Assistant
from agent.flows.from_text.making import items_from, writer_for
from agent.turn import Turn
from benchmarks.data import SHARED, read_rows
from knowledge.items import Passage
from knowledge.settings import load_settings
from knowledge.workspace import Workspace
from tools.documents import read_passages, split_passages
from tools.textrank.items import Order

_BOOKS = SHARED / "data/textbooks"
_WORDS = 10_000
_CHARACTERS_A_WORD = {"zh": 1.6, "ja": 2.0}
_WARM_UP = {
    "en": "Basalt is a dark rock that forms from lava. Granite is a rock that forms from magma.",
    "zh": "玄武岩是一种由熔岩冷却形成的岩石。花岗岩是一种由岩浆形成的岩石。",
    "ja": "玄武岩は溶岩が冷えてできる岩石である。花崗岩はマグマが地下で固まった岩石である。",
}


def _first(passages: Sequence[Passage], words: int, language: str) -> list[Passage]:
    taken, count = [], 0.0
    for passage in passages:
        if count >= words:
            break
        taken.append(passage)
        unspaced = len(re.findall("[ぁ-鿿]", passage.text)) / _CHARACTERS_A_WORD.get(language, 1)
        count += unspaced or len(passage.text.split())
    return taken


def _timed(turn: Turn, label: str, passages: Sequence[Passage]) -> None:
    started, used = time.perf_counter(), time.process_time()
    made = items_from(turn, writer_for(turn, passages), Order(10))
    seconds, cpu = time.perf_counter() - started, time.process_time() - used
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(
        f"{label:24}{len(made)} items in {seconds:.1f} s ({cpu:.1f} s of CPU), peak {peak:.1f} GB"
    )


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--chapters-only", action="store_true")
    given = flags.parse_args()
    sections = read_rows(_BOOKS / "anatomy_sections.jsonl")
    anatomy = split_passages("\n\n".join(row["text"] for row in sections))
    with TemporaryDirectory() as home:
        turn = Assistant(Workspace(load_settings(home=Path(home)))).new_turn(lambda step: None)
        for language, warm_up in _WARM_UP.items():
            items_from(turn, writer_for(turn, split_passages(warm_up)), Order(1))
            files = sorted(_BOOKS.glob(f"hello_algo_{language}/*.md"))
            text = [passage for file in files for passage in read_passages(file)]
            # The English chapter comes from past the book's end, so that they share no sentence.
            text = anatomy[len(anatomy) // 2 :] if language == "en" else text
            _timed(turn, f"{language}, {_WORDS:,} words", _first(text, _WORDS, language))
        if not given.chapters_only:
            _timed(turn, f"en, {10 * _WORDS:,} words", _first(anatomy, 10 * _WORDS, "en"))
        turn.workspace.close()


if __name__ == "__main__":
    main()
