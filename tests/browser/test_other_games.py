from playwright.sync_api import expect

from tests.browser.site import overflow, press, settle


def fill(page, label, value):
    page.get_by_label(label, exact=True).fill(value)


def test_a_system13_action_with_ruin_edge_and_trump(site, visit):
    page = visit(site.url("system13"), width=360)
    press(page, "Deck")
    fill(page, "Seed", "1")
    press(page, "Shuffle and deal")
    press(page, "Action")
    page.get_by_text("Follow real cards").click()
    fill(page, "Cards in hand", "S8+ A2+ W9+")
    press(page, "Set the hand")
    fill(page, "Next off the deck", "R6- A4+ I3+ W5-")
    press(page, "Put on top")
    press(page, "Read the aura")
    press(page, "End play")
    expect(page.get_by_text("The ruin pile is not empty")).to_be_visible()

    page.get_by_label("Difficulty").select_option("8")
    page.get_by_label("Opposing intensity").select_option("7")
    press(page, "Begin action")
    press(page, "Ruin 6−")
    page.locator(".choices .why").first.click()
    expect(page.locator(".pop:popover-open")).to_contain_text("the chance is exactly")
    page.keyboard.press("Escape")
    assert overflow(page) == 0
    for choice in ("Strength 8+", "Agility 2+", "Draw for Trump", "Draw for Trump"):
        press(page, choice)
    # Agility 9 + 8 + 2 + 4 + 3, against 8 + 7 + ruin 6 + the Narrator's 5.
    expect(page.locator(".verdict")).to_contain_text("Success 26 against 26")

    hand = page.locator("[data-part=hand] .hand").text_content()
    page.reload()
    expect(page.get_by_text("as you left them")).to_be_visible()
    expect(page.locator("[data-part=hand] .hand")).to_have_text(hand)


def test_a_game_of_thirteen_to_its_end_through_a_reload(site, visit):
    page = visit(site.url("thirteen"), width=360)
    fill(page, "Seed", "5")
    page.get_by_label("Who goes first").select_option("0")
    press(page, "Start game")
    prompt = page.locator(".prompt")
    page.get_by_role("button", name="End turn").dblclick()
    settle(page)
    expect(prompt).to_contain_text("Turn 3 ")

    table = page.locator(".side").all_text_contents()
    page.reload()
    expect(page.locator(".side")).to_have_text(table)

    pressed = set()
    for _ in range(200):
        if page.get_by_role("button", name="Play again").count():
            break
        on_cards = page.locator(".face .btn.go")
        button = (on_cards if on_cards.count() else prompt.locator(".btn")).first
        pressed.add(button.inner_text().split()[0])
        button.click()
        settle(page)
        assert overflow(page) == 0
    expect(prompt).to_contain_text("13 or more loses")
    assert {"Play", "Hunt", "End"} <= pressed
    assert (
        page.locator(".madness")
        .evaluate_all("tracks => tracks.map(track => track.querySelectorAll('.full').length)")
        .count(13)
        == 1
    )
