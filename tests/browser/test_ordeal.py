"""An Ordeal in a real browser: seats, a killed server and a phone."""

import signal

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from t13book.ordeal import Ordeal, ready_ordeal
from t13book.store.folder import copy_samples
from t13book.store.ordeals import Shelf
from tests.browser.site import Site, overflow, press, running, settle

NAMES = ("Isolde Marsh", "Corvin Ash")
SHORT_DUEL = 1
# The text of each element whose top or bottom is off the screen, or under something else.
UNSEEN = """all => all.filter(el => {
    const box = el.getBoundingClientRect(), x = box.x + box.width / 2;
    return [box.top + 2, box.bottom - 2].some(y => !el.contains(document.elementFromPoint(x, y)));
}).map(el => el.textContent)"""


def override(page, button, **fields):
    for label, value in fields.items():
        control = page.get_by_label(label, exact=True)
        (control.fill if label == "Holds" else control.select_option)(value)
        settle(page)
    press(page, button)


def test_two_seats_play_the_duel_to_its_end(site, visit):
    referee = visit(site.url("ordeal", "?ready=duel&view=full"))
    press(referee, "Overrides")
    referee.get_by_label("Stakes", exact=True).fill("High")
    press(referee, "Move the Stakes")
    override(referee, "Set the cards", Pile="Wild Pool", Holds="2d")
    # The shuffle is random, and the log names the opening Wild Pool to everyone.
    seen = referee.content()
    held = [next(rank + suit for rank in "3456789JQK" if rank + suit not in seen) for suit in "♥♠"]
    for name, card in zip(NAMES, held, strict=True):
        override(referee, "Set the cards", Character=name, Holds=card)
    press(referee, "Seats")
    referee.get_by_label("The computer plays Corvin").uncheck()
    settle(referee)
    press(referee, "Make seat links")
    seats = []
    for name in NAMES:
        press(referee, f"Copy the link for {name}")
        seats.append(visit(referee.get_by_label("Copied text").input_value(), ready=".dock"))
        referee.keyboard.press("Escape")
    for seat, own, other in zip(seats, held, held[::-1], strict=True):
        assert (own in seat.content(), other in seat.content()) == (True, False)
    expect(seats[1].locator(".dock")).to_contain_text(f"Waiting for {NAMES[0]}")

    # With only armour to meet each blow, the duel is short.
    for seat in seats:
        press(seat, "Orders")
        seat.get_by_label("When attacked").select_option("Armour only")
        settle(seat)
    while not any(seat.locator("[data-part=outcome]").count() for seat in seats):
        ready = [seat for seat in seats if seat.get_by_text("Choose for me").count()]
        assert len(ready) < 2
        for seat in ready:
            press(seat, "Choose for me")
        seats[0].wait_for_timeout(50)
    for page in (*seats, referee):
        expect(page.locator("[data-part=outcome]")).to_contain_text("Victory for")


def test_it_resumes_after_the_server_is_killed(tmp_path, visit):
    folder = copy_samples(tmp_path / "roster")
    with Site(folder, "--no-preheat") as first:
        page = visit(first.url("ordeal"))
        page.get_by_text("The midwinter bell", exact=True).click()
        press(page, "Wait and draw")
        table = page.locator(".surface").last.inner_text()
        kernels = first.kernels()
        first.stop(signal.SIGKILL)
        for kernel in filter(running, kernels):
            kernel.kill()
    with Site(folder, "--no-preheat", port=first.port):
        page.reload()
        expect(page.locator(".dock")).to_be_visible()
        assert page.locator(".surface").last.inner_text() == table
        page.goto("about:blank")


def test_on_a_phone_twelve_cards_undo_and_the_next_action_are_in_view(site, visit):
    page = visit(site.url("ordeal", "?ready=duel&view=full"), width=360, ready=".dock")
    page.set_viewport_size({"width": 360, "height": 640})
    press(page, "Overrides")
    override(page, "Set the cards", Holds="2h 3c 4d 5s 6h 7c 8d 9s 10h jc qd ks")
    press(page, "Overrides")
    expect(page.locator(".dock button.card")).to_have_count(12)
    wanted = [page.get_by_role("button", name=name) for name in ("Undo", "Attack with Sabre")]
    for control in (*wanted, *page.locator(".dock button.card").all()):
        expect(control).to_be_in_viewport(ratio=1)
    page.locator(".dock").get_by_role("button", name="K♠").click()
    expect(page.get_by_role("button", name="Attack Corvin Ash")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    assert overflow(page) == 0


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1366, 768)])
def test_through_a_whole_duel_each_question_is_in_view_with_its_attack(site, visit, width, height):
    shelf = Shelf(site.folder)
    # In this shuffle Isolde is attacked, and the duel is short.
    live = shelf.new(Ordeal.deal(ready_ordeal("duel"), seed=SHORT_DUEL)[0], ())
    live.save()
    page = visit(site.url("ordeal"), width=width)
    page.set_viewport_size({"width": width, "height": height})
    press(page, "Open A duel at dawn")
    defences = 0
    while live.state.outcome is None:
        assert page.locator(".ask, .incoming, .dock button:visible").evaluate_all(UNSEEN) == []
        if live.state.decision.topic == "defence":
            defences += 1
            expect(page.locator(".incoming .card")).to_have_count(
                len(live.state.board.strike.flying)
            )
        press(page, "Choose for me")
        live.poll()
    assert defences
    expect(page.get_by_role("button", name="Play it again")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator("[data-part=outcome]")).to_contain_text(live.state.outcome.text)


def test_on_a_phone_a_move_is_picked_on_the_battle_board(site, visit):
    page = visit(site.url("ordeal"), width=360, color_scheme="dark")
    press(page, "Change it first: A duel at dawn")
    press(page, "Table")
    override(page, "Start", Space="Battle-board")
    press(page, "Overrides")
    override(page, "Set the cards", Holds="5h")
    press(page, "5♥")
    press(page, "Move on the map")
    square = page.get_by_role("button", name="E2 (4 m)")
    expect(square).to_be_in_viewport(ratio=1)
    assert Axe().run(page, context=".t13.panel").response["violations"] == []
    assert overflow(page) == 0
    square.click()
    expect(page.get_by_role("group", name="E2").get_by_role("img", name=NAMES[0])).to_be_visible()
