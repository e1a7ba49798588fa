"""What each branch of the search finds for the tuning items."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, zip_longest
from pathlib import Path

from agent.flows.distractors.baselines import four_shot
from agent.flows.distractors.likely import likely_options
from agent.flows.distractors.listed import direct_options
from agent.flows.distractors.methods import without_distractors
from agent.flows.distractors.negated import negated_options
from agent.flows.distractors.option_prompt import key_line, lettered, option_prompt
from agent.model.embedded import SLOTS
from agent.turn import Turn
from benchmarks.distractors.banks import turn_with_bank
from benchmarks.distractors.splits import ENGLISH, split
from knowledge.items import Item
from tools.distractors.contrasts import contrasts
from tools.distractors.evidence import Evidence, Lead
from tools.distractors.form import is_sentence
from tools.distractors.from_bank import from_bank, similar_exemplars
from tools.distractors.from_sources import terms_near_key
from tools.distractors.numeric import is_numeric

Branch = Callable[[Turn, Item], Evidence]

# The slower branches run on this many items of each set.
SAMPLED = 25


@dataclass(frozen=True)
class Gathered:
    item: Item  # without its distractors
    real: list[str]
    evidence: dict[str, Evidence]
    allows: Callable[[str], bool]


def _unseen(evidence: Evidence) -> None:
    """Nothing is shown while a benchmark runs."""


def _likely(turn: Turn, item: Item) -> Evidence:
    return likely_options(turn.model, option_prompt(item, ()), item, _unseen)


def _likely_after_exemplars(turn: Turn, item: Item) -> Evidence:
    prompt = option_prompt(item, ())
    retrieved = (
        (one.stem, lettered((key_line(one), *one.distractors)))
        for one in similar_exemplars(turn.workspace, item, 2)
    )
    prompt = replace(prompt, examples=(*prompt.examples, *retrieved))
    return likely_options(turn.model, prompt, item, _unseen)


def _four_shot(turn: Turn, item: Item) -> Evidence:
    return Evidence(tuple(Lead(text, "four-shot") for text in four_shot(turn.model, item, 5)))


_WITHOUT_A_MODEL: dict[str, Branch] = {
    "bank": lambda turn, item: from_bank(turn.workspace, item),
    "contrasts": lambda turn, item: contrasts(item),
    "sources": lambda turn, item: terms_near_key(item, [item.extra.get("passage", "")]),
}
_SAMPLED_BRANCHES: dict[str, Branch] = {
    "four-shot": _four_shot,
    "listed": lambda turn, item: direct_options(turn.model, option_prompt(item, ()), item, _unseen),
    "negated": lambda turn, item: negated_options(turn.model, item),
    "exemplars": _likely_after_exemplars,
}


def gather(cache: Path) -> list[Gathered]:
    """For items with short keys in English, and without a model in Japanese and Chinese."""
    gathered = [_prepared(cache, name) for name in (*ENGLISH, "igakuqa", "cmmlu")]
    english = gathered[: len(ENGLISH)]
    for name, branch in _WITHOUT_A_MODEL.items():
        _run(name, branch, gathered)
    _run("likely", _likely, english)
    for name, branch in _SAMPLED_BRANCHES.items():
        _run(name, branch, [some[:SAMPLED] for some in english])
    return [one for _, one in chain(*gathered)]


def _prepared(cache: Path, name: str) -> list[tuple[Turn, Gathered]]:
    turn = turn_with_bank(cache, name)

    def allows(item: Item, text: str) -> bool:
        return not turn.load_guidelines().rejection(item, text)

    return [
        (turn, Gathered(bare, item.distractors, {}, lru_cache(None)(partial(allows, bare))))
        for item in split(name).tune
        if not is_numeric(item) and not is_sentence(item.keys[0])
        for bare in [without_distractors(item)]
    ]


def _run(name: str, branch: Branch, sets: list[list[tuple[Turn, Gathered]]]) -> None:
    def run(pair: tuple[Turn, Gathered]) -> None:
        pair[1].evidence[name] = branch(pair[0], pair[1].item)

    with ThreadPoolExecutor(SLOTS) as threads:
        list(threads.map(run, filter(None, chain(*zip_longest(*sets)))))
