"""How soon the page is usable, and how quickly it answers clicks: python -m benchmarks.page

It starts the real command on the scripted endpoint and drives it in headless Chromium, so the
figures hold Itemwright's own time and none of a model's.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.scripted_endpoint import ScriptedEndpoint
from tests.scripted_writer import writer_script
from tests.ui.page.chromium import launch

STARTS, ROUNDS = 5, 10
ITEM = "Give me five distractors.\nWhich hormone raises blood calcium?\nAnswer: Parathyroid hormone"

# Timed inside the browser, from the click until the page shows its result.
_CLICK = """([control, result, count]) => new Promise(done => {
    const began = performance.now();
    new MutationObserver((_, watching) => {
        if (document.querySelectorAll(result).length !== count) return;
        watching.disconnect();
        done((performance.now() - began) / 1000);
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector(control).click();
})"""


@contextmanager
def running(page: Page, home: str, base_url: str, model: str = "scripted") -> Iterator[float]:
    """Yields the seconds from the command until the conversation is shown and takes typing."""
    command = [sys.executable, "-c", "from ui.cli import main; main()", "--no-browser"]
    settings = {"HOME": home, "BASE_URL": base_url, "MODEL": model}
    variables = os.environ | {f"ITEMWRIGHT_{name}": value for name, value in settings.items()}
    began = time.perf_counter()
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as program:
        try:
            lines = (line for line in program.stderr or () if line.startswith("Itemwright is at"))
            page.goto(next(lines).split()[3], wait_until="commit")
            page.wait_for_function("() => location.hash")
            yield time.perf_counter() - began
        finally:
            page.goto("about:blank")
            program.terminate()


def time_clicks(page: Page, endpoint: ScriptedEndpoint, note: Callable[[str, float], None]) -> None:
    page.fill("#message", ITEM)
    page.click("#send")
    page.wait_for_selector("#tick-5:enabled")
    for _ in range(ROUNDS):
        note("tick", page.evaluate(_CLICK, ["#tick-1", ".option", 2]))
        note("undo", page.evaluate(_CLICK, ["#press-Undo", ".option", 1]))
        page.wait_for_selector("#send")
    note("more", page.evaluate(_CLICK, ["#press-More", ".candidates label", 10]))
    released = threading.Event()
    endpoint.script = lambda request: released.wait(60) and ""
    for _ in range(ROUNDS):
        page.wait_for_selector("#send")
        page.click("#press-Explain")
        page.wait_for_selector("#stop")
        note("stop", page.evaluate(_CLICK, ["#stop", ".steps .now", 0]))
    released.set()


def main() -> None:
    seconds: dict[str, list[float]] = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(ScriptedEndpoint(writer_script)) as endpoint,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(reduced_motion="reduce")
        page.set_default_timeout(180_000)
        with running(page, home, endpoint.base_url):
            time_clicks(page, endpoint, lambda name, took: seconds[name].append(took))
        for _ in range(STARTS):
            with running(page, home, endpoint.base_url) as took:
                seconds["warm start"].append(took)
    for name, times in seconds.items():
        print(f"{name}: median {median(times):.2f} s, slowest {max(times):.2f} s, n = {len(times)}")


if __name__ == "__main__":
    main()
