"""One real browser for all tests, which reaches nothing but files and 127.0.0.1."""

import os
import shutil

import pytest

from tests.journeys.conftest import app, launch  # noqa: F401  # for the journey with the window
from tests.web.phones import Served

_OPTIONS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
def serve():
    made = []
    yield lambda scene: made.append(Served(scene)) or made[-1]
    for served in made:
        for phone in served.phones:
            phone.connection.close()
        served.server.stop()


@pytest.fixture(scope="session")
def browser():
    path = shutil.which("chromium")
    if not path and os.environ.get("CI") != "true":
        pytest.skip("needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        kind = {"executable_path": path} if path else {"channel": "chrome"}
        yield playwright.chromium.launch(**kind, args=_OPTIONS)


@pytest.fixture
def new_phone(browser):
    """Makes pages of 360 px, each in a profile of its own. No script may fail in them."""
    pages, errors = [], []

    def make():
        pages.append(page := browser.new_page(viewport={"width": 360, "height": 740}))
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
        return page

    yield make
    for page in pages:
        page.context.close()
    assert not errors
