"""The example phrases that the classifiers are fitted on: under `[intent]`, one phrase a line."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from agent.request import Intent

INTENTS: tuple[Intent, ...] = get_args(Intent)


class Examples(NamedTuple):
    phrases: list[str]
    labels: list[int]  # positions in INTENTS

    def fingerprint(self, *others: object) -> str:
        """Changes whenever weights fitted on these phrases and `others` would."""
        return hashlib.sha256(repr((INTENTS, self, others)).encode()).hexdigest()[:16]


@cache
def examples() -> Examples:
    found, label = Examples([], []), 0
    for file in sorted(Path(__file__).with_name("phrases").glob("*.txt")):
        for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                label = INTENTS.index(line.strip("[]"))
            else:
                found.phrases.append(line)
                found.labels.append(label)
    return found
