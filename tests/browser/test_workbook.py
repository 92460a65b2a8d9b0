"""The whole path, against the installed command."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from t13book import load
from t13book.widgets.homes import TABS
from tests.browser.site import overflow, press, settle


def open_tab(page, name):
    bar = page.get_by_role("navigation")
    tab = bar.get_by_role("button", name=name, exact=True)
    if not tab.is_visible():
        bar.get_by_role("button", name="Tools").click()
    tab.click()
    settle(page)
    page.wait_for_selector(".t13.panel .t13.panel:not(.hidden) .surface > *")


def test_from_a_facet_to_a_wound_on_the_defenders_sheet(site, visit):
    page = visit(site.url("workbook"))
    expect(page.get_by_role("button", name="Start the first lesson")).to_be_visible()

    open_tab(page, "Characters")
    press(page, "Edit")
    key = page.get_by_role("spinbutton", name="Key", exact=True)
    key.fill("20")
    key.press("Enter")
    # Craft 66 + Key 131 + Quiet 66 is 263, which rounds up to Boon 31.
    expect(page.get_by_role("button", name="Lock-picking Boon 31")).to_be_visible()
    press(page, "Save")
    page.reload()
    expect(key).to_have_value("20", timeout=60_000)
    assert load(site.folder / "mara-quill.yaml").annex("Lock-picking").boon == 31

    open_tab(page, "Sway")
    page.get_by_label("Describe the action").fill("300 people")
    expect(page.get_by_text("15 Chi, by each method")).to_be_visible()

    open_tab(page, "Attack")
    expect(page.get_by_label("Cards", exact=True)).to_have_value("4c 6d 10d js")
    expect(page.get_by_label("Stakes", exact=True)).to_have_value("Medium")
    story = page.get_by_role("log")
    while "passes inward for each" not in story.inner_text():
        press(page, "Next →")
    expect(page.locator("[data-part=Stalled] .card")).to_have_count(2)
    expect(page.get_by_role("img", name="7♥", exact=True)).to_have_count(3)
    page.keyboard.press("ArrowLeft")
    expect(story).not_to_contain_text("passes inward for each")
    while "Ser Anwen takes Flesh 14♥" not in story.inner_text():
        page.keyboard.press("ArrowRight")
        settle(page)
    assert load(site.folder / "ser-anwen.yaml").wounds == ()
    press(page, "Apply")
    press(page, "Ser Anwen's sheet")
    expect(page.get_by_role("heading", name="Flesh 14♥")).to_be_visible()
    assert str(load(site.folder / "ser-anwen.yaml").own_wounds[0]) == "Flesh 14♥"


def test_a_copied_link_shows_someone_else_the_same_attack(site, visit):
    mine = visit(site.url("attack"))
    press(mine, "Deal for me")
    press(mine, "Resolve")
    press(mine, "Copy link")
    theirs = visit(mine.get_by_label("Copied text").input_value(), width=360)
    expect(theirs.get_by_label("Cards", exact=True)).to_have_value("")
    press(theirs, "To the end")
    assert theirs.get_by_role("log").inner_text() == mine.get_by_role("log").inner_text()
    assert overflow(theirs) == 0


def test_a_phone_keeps_the_tools_a_tap_away_and_can_go_home(site, visit):
    page = visit(site.url("workbook"), width=360)
    tabs = page.get_by_role("navigation").get_by_role("button")
    expect(tabs).to_have_text(["Learn", "Characters", "Ordeal", "Party", "Tools ▾"])
    open_tab(page, "House rules")
    expect(tabs).to_have_text(["Learn", "Characters", "Ordeal", "Party", "House rules", "Tools ▾"])
    assert overflow(page) == 0
    press(page, "Tools")
    expect(page.get_by_text("Price an action")).to_be_visible()
    assert serious_findings(page) == []
    page.get_by_role("button", name="Home").click()
    expect(page.get_by_role("link", name="Learn Thirteen")).to_be_visible()


def serious_findings(page):
    options = {"resultTypes": ["violations"]}
    found = Axe().run(page, context=".t13.panel", options=options).response["violations"]
    return [
        f"{one['id']}: {node['html'][:200]}"
        for one in found
        if one["impact"] in ("serious", "critical")
        for node in one["nodes"]
    ]


@pytest.mark.parametrize(("width", "scheme"), [(1200, "light"), (360, "dark")])
def test_every_view_fits_and_has_no_serious_accessibility_finding(site, visit, width, scheme):
    page = visit(site.url("workbook"), width=width, color_scheme=scheme)
    for name in TABS:
        open_tab(page, name)
        if name == "Characters":
            assert (overflow(page), serious_findings(page)) == (0, [])
            press(page, "Edit")
        views = page.locator(".t13.panel .t13.panel:not(.hidden) .btn.tab").filter(visible=True)
        for label in [None, *views.all_inner_texts()]:
            if label:
                views.get_by_text(label, exact=True).first.click()
                settle(page)
            assert (name, label, overflow(page), serious_findings(page)) == (name, label, 0, [])


@pytest.mark.parametrize("app", ["system13", "thirteen", "lessons/system13"])
def test_the_other_pages_have_no_serious_accessibility_finding(site, visit, app):
    assert serious_findings(visit(site.url(app))) == []


def test_a_roll_from_far_down_a_sheet_is_asked_in_view_and_leads_to_the_dice_tab(site, visit):
    page = visit(site.url("workbook", "?tab=Characters&character=mara-quill&view=Sheet"), width=360)
    roll, tabs = page.get_by_role("button", name="Roll Lock-picking"), page.locator("nav.tabs")
    roll.scroll_into_view_if_needed()
    expect(tabs).not_to_be_in_viewport()
    roll.click()
    expect(page.get_by_text("How hard is it?")).to_be_in_viewport()
    page.locator("[data-part=effort] > summary").click()
    press(page, "More options in Dice")
    expect(tabs.get_by_role("button", name="Dice")).to_have_attribute("aria-pressed", "true")
    expect(tabs).to_be_in_viewport()
