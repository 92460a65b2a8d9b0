"""Characters who were made in code, and have no file until someone saves them."""

from collections.abc import Callable, Mapping

from t13book.character import Character
from t13book.store.roster import Roster


class Unfiled:
    """Stands in for their files, so that editing and playing them writes nothing.

    Each has a key that the roster gives to no file, and keeps it once saved.
    """

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.characters: dict[str, Character] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.characters

    def add(self, character: Character) -> str:
        key = self._roster.reserve(character.name)
        self.characters[key] = character
        return key

    def go_back_to(self, characters: dict[str, Character]) -> None:
        self._roster.reserved -= self.characters.keys() - characters.keys()
        self.characters = characters

    def change(self, changes: Mapping[str, Callable[[Character], Character]]) -> None:
        """Do as `Roster.change` does, for characters with files and without: all or none."""
        here = {key: edit(self.characters[key]) for key, edit in changes.items() if key in self}
        filed = {key: edit for key, edit in changes.items() if key not in self}
        if filed:
            self._roster.change(filed)
        self.characters |= here

    def save(self, key: str, character: Character) -> None:
        self._roster.add_reserved(key, character)
        del self.characters[key]
