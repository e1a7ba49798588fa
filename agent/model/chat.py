"""The model boundary: every chat call in Itemwright goes through a ChatModel."""

import json
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from agent.model import checkup, faults, transport
from agent.model.checkup import Abilities
from agent.model.endpoint import Endpoint
from agent.model.json_repair import repaired_json
from agent.model.prompt import Call, Completion, Prompt
from knowledge.errors import ItemwrightError, ModelError, StoppedError
from knowledge.language import Language, comparable

__all__ = ["Abilities", "Call", "ChatModel", "Completion", "Prompt"]

Shape = TypeVar("Shape", bound=BaseModel)
Result = TypeVar("Result")

_ATTEMPTS = 2
_POLL_SECONDS = 0.05


class ChatModel:
    """An endpoint as one turn sees it: with that turn's Stop button, progress line and language."""

    def __init__(
        self,
        endpoint: Endpoint,
        stop: threading.Event | None = None,
        progress: Callable[[str], None] = lambda status: None,
    ) -> None:
        self.endpoint = endpoint
        self.language: Language = "en"
        self._stop = stop or threading.Event()
        self._progress = progress

    @property
    def name(self) -> str:
        return self.endpoint.name

    def complete(self, call: Call, on_text: transport.OnText | None = None) -> list[Completion]:
        self.load()
        try:
            return self._finished(transport.send(self.endpoint, call, on_text))
        except ItemwrightError:
            raise
        except Exception as error:  # A stranger's server can break the client in any way.
            raise faults.explained(error, self.endpoint.place, self.language) from error

    def write(
        self, prompt: Prompt, max_tokens: int, temperature: float = 0, stop: Sequence[str] = ()
    ) -> str:
        return self.complete(Call(prompt, max_tokens, temperature, tuple(stop)))[0].text.strip()

    def choose(self, prompt: Prompt, choices: Sequence[str]) -> str:
        """One of `choices`, which the prompt must also name."""
        grammar = "root ::= " + " | ".join(json.dumps(one, ensure_ascii=False) for one in choices)
        call = Call(prompt, 8 + max(map(len, choices)), grammar=grammar)
        for _ in range(_ATTEMPTS):
            reply = self.complete(call)[0].text
            if (choice := _named_choice(reply, choices)) is not None:
                return choice
            call = _corrected(call, reply, f"Reply with only one of: {', '.join(choices)}")
        raise self.broken_reply()

    def structured(self, prompt: Prompt, shape: type[Shape], max_tokens: int) -> Shape:
        """A validated reply. Describe the fields in the prompt too: servers only enforce them."""
        call = Call(prompt, max_tokens, schema=json.dumps(shape.model_json_schema()))
        for _ in range(_ATTEMPTS):
            reply = self.complete(call)[0]
            if reply.cut_off:
                call = replace(call, max_tokens=2 * call.max_tokens)
                continue
            try:
                return shape.model_validate_json(repaired_json(reply.text))
            except ValidationError as error:
                wrong = "; ".join(f"{one['loc']}: {one['msg']}" for one in error.errors())
                call = _corrected(call, reply.text, f"That was not valid ({wrong}). Send the JSON.")
        raise self.broken_reply()

    def greet(self) -> str:
        return self.write(Prompt("", "Reply with the word OK."), max_tokens=4)

    def abilities(self) -> Abilities:
        """What this model can be trusted with. The first call runs the check-up."""
        return checkup.full(self, self._progress)

    def known_abilities(self) -> Abilities | None:
        return checkup.remembered(self.endpoint)

    def is_capable(self) -> bool:
        """Whether it can judge. The embedded model is not kept from a reply to find out."""
        abilities = self.known_abilities() if self.endpoint.embedded else self.abilities()
        return bool(abilities and abilities.judges)

    def writes(self, language: Language) -> bool:
        """Like `abilities`, but runs only the part of the check-up that it needs."""
        return language == "en" or checkup.passes(self, language, self._progress)

    def broken_reply(self) -> ModelError:
        return ModelError(faults.BROKEN_REPLY(self.language, place=self.endpoint.place))

    def check_stop(self) -> None:
        if self._stop.is_set():
            raise StoppedError

    def load(self) -> None:
        """Wait for the model. Stop ends the wait; a download carries on."""
        self.check_stop()
        if not self.endpoint.ready:
            self.wait_for(self.endpoint.client)

    def wait_for(self, load: Callable[[], object]) -> None:
        """Run something slow that cannot be interrupted, and still heed Stop."""
        loading: Future[object] = Future()

        def run() -> None:
            try:
                loading.set_result(load())
            except BaseException as error:
                loading.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        shown = ""
        while not wait([loading], _POLL_SECONDS).done:
            self.check_stop()
            if (status := self.endpoint.status) and status != shown:
                self._progress(shown := status)
        loading.result()

    def _finished(self, pending: Future[Result]) -> Result:
        try:
            while not wait([pending], _POLL_SECONDS).done:
                self.check_stop()
            return pending.result()
        finally:
            pending.cancel()


def _named_choice(reply: str, choices: Sequence[str]) -> str | None:
    said = comparable(reply.replace("*", "")).lstrip("('")
    for choice in sorted(choices, key=len, reverse=True):
        rest = said.removeprefix(comparable(choice))
        if rest != said and (not rest or rest[0] in ".,:)'"):
            return choice
    return None


def _corrected(call: Call, reply: str, complaint: str) -> Call:
    examples = (*call.prompt.examples, (call.prompt.user, reply))
    return replace(call, prompt=Prompt(call.prompt.system, complaint, examples))
