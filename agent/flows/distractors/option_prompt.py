"""The prompt that has a model carry on an item's list of options, and the reading of its reply."""

import re
from string import ascii_uppercase

from agent.flows.model_language import language_note
from agent.model.chat import Completion, Prompt
from knowledge.items import Item
from tools.distractors.form import is_sentence
from tools.distractors.negation import is_negative

_Examples = tuple[tuple[str, tuple[str, ...]], ...]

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
# Left to carry on from a true statement, a model writes more true ones: second keys.
_FALSE_SYSTEM = (
    "Write the options of each exam question. A is right. "
    "Each other option is worded like A, but states something false."
)
_FALSE_EXAMPLES = (
    (
        "Why does ice float on water?",
        (
            "It is less dense than liquid water.",
            "It is more dense than liquid water.",
            "It is repelled by the charge of water.",
            "It has lighter molecules than water.",
        ),
    ),
    (
        "True about the spleen:",
        (
            "It removes old red cells from the blood",
            "It stores bile between meals",
            "It lies under the right dome of the diaphragm",
            "It secretes digestive enzymes into the gut",
        ),
    ),
)
_STEERED_SYSTEM = f"{_SYSTEM} The wrong options obey the rule that is given."
_STEERED_EXAMPLES = (
    (
        "What most often causes a peptic ulcer?\nRule: only viruses",
        ("Helicobacter pylori", "Rotavirus", "Norovirus", "Cytomegalovirus", "Adenovirus"),
    ),
    (
        "What relieves pain in a sprained ankle?\nRule: surgical procedures",
        ("ice packs", "arthroscopy", "ligament repair", "joint fusion", "tendon transfer"),
    ),
    (
        "Which planet is the largest?\nRule: no gas giants",
        ("Jupiter", "Earth", "Venus", "Mars", "Mercury"),
    ),
)
_MARKER = re.compile(r"\s*(?:[-*•・]\s*|\(?(?:[A-Za-z]|\d{1,2})[.)）、．:](?!\d)\s*)")


def lettered(options: tuple[str, ...] | list[str]) -> str:
    return "\n".join(f"{a}. {text}" for a, text in zip(ascii_uppercase, options, strict=False))


def key_line(item: Item) -> str:
    return " ".join("; ".join(item.keys).split())


def wants_false_statements(item: Item) -> bool:
    """Under a negative stem it is the other way round: the distractors are true."""
    return is_sentence(item.keys[0]) and not is_negative(item.stem)


def option_prompt(item: Item, guidelines: tuple[str, ...], steering: str = "") -> Prompt:
    """`guidelines` are the same for every item, so they belong to the cached prefix."""
    examples: _Examples
    if wants_false_statements(item):
        system, examples = _FALSE_SYSTEM, _FALSE_EXAMPLES
    elif steering:
        system, examples = _STEERED_SYSTEM, _STEERED_EXAMPLES
    else:
        system, examples = _SYSTEM, _EXAMPLES
    notes = [f"Rule: {steering}"] if steering else []
    return Prompt(
        " ".join((system, *guidelines)),
        "\n".join((item.stem, *notes, *language_note(item.stem))),
        tuple((stem, lettered(options)) for stem, options in examples),
    )


def listed_options(reply: Completion) -> list[str]:
    """The entries of a lettered, numbered or bulleted list, less one that was cut short."""
    lines = reply.text.split("\n")
    whole = lines[:-1] if reply.cut_off else lines
    entries = [line[marker.end() :] for line in whole if (marker := _MARKER.match(line))]
    return [text for entry in entries if (text := entry.strip().removeprefix("**").split("**")[0])]
