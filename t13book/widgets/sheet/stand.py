"""What the panel is showing, which all of its parts share."""

from t13book.character import Character, Sheet, alternates, body
from t13book.character.change import Change
from t13book.core.documents import Place
from t13book.core.errors import T13Error
from t13book.store.desk import Changes
from t13book.store.lineage import ancestors
from t13book.widgets.book import Book

OWN_VIEWS = ("Sheet", "Chi", "Wounds", "Details", "Versions")
TABLE_VIEWS = ("New", "Roster", "Party")
VIEWS = (*OWN_VIEWS, "Guide", *TABLE_VIEWS)


class Stand:
    """One character, or one of their Alternates, open at one view.

    Attributes:
        alternate: Which Alternate is shown in the character's place, if one is.
        editing: The place of the one entry whose editor is open.
        said: What the last action did.
    """

    def __init__(self, book: Book) -> None:
        self.book = book
        self.key = book.current
        self.view = "Sheet" if self.key else "New"
        self.alternate: int | None = None
        self.editing: Place = ()
        self.said = ""

    @property
    def host(self) -> Sheet:
        if not self.key:
            raise T13Error("There is no character yet. Make one first.")
        return self.book.whole(self.key)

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

    def turn_to(self, key: str, view: str = "") -> None:
        self.key = self.book.current = self.book.key(key)
        self.alternate, self.editing, self.said = None, (), ""
        self.view = view or (self.view if self.view in OWN_VIEWS else "Sheet")

    def settle(self) -> None:
        """Move off whatever someone else has removed."""
        if self.key not in self.book.wholes():
            gone, self.key = self.key, self.book.current
            self.alternate, self.editing = None, ()
            if gone and self.view not in TABLE_VIEWS:
                self.view = "Roster"
                self.said = "That character's file has been deleted, or can no longer be read."
        if not self.key:
            self.view = self.view if self.view in TABLE_VIEWS else "New"
        elif self.alternate is not None and self.alternate >= len(self.host.character.alternates):
            self.alternate, self.editing = None, ()

    def keep_alternate(self, drawn: Character | None) -> None:
        """Stay with the shown Alternate, wherever an undo or someone else's save has moved it."""
        if drawn and self.alternate is not None and (host := self.book.wholes().get(self.key)):
            old, new = ([a.plain() for a in one.alternates] for one in (drawn, host.character))
            if len(old) != len(new):
                sources = ancestors(old, new)
                here = self.alternate in sources
                self.alternate = sources.index(self.alternate) if here else None

    def keep_editing(self, drawn: Character | None) -> None:
        """Keep the editor on its entry, wherever someone else's save has moved that."""
        if drawn and len(self.editing) > 1 and isinstance(index := self.editing[1], int):
            field, _, *rest = self.editing
            old, new = (one.plain().get(str(field), []) for one in (drawn, self.sheet.character))
            if old != new:
                sources = ancestors(old, new)
                self.editing = (field, sources.index(index), *rest) if index in sources else ()

    def _whole(self, shown: Character) -> Character:
        return alternates.written_back(self.host, self.alternate, shown)

    def edit(self, character: Character, what: str) -> None:
        """Change the shown sheet, without saving it."""
        self.said = ""
        self.book.edit(self.key, self._whole(character), what)

    def record(self, change: Change, what: str) -> None:
        """Save what play did to the shown sheet."""
        self.said, host = "", self.host
        after = host.showing(self._whole(change.sheet.character))
        self.book.record(what, {self.key: (host, after)})

    def share(self, what: str, changes: Changes) -> None:
        """Save what the shown character did to others, where this character's Undo will find it."""
        self.said = ""
        self.book.record(what, changes, by=self.key)
