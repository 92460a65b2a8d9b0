"""The whole product against stock Voila serving one button, side by side in one run."""

import statistics
from itertools import cycle, islice

import pytest

from t13book.core.bundled import bundled
from t13book.store.folder import copy_samples
from t13book.widgets import Book, Workbook
from t13book.widgets.homes import TABS
from tests.benchmarks import pages
from tests.benchmarks.pages import first_answer, new_visitor, p95, timed, wait_for_quiet
from tests.benchmarks.test_ordeal import open_table
from tests.browser.site import Site
from tests.user import User, live_widgets

COUNT = "button:has-text('Count')"
OPEN_PANEL = ".t13.panel .t13.panel:not(.hidden)"
# Any control whose click the kernel answers with a change to the page.
ANSWERED = (
    ":is(.btn.tab[aria-pressed=false], .btn.go, .btn.choice, .board .options .btn, .board .card)"
    "[data-do]:not([aria-disabled]):visible"
)
PAGES = sorted(
    path.relative_to(bundled("notebooks")).with_suffix("").as_posix()
    for folder in ("apps", "lessons")
    for path in (bundled("notebooks") / folder).glob("*.ipynb")
    # A player's page has nothing to press without a link.
    if path.stem not in ("workbook", "player")
)


@pytest.fixture(scope="module")
def baseline(tmp_path_factory):
    with pages.bare_voila(tmp_path_factory.mktemp("bare")) as served:
        yield served


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = copy_samples(tmp_path_factory.mktemp("site") / "roster")
    open_table(folder, people=6)
    with Site(folder) as server:
        yield server


def report(what, ratio, ours, theirs, unit):
    print(f"\n{what}: {ratio:.2f}× ({ours:.4g} {unit} against {theirs:.4g})", end="")
    return ratio


def opening(chromium, baseline, url, rounds, pause=0.0):
    pairs = []
    for _ in range(rounds):
        pair = []
        for address, control, wait in ((baseline[1], COUNT, 0), (url, ANSWERED, pause)):
            wait_for_quiet(wait)
            with new_visitor(chromium) as page:
                pair.append(first_answer(page, address, control))
        pairs.append(pair)
    theirs, ours = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(mine / bare for bare, mine in pairs)
    return report(f"Opening {url.partition('render/')[2]}", ratio, ours, theirs, "s")


def test_the_workbook_opens_no_slower_than_a_bare_page(chromium, baseline, site):
    assert opening(chromium, baseline, site.url("workbook"), rounds=15, pause=3) <= 1.0


def test_each_other_page_opens_nearly_as_fast(chromium, baseline, site):
    """Each round opens every page, with the bare one among them, so that drift falls on all."""

    def opened(address, control):
        wait_for_quiet()
        with new_visitor(chromium) as page:
            return first_answer(page, address, control)

    bare, times = [], {page: [] for page in PAGES}
    for _ in range(7):
        for place, page in enumerate(PAGES):
            if place % 5 == 0:
                bare.append(opened(baseline[1], COUNT))
            times[page].append(opened(site.url(page), ANSWERED))
    theirs = statistics.median(bare)
    medians = {page: statistics.median(found) for page, found in times.items()}
    ratios = [report(f"Opening {page}", s / theirs, s, theirs, "s") for page, s in medians.items()]
    assert max(ratios) <= 1.4


@pytest.fixture
def both(chromium, baseline, site):
    """The bare page and the workbook, both open."""
    wait_for_quiet(5)
    with new_visitor(chromium) as bare, new_visitor(chromium) as ours:
        first_answer(bare, baseline[1], COUNT)
        ours.goto(site.url("workbook"))
        ours.wait_for_selector(f"{OPEN_PANEL} .surface > *")
        wait_for_quiet(5)
        yield bare, ours


def button(page, name):
    return page.locator(OPEN_PANEL).get_by_role("button", name=name, exact=True).first


def open_tab(page, name):
    tab = page.get_by_role("navigation").get_by_role("button", name=name, exact=True)
    return timed(tab, ready=f"{OPEN_PANEL} .surface > *")


def facet_changes(page):
    open_tab(page, "Characters")
    timed(button(page, "Sheet"))
    for boon in cycle(range(5, 22)):
        yield timed(page.get_by_role("spinbutton", name="Key", exact=True), str(boon))


def attack_steps(page):
    open_tab(page, "Attack")
    while True:
        done = button(page, "Next →").get_attribute("aria-disabled")
        if done:
            timed(button(page, "Deal for me"))
        else:
            yield timed(button(page, "Next →"))


def sway_queries(page):
    open_tab(page, "Sway")
    for people in cycle(range(3, 900, 37)):
        query = f"flesh wound, {people} people, for {people % 9 + 1} days"
        yield timed(page.get_by_label("Describe the action"), query)


def ordeal_cards(page):
    """Play a card among six people, to each of its first uses in turn, and take it back."""
    open_tab(page, "Ordeal")
    if (saved := page.locator(f"{OPEN_PANEL} [data-do=resume]")).count():
        timed(saved.first)
    dock = page.locator("[data-part=dock]")
    for use in cycle(range(3)):
        timed(dock.locator("[data-do=pick]").first)
        played = timed(dock.locator("[data-part=options] [data-do=play_picked]").nth(use))
        timed(dock.locator("[data-do=undo]"))
        yield played


INTERACTIONS = [facet_changes, attack_steps, sway_queries, ordeal_cards]


@pytest.mark.parametrize("interaction", INTERACTIONS)
def test_a_click_repaints_within_four_bare_clicks(both, interaction):
    bare, ours = both
    pairs = [(mine, timed(bare.locator(COUNT))) for mine in islice(interaction(ours), 100)]
    mine, theirs = map(p95, zip(*pairs, strict=True))
    assert report(interaction.__name__, mine / theirs, mine, theirs, "ms") <= 4


def test_each_tab_first_opens_within_25_clicks_and_all_fit_in_twice_the_memory(
    both, baseline, site
):
    bare, ours = both
    clicks = []
    for _ in range(40):
        # Clicked without a pause, stock Voila stalls on TCP, which would flatter us.
        bare.wait_for_timeout(100)
        clicks.append(timed(bare.locator(COUNT)))
    click = statistics.median(clicks)
    times = {name: open_tab(ours, name) for name in list(TABS)[1:]}
    ratios = [report(f"The {name} tab", ms / click, ms, click, "ms") for name, ms in times.items()]
    mine, theirs = pages.kernel_memory(site.process, ours), pages.kernel_memory(baseline[0], bare)
    assert report("Kernel memory", mine / theirs, mine, theirs, "MB") <= 2
    assert max(ratios) <= 25


def test_a_thousand_interactions_leave_memory_within_a_tenth(both, site):
    _, ours = both

    def evening(count):
        for interaction in INTERACTIONS:
            assert len(list(islice(interaction(ours), count // len(INTERACTIONS)))) > 0
        return pages.kernel_memory(site.process, ours)

    before, after = evening(60), evening(1000)
    assert report("Memory after 1,000 interactions", after / before, after, before, "MB") <= 1.1


def test_a_thousand_interactions_leave_the_same_widgets(folder):
    user = User(Workbook(Book(folder)))
    for name in TABS:
        user.press(name)
    before = live_widgets()
    for turn in range(125):
        user.press("Characters").press("Sheet").fill("Key", 5 + turn % 17)
        user.press("Sway").fill("Describe the action", f"{turn + 2} people")
        user.press("Attack").press("Deal for me").press("Next →").press("Dice")
    assert live_widgets() == before
