"""One call through ChatOpenAI. It is asynchronous so that Stop can drop the connection."""

import asyncio
import json
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from agent.model.endpoint import Endpoint
from agent.model.prompt import Call, Completion, Token

OnText = Callable[[str], None]

_THINKING_TOKENS = 8000
_OPENAI_HOSTS = (".openai.com", ".azure.com")


def send(endpoint: Endpoint, call: Call, on_text: OnText | None) -> Future[list[Completion]]:
    """Start `call`. `on_text` gets the first sample's text so far, as it grows."""
    return asyncio.run_coroutine_threadsafe(_samples(endpoint, call, on_text), _event_loop())


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model calls", daemon=True).start()
    return loop


_event_loop()  # Made now: two threads racing to make it would leave the client on the wrong loop.


async def _samples(endpoint: Endpoint, call: Call, on_text: OnText | None) -> list[Completion]:
    if endpoint.embedded and (call.samples > 1 or on_text is None):
        return await _together(endpoint, call)
    # Ollama ignores `n`, so other servers get a call for each sample.
    streams = [
        asyncio.ensure_future(_stream(endpoint, call, number, None if number else on_text))
        for number in range(call.samples)
    ]
    try:
        return await asyncio.gather(*streams)
    finally:
        for stream in streams:
            stream.cancel()


async def _together(endpoint: Endpoint, call: Call) -> list[Completion]:
    """Any number of samples from one reading of the prompt."""
    from langchain_core.messages import convert_to_messages

    result = await endpoint.client().agenerate(
        [convert_to_messages(_messages(endpoint, call))],
        n=call.samples,
        **_options(endpoint, call, 0),
    )
    _count(endpoint, result.generations[0][0].message.usage_metadata)
    return [
        _completion(call.opening, one.text, one.generation_info) for one in result.generations[0]
    ]


async def _stream(
    endpoint: Endpoint, call: Call, number: int, on_text: OnText | None
) -> Completion:
    text, usage = "", None
    details: dict[str, Any] = {}
    async with endpoint.in_flight:
        async for chunk in endpoint.client().astream(
            _messages(endpoint, call), stream_usage=True, **_options(endpoint, call, number)
        ):
            text += chunk.text
            usage = chunk.usage_metadata or usage
            details |= {name: value for name, value in chunk.response_metadata.items() if value}
            if on_text and chunk.text:
                on_text(text)
    if "finish_reason" not in details:
        raise ValueError("the stream ended early")
    _count(endpoint, usage)
    return _completion(call.opening if endpoint.embedded else "", text, details)


def _messages(endpoint: Endpoint, call: Call) -> list[tuple[str, str]]:
    opening = [("assistant", call.opening)] if call.opening and endpoint.embedded else []
    return call.prompt.messages() + opening


def _options(endpoint: Endpoint, call: Call, number: int) -> dict[str, Any]:
    thinks = endpoint.settings.reasoning_model
    host = urlsplit(endpoint.settings.base_url).hostname or ""
    # OpenAI refuses the old name for its newer models; Ollama knows only the old name.
    limit = "max_completion_tokens" if host.endswith(_OPENAI_HOSTS) else "max_tokens"
    body: dict[str, Any] = {limit: call.max_tokens + thinks * _THINKING_TOKENS}
    if not thinks:
        body |= {"temperature": call.temperature, "seed": call.seed + number}
        body |= {"stop": list(call.stop)} if call.stop else {}
    if call.schema:
        schema = {"name": "reply", "schema": json.loads(call.schema)}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    if endpoint.embedded and call.grammar:
        body["grammar"] = call.grammar
    if endpoint.embedded and call.alternatives:
        body |= {"logprobs": True, "top_logprobs": call.alternatives}
    return {"extra_body": body}


def _completion(opening: str, text: str, details: dict[str, Any]) -> Completion:
    tokens = (details.get("logprobs") or {}).get("content") or []
    answer = text.rpartition("</think>")[2]
    return Completion(
        answer if answer.startswith(opening) else opening + answer,
        cut_off=details.get("finish_reason") != "stop",
        tokens=tuple(
            Token(one["token"], one["logprob"], {o["token"]: o["logprob"] for o in alternatives})
            for one in tokens
            for alternatives in [one["top_logprobs"]]
        ),
    )


def _count(endpoint: Endpoint, usage: Any) -> None:
    endpoint.usage.calls += 1
    if usage:
        cached = usage.get("input_token_details", {}).get("cache_read", 0)
        endpoint.usage.prompt_tokens += usage["input_tokens"] - cached
        endpoint.usage.reply_tokens += usage["output_tokens"]
