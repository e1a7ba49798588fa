"""Taking candidates from an item's pool, and filling the pool when it runs short."""

from collections.abc import Sequence

from agent.flows.distractors.search import Search, find_candidates
from agent.flows.distractors.wish import Wish
from agent.turn import Turn
from knowledge.items import Candidate, Item, Option
from knowledge.language import comparable
from tools.guidelines import Guidelines
from tools.ordering import arranged

_NO_WISH = Wish()
_MOST_SEARCHES = 4
# "Harder" and "easier" choose among this many times the number asked for, best first.
_DIFFICULTY_REACH = 2
_WELL_STOCKED = 10


def next_candidates(
    turn: Turn, item: Item, count: int, wish: Wish = _NO_WISH, pool: Sequence[Candidate] = ()
) -> tuple[list[Candidate], list[Candidate]]:
    """Up to `count` candidates that were never offered, and all that was newly found."""
    guidelines, found = turn.load_guidelines(), list[Candidate]()
    reach = count * _DIFFICULTY_REACH if wish.difficulty else count
    ready = _ready(item, pool, wish, guidelines, reach)
    for retries in range(_MOST_SEARCHES):
        if len(ready) >= count:
            break
        found += _search(turn, item, wish, [*pool, *found], retries)
        ready = _ready(item, _merged(pool, found), wish, guidelines, reach)
    if wish.difficulty:
        ready.sort(key=lambda one: one.closeness, reverse=wish.difficulty == "harder")
    return ready[:count], found


def offer(turn: Turn, item: Item, count: int, wish: Wish = _NO_WISH) -> list[Candidate]:
    """Show the next candidates of a stored item."""
    pool = turn.workspace.pool
    chosen, found = next_candidates(turn, item, count, wish, pool.list(item.id))
    shown = [candidate.but(state="shown") for candidate in chosen]
    _store_waiting(turn, item, found)
    pool.append(item.id, shown)
    return shown


def restock(turn: Turn, item: Item) -> None:
    """Search ahead, so that the next "more" needs no wait."""
    pool = turn.workspace.pool.list(item.id)
    in_use = any(one.basis == _NO_WISH.basis(item) for one in pool)
    ready = _ready(item, pool, _NO_WISH, turn.load_guidelines(), _WELL_STOCKED)
    if in_use and len(ready) < _WELL_STOCKED:
        _store_waiting(turn, item, _search(turn, item, _NO_WISH, pool))


def with_options(item: Item, candidates: Sequence[Candidate]) -> Item:
    """`item` with `candidates` as further distractors, in an order that gives nothing away."""
    options = (*item.options, *map(as_option, candidates))
    return arranged(item.but(options=options)) if candidates else item


def as_option(candidate: Candidate) -> Option:
    return Option(text=candidate.text, origin=", ".join(candidate.origins))


def _search(
    turn: Turn, item: Item, wish: Wish, pool: Sequence[Candidate], retries: int = 0
) -> list[Candidate]:
    basis = wish.basis(item)
    settled = [one.text for one in pool if one.state != "waiting" or one.basis == basis]
    seed = retries + sum(one.basis == basis for one in pool)
    search = Search(turn, item, wish.steering, (*item.distractors, *settled), seed)
    return [one.but(basis=basis) for one in find_candidates(search)]


def _ready(
    item: Item, pool: Sequence[Candidate], wish: Wish, guidelines: Guidelines, most: int
) -> list[Candidate]:
    """Waiting candidates that repeat nothing the writer has seen, under any name."""
    seen = [one.text for one in pool if one.state in ("shown", "dropped")] + item.distractors
    basis, ready = wish.basis(item), list[Candidate]()
    for one in pool:
        if len(ready) < most and one.state == "waiting" and one.basis == basis:
            repeats = any(guidelines.same_thing(one.text, text) for text in seen)
            if not repeats and not guidelines.rejection(item, one.text):
                ready.append(one)
                seen.append(one.text)
    return ready


def _merged(pool: Sequence[Candidate], found: Sequence[Candidate]) -> list[Candidate]:
    again = {comparable(one.text) for one in found}
    return [*(one for one in pool if comparable(one.text) not in again), *found]


def _store_waiting(turn: Turn, item: Item, found: Sequence[Candidate]) -> None:
    """The writer may have dropped or taken back one of these while the search ran."""
    pool = turn.workspace.pool
    settled = {comparable(one.text) for one in pool.list(item.id) if one.state != "waiting"}
    pool.append(item.id, [one for one in found if comparable(one.text) not in settled])
