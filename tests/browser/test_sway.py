from playwright.sync_api import expect

import t13book as t13
from tests.browser.site import overflow, press, settle


def test_an_action_is_priced_paid_for_and_looked_up(site, visit):
    page = visit(site.url("sway"))
    box = page.get_by_label("Describe the action")
    box.fill("")
    box.press_sequentially("300 people", delay=20)
    expect(page.locator("tr.total td")).to_have_text(
        ["Difficulty", "15", "83", "30", "15", "4", "1.5", ""]
    )
    crowds = page.locator("table.sway td")
    expect(crowds.filter(has_text="Up to 374")).to_have_css(
        "background-color", "rgb(239, 234, 253)"
    )
    expect(crowds.filter(has_text="One individual")).to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )
    press(page, "Banal Difficulty 83: show the working")
    expect(page.locator(".pop:popover-open")).to_contain_text("15 Chi, its Value")
    page.keyboard.press("Escape")

    page.get_by_role("combobox", name="Character").select_option("ser-anwen")
    settle(page)
    page.get_by_role("button", name="Pay it").dblclick(delay=90)
    settle(page)
    assert t13.load(site.folder / "ser-anwen.yaml").chi == 15

    box.fill("3 days")
    press(page, "for 3 days")
    expect(box).to_have_value("for 3 days")
    page.get_by_label("Aspect").select_option("Range")
    page.get_by_label("Item").select_option("Range: Melee")
    press(page, "Add")
    expect(page.get_by_role("heading", name="22 Chi, by each method")).to_be_visible()

    search = page.get_by_label("Search the table")
    # Jupyter's own colour for it is nearly black, on a dark page too.
    hint = search.evaluate("box => getComputedStyle(box, '::placeholder').color")
    expect(page.locator("small").first).to_have_css("color", hint)
    search.fill("wormhole")
    expect(page.locator("table.sway")).not_to_contain_text("One individual")
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert download.value.path().read_bytes().decode("utf-8-sig") == t13.sway.csv()
    page.set_viewport_size({"width": 360, "height": 800})
    assert overflow(page) == 0
