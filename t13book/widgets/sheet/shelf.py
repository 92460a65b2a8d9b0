"""The roster, the party, earlier versions and the trash."""

from t13book.character import Sheet, edits, party
from t13book.character.kinds import CharacterModel
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.words import listed
from t13book.printing.sheets import cards_page
from t13book.store.files import read_kept
from t13book.store.lineage import differences
from t13book.store.versions import Kept
from t13book.widgets.kit import Upload, action
from t13book.widgets.sheet.stand import Stand

_PAGE = 20
_USUAL_PARTY = 5
_SAID = 4


class Shelf:
    def __init__(self, stand: Stand) -> None:
        self.stand, self.book, self.roster = stand, stand.book, stand.book.roster
        self.query, self.shown, self.managing = "", _PAGE, ""
        self.chosen: list[str] | None = None

    def found(self) -> list[tuple[str, Sheet]]:
        """Return the characters in whose name, kind, Proficiencies or notes every word occurs."""
        words = [fold(word) for word in self.query.split()]

        def matches(key: str, sheet: Sheet) -> bool:
            one = sheet.character
            texts = (key, one.name, sheet.kind, one.notes, *(p.name for p in one.proficiencies))
            text = "|".join(map(fold, texts))
            return all(word in text for word in words)

        return [pair for pair in self.book.wholes().items() if not words or matches(*pair)]

    @action
    def search(self, query: str) -> None:
        self.query, self.shown = query, _PAGE

    @action
    def more(self) -> None:
        self.shown += _PAGE

    @action
    def manage(self, key: str) -> None:
        self.managing = "" if key == self.managing else key

    @action
    def rename(self, key: str, name: str) -> None:
        sheet = self.book.whole(key)
        renamed = sheet.showing(edits.put(sheet.character, ("name",), name))
        self.book.record("the new name", {key: (sheet, renamed)})
        self.managing = ""

    @action
    def duplicate(self, key: str) -> None:
        copy = self.roster.duplicate(key, self.book.whole(key).character)
        self.book.poll()
        self.managing, self.stand.said = "", f"Added {self.book.whole(copy).name}."

    @action
    def delete(self, key: str) -> None:
        name = self.book.whole(key).name
        # Saved first, so that recovering it brings back the unsaved edits too.
        self.roster.delete(self.book.save(key))
        self.book.poll()
        self.managing, self.stand.said = "", f"{name} is in the trash, and can be recovered below."

    def trash(self) -> list[tuple[Kept, str]]:
        """Return the deleted characters, each with its name."""
        return [(kept, _name(kept)) for kept in self.roster.trash()[: self.shown + 1]]

    @action
    def recover(self, stamp: str) -> None:
        key = self.roster.recover(stamp)
        self.book.poll()
        self.stand.said = f"Recovered {self.roster.path(key).name}."

    @action
    def export(self) -> None:
        self.book.browser.download("t13book-roster.zip", self.roster.export())
        unsaved = [self.book.whole(key).name for key in self.book.drafts]
        self.stand.said = f"Unsaved edits to {listed(unsaved)} are not in it." * bool(unsaved)

    @action
    def take_in(self, upload: Upload) -> None:
        intake = self.roster.take_in(upload.name, upload.content)
        self.book.poll()
        if len(intake.keys) == 1:
            self.stand.turn_to(intake.keys[0], "Sheet")
        self.stand.said = str(intake)

    def extras(self) -> list[Sheet]:
        return [sheet for _, sheet in self.found() if sheet.character.model is CharacterModel.EXTRA]

    @action
    def print_cards(self) -> None:
        self.book.browser.print_page(cards_page(self.extras()))

    def party(self) -> dict[str, Sheet]:
        """Return those chosen or, until any are, the first few player characters."""
        sheets = self.book.wholes()
        players = [key for key, sheet in sheets.items() if sheet.character.model.typed]
        keys = players[:_USUAL_PARTY] if self.chosen is None else self.chosen
        return {key: sheets[key] for key in keys if key in sheets}

    def comparison(self) -> list[dict[str, object]]:
        return party.rows(self.party().values())

    @action
    def enlist(self, joins: bool, key: str) -> None:
        self.chosen = [one for one in self.party() if one != key] + [key] * joins

    @action
    def download_party(self) -> None:
        # Excel reads UTF-8 only after a byte-order mark.
        self.book.browser.download(
            "party.csv", party.csv(self.party().values()).encode("utf-8-sig")
        )

    def versions(self) -> list[tuple[Kept, str]]:
        """Return the shown character's earlier versions, each with how it differs from now."""
        key = self.stand.key
        kept = self.roster.versions(key) if key in self.roster.characters else []
        return [(one, self._difference(one)) for one in kept[: self.shown + 1]]

    def _difference(self, kept: Kept) -> str:
        try:
            old, now = read_kept(kept), self.stand.host.character
        except T13Error as error:
            return str(error)
        found = list(differences(old.but(ledger=()).plain(), now.but(ledger=()).plain()))
        more = [f"and {len(found) - _SAID} more"] * (len(found) > _SAID)
        return " · ".join([*found[:_SAID], *more]) or "The same figures as now."

    @action
    def restore(self, stamp: str) -> None:
        key = self.stand.key
        self.book.edit(key, self.roster.version(key, stamp), "restoring that version")
        self.book.save(key)
        self.stand.said = "Restored. What it replaced is now the newest of these versions."


def _name(kept: Kept) -> str:
    try:
        return read_kept(kept).name
    except T13Error:
        return kept.path.name
