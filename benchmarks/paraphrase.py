"""How many texts get a rewording, whether any loses a number, and how the rewordings score.

python -m benchmarks.paraphrase [--sets problems,kinematics] [--tuning] [-n 10] [--show]
"""

import argparse
import re
import time
from collections import Counter
from pathlib import Path

from agent.flows.paraphrase.rewording import reword
from agent.model.chat import ChatModel
from agent.model.endpoint import Endpoint
from agent.turn import Turn
from benchmarks.cached_model import CachedModel
from benchmarks.data import SHARED, read_rows
from knowledge.settings import load_settings
from knowledge.workspace import Workspace
from tools.guidelines import load_guidelines
from tools.metrics.intervals import wilson

SIZES = {"problems": 30, "kinematics": 7, "sciq": 10, "medqa": 2}

_OWN_PROBLEMS = Path(__file__).parent / "paraphrase_problems.txt"


def texts_of(name: str, tuning: bool) -> list[str]:
    """The even rows were tuned on, and the odd rows are held out."""
    half = slice(0 if tuning else 1, None, 2)
    if name == "problems":
        rows = read_rows(SHARED / "cases" / "word_problems.jsonl")[half]
        own = [] if tuning else _OWN_PROBLEMS.read_text(encoding="utf-8").splitlines()[1:]
        return [row["text"] for row in rows] + own
    if name == "kinematics":
        rows = read_rows(SHARED / "data" / "kinematics" / "openstax_problems.jsonl")
        return [row["problem"] for row in rows if "(a)" not in row["problem"]][half]
    return [row["stem"] for row in read_rows(SHARED / "data" / "items" / f"{name}.jsonl")[half]]


def lost_numbers(original: str, reworded: str) -> list[str]:
    """Shares no code with the product's checks."""
    old, new = (Counter(re.findall(r"\{\{\w+\}\}|\d+(?:\.\d+)?", t)) for t in (original, reworded))
    return list(old - new)


def measure(turn: Turn, name: str, texts: list[str], show: bool) -> list[tuple[str, str]]:
    started = time.perf_counter()
    outcomes = [reword(turn, text, 1) for text in texts]
    seconds = (time.perf_counter() - started) / len(texts)
    pairs = [(text, one.texts[0]) for text, one in zip(texts, outcomes, strict=True) if one.texts]
    for text, outcome in zip(texts, outcomes, strict=True) if show else ():
        print(f"\n{text}\n  => {outcome.texts[0] if outcome.texts else 'REFUSED'}")
    print(
        f"{name}: {len(pairs)} of {len(texts)} reworded, {wilson(len(pairs), len(texts))}; "
        f"{sum(bool(lost_numbers(*pair)) for pair in pairs)} lost a number; {seconds:.1f} s a text",
        flush=True,
    )
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", default=",".join(SIZES))
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("-n", type=int, help="texts from each set")
    parser.add_argument("--show", action="store_true", help="print each rewording")
    parser.add_argument("--metrics", action="store_true", help="also score the rewordings")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the model's replies")
    options = parser.parse_args()
    settings = load_settings()
    endpoint = Endpoint(settings)
    model = CachedModel(endpoint, options.cache) if options.cache else ChatModel(endpoint)
    if not options.cache:
        model.load()
    workspace = Workspace(settings)
    turn = Turn(workspace, model, lambda: load_guidelines(workspace), lambda step: None)
    for name in options.sets.split(","):
        texts = texts_of(name, options.tuning)[: options.n or SIZES[name]]
        pairs = measure(turn, name, texts, options.show)
        if options.metrics and pairs:
            from tools.metrics.paraphrases import Pair, as_text, score_pairs

            print(as_text(score_pairs([Pair(*pair) for pair in pairs])))


if __name__ == "__main__":
    main()
