"""What the page's server refuses, and what it forbids the browser to do.

There are no accounts, so any request that arrives is the writer's. These checks keep other
sites in the same browser, and text inside items, from making one.
"""

import json
import re
from pathlib import Path
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
# Gradio has many more routes: proxies, deep links, run history. The page needs only these.
_ROUTES = re.compile(
    r"/(config|theme\.css|favicon\.ico|manifest\.json|(assets|static|page|download)/.+)?"
    r"|/gradio_api/(component_server/|upload|upload_progress|queue/join|queue/data|cancel"
    r"|app_id|heartbeat/\w+|file=(?P<file>.+))"
)
_EVENT_ROUTE = "/gradio_api/queue/join"
_HEADERS = {
    # Gradio needs inline scripts and eval. No other origin is allowed for anything.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
        "object-src 'none'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}
_CACHEABLE = ("/assets/", "/static/")


class Guards:
    def __init__(self, app: ASGIApp, folder: Path) -> None:
        self._app = app
        self._folder = folder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if not scope["path"].startswith(_CACHEABLE):
                    headers["Cache-Control"] = "no-store"
            await send(message)

        request = Request(scope, receive)
        refusal = self._refusal(request)
        if not refusal and scope["path"] == _EVENT_ROUTE:
            body = await request.body()
            refusal, receive = self._event_refusal(body), _replaying(body, receive)
        answer = PlainTextResponse(refusal, 403) if refusal else self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> str | None:
        headers, path = request.headers, request.scope["path"]
        host = headers.get("host", "")
        if not _LOCAL_HOST.fullmatch(host):
            return "Itemwright answers only at 127.0.0.1 and localhost."
        foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if headers.get("origin", f"http://{host}") != f"http://{host}" or (foreign and path != "/"):
            return "Itemwright takes no requests from other sites."
        route = _ROUTES.fullmatch(path)
        if not route or "deep_link" in request.query_params:
            return "Itemwright does not serve this address."
        if route["file"] and not is_inside(route["file"], self._folder):
            return "Itemwright serves only files that it made for download."
        return None

    def _event_refusal(self, body: bytes) -> str | None:
        """Gradio would download any file input whose path is a URL."""
        paths: list[Any] = []
        try:
            json.loads(body, object_hook=lambda value: paths.append(value.get("path")))
        except (ValueError, RecursionError):
            return "The request is not JSON."
        if all(path is None or is_inside(str(path), self._folder) for path in paths):
            return None
        return "Itemwright reads only files that were uploaded to it."


def is_inside(path: str, folder: Path) -> bool:
    """False for a URL too. Nothing is opened, since opening a network path would connect."""
    return Path(path).is_relative_to(folder) and ".." not in Path(path).parts


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
