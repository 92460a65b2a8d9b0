"""What the panel is showing, which all of its parts share."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from t13book.character import Character, Sheet, body
from t13book.character.change import Change
from t13book.character.figures import alternates
from t13book.character.model import edits
from t13book.core.documents import Place
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.steps import Step
from t13book.store.merging.receipts import Changes
from t13book.store.merging.tags import Tags
from t13book.widgets.book import Book, Receipt

OWN_VIEWS = ("Play", "Sheet", "Chi", "Wounds", "Details", "Versions")
TABLE_VIEWS = ("New", "Roster", "Party")
VIEWS = (*OWN_VIEWS, "Guide", *TABLE_VIEWS)

# A place on the shown sheet as a control names it, with each entry's tag for its position.
Address = Sequence[str]


def view_named(name: object) -> str:
    return look_up(name, {view: view for view in VIEWS}, "view")


@dataclass(frozen=True)
class Said:
    """What the last action did.

    Attributes:
        at: The spot that shows it, near the control that was used.
        offer: A button to go with it: its label, its action and the action's arguments.
    """

    text: str
    at: str
    number: int
    offer: tuple[str, str, list[str]] | None = None


class Card(StrEnum):
    """What the Play view has in hand."""

    ROLL = "roll"
    RESULT = "result"
    GAIN = "gain"
    WOUND = "wound"
    OUTCOME = "outcome"


@dataclass(frozen=True)
class Outcome:
    steps: tuple[Step, ...]
    receipt: Receipt


class Stand:
    """One character, or one of their Alternates, open at one view.

    Attributes:
        alternate_tag: The tag of the Alternate who is shown in the character's place, if one is.
        editing: The address of the one entry whose editor is open.
        added: The address of the entry that the last edit added, if it added one.
        card: What is open in the Play view. `outcome` is what the last thing done there came to.
        menu: On a phone, the Play view is showing the other views' tabs.
    """

    def __init__(self, book: Book) -> None:
        self.book = book
        self.key = book.current
        self.view = self._opening_view() if self.key else "New"
        self._view_chosen = self.menu = False
        self.card: Card | None = None
        self.outcome: Outcome | None = None
        self.cards_opened = 0
        self.alternate_tag = ""
        self.editing: tuple[str, ...] = ()
        self.added: tuple[str, ...] = ()
        self.said: Said | None = None
        self._times_said = 0
        self._tags = Tags()

    @property
    def host(self) -> Sheet:
        if not self.key:
            raise T13Error("There is no character yet. Make one first.")
        return self.book.whole(self.key)

    @property
    def selves(self) -> list[str]:
        """The tag of each of the character's Alternates."""
        return self._tags.of(self._list(("alternates",), ""), self.host.character.alternates)

    @property
    def alternate(self) -> int | None:
        """The place of the Alternate who is shown, if one is."""
        shown = self.alternate_tag and self.alternate_tag in self.selves
        return self.selves.index(self.alternate_tag) if shown else None

    @property
    def sheet(self) -> Sheet:
        return body.self_at(self.host, self.alternate)

    @property
    def equipped(self) -> Sheet:
        """The shown self, with the body's gear and Wounds."""
        return body.embodied(self.host, self.alternate)

    @property
    def in_control(self) -> bool:
        """Whether the self who is shown is the one who has the body."""
        return self.alternate == body.in_control(self.host.character)

    def say(
        self, text: str, at: str = "top", offer: tuple[str, str, list[str]] | None = None
    ) -> None:
        self._times_said += 1
        self.said = Said(text, at, self._times_said, offer)

    def turn_to(self, key: str, view: str = "") -> None:
        if self.book.key(key) != self.book.table.player or view in TABLE_VIEWS:
            self._not_for_a_player()
        self.key = self.book.key(key)
        self.book.choose(self.key)
        self.alternate_tag, self.editing, self.said = "", (), None
        stays = self._view_chosen and self.view in OWN_VIEWS
        self.view = view or (self.view if stays else self._opening_view())
        self._view_chosen = stays or bool(view)
        self.card, self.menu = None, False
        self._follow_control()

    def _opening_view(self) -> str:
        """A finished character opens in Play. One who has been played counts as finished."""
        host = self.host
        unfinished = not host.character.ledger and host.problems()
        return "Sheet" if unfinished or self.key in self.book.drafts else "Play"

    def _not_for_a_player(self) -> None:
        if self.book.table.for_a_player:
            raise T13Error("Only the Referee can do that.")

    def show(self, view: str) -> None:
        if view_named(view) in TABLE_VIEWS:
            self._not_for_a_player()
        self.view, self._view_chosen = view_named(view), True
        self.editing, self.said, self.card, self.menu = (), None, None, False
        if self.view not in ("Sheet", "Chi", "Details"):
            self.become(None)
        self.settle()

    def open(self, card: Card | None) -> None:
        self.card, self.said = card, None
        self.cards_opened += 1

    def become(self, index: int | None) -> None:
        """Show the Alternate at a place or, with None, the character."""
        self.alternate_tag = "" if index is None else self.selves[index]

    def settle(self) -> None:
        """Move off whatever has been removed. A player's page is closed instead."""
        if self.book.table.for_a_player and self.key not in self.book.party:
            return
        if self.key not in self.book.wholes():
            gone, self.key = self.key, self.book.current
            self.alternate_tag, self.editing, self.card = "", (), None
            if gone and self.view not in TABLE_VIEWS:
                self.view = "Roster"
                self.say("That character's file has been deleted, or can no longer be read.")
        if not self.key:
            self.view = self.view if self.view in TABLE_VIEWS else "New"
        elif self.alternate_tag and self.alternate is None:
            self.alternate_tag, self.editing = "", ()
        self._follow_control()

    def _follow_control(self) -> None:
        """Whichever self is in control is the one who rolls, and is Wounded and treated."""
        if self.key and self.view in ("Play", "Wounds"):
            self.become(body.in_control(self.host.character))

    def _list(self, address: Address, alternate_tag: str) -> str:
        return json.dumps([self.key, alternate_tag, *address])

    def entries(self, address: Address) -> list[tuple[str, ...]]:
        """Return the address of each entry of a list on the shown sheet."""
        entries = edits.part(self.sheet.character, self.locate(address))
        tags = self._tags.of(self._list(address, self.alternate_tag), entries)
        return [(*address, tag) for tag in tags]

    def locate(self, address: Address) -> Place:
        """Return where an address now is in the shown character. One that has gone is refused."""
        character = self.sheet.character
        place: Place = ()
        for depth, step in enumerate(address):
            holder = edits.part(character, place)
            if isinstance(holder, tuple):
                where = self._list(address[:depth], self.alternate_tag)
                place += (self._tags.index(where, holder, step),)
            else:
                place += (step,)
        return place

    def retire(self, address: Address) -> None:
        """Note that an entry is being removed."""
        self._tags.retire(self._list(address[:-1], self.alternate_tag), address[-1])

    def bookmark(self) -> dict[str, Any]:
        """Return what `resume` needs to open the same editor, under the same address."""
        return {"self": self.alternate_tag, "editing": self.editing, "tags": self._tags.renamed()}

    def resume(self, bookmark: dict[str, Any]) -> None:
        self._tags.resume(bookmark["tags"])
        self.alternate_tag, self.editing = bookmark["self"], tuple(bookmark["editing"])
        self.settle()

    def _whole(self, shown: Character) -> Character:
        return alternates.written_back(self.host, self.alternate, shown)

    def edit(self, character: Character, what: str) -> None:
        """Change the shown sheet, without saving it."""
        self.said, self.added = None, ()
        self.book.edit(self.key, self._whole(character), what)

    def record(self, change: Change, what: str) -> Receipt:
        """Save what play did to the shown sheet."""
        return self.share(what, {self.key: self.hosting(change)})

    def hosting(self, change: Change) -> tuple[Sheet, Sheet]:
        """Return the whole character, before and after a change to the shown sheet."""
        host = self.host
        return host, host.showing(self._whole(change.sheet.character))

    def share(self, what: str, changes: Changes) -> Receipt:
        """Save what the shown character did, where this character's Undo will find it."""
        self.said = None
        return self.book.record(what, changes, by=self.key)
