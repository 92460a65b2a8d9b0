"""The Party tab, and a player who has nothing but their link, through a restart."""

from urllib.parse import urlsplit

from t13book.store.folder import copy_samples
from t13book.widgets import Book
from tests.browser.site import Client, Site
from tests.browser.tour.routes import CHOICE, open_tab
from tests.widgets.party.fights import start

SHARED = ("--share", "--ip", "127.0.0.1")


def test_an_evening_with_a_players_link(tour, other_window, seeded, tmp_path):
    folder, heard = copy_samples(tmp_path / "roster"), []
    with Site(folder, *SHARED, env=seeded) as site:
        tour.open(site.address)
        open_tab(tour, "Party")
        for name in ("Mara Quill", "Ser Anwen", "Ilsabet Vane"):
            tour.press(tour.field(name))
        tour.look("Party › choosing")
        tour.press("Done")
        tour.press("Give them links")
        tour.press("Make the links")
        tour.look("Party › Players")
        link = tour.button("Copy the link for Mara Quill").get_attribute("data-link")
        link = f"{site.root}/voila/render/apps/{link}"
        tour.press("Table")
        tour.choose("What to roll", "Zeal")
        tour.fill("Difficulty", "7319", enter=True)
        tour.look("Party › asking")

        mara = other_window
        mara.page.on(
            "websocket", lambda line: line.on("framereceived", lambda it: heard.append(it))
        )
        mara.open(link, ready="[data-part=ticker]")
        tour.press("Roll for them in secret")
        tour.fill("What for (optional)", "Hold the door", enter=True)
        tour.press(tour.field("Hide the Difficulty and the result"))
        tour.press("Ask everyone")
        mara.wait_for("text=Hold the door")
        mara.press("Answer with Zeal")
        mara.wait_for("text=The Referee will tell you")
        tour.look("Party › an answer", tour.page.locator("[data-part='request 1'] dd:has(b)"))
        sent = "".join(map(str, heard))
        assert "Hold the door" in sent
        assert not any(secret in sent for secret in ("7,319", "Difficulty 7", "Rook the Red"))

        stranger = Client(site)
        stranger.visit("player", "?" + urlsplit(link).query)
        for page in (site.root, site.url("workbook"), site.url("player", "?player=wrong")):
            assert urlsplit(stranger.get(page).url).path == "/login"
        for page in (mara.page, tour.page):
            page.goto("about:blank")

    with Site(folder, *SHARED, port=site.port, env=seeded):
        tour.page.context.clear_cookies()
        tour.open(link, ready="[data-part=ticker]")
        tour.look("A player's page › sheet", tour.page.locator("[data-part=rollable] button"))
        tour.press("Rolls")
        tour.look("A player's page › rolls", tour.page.locator("ol.history li"))
        start(Book(folder), "At the bridge")
        tour.look("A player's page › Ordeal", tour.page.get_by_role("region", name=CHOICE))
        tour.page.goto("about:blank")
