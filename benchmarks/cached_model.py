"""A chat model whose replies are kept on disk, so that what follows them can be tuned quickly."""

import hashlib
from pathlib import Path

from pydantic import TypeAdapter

from agent.model.chat import Call, ChatModel, Completion
from agent.model.endpoint import Endpoint
from agent.model.transport import OnText
from knowledge.files import replacing

_REPLIES = TypeAdapter(list[Completion])


class CachedModel(ChatModel):
    def __init__(self, endpoint: Endpoint, folder: Path) -> None:
        super().__init__(endpoint)
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def complete(self, call: Call, on_text: OnText | None = None) -> list[Completion]:
        digest = hashlib.sha256(repr((self.name, call)).encode()).hexdigest()
        file = self._folder / f"{digest[:24]}.json"
        if not file.exists():
            replies = super().complete(call, on_text)
            with replacing(file) as draft:
                draft.write_bytes(_REPLIES.dump_json(replies))
        return _REPLIES.validate_json(file.read_bytes())
