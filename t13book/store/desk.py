"""One person's view of a shared roster: what is saved, with their unsaved edits on top."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from t13book.character import Character, Sheet, body
from t13book.core.errors import T13Error
from t13book.core.history import History
from t13book.core.names import look_up
from t13book.core.words import listed
from t13book.rules.house import DEFAULT_RULES, HouseRules, Rules
from t13book.store.drafts import Draft
from t13book.store.house import load_rules, save_rules
from t13book.store.merge import Conflict, merge, replay
from t13book.store.roster import Roster

Changes = Mapping[str, tuple[Sheet, Sheet]]


@dataclass(eq=False)
class Receipt:
    """What was recorded: each live sheet just before and just after."""

    what: str
    changes: Changes
    taken_back: bool = False
    saved: bool = True
    passed_over: bool = False

    def __post_init__(self) -> None:
        # An evening's undo history should not keep every figure that was ever shown.
        self.changes = {
            key: (old.showing(old.character), new.showing(new.character))
            for key, (old, new) in self.changes.items()
        }


class Desk:
    """Edits wait here until they are saved. The results of play are saved at once.

    Attributes:
        trouble: Why the folder or its house rules cannot be read, if they cannot.
    """

    def __init__(self, characters: str | os.PathLike[str] | Roster | None = None) -> None:
        self.roster = characters if isinstance(characters, Roster) else Roster(characters)
        self.rules: HouseRules = DEFAULT_RULES
        self.trouble = ""
        self.drafts: dict[str, Draft] = {}
        self._conflicts: dict[str, tuple[Conflict, ...]] = {}
        self._sheets: dict[str, Sheet] = {}
        self._playing: dict[str, Sheet] = {}
        self._saved = self.roster.characters
        self._histories: dict[str, History[Receipt | None]] = {}
        self._look()
        self._rebuild()

    def sheets(self) -> dict[str, Sheet]:
        """Return every live sheet by key, in order of name: for each, the self in control."""
        return dict(self._playing)

    def sheet(self, key: str) -> Sheet:
        return self._playing[self.key(key)]

    def wholes(self) -> dict[str, Sheet]:
        """Return the live sheets as their files hold them, whichever self is in control."""
        return dict(self._sheets)

    def whole(self, key: str) -> Sheet:
        return self._sheets[self.key(key)]

    def key(self, text: str) -> str:
        """Return the key meant by a key or a character's name, in any letter case."""
        if text in self._sheets:
            return text
        named = (*self._sheets.items(), *self._playing.items())
        names = {sheet.name: key for key, sheet in reversed(named)}
        return look_up(text, {key: key for key in self._sheets} | names, "character")

    def poll(self) -> None:
        """Take in whatever has been saved since the last look."""
        if self._look() or self._saved is not self.roster.characters:
            self._update()

    def _look(self) -> bool:
        was = self.rules, self.trouble
        try:
            self.roster.scan()
            self.rules, self.trouble = load_rules(self.roster.folder), ""
        except T13Error as error:
            self.trouble = str(error)
        return was != (self.rules, self.trouble)

    def set_rules(self, rules: Rules) -> None:
        """Change the house rules for everyone who uses this roster."""
        self.rules = save_rules(self.roster.folder, rules, since=self.rules)
        self._update()

    def _update(self) -> None:
        self._rebuild()

    def _rebuild(self) -> None:
        self._saved, self._conflicts = self.roster.characters, {}
        live = dict(self._saved)
        for key, draft in list(self.drafts.items()):
            saved = self._saved.get(key, draft.base)
            merged = draft.over(saved)
            live[key] = merged.character
            if merged.conflicts:
                self._conflicts[key] = merged.conflicts
            elif merged.character == saved:
                del self.drafts[key], live[key]
                live |= {key: saved} if key in self._saved else {}
            else:
                self.drafts[key] = Draft(saved, merged.character)
        ordered = sorted(live.items(), key=lambda item: (item[1].name.casefold(), item[0]))
        was = self._sheets
        self._sheets = {key: self._sheet_of(key, character) for key, character in ordered}
        self._playing = {
            key: self._playing[key] if was.get(key) is sheet else body.playing(sheet)
            for key, sheet in self._sheets.items()
        }

    def _sheet_of(self, key: str, character: Character) -> Sheet:
        known = self._sheets.get(key)
        if known and known.character is character and known.rules == self.rules:
            return known
        clean = key in self._saved and key not in self._conflicts
        files = {self.roster.path(key): self.roster.raw(key)} if clean else {}
        return Sheet(character, self.rules, files)

    def edit(
        self, key: str, character: Character, what: str = "an edit", seen: Character | None = None
    ) -> None:
        """Change a live sheet, without saving it.

        `seen` is what the editor had in view, if that was behind the live sheet. Overwriting a
        change that they had not seen is a conflict.
        """
        before = self.whole(key := self.key(key))
        character = body.absorbed(before, body.whose(before.character, character), character)
        if character != before.character:
            self._draft(key, character)
            if seen:
                draft = self.drafts[key]
                base = merge(before.character, seen, draft.base).character
                self.drafts[key] = replace(draft, base=base)
            self._note(Receipt(what, {key: (before, before.showing(character))}, saved=False))
            self._update()

    def _draft(self, key: str, character: Character) -> None:
        live = self._sheets[key].character
        draft = self.drafts.get(key) or Draft(live, live)
        self.drafts[key] = replace(draft, mine=merge(live, character, draft.mine).character)

    def conflicts(self, key: str) -> tuple[Conflict, ...]:
        """Return the fields that I have edited and that someone else has since saved otherwise."""
        return self._conflicts.get(key, ())

    def settle(self, key: str, label: str, keep_mine: bool) -> None:
        if self.conflicts(key):
            self.drafts[key] = self.drafts[key].answered(self._saved[key], label, keep_mine)
            self._update()

    def discard(self, key: str) -> None:
        """Drop the unsaved edits. Undo brings them back."""
        before = self.whole(key)
        if self.drafts.pop(key, None) and key in self._saved:
            after = before.showing(self._saved[key])
            self._note(Receipt("discarding your edits", {key: (before, after)}, saved=False))
        self._update()

    def save(self, key: str) -> str:
        """Save the edits, merged with anyone else's, and return the key.

        A character whose file has gone, or can no longer be read, is saved in a new one.
        """
        # Found before looking, or the key of a file just deleted could be taken for a namesake.
        key = self.key(key)
        self.poll()
        if key not in self.drafts:
            return key
        try:
            if key in self._saved:
                self.roster.change({key: partial(self._with_edits, key)})
                del self.drafts[key]
            else:
                gone, key = key, self.roster.add(self.drafts[key].mine, key=key)
                del self.drafts[gone]
        finally:
            self._update()
        return key

    def _with_edits(self, key: str, saved: Character) -> Character:
        merged = self.drafts[key].over(saved)
        if merged.conflicts:
            raise T13Error(
                f"Someone else has also changed {_fields(merged.conflicts)} of {saved.name}. "
                "Choose which to keep on the character's sheet, then try again."
            )
        return merged.character

    def record(self, what: str, changes: Changes, overrule: bool = False) -> Receipt:
        """Save what play did to some sheets, for all of them or none.

        Each change is a sheet before and after, and is merged with whatever else has happened to
        that character. A field that was also changed elsewhere is refused, unless `overrule`.
        """
        return self._note(self._record(what, changes, overrule))

    def _record(self, what: str, changes: Changes, overrule: bool = False) -> Receipt:
        self.poll()
        real = {key: pair for key, pair in changes.items() if pair[0] != pair[1]}
        done: dict[str, tuple[Sheet, Sheet]] = {}
        saved_now: dict[str, Character] = {}

        def play(key: str, saved: Character) -> Character:
            live = Sheet(self._with_edits(key, saved) if key in self.drafts else saved, self.rules)
            played = body.whose(live.character, real[key][0].character)
            merged = replay(*real[key], body.embodied(live, played))
            if merged.conflicts and not overrule:
                raise T13Error(
                    f"{_fields(merged.conflicts)} of {live.name} changed in the meantime, "
                    "so nothing was recorded."
                )
            after = body.absorbed(live, played, merged.character)
            done[key] = live, live.showing(after)
            # Unsaved edits stay unsaved, unless play has built on them.
            apart = merge(live.character, after, saved)
            saved_now[key] = after if apart.conflicts else apart.character
            return saved_now[key]

        try:
            if real:
                self.roster.change({key: partial(play, key) for key in real})
            for key in done.keys() & self.drafts.keys():
                self.drafts[key] = Draft(saved_now[key], done[key][1].character)
        finally:
            self._update()
        return Receipt(what, done)

    def take_back(self, receipt: Receipt) -> None:
        """Undo what a receipt recorded, keeping whatever else has happened since."""
        if receipt.taken_back:
            raise T13Error("That has already been taken back.")
        self._apply(receipt, backwards=True)

    def _apply(self, receipt: Receipt, backwards: bool) -> None:
        # Marked first, so that whoever is told of the change can see what caused it.
        receipt.taken_back, receipt.passed_over = backwards, False
        try:
            self._replay(receipt, backwards)
        except T13Error:
            receipt.taken_back = not backwards
            raise

    def _replay(self, receipt: Receipt, backwards: bool) -> None:
        changes = {k: (b, a) if backwards else (a, b) for k, (a, b) in receipt.changes.items()}
        if receipt.saved:
            self._record(receipt.what, changes)
        else:
            for key, (old, new) in changes.items():
                merged = merge(old.character, new.character, self.whole(key).character)
                if merged.conflicts:
                    # It is passed over from now on, so that earlier edits can still be undone.
                    receipt.passed_over = backwards
                    raise T13Error(f"Someone has changed {_fields(merged.conflicts)} since then.")
                self._draft(key, merged.character)
            self._update()

    def _note(self, receipt: Receipt) -> Receipt:
        # What befell several characters at once is taken back where it was recorded.
        if len(receipt.changes) == 1:
            self.history(*receipt.changes).push(receipt)
        return receipt

    def history(self, key: str) -> History[Receipt | None]:
        return self._histories.setdefault(key, History(None))

    def undo(self, key: str) -> str:
        """Undo my last change to a character, leaving other people's. Return what it was."""
        history = self.history(key)
        while (receipt := history.present) and (receipt.taken_back or receipt.passed_over):
            history.undo()
        if receipt is None:
            raise T13Error("There is nothing to undo.")
        self._apply(receipt, backwards=True)
        history.undo()
        return receipt.what

    def redo(self, key: str) -> str:
        history = self.history(key)
        receipt = history.redo()
        assert receipt is not None
        try:
            self._apply(receipt, backwards=False)
        except T13Error:
            history.undo()
            raise
        return receipt.what


def _fields(conflicts: tuple[Conflict, ...]) -> str:
    return listed(f"“{conflict.label}”" for conflict in conflicts[:4])
