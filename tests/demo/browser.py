"""`dugout demo` as a process of its own, and Chromium on its page."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import TimeoutError as PageTimeoutError
from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
LOOPBACK_ONLY = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_PATIENCE_MS = 60_000
_TRIES = 5
_AT_REST = "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
_ANSWERED = "last => simcordPreview.pendingAction || simcordPreview.lastAction?.requestId != last"


class Visitor:
    """Someone who plays in the page, by what it shows."""

    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list article")
        self.panel = self.messages.filter(has_text="Only you can see this").last

    def message_with(self, text):
        message = self.messages.filter(has_text=text).last
        message.wait_for()
        return message

    def become(self, name):
        picker = self.page.locator("#viewer-picker")
        viewer = picker.get_by_role("option", name=name).get_attribute("value")
        if self.page.evaluate("simcordPreview.viewerId") != viewer:
            self._act(lambda: picker.select_option(viewer))
            self.page.wait_for_function("viewer => simcordPreview.viewerId == viewer", arg=viewer)

    def command(self, name, **options):
        self.page.get_by_role("textbox", name="Message").fill(f"/{name}")
        self.page.get_by_role("option", name=f"/{name}").first.click()
        for option, value in options.items():
            self.page.get_by_role("option", name=option).click()
            self.page.get_by_role("listbox").get_by_role("option", name=value).click()
        self._act(self.page.get_by_role("button", name="Send", exact=True).click)

    def press(self, label, message=None):
        """The first button with that label in the message, or the last one in the channel."""
        buttons = (message or self.messages).get_by_role("button", name=label)
        self._act((buttons.first if message else buttons.last).click)

    def buttons(self, message):
        return message.locator(".component-container").get_by_role(
            "button", name=re.compile("^(?!Open Gallery)")
        )

    def press_first(self, message):
        self._act(self.buttons(message).first.click)

    def find_mover(self, names):
        """Become the one whose panel asks for a move."""
        for name in names:
            self.become(name)
            if "👉" in self.panel.inner_text():
                return name
        raise AssertionError(f"Nobody is asked to move: {self.panel.inner_text()}")

    def _act(self, gesture):
        """The page drops a gesture that comes while it redraws, so it is repeated until one is taken."""
        for _ in range(_TRIES):
            self.page.wait_for_function(_AT_REST)
            last = self.page.evaluate("simcordPreview.lastAction?.requestId")
            gesture()
            try:
                self.page.wait_for_function(_ANSWERED, arg=last, timeout=2_000)
            except PageTimeoutError:
                continue
            self.page.wait_for_function(_AT_REST)
            if not self.page.evaluate("simcordPreview.lastAction?.rejected"):
                return
        raise AssertionError(f"The page did not take it:\n{self.messages.last.aria_snapshot()}")


@contextmanager
def running_demo():
    """Gives the page's address. Fails if the bot logged an error."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("DUGOUT_")}
    environment["PYTHONPATH"] = str(Path(__file__).parents[2])
    command = [sys.executable, "-m", "bot.cli", "demo"]
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w+") as log:
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
        ) as demo:
            try:
                address = next((line.strip() for line in demo.stdout if "http://" in line), None)
                assert address, Path(log.name).read_text()
                yield address
            finally:
                demo.terminate()
        logged = Path(log.name).read_text()
        assert not re.search("ERROR|Traceback", logged), logged


@contextmanager
def visit(width=420, height=1400):
    with running_demo() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=LOOPBACK_ONLY)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(address)
        page.wait_for_function(_AT_REST)
        yield Visitor(page)
        browser.close()
