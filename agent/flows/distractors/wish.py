"""What a writer wants of the next distractors."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from knowledge.items import Item


@dataclass(frozen=True)
class Wish:
    steering: str = ""  # such as "only drugs"
    difficulty: Literal["harder", "easier"] | None = None

    def basis(self, item: Item) -> str:
        """Candidates found for another stem, key or steering are not offered for this one."""
        return hashlib.sha256(repr((item.stem, item.keys, self.steering)).encode()).hexdigest()[:12]
