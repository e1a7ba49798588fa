"""What the writer asked for, as the router understood it."""

from dataclasses import dataclass
from typing import Literal

from knowledge.items import Item

Intent = Literal[
    "draft", "from_text", "distractors", "chart", "counterfactual", "variants", "paraphrase",
    "review", "score", "analyse", "edit", "undo", "save", "search", "export", "explain", "help",
    "other",
]  # fmt: skip


@dataclass(frozen=True)
class Request:
    intent: Intent
    instruction: str = ""  # the message less any pasted item, passage or slash command
    count: int | None = None
    pasted: tuple[Item, ...] = ()  # items in the message; one may lack a key
    topic: str = ""  # what to draft or search for
    passage: str = ""  # text to draft from
    key: str = ""  # the answer named for a draft or a counterfactual
    steering: str = ""  # a wish about distractors, such as "only drugs"
    difficulty: Literal["harder", "easier"] | None = None
    unsure_between: tuple[Intent, ...] = ()  # set when the writer must be asked
