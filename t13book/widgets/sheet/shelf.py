"""The roster, the party, earlier versions and the trash."""

from t13book.character import Sheet, party
from t13book.character.model import edits
from t13book.character.model.kinds import CharacterModel
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.core.words import listed
from t13book.printing.sheets import cards_page
from t13book.store.files import read_kept
from t13book.store.merging.differences import differences
from t13book.store.samples import sample_files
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
            character = sheet.character
            texts = (
                key,
                character.name,
                sheet.kind,
                character.notes,
                *(p.name for p in character.proficiencies),
            )
            text = "|".join(map(fold, texts))
            return all(word in text for word in words)

        sheets = self.book.wholes()
        party_first = {key: sheets[key] for key in self.book.party} | sheets
        return [pair for pair in party_first.items() if not words or matches(*pair)]

    @action
    def search(self, query: str) -> None:
        self.query, self.shown, self.stand.said = query, _PAGE, None

    @action(repeats=True)
    def more(self) -> None:
        self.shown += _PAGE

    @action
    def manage(self, key: str) -> None:
        self.managing = "" if key == self.managing else key
        self.stand.said = None

    def _spot_after(self, key: str) -> str:
        """Name the spot in the list that is just below a character."""
        keys = [listed_key for listed_key, _ in self.found()]
        following = keys[keys.index(key) + 1 : self.shown] if key in keys else []
        return f"above {following[0]}" if following else "last"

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
        self.managing = ""
        text = f"Added {self.book.whole(copy).name}."
        self.stand.say(text, self._spot_after(key), ("Open the copy", "pick", [copy]))

    @action
    def delete(self, key: str) -> None:
        key = self.book.key(key)
        label, spot = self.book.labels(whole=True)[key], self._spot_after(key)
        # Saved first, so that recovering it brings back the unsaved edits too.
        kept = self.roster.delete(self.book.save(key))
        self.book.poll()
        self.managing = ""
        self.stand.say(f"{label} is in the trash.", spot, ("Put it back", "put_back", [kept.stamp]))

    def trash(self) -> list[tuple[Kept, str]]:
        """Return the deleted characters, each with its name."""
        return [(kept, _name(kept)) for kept in self.roster.trash()[: self.shown + 1]]

    @action
    def recover(self, stamp: str) -> None:
        self._recover(stamp, "trash")

    @action
    def put_back(self, stamp: str) -> None:
        """Recover a character from the spot where it was just deleted."""
        self._recover(stamp, "")

    def _recover(self, stamp: str, spot: str) -> None:
        key = self.roster.recover(stamp)
        self.book.poll()
        label = self.book.labels(whole=True).get(key)
        if label:
            offer = ("Open the sheet", "pick", [key])
            self.stand.say(f"{label} is back in the roster.", spot or self._spot_after(key), offer)
        else:
            self.stand.say(f"Recovered {self.roster.path(key).name}, which cannot be read.")

    @action
    def export(self) -> None:
        packed, of_adventures = self.book.table.export()
        self.book.browser.download("t13book-roster.zip", packed)
        labels = self.book.labels(whole=True)
        unsaved = [labels[key] for key in self.book.drafts | self.book.unfiled.characters]
        of_edits = f"Unsaved edits to {listed(unsaved)} are not in it." if unsaved else ""
        if of_edits or of_adventures:
            self.stand.say(f"{of_edits} {of_adventures}".strip())

    @action
    def take_in(self, upload: Upload) -> None:
        intake = self.roster.take_in(upload.name, upload.content)
        self.book.poll()
        if len(intake.keys) == 1:
            self.stand.turn_to(intake.keys[0])
        self.stand.say(str(intake))

    def lacks_samples(self) -> bool:
        names = {fold(sheet.name) for sheet in self.book.wholes().values()}
        return names.isdisjoint(map(fold, sample_files()))

    @action
    def add_samples(self) -> None:
        self.book.poll()
        if not self.lacks_samples():
            raise T13Error("The roster already has sample characters.")
        files = [(file.name, file.read_bytes()) for file in sample_files().values()]
        self.roster.add_files(files)
        self.book.poll()
        self.stand.say(f"Added {len(files)} sample characters.")

    def extras(self) -> list[Sheet]:
        return [sheet for _, sheet in self.found() if sheet.character.model is CharacterModel.EXTRA]

    @action
    def print_cards(self) -> None:
        self.book.browser.print_page(cards_page(self.extras()))

    def party(self) -> dict[str, Sheet]:
        """Return those chosen, or else the party, or else the first few player characters."""
        sheets = self.book.wholes()
        players = [key for key, sheet in sheets.items() if sheet.character.model.typed]
        usual = self.book.party or players[:_USUAL_PARTY]
        keys = usual if self.chosen is None else self.chosen
        return {key: sheets[key] for key in keys if key in sheets}

    def party_labels(self) -> list[str]:
        labels = self.book.labels(whole=True)
        return [labels[key] for key in self.party()]

    def comparison(self) -> list[dict[str, object]]:
        return party.rows(self.party().values(), self.party_labels())

    @action
    def enlist(self, joins: bool, key: str) -> None:
        others = [member for member in self.party() if member != key]
        self.chosen = [*others, key] if joins else others

    @action
    def download_party(self) -> None:
        # Excel reads UTF-8 only after a byte-order mark.
        self.book.browser.download(
            "party.csv", party.csv(self.party().values(), self.party_labels()).encode("utf-8-sig")
        )

    def versions(self) -> list[tuple[Kept, str]]:
        """Return the shown character's earlier versions, each with how it differs from now."""
        key = self.stand.key
        kept = self.roster.versions(key) if key in self.roster.characters else []
        return [(version, self._difference(version)) for version in kept[: self.shown + 1]]

    def _difference(self, kept: Kept) -> str:
        try:
            old, now = read_kept(kept), self.roster.characters[self.stand.key]
        except T13Error as error:
            return str(error)
        found = differences(old, now)
        if len(found) > _SAID:
            found[_SAID:] = [f"and {len(found) - _SAID} more"]
        return " · ".join(found) or "The same figures as now."

    @action
    def restore(self, stamp: str) -> None:
        key = self.stand.key
        self.book.restore(key, self.roster.version(key, stamp))
        text = "Restored. The saved sheet that it replaced is now the first of these versions."
        if key in self.book.drafts:
            text += " Your unsaved edits are still on the sheet."
        self.stand.say(text, at="versions")


def _name(kept: Kept) -> str:
    try:
        return read_kept(kept).name
    except T13Error:
        return kept.path.name
