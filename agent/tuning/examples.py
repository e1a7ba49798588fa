"""The bank's items as chat examples, split for training and validation."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from agent.flows.distractors.baselines import paper_request
from agent.flows.distractors.option_prompt import key_line, lettered, option_prompt
from agent.model.prompt import Prompt
from knowledge.errors import InputError
from knowledge.files import replacing
from knowledge.items import WRITER, Item
from knowledge.language import comparable

LEAST_TRAINING_ITEMS = 10  # OpenAI refuses fewer
_VALIDATION_SHARE = 0.1


class Example(NamedTuple):
    prompt: Prompt
    reply: str
    opening: str = ""  # the start of the reply, which the model is given and need not learn

    def asked(self) -> list[dict[str, str]]:
        return [{"role": role, "content": text} for role, text in self.prompt.messages()]


class Split(NamedTuple):
    train: list[Item]
    validation: list[Item]
    left_out: int


def papers_example(item: Item) -> Example:
    """The request of Kido et al., as `--method zero-shot` makes it."""
    reply = "\n".join(["Distractors:", *(f"- {text}" for text in _distractors(item))])
    return Example(Prompt("", paper_request(item, len(item.distractors), len(item.options))), reply)


def search_example(item: Item) -> Example:
    """The list that the distractor search has a local model carry on, less its fixed examples."""
    prompt, key = option_prompt(item, ()), key_line(item)
    reply = lettered([key, *_distractors(item)])
    return Example(Prompt(prompt.system, prompt.user), reply, opening=f"A. {key}\nB.")


def _distractors(item: Item) -> list[str]:
    return [" ".join(text.split()).replace("<|", "< |") for text in item.distractors]


def split_items(items: Sequence[Item], seed: int = 0) -> Split:
    """Relatives stay on one side, or the validation loss would reward memorising."""
    usable = {
        (comparable(item.stem), frozenset(option.text for option in item.options)): item
        for item in sorted(items, key=lambda item: item.id)
        if item.keys and item.distractors and _has_a_persons_word(item)
    }
    families = _families(list(usable.values()))
    random.Random(seed).shuffle(families)
    wanted = max(1, round(len(usable) * _VALIDATION_SHARE))
    train, validation = list[Item](), list[Item]()
    for family in families:
        fits = len(validation) < wanted and len(validation) + len(family) <= 2 * wanted
        (validation if fits else train).extend(family)
    if len(train) < LEAST_TRAINING_ITEMS or not validation:
        raise InputError(
            f"Tuning needs {LEAST_TRAINING_ITEMS + 1} or more unrelated items whose distractors "
            f"you wrote or approved. There are {len(families):,}. Import past exams first."
        )
    return Split(train, validation, len(items) - len(usable))


def _has_a_persons_word(item: Item) -> bool:
    """A model tuned on its own unchecked proposals would only learn its own faults."""
    own = all(option.is_key or option.origin == WRITER for option in item.options)
    return own or item.status == "approved"


def _families(items: Sequence[Item]) -> list[list[Item]]:
    """Items joined by a parent, a stem or a set of options."""
    from scipy.cluster.hierarchy import DisjointSet

    related = DisjointSet()
    for item in items:
        options = frozenset(comparable(option.text) for option in item.options)
        related.add(item.id)
        # Unrelated items share "true" and "false".
        ties = [item.parent_id, ("stem", comparable(item.stem)), len(options) > 2 and options]
        for tie in filter(None, ties):
            related.add(tie)
            related.merge(item.id, tie)
    families = defaultdict(list)
    for item in items:
        families[related[item.id]].append(item)
    return list(families.values())


def write_files(split: Split, folder: Path) -> list[Path]:
    """In OpenAI's chat fine-tuning format."""
    files = {folder / "train.jsonl": split.train, folder / "validation.jsonl": split.validation}
    for file, items in files.items():
        with replacing(file) as draft, draft.open("w", encoding="utf-8", newline="\n") as out:
            for example in map(papers_example, items):
                messages = [*example.asked(), {"role": "assistant", "content": example.reply}]
                print(json.dumps({"messages": messages}, ensure_ascii=False), file=out)
    return list(files)
