import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest


@pytest.fixture
def decoy():
    """An address of this test's own, to which nothing should ever connect."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/picture.png"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def ask(program, path, body=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(HTTPConnection("127.0.0.1", program.port)) as connection:
        sent = headers | {"Content-Type": "application/json"}
        connection.request("POST" if body else "GET", path, body and json.dumps(body), sent)
        response = connection.getresponse()
        response.read()
        return response


def test_only_the_writers_own_browser_tab_is_answered(program):
    page = ask(program, "/")
    assert page.status == 200
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert page.headers["Cache-Control"] == "no-store"
    assert ask(program, "/config", Host=f"localhost:{program.port}").status == 200
    strangers = [
        {"Host": "rebound.example"},
        {"Host": f"localhost.rebound.example:{program.port}"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{program.port + 1}"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ]
    assert {ask(program, "/config", **headers).status for headers in strangers} == {403}


def test_no_address_is_fetched_and_no_file_of_the_home_is_served(program, decoy, home):
    (private := home / "notes.txt").write_text("The key to item 4 is B.")
    folder = home / f"page-{program.port}"
    routes = [
        f"/gradio_api/file={decoy}",
        f"/gradio_api/file={private}",
        f"/gradio_api/file={folder}/../notes.txt",
        f"/gradio_api/proxy={decoy}",
        "/gradio_api/deep_link?session_hash=a",
        "/?deep_link=a",
    ]
    assert {ask(program, route).status for route in routes} == {403}
    for path in (decoy, str(private)):
        file = {"path": path, "meta": {"_type": "gradio.FileData"}}
        event = {"fn_index": 0, "session_hash": "a", "data": [[file]]}
        assert ask(program, "/gradio_api/queue/join", event).status == 403
    assert ask(program, "/download/unknown").status == 404
