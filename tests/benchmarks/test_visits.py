"""Many visitors in real browsers: every one is served, and only the spare kernel is left."""

import statistics
import time

import pytest
from playwright.sync_api import expect

from tests.browser.site import Site

PATIENCE_MS = 300_000


@pytest.fixture
def crowd(chromium, folder):
    """Send visitors to the workbook together. Return the seconds until all have been answered."""
    with Site(folder) as site:

        def visit(count):
            pages = [chromium.new_context().new_page() for _ in range(count)]
            start = time.monotonic()
            for page in pages:
                page.evaluate("url => setTimeout(() => location.assign(url))", site.url("workbook"))
            for page in pages:
                page.get_by_role("button", name="Glossary", exact=True).click(timeout=PATIENCE_MS)
                expect(page.get_by_label("Look up a term")).to_be_visible(timeout=PATIENCE_MS)
            seconds = time.monotonic() - start
            for page in pages:
                page.goto(site.root)
                page.context.close()
            return seconds

        yield visit
        # Well inside the two minutes after which an abandoned kernel would be culled anyway.
        time.sleep(15)
        print(f"; kernels left: {len(site.kernels())}")
        assert len(site.kernels()) == 1


def test_ten_visitors_at_once(crowd):
    print(f"\nTen at once: all answered after {crowd(10):.1f} s", end="")


def test_fifty_visits_in_a_row(crowd):
    seconds = [crowd(1) for _ in range(50)]
    print(f"\nFifty in a row: median {statistics.median(seconds):.1f} s", end="")
    print(f", slowest {max(seconds):.1f} s", end="")
