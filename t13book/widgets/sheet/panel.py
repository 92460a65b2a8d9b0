"""The panel itself, which puts the views together."""

import json
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from t13book.character import Character, Sheet, party
from t13book.core.errors import T13Error
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.sheet.abilities import Abilities
from t13book.widgets.sheet.bar import Bar
from t13book.widgets.sheet.editor import Editor
from t13book.widgets.sheet.guide import Guide
from t13book.widgets.sheet.play import Play
from t13book.widgets.sheet.shelf import Shelf
from t13book.widgets.sheet.stand import OWN_VIEWS, TABLE_VIEWS, Stand
from t13book.widgets.sheet.views import TEMPLATES

if TYPE_CHECKING:
    import pandas as pd

    from t13book.widgets.wounds import WoundList

_STORAGE = "tab:sheet"


class SheetPanel(BookPanel):
    """Build, keep and play the characters of a roster.

    Args:
        character: The key or name of the character to open.
    """

    def __init__(self, book: Book | None = None, character: str = "") -> None:
        super().__init__(book)
        self._stand = stand = Stand(self.book)
        self._bar, self._guide, self._play = Bar(stand), Guide(stand), Play(stand)
        self._shelf = Shelf(stand)
        self._resumed = bool(character)
        self._drawn: Character | None = None
        self._drawn_host: Character | None = None
        if character:
            stand.turn_to(character)
        parts = (self._bar, self._guide, self._play, self._shelf, Editor(stand), Abilities(stand))
        # Drawn first, so that the list is on the page by the time that its tab is answered.
        self._wounds = self.surface(self._draw_wounds)
        self.show(self.surface(self._draw, *parts), self._wounds)
        self.browser.on_arrival(self.guarded(self._resume))
        self.observe(lambda _: self._catch_up(), "_dom_classes")

    @property
    def sheet(self) -> Sheet:
        """The character who is shown, unsaved edits included."""
        return self._stand.host

    def party(self) -> "pd.DataFrame":
        """Return the party that the panel compares, one row for each character."""
        return party.table(self._shelf.party().values())

    def changed(self) -> None:
        self._stand.keep_alternate(self._drawn_host)
        self._drawn_host = None
        self._stand.settle()
        if not self.acting:
            self._stand.keep_editing(self._drawn)

    def follow(self, **params: str) -> None:
        """Open `character`, at `view` if one is given."""
        if "character" in params:
            self._stand.turn_to(params["character"])
        if "view" in params:
            self._bar.view(params["view"])
        self._resumed = self._resumed or bool(params.keys() & {"character", "view"})
        self.refresh()

    def _resume(self) -> None:
        """After a reload, go back to where this tab was."""
        resumed, self._resumed = self._resumed, True
        if not resumed:
            with suppress(ValueError, TypeError, T13Error):
                key, view, step = json.loads(self.browser.stored.get(_STORAGE, ""))
                self._stand.turn_to(key)
                self._guide.go_to(step)
                self._bar.view(view)
            if _STORAGE not in self.browser.stored and self.book.current:
                self._stand.turn_to(self.book.current, self._stand.view)

    def _catch_up(self) -> None:
        """On coming back into view, show whoever was last chosen in another tab."""
        if "hidden" not in self._dom_classes and self.book.current not in ("", self._stand.key):
            self._stand.turn_to(self.book.current)
            self.refresh()

    @cached_property
    def _care(self) -> "WoundList":
        # It brings all of combat with it, so it waits until the Wounds are first looked at.
        from t13book.widgets.wounds import WoundList

        care = WoundList(self.book, lambda: self._stand.key)
        self._wounds.add_owner(care)
        return care

    def _draw_wounds(self) -> Markup:
        return self._care.draw() if self._stand.view == "Wounds" else Markup()

    def _draw(self) -> Markup:
        stand = self._stand
        sheet = stand.sheet if stand.key else None
        self._drawn = sheet.character if sheet else None
        self._drawn_host = stand.host.character if sheet else None
        if self.browser.arrived and self._resumed:
            self.browser.remember(_STORAGE, json.dumps([stand.key, stand.view, self._guide.step]))
        return TEMPLATES.render(
            "panel.html",
            stand=stand,
            book=self.book,
            sheet=sheet,
            bar=self._bar,
            guide=self._guide,
            play=self._play,
            shelf=self._shelf,
            own_views=OWN_VIEWS if stand.key else (),
            table_views=TABLE_VIEWS,
        )
