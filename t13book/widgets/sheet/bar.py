"""Choosing a character and a view, and saving, undoing and printing."""

from t13book.character.model.edits import GONE
from t13book.core.errors import T13Error
from t13book.core.words import listed
from t13book.draw.menus import Grouped, group_of
from t13book.printing.sheets import sheet_page
from t13book.store.file_names import file_stem
from t13book.store.files import write_character
from t13book.widgets.book import Receipt
from t13book.widgets.kit import action
from t13book.widgets.sheet.stand import Stand

_NAMED = 4


class Bar:
    def __init__(self, stand: Stand) -> None:
        self.stand, self.book = stand, stand.book
        self.saves_tried = 0

    def choices(self) -> tuple[tuple[str, str], ...]:
        """Return each key with its label. The shown one's stays put, or the bar would shift."""
        others_edited = self.book.drafts.keys() - {self.stand.key, *self.book.unfiled.characters}
        return tuple(
            (key, Grouped(f"{label} (unsaved)", group_of(label)) if key in others_edited else label)
            for key, label in self.book.labels(whole=True).items()
        )

    @action(repeats=True)
    def pick(self, key: str) -> None:
        self.stand.turn_to(key)

    @action(repeats=True)
    def view(self, name: str) -> None:
        self.stand.show(name)

    @action(repeats=True)
    def become(self, tag: str) -> None:
        """Show an Alternate's sheet, or with no tag the character's own."""
        if tag and tag not in self.stand.selves:
            raise T13Error(GONE)
        self.stand.alternate_tag = tag
        self.view("Sheet")

    @action
    def save(self) -> None:
        self.stand.said = None
        self.saves_tried += 1
        view = self.stand.view
        key = self.book.save(self.stand.key)
        if key != self.stand.key:
            self.stand.turn_to(key, view)

    @action
    def discard(self) -> None:
        self.book.discard(self.stand.key)
        self.stand.editing, self.stand.said = (), None

    @action(repeats=True)
    def undo(self) -> None:
        receipt = self.book.receipts.to_undo(self.stand.key)
        try:
            self.stand.say(f"Undid {self._described(self.book.undo(self.stand.key))}.")
        except T13Error as error:
            if receipt is None:
                raise
            offer = ("Leave it as it is", "leave_done", [receipt.what])
            self.stand.say(f"Cannot undo {self._described(receipt)}. {error}", offer=offer)

    @action
    def leave_done(self, what: str) -> None:
        """Give up undoing something, so that Undo goes on to what came before."""
        receipt = self.book.receipts.to_undo(self.stand.key)
        if receipt and receipt.what == what:
            self.book.pass_over(receipt)
        earlier = self.book.receipts.to_undo(self.stand.key)
        if earlier:
            self.stand.say(f"Undo will now take back {self._described(earlier)}.")
        else:
            self.stand.say("There is nothing earlier to undo.")

    @action(repeats=True)
    def redo(self) -> None:
        self.stand.say(f"Redid {self._described(self.book.redo(self.stand.key))}.")

    def _described(self, receipt: Receipt) -> str:
        if receipt.keys == [self.stand.key]:
            return receipt.what
        labels = self.book.labels(whole=True)
        names = [labels.get(key, key) for key in receipt.keys]
        whom = listed(names) if len(names) <= _NAMED else f"{len(names)} characters"
        return f"{receipt.what}, for {whom}"

    @action
    def keep(self, label: str, mine: bool) -> None:
        self.stand.said = None
        self.book.settle(self.stand.key, label, mine)

    @action
    def download(self) -> None:
        character = self.stand.host.character
        name = f"{file_stem(character.name)}.yaml"
        content = write_character(character, name, self.book.roster.layout(self.stand.key))
        self.book.browser.download(name, content)

    @action
    def print_sheet(self) -> None:
        self.book.browser.print_page(sheet_page(self.stand.host))

    @action
    def download_page(self) -> None:
        host = self.stand.host
        self.book.browser.download(f"{file_stem(host.name)}.html", sheet_page(host))

    @action(repeats=True)
    def go_to_rules(self) -> None:
        self.book.go("House rules")
