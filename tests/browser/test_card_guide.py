"""Holding a card, with a mouse and with a finger, and reaching its info mark by keyboard."""

from playwright.sync_api import expect

import t13book as t13
from tests.browser.site import settle

GUIDE = ":popover-open [data-part=card-guide]"
CHOSEN = "button.card[aria-pressed=true]"


def duel(site, visit, **options):
    page = visit(site.url("ordeal", "?ready=duel&view=full"), ready=".dock button.card", **options)
    card = page.locator(".dock button.card").first
    card.scroll_into_view_if_needed()
    return page, card, t13.card_guide(card.get_attribute("data-guide"))


def test_holding_a_card_explains_it_and_does_not_play_it(site, visit):
    page, card, guide = duel(site, visit)
    card.hover()
    page.mouse.down()
    expect(page.locator(GUIDE)).to_contain_text(guide.tarot.normal)
    page.mouse.up()
    settle(page)
    expect(page.locator(GUIDE)).to_be_visible()
    expect(page.locator(CHOSEN)).to_have_count(0)
    page.keyboard.press("Escape")
    card.click()
    expect(page.locator(CHOSEN)).to_have_count(1)
    expect(page.locator(GUIDE)).to_have_count(0)


def test_a_finger_can_hold_a_card_and_then_tap_it(site, visit):
    page, card, guide = duel(site, visit, width=360, has_touch=True, is_mobile=True)
    box, screen = card.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    expect(page.locator(GUIDE)).to_contain_text(guide.trauma.text)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)
    expect(page.locator(GUIDE)).to_be_visible()
    expect(page.locator(CHOSEN)).to_have_count(0)
    page.locator(f"{GUIDE} h4").tap()
    card.tap()
    expect(page.locator(CHOSEN)).to_have_count(1)


def test_the_info_mark_works_by_keyboard_and_a_face_down_card_has_none(site, visit):
    page, card, guide = duel(site, visit)
    card.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(GUIDE)).to_contain_text(guide.yarn.meaning)
    expect(page.locator(GUIDE)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".dock .info").first).to_be_focused()
    expect(page.locator(CHOSEN)).to_have_count(0)
    assert page.locator(".card.back").count()
    expect(page.locator(".card.back[data-guide], .card.back + .info")).to_have_count(0)


def test_a_sheets_pop_up_closes_when_another_character_is_shown(site, visit):
    page = visit(site.url("sheet", "?character=mara-quill&view=Sheet"))
    page.locator("button.why:visible").first.click()
    expect(page.locator(":popover-open")).to_have_count(1)
    page.get_by_label("Character", exact=True).select_option("ser-anwen")
    expect(page.locator(":popover-open")).to_have_count(0)


def test_a_refusal_at_the_foot_of_a_phone_leaves_the_cards_uncovered(site, visit):
    page = visit(site.url("workbook", "?ready=first"), ready="button.card", width=360)
    button = page.get_by_role("button", name="Tap a card")
    page.set_viewport_size({"width": 360, "height": 640})
    button.press("Enter")
    card = page.locator("button.card").first.bounding_box()
    assert page.locator(":popover-open").bounding_box()["y"] >= card["y"] + card["height"]
