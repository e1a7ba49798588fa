"""The order of an item's options. Code decides it, repeatably, and never a model."""

import random
import re
import unicodedata
from collections.abc import Iterable, Sequence

from knowledge.items import Item, Option

_LABEL = r"(?:\(?[A-H]\)?|[①-⑧])"
_JOINED = r"(?:\s?(?:,|、|，|&|\+|\b(?i:and|or|nor|but not)\b|と|和|与|及|或|および)\s?){1,2}"
# "Both A and B", "A, B and C", "AとB": such an option is wrong once its neighbours move.
_NAMES_OTHERS = re.compile(
    rf"(?i:(?:both|either|neither|only|options?|choices?|answers?) ){{0,2}}{_LABEL}"
    rf"(?:{_JOINED}{_LABEL})+"
    r"(?i: only| both| are (?:both |all )?(?:correct|true|wrong|false)|の両方|[都均].{0,4})?[.。]?"
    r"|(?i:both|either|neither) \(?[a-h1-8]\)? (?i:and|or|nor) \(?[a-h1-8]\)?\.?"
    r"|\(?[a-h]\)?(?:, \(?[a-h]\)?)* (?:and|&) \(?[a-h]\)?\.?"
    r"|(?i:.{0,40}\b(?:option|choice|answer)s?) \(?[A-H]\b.{0,40}"
)
_SUMS_UP = re.compile(
    r"(?i)\b(?:all|none|both|neither|any|either|each)(?: one)?(?: of)? (?:the )?"
    r"(?:above|these|them|preceding|foregoing|listed|(?:answers|options|choices)\b)"
    r"(?: \w+){0,3}\.?$|^(?:all|none|both|neither)\.?$"
    r"|^(?:上記|以上|上述)(?:の|选项|说法|各项|答案)?(?:すべて|全て|いずれ|どれ|都|均|皆|全)"
    r"|^(?:いずれ|どれ)(?:も|でも)"
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_POWER = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+")
_QUANTITY = re.compile(
    r"(?P<before>[$€£¥約约]?) ?(?P<number>[-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|[-+]?\.\d+)"
    r"(?:[/⁄](?P<under>[1-9]\d*))?"
    r"(?:(?:[eE]| ?[×x*] ?10\^[({]?)(?P<power>[-+]?\d{1,2})[)}]?|\^(?P<raised>-?\d{1,2}))?"
    r"(?: ?[-–~〜] ?\d+(?:\.\d+)?)? ?(?P<unit>(?:[^\d^]|\^-?\d)*)"
)


class KeyPlaces:
    """Deals key positions like cards, so each comes up equally often and in no fixed order."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._seed = seed  # with none, the first item's stem serves
        self._hands: dict[int, list[int]] = {}
        self._chance: random.Random | None = None

    def placed(self, stem: str, keys: list[Option], distractors: list[Option]) -> list[Option]:
        """`keys` set among `distractors`, for an item whose file gave no order.

        Neither list is reordered, since distractors may be ranked.
        """
        options = [*keys, *distractors]
        if not keys or not distractors:
            return options
        if all(is_positional(key.text) for key in keys):
            return [*distractors, *keys]
        by_value = _by_value(options)
        if by_value:
            places = [place for place, option in enumerate(by_value) if option.is_key]
        else:
            free = next((n for n, o in enumerate(distractors) if is_positional(o.text)), None)
            room = len(options) if free is None else len(keys) + free
            places = self._deal(stem, room, len(keys))
        return interleaved(keys, distractors, places)

    def _deal(self, stem: str, room: int, count: int) -> list[int]:
        self._chance = self._chance or random.Random(stem if self._seed is None else self._seed)
        if count != 1:
            return self._chance.sample(range(room), count)
        hand = self._hands.setdefault(room, [])
        if not hand:
            hand.extend(self._chance.sample(range(room), room))
        return [hand.pop()]


def interleaved(keys: list[Option], distractors: list[Option], at: Iterable[int]) -> list[Option]:
    """The options in one list, with the keys at the positions `at`."""
    places, next_key, next_distractor = set(at), iter(keys), iter(distractors)
    return [
        next(next_key if place in places else next_distractor)
        for place in range(len(keys) + len(distractors))
    ]


def arranged(item: Item, seed: int | str = 0) -> Item:
    """`item` with numbers ascending, positional options left alone, and anything else shuffled."""
    return _arranged(item, seed, KeyPlaces(f"{seed} {item.stem}"))


def arranged_set(items: Iterable[Item], seed: int | str = 0) -> list[Item]:
    """As `arranged`, and over the whole set each position holds the key equally often."""
    places = KeyPlaces(seed)
    return [_arranged(item, seed, places) for item in items]


def has_fixed_order(item: Item) -> bool:
    """Whether a platform must be told not to shuffle this item."""
    texts = [option.text for option in item.options]
    return any(map(is_positional, texts)) or _is_true_false(texts) or bool(_by_value(item.options))


def _arranged(item: Item, seed: int | str, places: KeyPlaces) -> Item:
    texts = [option.text for option in item.options]
    if any(map(_names_others, texts)) or _is_true_false(texts):
        return item
    closing = [option for option in item.options if is_positional(option.text)]
    free = [option for option in item.options if not is_positional(option.text)]
    if closing and list(item.options[len(free) :]) != closing and len(closing) > 1:
        return item  # "Both of the above" in mid-list means only the options before it
    ordered = _by_value(free)
    if not ordered:
        random.Random(f"{seed} shuffles {item.stem}").shuffle(free)
        keys = [option for option in free if option.is_key]
        ordered = places.placed(item.stem, keys, [option for option in free if not option.is_key])
    return item.but(options=(*ordered, *closing))


def _names_others(text: str) -> bool:
    return len(text) < 100 and bool(_NAMES_OTHERS.fullmatch(text.strip()))


def is_positional(text: str) -> bool:
    return _names_others(text) or (len(text) < 100 and bool(_SUMS_UP.search(text.strip())))


def _is_true_false(texts: list[str]) -> bool:
    return [text.casefold() for text in texts] in (["true", "false"], ["yes", "no"])


def _by_value(options: Sequence[Option]) -> list[Option]:
    """The options ascending if all are numbers in one unit, else nothing."""
    values, units = [], set()
    for option in options:
        raised = _POWER.sub(lambda power: "^" + power[0].translate(_SUPERSCRIPTS), option.text)
        plain = unicodedata.normalize("NFKC", raised).replace("−", "-").strip()
        found = _QUANTITY.fullmatch(plain) if len(plain) < 60 else None
        if not found:
            return []
        value = float(found["number"].replace(",", "")) / int(found["under"] or 1)
        if found["raised"] and 0 < value <= 100:
            value **= int(found["raised"])
        values.append(value * 10.0 ** int(found["power"] or 0))
        unit = re.sub(r"(?<=[a-z]{3})s\b", "", found["unit"].rstrip("."))  # 1 day, 2 days
        if value or unit:
            units.add((found["before"], unit))
    if len(units) > 1:
        return []
    return [options[place] for place in sorted(range(len(options)), key=values.__getitem__)]
