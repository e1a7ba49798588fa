"""The ways to make distractors for an item that is not stored, by name."""

from collections.abc import Callable

from agent.flows.distractors.baselines import four_shot, zero_shot
from agent.flows.distractors.negated import negated_options
from agent.flows.distractors.pool import next_candidates
from agent.turn import Turn
from knowledge.items import Candidate, Item
from tools.distractors.from_bank import random_exemplars, similar_exemplars

Method = Callable[[Turn, Item, int], list[Candidate]]


def _written(turn: Turn, texts: list[str]) -> list[Candidate]:
    return [Candidate(text=text, origins=(turn.model.name,)) for text in texts]


def _four_shot(turn: Turn, item: Item, count: int) -> list[Candidate]:
    drawn = random_exemplars(turn.workspace, item, 4)
    return _written(turn, four_shot(turn.model, item, count, drawn))


def _four_shot_retrieved(turn: Turn, item: Item, count: int) -> list[Candidate]:
    nearest = similar_exemplars(turn.workspace, item, 4)
    return _written(turn, four_shot(turn.model, item, count, nearest))


def _negated(turn: Turn, item: Item, count: int) -> list[Candidate]:
    return _written(turn, [lead.text for lead in negated_options(turn.model, item).leads[:count]])


METHODS: dict[str, Method] = {
    "full": lambda turn, item, count: next_candidates(turn, item, count)[0],
    "zero-shot": lambda turn, item, count: _written(turn, zero_shot(turn.model, item, count)),
    "four-shot": _four_shot,
    "four-shot-retrieved": _four_shot_retrieved,
    "negated": _negated,
}


def without_distractors(item: Item) -> Item:
    return item.but(options=tuple(option for option in item.options if option.is_key))
