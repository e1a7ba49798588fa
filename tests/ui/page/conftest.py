import threading
from contextlib import ExitStack, closing

import pytest
from gradio.context import Context
from playwright.sync_api import expect, sync_playwright

from agent.warm_up import load_tools
from tests.scripted_writer import writer_script
from tests.ui.page.chromium import CHROMIUM, launch
from ui.invocation import Invocation
from ui.page.server import listen, page_server

PATIENCE = 30_000  # milliseconds


class Program:
    """Itemwright serving its page from this process, so that tests share one embedder."""

    def __init__(self):
        self.port = 0

    def start(self):
        Context.id = 0  # Gradio numbers its components as a new process would
        self._running = ExitStack()
        invocation = Invocation()
        self.workspace = self._running.enter_context(closing(invocation.workspace))
        load_tools(self.workspace)  # so that no wait in a test includes the first loading
        listener = self._running.enter_context(listen(self.port))
        self.port = listener.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}"
        server = self._running.enter_context(page_server(invocation, listener))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        self._running.callback(thread.join)
        self._running.callback(setattr, server, "should_exit", True)

    def quit(self):
        self._running.close()


class Writer:
    """Someone at the page."""

    def __init__(self, page):
        self.page = page
        self.box = page.locator("#message")
        self.replies = page.locator(".transcript .message.assistant")
        self.stem = page.locator("#stem")
        self.options = page.locator(".option .line > .editable")
        self.key = page.locator(".option.key .line > .editable")
        self.candidates = page.locator(".candidates label .words > .text:first-child")

    def send(self, message):
        self.box.fill(message)
        self.box.press("Enter")

    def say(self, message):
        return self.reply_to(lambda: self.send(message))

    def press(self, label):
        return self.reply_to(self.page.get_by_role("button", name=label, exact=True).click)

    def reply_to(self, action):
        before = self.replies.count()
        action()
        expect(self.replies).to_have_count(before + 1)
        expect(self.page.locator("#send")).to_be_visible()
        return self.replies.last

    def retype(self, field, words):
        field.click()
        self.page.locator(".editor").fill(words)
        self.page.keyboard.press("Enter")

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def choose_files(self, label, *files):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name=label).click()
        chooser.value.set_files(files)

    def download(self, link):
        with self.page.expect_download() as download:
            link.click()
        return download.value.path()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def program(endpoint):
    endpoint.script = writer_script
    running = Program()
    running.start()
    yield running
    running.quit()


@pytest.fixture
def writer(browser, program):
    """Every test also shows that the page raised no error and asked no other origin."""
    faults, asked = [], []
    screen = {"viewport": {"width": 1366, "height": 800}, "reduced_motion": "reduce"}
    with closing(browser.new_context(**screen)) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: asked.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(program.address)
        page.wait_for_function("() => location.hash")  # set by the first paint
        yield Writer(page)
    own = (f"{program.address}/", "data:", "blob:")
    assert not faults
    assert [url for url in asked if not url.startswith(own)] == []
