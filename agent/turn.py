"""What a flow works with: the checkpointed state, and the turn that is never checkpointed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from agent.model.chat import ChatModel
from agent.request import Intent, Request
from knowledge.errors import InputError, ItemwrightError
from knowledge.items import Item
from knowledge.language import Language, Phrase
from knowledge.workspace import Workspace
from tools.guidelines import Guidelines

MOST_AT_ONCE = 100

_TOO_MANY = Phrase(
    en="The limit is {limit} at a time. Ask for fewer.",
    ja="一度に作れるのは{limit}個までです。",
    zh="一次最多{limit}个。",
)
_NO_ITEM = Phrase(
    en="There is no item yet. Paste one, or ask me to draft one.",
    ja="まだ問題がありません。問題を貼り付けるか、作成を依頼してください。",
    zh="还没有题目。请粘贴一道题，或让我起草一道。",
)


class ChatState(TypedDict, total=False):
    """Ids and flags only, so that no item text reaches a checkpoint."""

    item_id: str | None
    item_ids: list[str]  # every item of this conversation, oldest first
    found_ids: list[str]  # the last search's list; "these" means them while one of them is open
    language: Language
    last_intent: Intent
    awaiting_key_for: Intent | None  # the flow that resumes once the writer names the key
    awaited_count: int | None  # how many that request asked for
    template_id: str | None  # the template last used, or the problem that is becoming one
    template_awaits: str | None  # "part", "answer", "formula" or "confirmation"


@dataclass
class Reply:
    intent: Intent = "other"
    paragraphs: list[str] = field(default_factory=list)  # plain text, never markup
    item: Item | None = None
    item_ids: list[str] = field(default_factory=list)  # the items that the text mentions
    candidates: list[str] = field(default_factory=list)  # shown this turn
    files: list[Path] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)  # messages offered as buttons
    fault: ItemwrightError | None = None  # what ended the turn early

    @property
    def failed(self) -> bool:
        return self.fault is not None

    @property
    def text(self) -> str:
        return "\n\n".join(self.paragraphs)


@dataclass(frozen=True)
class Step:
    """Progress within a turn."""

    title: str
    candidates: tuple[str, ...] = ()  # found so far, before the final ranking
    item_id: str | None = None  # the item being worked on, already stored


@dataclass
class Turn:
    """One message and all that is needed to answer it: the graph's runtime context."""

    workspace: Workspace
    model: ChatModel
    load_guidelines: Callable[[], Guidelines]
    report: Callable[[Step], None]
    message: str = ""
    attachments: tuple[Path, ...] = ()
    language: Language = "en"
    request: Request = field(default_factory=lambda: Request("other"))
    routed: bool = False  # `request` came from a button
    documents: list[str] = field(default_factory=list)  # the sources attached to this message
    made: list[Item] = field(default_factory=list)  # the items written so far in this turn
    done: bool = False  # a step has found that there is nothing more to do
    reply: Reply = field(default_factory=Reply)

    def say(self, phrase: Phrase, **values: object) -> None:
        self.reply.paragraphs.append(phrase(self.language, **values))

    def step(self, phrase: Phrase, **values: object) -> None:
        self.report(Step(phrase(self.language, **values)))

    def count(self, usual: int) -> int:
        """How many things the writer asked for."""
        if (count := self.request.count or usual) > MOST_AT_ONCE:
            raise InputError(_TOO_MANY(self.language, limit=MOST_AT_ONCE))
        return count

    def current_item(self, state: ChatState) -> Item:
        item_id = state.get("item_id")
        if item := item_id and self.workspace.items.find(item_id):
            return item
        raise InputError(_NO_ITEM(self.language))


def focus_on(state: ChatState, *items: Item) -> ChatState:
    """The update that adds stored `items` to the conversation and makes the first current."""
    known = dict.fromkeys([*state.get("item_ids", []), *(item.id for item in items)])
    return {"item_id": items[0].id, "item_ids": list(known)}
