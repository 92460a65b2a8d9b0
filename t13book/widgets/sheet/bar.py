"""Choosing a character and a view, and saving, undoing and printing."""

from collections import Counter

from t13book.character import body
from t13book.core.names import look_up, whole
from t13book.printing.sheets import sheet_page
from t13book.store.file_names import file_stem
from t13book.store.files import write_character
from t13book.widgets.kit import action
from t13book.widgets.sheet.stand import VIEWS, Stand


class Bar:
    def __init__(self, stand: Stand) -> None:
        self.stand, self.book = stand, stand.book

    def choices(self) -> tuple[tuple[str, str], ...]:
        """Return each key with its label. Namesakes are told apart by their keys."""
        sheets = self.book.wholes()
        counts = Counter(sheet.name for sheet in sheets.values())
        return tuple(
            (
                key,
                sheet.name
                + f" ({key})" * (counts[sheet.name] > 1)
                + " (unsaved)" * (key in self.book.drafts),
            )
            for key, sheet in sheets.items()
        )

    @action
    def pick(self, key: str) -> None:
        self.stand.turn_to(key)

    @action
    def view(self, name: str) -> None:
        self.stand.view = look_up(name, {view: view for view in VIEWS}, "view")
        self.stand.editing, self.stand.said = (), ""
        if name == "Wounds" and self.stand.key:
            # Wounds are dealt to, and treated on, whichever self is in control.
            self.stand.alternate = body.in_control(self.stand.host.character)
        elif name not in ("Sheet", "Chi", "Details"):
            self.stand.alternate = None
        self.stand.settle()

    @action
    def become(self, index: int | None) -> None:
        """Show an Alternate's sheet, or with None the character's own."""
        self.stand.alternate = None if index is None else whole(index, "The Alternate")
        self.view("Sheet")

    @action
    def save(self) -> None:
        self.stand.said = ""
        view = self.stand.view
        key = self.book.save(self.stand.key)
        if key != self.stand.key:
            self.stand.turn_to(key, view)

    @action
    def discard(self) -> None:
        self.book.discard(self.stand.key)
        self.stand.editing = ()

    @action
    def undo(self) -> None:
        self.stand.said = f"Undid {self.book.undo(self.stand.key).what}."

    @action
    def redo(self) -> None:
        self.stand.said = f"Redid {self.book.redo(self.stand.key).what}."

    @action
    def keep(self, label: str, mine: bool) -> None:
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

    @action
    def roll(self, source: str) -> None:
        self.book.go("Dice", character=self.stand.key, source=source, roll="1")
