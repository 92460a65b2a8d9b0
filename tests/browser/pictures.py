"""Take the manual's screenshots again: `python -m tests.browser.pictures`."""

import io
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import t13book as t13
from t13book.character.concepts import from_idea
from t13book.store.folder import copy_samples
from tests.browser.conftest import program
from tests.browser.site import Site
from tests.browser.tour.routes import step_until
from tests.browser.tour.test_referees_table import SHORT_FIGHT, sit_down
from tests.browser.tour.test_solo import FIRST_DUEL, answer
from tests.browser.tour.tourist import Tourist
from tests.ordeal.boss_fight import boss_fight

DOCS = Path(__file__).parents[2] / "docs"
PHONE, LAPTOP, TALL = (360, 740), (1200, 740), (1200, 830)
_FRAME, _GAP = 4, 20


def first_duel(tour, site):
    tour.open(site.url("ordeal", "?ready=first"), ready=".solo")
    _, good = FIRST_DUEL[0]
    answer(tour, good)
    tour.press("Continue")


def sheet_in_play(tour, site):
    surgeon = from_idea("a disgraced ship's surgeon who talks to ghosts", name="Ines Marr")
    t13.save(surgeon, site.folder / "ines.yaml")
    tour.open(site.url("sheet", "?character=ines"))
    tour.press(re.compile("^Roll "))
    tour.press(re.compile("^Mundane"))


def referees_table(tour, site):
    live = sit_down(tour, site, boss_fight(), SHORT_FIGHT)
    while live.state.decision.topic != "defence":
        tour.press("Choose for me")
        live.poll()


def attack(tour, site):
    tour.open(site.url("workbook", "?tab=Attack"))
    step_until(tour, tour.page.get_by_text("so they Stall"))


@contextmanager
def camera():
    """Yield a function that goes to a screen, in a window of some size, and photographs it."""
    path = program("chromium", "chromium-browser", "google-chrome")
    with (
        tempfile.TemporaryDirectory() as scratch,
        Site(copy_samples(Path(scratch, "roster"))) as site,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=path, args=["--no-sandbox"]) as browser,
    ):

        def photograph(route, size):
            viewport = {"width": size[0], "height": size[1]}
            with browser.new_page(viewport=viewport, reduced_motion="reduce") as page:
                page.set_default_timeout(120_000)
                route(Tourist(page, Path(scratch)), site)
                page.mouse.move(0, 0)
                screen = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            return ImageOps.expand(screen, _FRAME, "#1c2030")

        yield photograph


def save(name, *screens):
    """Write screens side by side, in few enough colours to keep the file small."""
    width = sum(screen.width + _GAP for screen in screens) - _GAP
    picture, left = Image.new("RGB", (width, screens[0].height), "white"), 0
    for screen in screens:
        picture.paste(screen, (left, 0))
        left += screen.width + _GAP
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(DOCS / name, optimize=True)


if __name__ == "__main__":
    with camera() as photograph:
        phones = photograph(first_duel, PHONE), photograph(sheet_in_play, PHONE)
        save("workbook.png", *phones, photograph(referees_table, LAPTOP))
        save("attack.png", photograph(attack, TALL))
