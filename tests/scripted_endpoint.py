"""An OpenAI-compatible server that says what a test tells it to. It proves plumbing only."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """A reply sent as it stands, for faults."""

    body: str = ""
    status: int = 200
    headers: tuple = ()


@dataclass
class CutOff:
    text: str


class ScriptedEndpoint:
    """`script` maps a request's JSON to text, a CutOff or a Raw."""

    def __init__(self, script=lambda request: "OK"):
        self.script = script
        self.requests = []
        self.headers = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self._server.handle_error = lambda *_: None  # clients hang up on purpose
        self.base_url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        endpoint = self.server.endpoint
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        endpoint.requests.append(request)
        endpoint.headers.append(self.headers)
        reply = endpoint.script(request)
        raw = reply if isinstance(reply, Raw) else _answer(reply, request.get("stream"))
        self.send_response(raw.status)
        for name, value in raw.headers or [("Content-Type", "application/json")]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(raw.body.encode())

    def log_message(self, *_):
        pass


def _answer(reply, streamed):
    text, reason = (reply.text, "length") if isinstance(reply, CutOff) else (reply, "stop")
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    message = {"role": "assistant", "content": text}
    if not streamed:
        choice = {"index": 0, "message": message, "finish_reason": reason}
        return Raw(json.dumps({"choices": [choice], "usage": usage}))
    events = [
        *(
            {"choices": [{"index": 0, "delta": message | {"content": line}}]}
            for line in text.splitlines(keepends=True)
        ),
        {"choices": [{"index": 0, "delta": {"role": "assistant"}, "finish_reason": reason}]},
        {"choices": [], "usage": usage},
    ]
    body = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"
    return Raw(body, headers=(("Content-Type", "text/event-stream"),))
