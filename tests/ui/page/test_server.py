import socket

from ui.page.server import listen


def test_the_page_listens_on_loopback_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_named(itemwright):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = itemwright("--port", port, "--no-browser")
    assert outcome.status == 2
    assert f"port {port}" in outcome.err


def test_uploads_and_downloads_are_cleared_on_quitting(program, home):
    folder = home / f"page-{program.port}"
    (folder / "upload.txt").write_text("An unpublished stem")
    program.quit()
    assert not folder.exists()
