import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from t13book.store.folder import copy_samples
from tests.browser.site import Site

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        advice = "Chromium is not on PATH. Install it, for example with: sudo apt install chromium"
        (pytest.fail if os.getenv("CI") == "true" else pytest.skip)(advice)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--no-sandbox"])
        yield browser
        browser.close()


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
