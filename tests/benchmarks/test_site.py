"""The static site against a bare Voila page, and its clicks against our own Voila pages."""

import gzip
import statistics
from itertools import islice

import pytest

from t13book.store.folder import copy_samples
from tests.benchmarks.pages import first_answer, new_visitor, wait_for_quiet
from tests.benchmarks.test_pages import (
    ANSWERED,
    COUNT,
    OPEN_PANEL,
    attack_steps,
    baseline,  # noqa: F401
    facet_changes,
    report,
    sway_queries,
)
from tests.browser.site import Site, eventually
from tests.browser.static_site import StaticSite, is_kept_offline

ROUNDS, CLICKS = 3, 40


@pytest.fixture(scope="module")
def static(built_site):
    with StaticSite(built_site) as site:
        yield site


@pytest.fixture(scope="module")
def openings(chromium, baseline, static):  # noqa: F811
    """The seconds to the first answered click in each round, as (bare, ours)."""
    times = {"cold": [], "warm": []}
    for _ in range(ROUNDS):
        with new_visitor(chromium) as bare, new_visitor(chromium) as ours:
            for pairs in times.values():
                pair = []
                for page, url, control in (
                    (bare, baseline[1], COUNT),
                    (ours, static.address, ANSWERED),
                ):
                    wait_for_quiet()
                    pair.append(first_answer(page, url, control))
                    if page is ours:
                        eventually(lambda: is_kept_offline(ours))
                    page.goto("about:blank")
                pairs.append(pair)
    return times


@pytest.mark.parametrize(("visit", "target"), [("cold", 1.5), ("warm", 1.2)])
def test_the_first_click_is_answered_nearly_as_soon(openings, visit, target):
    theirs, ours = map(statistics.median, zip(*openings[visit], strict=True))
    ratio = statistics.median(mine / bare for bare, mine in openings[visit])
    assert report(f"Opening the static site, {visit}", ratio, ours, theirs, "s") <= target


def test_at_most_12_megabytes_come_before_the_first_click(chromium, built_site):
    wait_for_quiet()
    with StaticSite(built_site) as slow, new_visitor(chromium) as page:
        slow.bits_a_second = 10_000_000
        seconds = first_answer(page, slow.address, ANSWERED)
        files = [path.read_bytes() for path in slow.sent]
    plain = sum(map(len, files)) / 1e6
    compressed = sum(min(len(raw), len(gzip.compress(raw))) for raw in files) / 1e6
    print(f"\nBefore the first click: {compressed:.2f} MB from a host that compresses", end="")
    print(f"\nAt 10 Mbit/s from a host that does not: {seconds:.1f} s for {plain:.2f} MB", end="")
    assert compressed <= 12


@pytest.fixture(scope="module")
def both(chromium, static, tmp_path_factory):
    """The workbook from our server and from the static site, both open."""
    folder = copy_samples(tmp_path_factory.mktemp("served") / "roster")
    with Site(folder) as server, new_visitor(chromium) as served, new_visitor(chromium) as ours:
        for page, site in ((served, server), (ours, static)):
            page.goto(site.url("workbook"))
            page.wait_for_selector(f"{OPEN_PANEL} .surface > *")
        wait_for_quiet(10)
        yield served, ours


@pytest.mark.parametrize("interaction", [facet_changes, attack_steps, sway_queries])
def test_a_click_is_no_slower_than_from_our_server(both, interaction):
    pairs = islice(zip(*map(interaction, both), strict=True), CLICKS)
    theirs, ours = map(statistics.median, zip(*pairs, strict=True))
    assert report(f"Static {interaction.__name__}", ours / theirs, ours, theirs, "ms") <= 1
