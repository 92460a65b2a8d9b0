"""Where a set-up is saved as it is edited: by itself, or as a scene of an adventure."""

from typing import Any, Protocol

from t13book.core.errors import T13Error
from t13book.store.adventures.adventure import Adventure
from t13book.store.adventures.plans import Company, Plan
from t13book.store.adventures.setups import Setups
from t13book.store.evenings.campaign import Campaign
from t13book.widgets.book import Book


class Home(Protocol):
    def read(self) -> Plan: ...

    def company(self) -> Company: ...

    def save(self, plan: Plan, changes: dict[str, Any]) -> None:
        """Save only the `changes` that led to `plan`, so that other pages' edits are kept."""

    def place(self) -> dict[str, str]:
        """Return the address's parameters that lead back here."""


class ByItself:
    def __init__(self, book: Book, setups: Setups, key: str = "") -> None:
        self._book, self.key = book, key or setups.new_key()
        self.record = setups.record(self.key)

    def read(self) -> Plan:
        if not self.record.exists:
            raise T13Error("That set-up has been started or deleted.")
        return self.record.read()

    def company(self) -> Company:
        return Company(self._book.sheets())

    def save(self, plan: Plan, changes: dict[str, Any]) -> None:
        self.record.change(lambda saved: saved.but(**changes) if self.record.exists else plan)

    def place(self) -> dict[str, str]:
        return {"plan": self.key}


class InScene:
    def __init__(self, book: Book, adventure: str, scene: str) -> None:
        self._book, self._campaign = book, Campaign(book)
        self.adventure, self.scene = adventure, scene

    def read(self) -> Plan:
        self._book.table.as_referee()
        return self._campaign.adventure(self.adventure).plan(self.scene)

    def company(self) -> Company:
        return self._campaign.company(self.adventure)

    def save(self, plan: Plan, changes: dict[str, Any]) -> None:
        def changed(adventure: Adventure) -> Adventure:
            saved = adventure.scene(self.scene).ordeal or plan
            new = saved.but(**changes)
            if "entrants" in changes and not self.company().party:
                # Until there is a party it has no lines on the screen, and so was not removed.
                players = [part for part in saved.entrants if part.is_party]
                new = new.but(entrants=(*players, *new.entrants))
            return adventure.with_scene(self.scene, ordeal=new)

        self._book.table.as_referee()
        self._campaign.bookcase.change(self.adventure, changed)

    def place(self) -> dict[str, str]:
        return {"adventure": self.adventure, "scene": self.scene}
