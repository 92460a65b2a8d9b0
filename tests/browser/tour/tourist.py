"""A visitor who goes from screen to screen, and notes what is wrong with each."""

import re
from dataclasses import dataclass
from pathlib import Path

from t13book.widgets.kit.surface import FAULT
from tests.browser.site import settle

SIZES = {"phone": (360, 640), "laptop": (1366, 768)}
PANEL = ".t13.panel .surface > *"
_CHECKS, _SETTLED = (
    (Path(__file__).parent / name).read_text("utf-8") for name in ("checks.js", "settled.js")
)
_PENDING = """() => [...document.querySelectorAll("[data-asks], .t13 [role=alert]")]
    .filter((el) => el.checkVisibility()).map((el) => el.dataset.asks ?? el.textContent)"""
# A served page reads the system's setting only as it loads.
_SET_THEME = """(dark) => {
    for (const name of ["t13-dark", "dark"]) document.documentElement.classList.toggle(name, dark);
}"""
_TEXT_IS_LIGHT = """() => {
    const text = getComputedStyle(document.querySelector(".t13") ?? document.body).color;
    return Number(text.match(/\\d+/)[0]) > 128;
}"""
_MARK = """(at) => {
    const culprit = window.tourCulprits[at];
    const places = [];
    for (let el = culprit; el; el = el.parentElement) {
        places.push([el, el.scrollLeft, el.scrollTop]);
    }
    culprit.style.outline = "3px solid red";
    return { culprit, places };
}"""
_UNMARK = """({ culprit, places }) => {
    culprit.style.outline = "";
    for (const [el, left, top] of places) el.scrollTo(left, top);
}"""
_MOST_PICTURED = 3


@dataclass(frozen=True)
class Finding:
    screen: str
    size: str
    theme: str
    kind: str
    element: str
    detail: str
    picture: Path | None = None

    def __str__(self):
        where = f"{self.screen}, at {self.size} in the {self.theme}"
        picture = f"\n    {self.picture}" if self.picture else ""
        return f"{where}: {self.kind}: {self.element} {self.detail}{picture}"


class Tourist:
    """Drives one page by real clicks. `look` checks the screen that they have led to.

    Args:
        evidence: The folder for pictures of what is wrong.
        album: Takes a picture of every screen, if contact sheets are wanted.
    """

    def __init__(self, page, evidence, album=None):
        self.page, self.evidence, self.album = page, evidence, album
        self.size = "{width}×{height}".format(**page.viewport_size)
        self.themes = ("light", "dark")
        self.findings = []
        self.screens = []
        self._earlier = []
        self._thrown = []
        page.on("pageerror", lambda error: self._thrown.append(error.message))

    def open(self, url, ready=PANEL):
        self._earlier = []
        self.page.goto(url)
        self.wait_for(ready)

    def wait_for(self, selector):
        self.page.locator(selector).filter(visible=True).first.wait_for()
        self.settle()

    def settle(self):
        self.page.evaluate(_SETTLED)
        settle(self.page)

    def button(self, name):
        """The visible buttons with exactly this name, or whose names match this pattern."""
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True).first

    def press(self, control):
        """Click a locator, or the first button of a name."""
        if isinstance(control, str | re.Pattern):
            control = self.button(control)
        self._act(control.first.click)

    def fill(self, label, text, enter=False):
        self._act(lambda: self.field(label).fill(text))
        if enter:
            self._act(lambda: self.page.keyboard.press("Enter"))

    def choose(self, label, option):
        self.field(label).scroll_into_view_if_needed()
        self._act(lambda: self.field(label).select_option(option))

    def _act(self, deed):
        self._earlier = self.page.evaluate(_PENDING)
        deed()
        self.settle()

    def look(self, screen, *showing):
        """Check the page in each theme. `showing` locates anything else that must be in view."""
        for locator in showing:
            locator.first.wait_for()
        self.settle()
        self.screens.append(screen)
        wanted = [locator.first.element_handle() for locator in showing]
        for theme in self.themes:
            self._set_theme(theme)
            self._check(screen, theme, wanted)
            if self.album:
                self.album.photograph(self.page, screen, theme)
        self._earlier = self.page.evaluate(_PENDING)
        # Starting the next screen in the theme that this one ended in halves the switching.
        self.themes = self.themes[::-1]

    def note_exceptions(self, screen, theme):
        while self._thrown:
            thrown = f"threw {self._thrown.pop(0)}"
            self.findings.append(Finding(screen, self.size, theme, "page error", "script", thrown))

    def _set_theme(self, theme):
        dark = theme == "dark"
        if self.page.evaluate(_TEXT_IS_LIGHT) != dark:
            self.page.emulate_media(color_scheme=theme)
            self.page.evaluate(_SET_THEME, dark)
            assert self.page.evaluate(_TEXT_IS_LIGHT) == dark, f"The page did not turn {theme}."

    def _check(self, screen, theme, wanted):
        found = self.page.evaluate(
            _CHECKS, {"fault": FAULT, "wanted": wanted, "earlier": self._earlier}
        )
        self.note_exceptions(screen, theme)
        pictured = 0
        for at, fault in enumerate(found):
            known = {(finding.kind, finding.element) for finding in self.findings}
            if (fault["kind"], fault["element"]) in known:
                continue
            picture = None
            if pictured < _MOST_PICTURED:
                picture = self._picture(at, scroll=fault["kind"] != "out of view")
                pictured += 1
            self.findings.append(Finding(screen, self.size, theme, **fault, picture=picture))

    def _picture(self, at, scroll):
        path = self.evidence / f"finding-{len(self.findings) + 1}.png"
        marked = self.page.evaluate_handle(_MARK, at)
        if scroll:
            marked.evaluate("({ culprit }) => culprit.scrollIntoView({ block: 'center' })")
        self.page.screenshot(path=path)
        marked.evaluate(_UNMARK)
        return path
