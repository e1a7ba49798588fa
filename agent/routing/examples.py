"""The example phrases that the classifiers are fitted on: under `[intent]`, one phrase a line."""

import hashlib
import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple, get_args

import yaml

from agent.request import Intent

INTENTS: tuple[Intent, ...] = get_args(Intent)

_FOLDER = Path(__file__).with_name("phrases")
_SLOT = re.compile("TOPIC|THING")
_FILLINGS = 3  # for each phrase with a slot


class Example(NamedTuple):
    text: str
    intent: Intent
    weight: float  # the fillings of one phrase weigh 1 together


def examples() -> Iterator[Example]:
    subjects = yaml.safe_load((_FOLDER / "subjects.yaml").read_text(encoding="utf-8"))
    for language, lists in subjects.items():
        fillers: dict[str, Iterator[str]] = {slot: cycle(words) for slot, words in lists.items()}
        for phrase, intent in _phrases(_FOLDER / f"{language}.txt"):
            copies = _FILLINGS if _SLOT.search(phrase) else 1
            for _ in range(copies):
                yield Example(_filled(phrase, fillers), intent, 1 / copies)


def fingerprint(*settings: object) -> str:
    """Changes whenever weights fitted on these phrases with `settings` would."""
    texts = [file.read_text(encoding="utf-8") for file in sorted(_FOLDER.glob("*.*"))]
    return hashlib.sha256(ascii((INTENTS, texts, settings)).encode()).hexdigest()[:16]


def _phrases(file: Path) -> Iterator[tuple[str, Intent]]:
    headings = {f"[{intent}]": intent for intent in INTENTS}
    intent = INTENTS[0]
    for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
        if line in headings:
            intent = headings[line]
        else:
            yield line, intent


def _filled(phrase: str, fillers: dict[str, Iterator[str]]) -> str:
    return _SLOT.sub(lambda slot: next(fillers[slot[0]]), phrase)
