"""Where chat calls go: the embedded server, or the endpoint chosen in settings."""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from agent.model.embedded import embedded_server
from agent.model.prompt import Usage
from knowledge.errors import InputError, ItemwrightError
from knowledge.settings import Settings


@dataclass(frozen=True)
class Preset:
    base_url: str
    model: str  # an example


PRESETS = {
    "Embedded": Preset("", ""),
    "Ollama": Preset("http://localhost:11434/v1", "qwen3:8b"),
    "vLLM": Preset("http://localhost:8000/v1", "Qwen/Qwen3-8B"),
    "OpenAI": Preset("https://api.openai.com/v1", "gpt-4.1"),
    "Azure": Preset("https://YOUR-RESOURCE.openai.azure.com/openai/v1/", "YOUR-DEPLOYMENT"),
}


class Endpoint:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.embedded = not settings.base_url
        self.usage = Usage()
        self.in_flight = asyncio.Semaphore(settings.parallel)
        self.examining = threading.Lock()
        self.status = ""  # what is loading, or why loading failed
        self._client: Any = None
        self._lock = threading.Lock()

    @property
    def name(self) -> str:
        """The model's short name, as recorded beside what it wrote."""
        return (self._model or "default model").rstrip("/").split("/")[-1].removesuffix(".gguf")

    @property
    def identity(self) -> str:
        return f"{self.settings.base_url} {self._model}"

    @property
    def place(self) -> str:
        return "the embedded model" if self.embedded else urlsplit(self.settings.base_url).netloc

    @property
    def ready(self) -> bool:
        return self._client is not None

    @property
    def loading(self) -> bool:
        return self._lock.locked()

    @property
    def _model(self) -> str:
        from agent.model.download import chosen_default

        return self.settings.model or (chosen_default(self.settings.home) if self.embedded else "")

    def client(self, progress: Callable[[str], None] = lambda status: None) -> Any:
        """The ChatOpenAI for this endpoint. The first call may download and start a model."""

        def note(status: str) -> None:
            self.status = status
            progress(status)

        with self._lock:
            if self._client is None:
                try:
                    self._client = self._connect(note)
                except ItemwrightError as error:
                    self.status = str(error)
                    raise
                self.status = ""
            return self._client

    def _connect(self, progress: Callable[[str], None]) -> Any:
        from langchain_openai import ChatOpenAI
        from openai import DefaultAsyncHttpxClient

        from agent.model.download import model_file

        settings = self.settings
        base_url, key = settings.base_url, settings.api_key.get_secret_value()
        if self.embedded:
            file = model_file(settings.model, settings.home, progress)
            progress(f"Loading {self.name}")
            self._server = embedded_server(file)
            base_url, key = self._server.base_url, self._server.api_key
        elif not settings.model:
            raise InputError(f"Name the model to use at {self.place}, in Settings or with --model.")
        if not (key.isascii() and key.isprintable()):
            raise InputError("The API key has characters that no key has. Paste it again.")
        options: dict[str, Any] = {
            "base_url": base_url,
            "api_key": key.strip() or "none",
            "model": settings.model or "embedded",
            # The embedded server is ours, and on a slow machine a long prompt takes minutes.
            "timeout": None if self.embedded else settings.timeout,
            "stream_chunk_timeout": None,
            "max_retries": 2,
            "use_responses_api": False,
            # A proxy would carry local text off the machine, and a redirect to an unnamed host.
            "http_async_client": DefaultAsyncHttpxClient(
                trust_env=settings.remote_host is not None, follow_redirects=False
            ),
        }
        return ChatOpenAI(**options)
