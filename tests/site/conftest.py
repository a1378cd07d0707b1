"""A Chromium, and the built site served on loopback."""

import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from tools.notebooks.book import ROOT

SITE = ROOT / "_build" / "html"
SUB_PATH = "/a/book"


class QuietHandler(SimpleHTTPRequestHandler):
    """Serves the site under a sub-path and nowhere else, as GitHub Pages does."""

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH)) if inside else ""

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def site_url():
    """The address of `_build/html`, with no slash at the end."""
    if not (SITE / "index.html").exists():
        pytest.fail("There is no site to test. Run `make book` first.")
    handler = partial(QuietHandler, directory=SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture(scope="session")
def launch():
    """$CHROMIUM, else `chromium` on the PATH, else the one Playwright installed."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield partial(playwright.chromium.launch, executable_path=path)


@pytest.fixture(scope="session")
def browser(launch):
    return launch()


@pytest.fixture(scope="session")
def browser_with_scrollbars(launch):
    """Playwright hides them, but on most desks they show, and take up room."""
    return launch(ignore_default_args=["--hide-scrollbars"])


@pytest.fixture
def bare_page(browser):
    """Open a page that holds only this HTML. Any error or request fails the test."""
    pages, problems = [], []

    def bare_page(title, body, **options):
        pages.append(page := browser.new_page(**options))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: problems.append(request.url))
        page.set_content(
            f'<!doctype html><html lang="en"><title>{title}</title>'
            '<meta name="color-scheme" content="light dark">'
            f"<main><h1>{title}</h1>{body}</main>"
        )
        return page

    yield bare_page
    for page in pages:
        page.close()
    assert problems == []
