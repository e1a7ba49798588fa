"""Items that should not share a form: near-duplicates, and those that give each other away."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz

from knowledge.bank.bank import Bank
from knowledge.errors import ModelError
from knowledge.index.chroma import DamagedIndexError
from knowledge.items import Item
from knowledge.language import Phrase, comparable
from knowledge.store.words import content_terms, terms_of

Kind = Literal["duplicate", "variant", "gives_away", "given_away"]

WORDING: dict[Kind, Phrase] = {
    "duplicate": Phrase(
        en="Nearly the same as {other}", ja="{other}とほぼ同じです", zh="与{other}几乎相同"
    ),
    "variant": Phrase(
        en="A close variant of {other}", ja="{other}とよく似た問題です", zh="是{other}的相近变式"
    ),
    "gives_away": Phrase(
        en="May give away the answer to {other}",
        ja="{other}の正答の手がかりになるおそれがあります",
        zh="可能泄露{other}的答案",
    ),
    "given_away": Phrase(
        en="Its answer may be given away by {other}",
        ja="{other}が正答の手がかりになるおそれがあります",
        zh="答案可能被{other}泄露",
    ),
}

_NEIGHBOURS = 20
_SAME_MEANING = 0.8  # cosine between stems, when the keys agree
_SAME_SPELLING = 90  # per cent
_SHARED_TERMS = 0.6  # of the asking stem's content terms
_VALUE = re.compile(r"\W?\d.{0,8}|true|false|yes|no|(?:all|none|both) .*|[a-z]?")


@dataclass(frozen=True)
class Overlap:
    kind: Kind
    other: Item


def overlaps(bank: Bank, item: Item) -> list[Overlap]:
    """How `item` clashes with the bank's other items, duplicates first."""
    try:
        close = bank.similar(item.stem, _NEIGHBOURS)
    except (ModelError, DamagedIndexError):
        close = []
    cosines = {other.id: cosine for other, cosine in close}
    worded = bank.sharing_words(" ".join([*item.keys, item.stem]), _NEIGHBOURS)
    others = {other.id: other for other in [*(other for other, _ in close), *worded]}
    found = [
        Overlap(kind, other)
        for other in others.values()
        if other.id != item.id and (kind := clash(item, other, cosines.get(other.id, 0)))
    ]
    return sorted(found, key=lambda overlap: list(WORDING).index(overlap.kind))


def overlaps_among(bank: Bank, given: Iterable[Item]) -> Iterator[tuple[Item, list[Overlap]]]:
    """Each item with its clashes. A pair is named once, under the first of the two."""
    named: set[tuple[str, str]] = set()
    for item in given:
        new = [each for each in overlaps(bank, item) if (each.other.id, item.id) not in named]
        named.update((item.id, each.other.id) for each in new)
        yield item, new


def clash(item: Item, other: Item, cosine: float) -> Kind | None:
    """`cosine` is that of the two stems."""
    spelled_alike = fuzz.ratio(comparable(item.stem), comparable(other.stem)) >= _SAME_SPELLING
    keys, other_keys = ({comparable(key) for key in each.keys} for each in (item, other))
    # Many unrelated items share a key such as "2" or "all of the above".
    same_point = cosine >= _SAME_MEANING and not all(map(_is_value, keys))
    if keys == other_keys and (spelled_alike or same_point):
        return "duplicate"
    if _related(item, other) or (spelled_alike and _share_options(item, other)):
        return "variant"
    if _gives_away(item, other):
        return "gives_away"
    return "given_away" if _gives_away(other, item) else None


def _is_value(key: str) -> bool:
    return bool(_VALUE.fullmatch(comparable(key)))


def _related(item: Item, other: Item) -> bool:
    return bool({item.id, item.parent_id} & {other.id, other.parent_id} - {None})


def _share_options(item: Item, other: Item) -> bool:
    """Stems such as "Which statement is true?" are alike without the items being so."""
    ours, theirs = ({comparable(option.text) for option in each.options} for each in (item, other))
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _gives_away(teller: Item, asker: Item) -> bool:
    """The teller's stem names the asker's key, and the teller covers what the asker asks."""
    named = [
        option
        for option in asker.options
        if _names(teller.stem, option.text) and not _names(asker.stem, option.text)
    ]
    if not named or not all(option.is_key for option in named):
        return False
    if all(_is_value(option.text) for option in named):
        return False
    if any(_names(asker.stem, key) for key in teller.keys if not _is_value(key)):
        return True  # one fact, asked from each end
    asked = {_root(term) for term in content_terms(asker.stem)}
    told = {_root(term) for term in terms_of(" ".join([teller.stem, *teller.keys]))}
    return len(asked & told) >= max(2, _SHARED_TERMS * len(asked))


def _names(text: str, phrase: str) -> bool:
    wanted = re.escape(comparable(phrase))
    return bool(re.search(rf"(?<![a-z0-9]){wanted}s?(?![a-z0-9])", comparable(text)))


def _root(term: str) -> str:
    """Enough to match "secretes" with "secreted"."""
    return term.removesuffix("s")[:6]
