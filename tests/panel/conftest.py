import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from iris.panel import address, desk, routes
from tests.support.panel import PATIENCE

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens the page in a browser of its own. A script error or a broken policy fails the test."""
    contexts, faults = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(url, width=360, height=740):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}))
        page = contexts[-1].new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        page.on("request", lambda each: each.url.startswith(url) or faults.append(each.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine must not pass for a stuck table, or for a phone that has let go."""
    monkeypatch.setattr(routes, "PATIENCE_SECONDS", PATIENCE)
    monkeypatch.setattr(desk, "HOLD_SECONDS", PATIENCE)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Even a panel that is open to the network stays on this machine."""
    monkeypatch.setattr(address, "EVERYWHERE", address.LOOPBACK)
