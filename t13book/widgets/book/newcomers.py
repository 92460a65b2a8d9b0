"""Which of a book's characters is meant by a Sheet that a notebook hands to a panel."""

from collections.abc import Iterator
from contextlib import contextmanager

from t13book.character import Character, Sheet
from t13book.store.desk import Desk

_REMEMBERED = 200


class Newcomers:
    """A Sheet that is not already one of the characters joins them, unsaved.

    It is never taken as an edit to a roster character, so saving it cannot overwrite anyone.

    Attributes:
        made: Each newcomer's Sheet as it was handed over, by key.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.made: dict[str, Sheet] = {}
        # The trait that was given each newcomer, for as long as no other has asked for them.
        self._holders: dict[str, object] = {}
        # A Sheet that was handed over once still means that character, whatever happens to them.
        self._met: list[tuple[str, Character]] = []

    def key(self, sheet: Sheet, holder: object) -> str:
        """Return the key of a Sheet's character, making them one of the unfiled if need be."""
        key = self.known(sheet.character) or self._admit(sheet, holder)
        if self._holders.get(key) != holder:
            self._holders.pop(key, None)
        self._met = [*self._met, (key, sheet.character)][-_REMEMBERED:]
        return key

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Send away whoever was admitted, if what they were wanted for is refused."""
        unfiled = self._desk.unfiled
        characters = dict(unfiled.characters)
        before = dict(self.made), dict(self._holders), self._met
        try:
            yield
        except Exception:
            unfiled.go_back_to(characters)
            self.made, self._holders, self._met = before
            raise

    def known(self, character: Character) -> str:
        """Return the key of whoever this already is, if anyone."""
        wholes, playing = self._desk.wholes(), self._desk.sheets()
        live = [(key, sheet.character) for key, sheet in (*wholes.items(), *playing.items())]
        met = [(key, earlier) for key, earlier in self._met if key in wholes]
        saved = self._desk.roster.characters.items()
        keys = [key for key, known in (*met, *live) if known is character]
        keys = keys or [key for key, known in (*saved, *live) if known == character]
        return next(iter(keys), "")

    def _admit(self, sheet: Sheet, holder: object) -> str:
        unfiled = self._desk.unfiled
        key = self._superseded(sheet.name, holder)
        if key:
            unfiled.characters[key] = sheet.character
            self._met = [pair for pair in self._met if pair[0] != key]
        else:
            key = unfiled.add(sheet.character)
        self.made[key], self._holders[key] = sheet, holder
        return key

    def _superseded(self, name: str, holder: object) -> str:
        """Find an untouched earlier version, so that a slider does not leave one for each notch."""
        for key in self._desk.unfiled.characters:
            made = self.made[key]
            untouched = self._desk.whole(key).character is made.character
            if untouched and self._holders.get(key) == holder and made.name == name:
                return key
        return ""
