"""The prompt that has a model carry on an item's list of options, and the reading of its reply."""

import re
from string import ascii_uppercase

from agent.model.chat import Completion, Prompt
from knowledge.items import Item
from knowledge.language import language_of

_SYSTEM = "Write the options of each exam question. A is right; the others are tempting but wrong."
_EXAMPLES = (
    (
        "Which gland releases melatonin?",
        ("pineal gland", "pituitary gland", "thyroid gland", "adrenal gland", "thymus"),
    ),
    (
        "A liquid turning into a gas at its surface is called",
        ("evaporation", "condensation", "sublimation", "melting", "deposition"),
    ),
    (
        "Antidote for heparin overdose:",
        ("Protamine", "Vitamin K", "Naloxone", "Flumazenil", "Deferoxamine"),
    ),
)
_LANGUAGE_NAMES = {"ja": "Japanese", "zh": "Chinese"}
_MARKER = re.compile(r"\s*(?:[-*•・]\s*|\(?(?:[A-Za-z]|\d{1,2})[.)）、．:](?!\d)\s*)")


def lettered(options: tuple[str, ...] | list[str]) -> str:
    return "\n".join(f"{a}. {text}" for a, text in zip(ascii_uppercase, options, strict=False))


def key_line(item: Item) -> str:
    return " ".join("; ".join(item.keys).split())


def option_prompt(item: Item, guidelines: tuple[str, ...], notes: tuple[str, ...] = ()) -> Prompt:
    """`guidelines` are the same for every item; `notes` belong to this request."""
    if language := _LANGUAGE_NAMES.get(language_of(item.stem)):
        notes = (*notes, f"Write in {language}.")
    return Prompt(
        " ".join((_SYSTEM, *guidelines)),
        "\n".join((item.stem, *notes)),
        tuple((stem, lettered(options)) for stem, options in _EXAMPLES),
    )


def listed_options(reply: Completion) -> list[str]:
    """The entries of a lettered, numbered or bulleted list, less one that was cut short."""
    lines = reply.text.split("\n")
    whole = lines[:-1] if reply.cut_off else lines
    entries = [line[marker.end() :] for line in whole if (marker := _MARKER.match(line))]
    return [text for entry in entries if (text := entry.strip().removeprefix("**").split("**")[0])]
