import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from editor.export.web.page import make_page
from levels import Pack
from solvers import Control
from tests.support.browser import Player

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    named = os.environ.get("TILTFIN_BROWSER")
    found = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    assert found or not named, f"TILTFIN_BROWSER names {named}, which is not installed"
    if not found:
        pytest.skip("there is no Chromium on the PATH; install one, or name it in TILTFIN_BROWSER")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=QUIET)


@pytest.fixture
def export(kernels, tmp_path):
    def export(*levels, name="game.html", title="Trial", author="", control=None):
        page = make_page(Pack(levels, author=author), title, control or Control())
        assert page.left_out == []
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(page.text)
        return path

    return export


@pytest.fixture
def visit(browser):
    """Opens an address in a new profile. A test fails if a script of the page does."""
    contexts, errors = [], []

    def visit(address, **options):
        contexts.append(browser.new_context(**{"locale": "en-GB"} | options))
        tab = contexts[-1].new_page()
        tab.on("pageerror", errors.append)
        tab.goto(address)
        return Player(tab)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def play(export, visit):
    return lambda *levels, **options: visit(export(*levels).as_uri(), **options)


@pytest.fixture
def site(tmp_path):
    """The address at which this machine serves the exported files to itself."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
        thread.join()
