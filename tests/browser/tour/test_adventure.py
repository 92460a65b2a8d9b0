"""The ready adventure's screens, and playing it through with two players on phones."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from t13book.ordeal.state import plain_words
from t13book.store.folder import copy_samples
from t13book.store.ordeals import Shelf
from t13book.widgets import Book
from tests.browser.site import Site, eventually, settle
from tests.browser.tour.routes import CHOICE, open_tab, open_workbook, stop_once_there_is
from tests.browser.tour.tourist import SIZES, Tourist

SHARED = ("--share", "--ip", "127.0.0.1")
PLAYERS = ("Hester Vane", "Linnet Fay")
# From the notes on the adventure, on each scene with an Ordeal, and on the cast.
PRIVATE = ("sea has been stingy", "Wreckers hang", "whistles the dogs", "oil store", "gallows")
GO_ON = re.compile("Keep these results, and go on|Go on with the adventure")


def test_the_screens_of_an_adventure(tour, site):
    open_workbook(tour, site, "Party")
    tour.press("Adventure")
    tour.look("Adventure › choosing")
    tour.press(re.compile("^The Wrong Light"))
    tour.look("Adventure › who is playing", tour.button("Use these characters"))
    tour.press("Use these characters")
    tour.press("Next scene")
    tour.look("Adventure › a scene")
    tour.press("Set up the Ordeal")
    tour.look("Adventure › a scene's set-up", tour.button("Back to the adventure"))
    tour.press("Back to the adventure")
    tour.button("Is it fair?").click()
    stop_once_there_is(tour, "[data-part=verdict]")
    tour.look("Adventure › is it fair?", tour.page.locator("[data-part=verdict]"))
    tour.press("Back to the adventure")
    tour.press("Edit")
    tour.look("Adventure › editing")
    # Typed before the page has heard of the scene's new name.
    tour.page.get_by_label("Scene's name").fill("At the ladder")
    tour.page.keyboard.press("Tab")
    tour.page.keyboard.press("ControlOrMeta+A")
    tour.page.keyboard.type("Dogs bark in the dark.", delay=20)
    tour.press("Done")
    expect(tour.page.get_by_text("Dogs bark in the dark.", exact=True)).to_be_visible()
    tour.press("Start the parley")
    tour.press("Your notes on this scene")
    tour.look("Adventure › notes at the table")
    tour.press("All Ordeals")
    tour.look("Adventure › the way back to the table", tour.button("Back to the table"))
    tour.press("Back to the table")
    open_tab(tour, "Party")
    tour.press("Next scene")
    tour.look("Adventure › a scene left unfinished")
    tour.press("Wrap up")
    tour.fill("Reward each", "10", enter=True)
    tour.look("Wrap up › before")
    tour.press("Put all this on the sheets")
    tour.look("Wrap up › after", tour.button("Download the recap"))


def take_turns(referee, phones, folder):
    """Play an Ordeal out. The Referee chooses for the two characters who have no player."""
    referee.wait_for(f"[aria-label='{CHOICE}']")
    shelf, choosers = Shelf(folder), set()
    live = shelf.open(shelf.listing()[0].key)
    while not live.state.outcome:
        who = live.state.decision.who
        page, seen = phones.get(who, referee).page, live.head.revision
        # Only a page that has caught up has controls for this very move.
        current = f":is([data-args^='[{seen}]'], [data-args^='[{seen},'])"
        offered = f"button:is([data-do=choose_for_me], .go){current}, [data-do=play_on]"
        page.get_by_role("region", name=CHOICE).locator(offered).last.click()
        settle(page)
        eventually(live.poll)
        choosers.add(who)
    assert choosers >= phones.keys()
    for tourist in (referee, *phones.values()):
        # A failure then says what the page showed instead.
        expect(tourist.page.locator(".t13.panel").first).to_contain_text(live.state.outcome.text)
        tourist.settle()


@pytest.mark.parametrize("size", ["laptop"])
def test_a_referee_and_two_players_play_it_through(tour, chromium, seeded, tmp_path):
    folder, heard = copy_samples(tmp_path / "roster"), []
    width, height = SIZES["phone"]
    with ExitStack() as contexts:
        phones = {}
        for name in PLAYERS:
            phone = chromium.new_context(
                viewport={"width": width, "height": height}, has_touch=True
            )
            page = contexts.enter_context(phone).new_page()
            page.on("websocket", lambda line: line.on("framereceived", lambda it: heard.append(it)))
            phones[name] = Tourist(page, tmp_path)

        def join(links):
            for name, phone in phones.items():
                phone.open(links[name], ready="[aria-label='Your page']")

        def leave():
            for tourist in (tour, *phones.values()):
                tourist.page.goto("about:blank")

        def play(kind):
            tour.press(f"Start the {kind}")
            take_turns(tour, phones, folder)
            tour.press(GO_ON)
            tour.press("Next scene")

        with Site(folder, *SHARED, "--no-preheat", env=seeded) as site:
            tour.open(site.address)
            open_tab(tour, "Party")
            tour.press("Adventure")
            tour.press(re.compile("^The Wrong Light"))
            tour.press("Use these characters")
            tour.press("Hand out links")
            tour.press("Make the links")
            links = {
                name: f"{site.root}/voila/render/apps/"
                + tour.button(f"Copy the link for {name}").get_attribute("data-link")
                for name in PLAYERS
            }
            join(links)
            tour.press("Adventure")
            tour.press("Next scene")
            play("parley")
            play("chase")
            leave()

        with Site(folder, *SHARED, "--no-preheat", port=site.port, env=seeded) as site:
            tour.open(site.address)
            tour.press("Adventure")
            tour.press("Next scene")
            expect(tour.page.get_by_text("A hundred and twelve steps")).to_be_visible()
            join(links)
            play("fight")
            tour.press("End the evening")
            before = Book(folder).sheets()
            tour.fill("Reward each", "10", enter=True)
            tour.look("Wrap up › a whole evening")
            tour.press("Put all this on the sheets")
            book = Book(folder)
            living = [key for key in book.party if plain_words.condition(before[key]) != "dead"]
            assert {book.sheet(key).chi - before[key].chi for key in living} == {10}
            with tour.page.expect_download() as download:
                tour.press("Download the recap")
            recap = download.value.path().read_text("utf-8")
            leave()

    sent = "".join(map(str, heard))
    for scene in ("The eel-wife", "Ahead of the tide", "The lamp room"):
        assert scene in recap
        assert scene in sent
    assert not [words for words in PRIVATE if words in sent + recap]
