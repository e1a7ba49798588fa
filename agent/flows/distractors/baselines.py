"""The prompts of Kido et al., to compare the search with. Replies are parsed, never filtered."""

import re
from collections.abc import Sequence

from agent.flows.distractors.option_prompt import key_line, listed_options
from agent.flows.model_language import language_note
from agent.model.chat import Call, ChatModel, Completion, Prompt
from knowledge.items import Item, Option
from tools.distractors.numeric import NUMBER_WORDS

# The paper draws four from its training set. These stand in when there is no bank to draw from.
_EXEMPLARS = (
    ("Which organ stores bile?", "gallbladder", "liver", "pancreas", "spleen"),
    ("What is the unit of electrical resistance?", "ohm", "volt", "ampere", "watt"),
    ("Which deficiency causes scurvy?", "Vitamin C", "Vitamin D", "Thiamine", "Niacin"),
    ("Rock formed from cooled magma is called what?", "igneous", "sedimentary", "metamorphic",
     "fossil"),
)  # fmt: skip
_COMMENT = re.compile(r"\s+[-–—]\s.*|:\s.*|\s+\((?:[^()]*\s){3,}[^()]*\)\W*$")
_LABEL = re.compile(r"(?i)^(?:distractor|option|choice) \w\b\W*")
_QUOTED = re.compile(r"""^["“']([^"“”]+)["”'](?:\W.*)?$""")


def zero_shot(model: ChatModel, item: Item, count: int) -> list[str]:
    return _ask(model, item, count, ())


def four_shot(
    model: ChatModel, item: Item, count: int, exemplars: Sequence[Item] = ()
) -> list[str]:
    """With fewer than four `exemplars`, built-in ones make up the number."""
    built_in = (
        Item(stem=stem, options=(Option(text=key, is_key=True), *(Option(text=t) for t in wrong)))
        for stem, key, *wrong in _EXEMPLARS[len(exemplars) :]
    )
    return _ask(model, item, count, [*built_in, *exemplars])


def _ask(model: ChatModel, item: Item, count: int, exemplars: Sequence[Item]) -> list[str]:
    examples = tuple(
        (
            paper_request(one, len(one.distractors), len(one.options)),
            "\n".join(["Distractors:", *(f"- {text}" for text in one.distractors)]),
        )
        for one in exemplars
    )
    asked = " ".join([paper_request(item, count, 4), *language_note(item.stem)])
    room = count * (30 + len(key_line(item)) // 2)
    return parsed(model.complete(Call(Prompt("", asked, examples), room))[0], key_line(item))[
        :count
    ]


def paper_request(item: Item, count: int, options: int) -> str:
    wanted, choices = (NUMBER_WORDS[n] if n < len(NUMBER_WORDS) else n for n in (count, options))
    return (
        f"Give us {wanted} distractors for the {choices}-choice question “{item.stem}” "
        f"with the correct answer “{key_line(item)}”."
    )


def parsed(reply: Completion, key: str) -> list[str]:
    """List entries without the labels, quotation marks and comments that models put round them."""
    entries = listed_options(reply) or [
        part for line in reply.text.splitlines()[-1:] for part in line.rpartition(":")[2].split(",")
    ]
    entries = [_QUOTED.sub(r"\1", _LABEL.sub("", entry.strip())) for entry in entries]
    bare = entries if _COMMENT.search(key) else (_COMMENT.sub("", entry) for entry in entries)
    return [entry.strip() for entry in bare if entry.strip()]
