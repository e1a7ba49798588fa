"""The first run, against a mock of the Hub on loopback."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from agent.model.download import DEFAULT_MODELS, chosen_default

WEIGHTS = b"GGUF" + bytes(2_000_000)
# The Hub's client reads its address when it is imported, so each run is a process of its own.
FIRST_RUN = """
import sys, pathlib
from agent.model.download import model_file
print(model_file("", pathlib.Path(sys.argv[1]), print).stat().st_size)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.paths.append(self.path)
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", hashlib.sha256(WEIGHTS).hexdigest())
        self.send_header("Content-Length", len(WEIGHTS) if self.server.status == 200 else 0)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.sent if self.server.status == 200 else b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def first_run(tmp_path):
    hub = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()

    def run(status, sent=WEIGHTS):
        hub.status, hub.sent, hub.paths = status, sent, []
        address = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}
        environment = os.environ | address | {"HF_HUB_CACHE": str(tmp_path / "hub")}
        command = [sys.executable, "-c", FIRST_RUN, tmp_path]
        ended = subprocess.run(command, env=environment, capture_output=True, text=True)
        return ended.stdout + ended.stderr, " ".join(hub.paths)

    yield run
    hub.shutdown()


def test_the_first_default_is_fetched_with_progress_and_only_once(first_run, tmp_path):
    printed, _ = first_run(200)
    assert "Downloading Qwen3" in printed and str(len(WEIGHTS)) in printed
    assert chosen_default(tmp_path) == DEFAULT_MODELS[0]
    assert first_run(200)[1] == ""


def test_a_download_that_breaks_off_is_never_taken_for_the_model(first_run, tmp_path):
    assert "Could not download" in first_run(200, sent=WEIGHTS[:1000])[0]
    assert chosen_default(tmp_path) == ""
    assert str(len(WEIGHTS)) in first_run(200)[0]


def test_a_refusal_moves_on_to_the_second_default(first_run):
    printed, asked = first_run(403)
    assert "SmolLM2" in asked
    assert "serves neither default" in printed


def test_any_other_failure_does_not_settle_for_the_weaker_model(first_run, tmp_path):
    printed, asked = first_run(418)
    assert "attempt 3 of 3" in printed
    assert "SmolLM2" not in asked
    assert chosen_default(tmp_path) == ""
