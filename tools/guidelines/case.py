"""An item as the rules see it: its language, its lead-in and the names that it defines."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from knowledge.aliases import Aliases
from knowledge.aliases.spelling import word_list
from knowledge.items import Item
from knowledge.language import Language, language_of
from knowledge.profiles import HouseStyle
from tools.editing.wording import sentences
from tools.guidelines.definitions import Definitions, definitions_in
from tools.guidelines.material import Material
from tools.guidelines.sameness import Names

ItemLanguage = Language | Literal["other"]

_ENGLISH = word_list(
    "the of which what is are and to with that for following from by how this its an was"
)
_FOREIGN = word_list(
    "el la los las del que qué cuál cuántas cuántos es una por para tiene le les des du est quel "
    "quelle une dans der die das ist und welche welcher ein eine von nicht il di che della qual "
    "quale uma não são het een van welke yang adalah"
)
_OTHER_SCRIPT = re.compile(r"[\u0400-\u1dff\uac00-\ud7af]")
_ASKS = re.compile(r"[?？]|どれか|選べ|求めよ")


@dataclass(frozen=True)
class Case:
    item: Item
    style: HouseStyle
    aliases: Aliases
    material: Material

    @cached_property
    def texts(self) -> list[str]:
        return [option.text for option in self.item.options]

    @cached_property
    def language(self) -> ItemLanguage:
        return _language(" ".join([self.item.stem, *self.item.keys]))

    @cached_property
    def lead_in(self) -> str:
        return _lead_in(self.item.stem)

    @cached_property
    def own_text(self) -> str:
        passage = self.item.source.text if self.item.source else self.item.extra.get("passage", "")
        return "\n".join([self.item.stem, self.item.explanation, str(passage)])

    @cached_property
    def names(self) -> Names:
        definitions = _definitions(self.own_text), self.material.definitions
        return Names(self.aliases, definitions, self.item.stem)


@lru_cache(maxsize=200)
def _language(text: str) -> ItemLanguage:
    words = re.findall(r"[^\W\d]+", text.lower())
    foreign = sum(word in _FOREIGN or bool(_OTHER_SCRIPT.match(word)) for word in words)
    if foreign > max(1, sum(word in _ENGLISH for word in words)) or "¿" in text:
        return "other"
    return language_of(text)


@lru_cache(maxsize=200)
def _lead_in(stem: str) -> str:
    """The sentence that asks, as it stands in the stem."""
    parts = [stem[start:end].strip() for start, end in sentences(stem)] or [stem]
    return next((part for part in reversed(parts) if _ASKS.search(part)), parts[-1])


@lru_cache(maxsize=200)
def _definitions(text: str) -> Definitions:
    return definitions_in([text])
