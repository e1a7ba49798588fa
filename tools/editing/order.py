"""Edits that move the options."""

import re
from dataclasses import replace

from knowledge.items import Item, Option
from knowledge.language import comparable
from tools.editing import options, replies, targets
from tools.editing.parsing import Edit
from tools.editing.references import labelled
from tools.editing.revision import Revision
from tools.ordering import arranged, has_fixed_order

_SHUFFLES = 20  # tries at an order that differs
_DESCENDING = re.compile(
    r"descending|reverse|(?:largest|highest) (?:to|first)|降|大きい|从大到小", re.I
)
_BY_SPELLING_OR_SIZE = re.compile(
    r"^$|alphabet|scending|numeric|largest|highest|アルファベット|[昇降升]|[大小]|字母", re.I
)
_ENDS = {"top": "first", "先頭": "first", "最前面": "first", "bottom": "last", "end": "last"}


def shuffle(revision: Revision, edit: Edit) -> None:
    item = revision.item
    tries = (_around_locked(item, seed) for seed in range(_SHUFFLES))
    if shuffled := next((one for one in tries if one != item.options), None):
        revision.reorder(_positions(revision, item.but(options=shuffled)))
    else:
        revision.note(replies.ORDER_STANDS)


def sort(revision: Revision, edit: Edit) -> None:
    item = revision.item
    numbers = all(re.match(r"\W*\d", option.text) for option in item.options)
    if not _BY_SPELLING_OR_SIZE.search(edit.value):
        revision.give_up()
    # Spelling would misorder mixed units, and would move "None of the above".
    if numbers != has_fixed_order(item):
        revision.refuse(replies.ORDER_STANDS)
    if numbers:
        order = _positions(revision, arranged(item))
    else:
        order = sorted(revision.options, key=lambda at: comparable(revision.options[at].text))
    revision.reorder(order[::-1] if _DESCENDING.search(edit.value) else order)


def move(revision: Revision, edit: Edit) -> None:
    moved = targets.one_option(revision, edit.target)
    order = [position for position in revision.options if position != moved]
    place = labelled(_ENDS.get(edit.value.lower(), edit.value), len(revision.options))
    if not place or len(place) > 1 or not 0 <= place[0] <= len(order):
        revision.give_up()
    order.insert(place[0], moved)
    revision.reorder(order)


def swap(revision: Revision, edit: Edit) -> None:
    if not targets.options_named(revision, edit.value):
        options.replace(revision, replace(edit, kind="replace"))  # "swap B with glucagon"
        return
    one, other = (targets.one_option(revision, words) for words in (edit.target, edit.value))
    revision.reorder([{one: other, other: one}.get(at, at) for at in revision.options])


def _around_locked(item: Item, seed: int) -> tuple[Option, ...]:
    free = iter(option for option in arranged(item, seed).options if not option.locked)
    return tuple(option if option.locked else next(free) for option in item.options)


def _positions(revision: Revision, reordered: Item) -> list[int]:
    # By identity, since a pasted item may hold the same option twice.
    position_of = {id(option): position for position, option in revision.options.items()}
    return [position_of[id(option)] for option in reordered.options]
