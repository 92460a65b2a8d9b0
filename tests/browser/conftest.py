import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from t13book.store.folder import copy_samples
from tests.browser.site import COMMAND, Site

expect.set_options(timeout=20_000)


def program(*names):
    """Return the first of these that is on PATH. Without any, a test skips, or in CI fails."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        advice = f"{names[0]} is not on PATH. Install it, as with: sudo apt install {names[0]}"
        (pytest.fail if os.getenv("CI") == "true" else pytest.skip)(advice)
    return path


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder of a static site, built once. `T13BOOK_BUILT_SITE` names one to use instead."""
    if ready := os.getenv("T13BOOK_BUILT_SITE"):
        return Path(ready)
    program("npm")
    folder = tmp_path_factory.mktemp("static")
    subprocess.run([COMMAND, "site", folder], check=True)
    return folder


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="package")
def chromium(playwright):
    path = program("chromium", "chromium-browser", "google-chrome")
    with playwright.chromium.launch(executable_path=path, args=["--no-sandbox"]) as browser:
        yield browser


@pytest.fixture(scope="package")
def _server(chromium, tmp_path_factory):
    with Site(copy_samples(tmp_path_factory.mktemp("site") / "roster")) as server:
        yield server


@pytest.fixture
def site(_server):
    """The shared server, its roster put back to the samples."""
    shutil.rmtree(_server.folder)
    copy_samples(_server.folder)
    return _server


@pytest.fixture
def visit(chromium):
    """Open an address as a new visitor. Any request to another host fails the test."""
    contexts, strays = [], []

    def keep_local(route):
        strays.append(route.request.url)
        route.abort()

    def open_page(url, width=1200, ready=".t13.panel .surface > *", **options):
        context = chromium.new_context(viewport={"width": width, "height": 900}, **options)
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.route(lambda address: not address.startswith("http://127.0.0.1:"), keep_local)
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(ready)
        return page

    yield open_page
    for context in contexts:
        # An intercepted request dies with its page.
        context.unroute_all()
        for page in context.pages:
            # Closing a page outright skips the request that frees its kernel.
            page.goto("about:blank")
        context.close()
    assert strays == []
