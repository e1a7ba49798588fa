"""Items that repeat one another or give each other away, found by their words alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from knowledge.bank.overlaps import clash
from knowledge.items import Item
from knowledge.language import comparable
from knowledge.store.words import content_terms
from tools.guidelines.rule import Hit
from tools.guidelines.rules.across import ENEMY_ITEM, GIVEN_AWAY

_MOST_SUSPECTS = 4
_RAREST_TERMS = 4
_COMMON = 50  # items that share a term; a pair that shares only such terms is not compared


def enemy_hits(item: Item, others: Iterable[Item]) -> Iterator[tuple[str, Hit]]:
    """The first duplicate and the first giveaway. Siblings are meant to resemble each other."""
    keys = sorted(map(comparable, item.keys))
    close = [other for other in others if keys and _shows(other, keys)]
    kinds = {clash(item, other, 0): other for other in reversed(close)}
    if twin := kinds.get("duplicate"):
        yield ENEMY_ITEM.id, Hit(item.stem, other=twin.id)
    # When each gives the other away, `clash` names only this item's side.
    if teller := kinds.get("given_away") or kinds.get("gives_away"):
        yield ENEMY_ITEM.id, Hit(item.keys[0], item.keys[0], teller.id, why=GIVEN_AWAY)


def _shows(other: Item, keys: list[str]) -> bool:
    """A cheap first test: an enemy has these keys as its own, or names one in its stem."""
    stem = other.stem.casefold()
    return keys == sorted(map(comparable, other.keys)) or any(key in stem for key in keys)


def suspects(items: Sequence[Item]) -> list[list[Item]]:
    """For each item, the few that share most of its rare words: every pair would be too slow."""
    terms = [content_terms(" ".join([*item.keys, item.stem])) for item in items]
    holders = defaultdict(list)
    for place, own in enumerate(terms):
        for term in own:
            holders[term].append(place)
    found = []
    for place, own in enumerate(terms):
        weights: dict[int, float] = defaultdict(float)
        shared = sorted((holders[t] for t in own if len(holders[t]) > 1), key=len)
        for sharing in shared[:_RAREST_TERMS]:
            for other in sharing[:_COMMON]:
                weights[other] += 1 / len(sharing)
        weights.pop(place, None)
        closest = sorted(weights, key=lambda other: (-weights[other], other))[:_MOST_SUSPECTS]
        found.append([items[other] for other in closest])
    return found
