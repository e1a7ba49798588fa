"""The one door to the graphs, for the page and the command line alike."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from agent.background import Background
from agent.model.chat import ChatModel
from agent.model.endpoint import Endpoint
from agent.request import Request
from agent.turn import MOST_AT_ONCE, ChatState, Reply, Step, Turn, focus_on
from agent.warm_up import check_up, load_tools, read_prompts
from knowledge.errors import InputError, ItemwrightError, StoppedError
from knowledge.items import Item
from knowledge.language import Phrase, language_of
from knowledge.settings import Settings
from knowledge.workspace import Workspace
from tools.guidelines import Guidelines, load_guidelines

LONGEST_MESSAGE = 200_000  # characters

_EMPTY = Phrase(
    en="The message is empty. Type a request or paste an item.",
    ja="メッセージが空です。依頼を入力するか、問題を貼り付けてください。",
    zh="消息是空的。请输入要求或粘贴题目。",
)
_TOO_LONG = Phrase(
    en="The message has {size:,} characters; the limit is {limit:,}. Attach long text as a file.",
    ja="メッセージが{size:,}文字あり、上限の{limit:,}文字を超えています。長文は添付してください。",
    zh="消息有{size:,}个字符，超过上限{limit:,}。长文请作为附件上传。",
)
_STOPPED = Phrase(en="Stopped.", ja="停止しました。", zh="已停止。")


class Assistant:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.endpoint = Endpoint(workspace.settings)
        self._checkpoints = workspace.settings.home / "checkpoints.sqlite"
        self._background = Background()
        self._stops: dict[str, threading.Event] = {}
        self._one_turn_at_a_time: dict[str, threading.Lock] = {}

    @cached_property
    def _graph(self) -> Any:
        from agent.graph import build_graph

        return build_graph(self._checkpoints)

    @contextmanager
    def _checkpointing(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            damaged = type(error) is sqlite3.DatabaseError  # other faults have subclasses
            advice = " Delete it: it holds only which item each conversation has open."
            message = f"Cannot use {self._checkpoints}: {error}.{advice * damaged}"
            raise ItemwrightError(message) from error

    def chat(
        self,
        thread: str,
        message: str,
        attachments: Sequence[Path] = (),
        report: Callable[[Step], None] = lambda step: None,
        request: Request | None = None,
    ) -> Reply:
        """Answer one message and record both sides. A button passes `request` to skip routing.

        Blocks until done; `report` is called from worker threads. An empty or oversized message
        raises InputError. Any later fault becomes the reply, with `fault` set.
        """
        with (
            self._one_turn_at_a_time.setdefault(thread, threading.Lock()),
            self._background.paused(),
        ):
            stop = self._stops[thread] = threading.Event()
            turn = self.new_turn(report, stop)
            turn.message, turn.attachments = message.strip(), tuple(attachments)
            turn.language = language_of(message, self.state(thread).get("language", "en"))
            turn.model.language = turn.language
            _check(turn)
            turn.request, turn.routed = request or turn.request, request is not None
            asked = self.workspace.conversations.append(thread, "user", turn.message)
            calls = self.endpoint.usage.calls
            self._run(thread, turn)
            self._record(thread, turn, asked)
            if self.endpoint.usage.calls > calls:
                # This turn's prompts may have pushed the commonest ones out of the cache.
                self._later("prompts", read_prompts)
            if turn.reply.candidates and turn.reply.item:
                self._restock_later(turn.reply.item)
            return turn.reply

    def stop(self, thread: str) -> None:
        if stop := self._stops.get(thread):
            stop.set()

    def state(self, thread: str) -> ChatState:
        with self._checkpointing():
            return self._graph.get_state(_config(thread)).values

    def current_item(self, thread: str) -> Item | None:
        item_id = self.state(thread).get("item_id")
        return self.workspace.items.find(item_id) if item_id else None

    def open_item(self, thread: str, item: Item) -> None:
        """Make a stored item the conversation's current one."""
        update = focus_on(self.state(thread), item) | {"awaiting_key_for": None}
        with self._checkpointing():
            self._graph.update_state(_config(thread), update, as_node="finish")

    def guidelines(self) -> Guidelines:
        return load_guidelines(self.workspace)

    def new_turn(self, report: Callable[[Step], None], stop: threading.Event | None = None) -> Turn:
        """A turn outside any conversation, as batch commands use."""
        model = ChatModel(self.endpoint, stop, lambda status: report(Step(status)))
        return Turn(self.workspace, model, self.guidelines, report)

    def use(self, settings: Settings) -> None:
        """Switch to changed settings without a restart."""
        self.workspace.settings = settings
        self.endpoint = Endpoint(settings)
        self._prepare_model()

    def warm_up(self) -> None:
        """Load all that a first reply needs, and start the work that goes on between turns.

        Call it in a thread of its own; `status` follows it.
        """

        self._prepare_model()
        self._background.start()
        self._graph  # noqa: B018
        load_tools(self.workspace)

    @property
    def status(self) -> str:
        """What is being downloaded or loaded, or why that failed. Empty when ready."""
        return self.endpoint.status

    def _prepare_model(self) -> None:

        self._later("check-up", check_up)
        self._later("prompts", read_prompts)

    def _restock_later(self, item: Item) -> None:
        from agent.flows.distractors.pool import restock

        self._later("restocking", lambda turn: restock(turn, item))

    def _later(self, name: str, job: Callable[[Turn], object]) -> None:
        self._background.add(name, lambda stop: job(self.new_turn(lambda step: None, stop)))

    def _run(self, thread: str, turn: Turn) -> None:
        try:
            with self._checkpointing():
                self._graph.invoke({}, _config(thread), context=turn, durability="exit")
        except StoppedError:
            turn.say(_STOPPED)
        except ItemwrightError as error:
            turn.reply.paragraphs.append(str(error))
            turn.reply.fault = error

    def _record(self, thread: str, turn: Turn, asked: int) -> None:
        reply = turn.reply
        reply.item = self.current_item(thread)
        mentioned = [*reply.item_ids, *([reply.item.id] if reply.item else [])]
        self.workspace.conversations.link(asked, mentioned)
        self.workspace.conversations.append(thread, "assistant", reply.text, mentioned)


def check_connection(settings: Settings) -> str:
    """The reply of the model in `settings` to a greeting, or a ModelError naming the cause."""
    return ChatModel(Endpoint(settings)).greet()


def _check(turn: Turn) -> None:
    if not turn.message and not turn.attachments:
        raise InputError(_EMPTY(turn.language))
    if len(turn.message) > LONGEST_MESSAGE:
        raise InputError(_TOO_LONG(turn.language, size=len(turn.message), limit=LONGEST_MESSAGE))


def _config(thread: str) -> dict[str, Any]:
    return {"configurable": {"thread_id": thread}, "recursion_limit": 3 * MOST_AT_ONCE}
