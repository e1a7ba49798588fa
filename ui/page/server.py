"""Serving the page on this computer alone."""

import os
import shutil
import signal
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import uvicorn

from knowledge.errors import InputError
from ui.invocation import Invocation, notify

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(7860, 7960)


def serve(invocation: Invocation, port: int | None, open_browser: bool) -> None:
    """Run until Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        listen(port) as listener,
        page_server(invocation, listener) as server,
    ):
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        notify(f"Itemwright is at {address} (Ctrl-C to quit).")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])


def listen(port: int | None) -> socket.socket:
    """The port that was asked for, or else the first free one of the usual ports."""
    for number in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((LOOPBACK, number))
        except OSError as error:
            cause = os.strerror(error.errno or 0).lower()
    raise InputError(f"Cannot serve on port {number}: {cause}. Choose another with --port.")


@contextmanager
def page_server(invocation: Invocation, listener: socket.socket) -> Iterator[uvicorn.Server]:
    """A server ready to run, with the models loading in the background."""
    home = invocation.settings.home.resolve()
    with _private_folder(home / f"page-{listener.getsockname()[1]}") as folder:
        # Inherited variables could open other folders, add a proxy path or start other servers.
        for name in [name for name in os.environ if name.startswith("GRADIO_")]:
            del os.environ[name]
        os.environ.update(GRADIO_TEMP_DIR=str(folder), GRADIO_ANALYTICS_ENABLED="False")

        from ui.page.layout import build_app
        from ui.page.studio import Studio

        with closing(Studio(invocation.assistant, invocation.flags, folder)) as studio:
            config = uvicorn.Config(
                build_app(studio),
                log_level="critical",
                ws="none",
                proxy_headers=False,
                timeout_graceful_shutdown=1,
            )
            studio.warm_up()
            yield uvicorn.Server(config)


@contextmanager
def _private_folder(folder: Path) -> Iterator[Path]:
    """For uploads and downloads. It is named for the port, so a killed run's is cleared too."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
