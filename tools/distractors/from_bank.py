"""Options that stood beside a similar key, or under a similar stem, in the writer's bank."""

import random
from collections import defaultdict

import numpy as np

from knowledge.items import Item
from knowledge.language import comparable, language_of
from knowledge.workspace import Workspace
from tools.distractors.evidence import BANK, Evidence, Lead

_NEIGHBOURS = 20
_MOST_LEADS = 60
_DRAWN_FROM = 200
# Cosines crowd near 1; these powers leave weight to close neighbours only.
_KEY_POWER, _STEM_POWER = 6, 4


def from_bank(workspace: Workspace, item: Item) -> Evidence:
    bank, key = workspace.bank, "; ".join(item.keys)
    if not (by_key := bank.similar(key, _NEIGHBOURS, by="key")):
        return Evidence()
    sharing = bank.with_option(key, 2 * _NEIGHBOURS)
    by_stem = bank.similar(item.stem, _NEIGHBOURS, by="stem")
    found = {other.id: other for other in (*sharing, *(pair[0] for pair in by_key + by_stem))}
    key_cosines = {other.id: cosine for other, cosine in by_key}
    stem_cosines = {other.id: cosine for other, cosine in by_stem}
    signals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    spellings: dict[str, str] = {}
    for other in found.values():
        if _is_the_item_itself(other, item) or language_of(other.stem) != language_of(item.stem):
            continue
        beside_key = comparable(key) in (comparable(option.text) for option in other.options)
        like_key = max(0.0, key_cosines.get(other.id, 0)) ** _KEY_POWER
        like_stem = max(0.0, stem_cosines.get(other.id, 0)) ** _STEM_POWER
        for option in other.options:
            name = comparable(option.text)
            spellings.setdefault(name, option.text)
            own = signals[name]
            own["beside_key"] += beside_key / max(1, len(sharing)) ** 0.5
            own["as_similar_key" if option.is_key else "beside_similar_key"] += like_key
            own["key_of_similar_stem" if option.is_key else "under_similar_stem"] += like_stem
            own["similar_item"] += np.sqrt(max(like_key, beside_key) * like_stem)
    best = sorted(signals, key=lambda name: -sum(signals[name].values()))[:_MOST_LEADS]
    return Evidence(tuple(Lead(spellings[name], BANK, dict(signals[name])) for name in best))


def similar_exemplars(workspace: Workspace, item: Item, count: int) -> list[Item]:
    """The bank's items with the most similar stems, the closest last."""
    similar = (other for other, _ in workspace.bank.similar(item.stem, _NEIGHBOURS, by="stem"))
    return [other for other in similar if _can_exemplify(other, item)][:count][::-1]


def random_exemplars(workspace: Workspace, item: Item, count: int) -> list[Item]:
    """A seeded draw, so that every item gets the same ones."""
    recent = workspace.bank.browse(limit=_DRAWN_FROM).items
    random.Random(0).shuffle(recent)
    return [other for other in recent if _can_exemplify(other, item)][:count]


def _can_exemplify(other: Item, item: Item) -> bool:
    return bool(other.keys and other.distractors) and not _is_the_item_itself(other, item)


def _is_the_item_itself(other: Item, item: Item) -> bool:
    """Its own distractors are no discovery, and would flatter a comparison of methods."""
    same_stem = comparable(other.stem) == comparable(item.stem)
    return same_stem and set(map(comparable, other.keys)) == set(map(comparable, item.keys))
