"""The shape of a rule. It judges one option, the whole item, or leaves that to a chat model."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from knowledge.items import Item, Option
from knowledge.language import Phrase
from tools.guidelines.case import Case, ItemLanguage

ANY_LANGUAGE: tuple[ItemLanguage, ...] = ("en", "ja", "zh", "other")


class Hit(NamedTuple):
    quote: str
    option: str | None = None
    other: str = ""  # fills {other} in the messages
    certain: bool = True  # only a certain hit can be an error
    why: Phrase | None = None  # in place of the rule's own
    by_model: bool = False  # the filter asks no model, so it would let this option through


@dataclass(frozen=True)
class Rule:
    id: str
    why: Phrase
    repair: Phrase
    # Each is "stem | option | *key". The tests run them and the manual prints them.
    bad: str
    good: str
    # Given the options before it and the keys. The filter and the review both run this.
    on_option: Callable[[Case, Option, Sequence[Option]], Hit | None] | None = None
    on_item: Callable[[Case], Iterable[Hit]] | None = None
    for_model: str = ""  # the flaw as a chat model is told it; code alone then does not pass it
    languages: tuple[ItemLanguage, ...] = ("en", "ja", "zh")
    settles: bool = False  # nothing more need be said about an option that breaks it


def example_item(example: str) -> Item:
    stem, *options = example.split(" | ")
    return Item(
        stem=stem,
        options=tuple(Option(text=o.removeprefix("*"), is_key=o.startswith("*")) for o in options),
    )
