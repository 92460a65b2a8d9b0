"""What one person does to a shared roster: editing, saving, recording play, and Undo."""

import os
from dataclasses import replace
from functools import partial

from t13book.character import Character, Sheet, body
from t13book.character.model import accounts
from t13book.character.model.ledger_lines import Reason
from t13book.core.errors import T13Error, quoted
from t13book.store.merging.drafts import Draft, leans_on_unsaved
from t13book.store.merging.merge import Conflict, merge, replay
from t13book.store.merging.receipts import Changes, Receipt, Receipts
from t13book.store.merging.shared_receipts import SharedReceipts
from t13book.store.roster import Roster
from t13book.store.roster_view import RosterView


class Desk(RosterView):
    """Edits wait here until they are saved. The results of play are saved at once.

    Attributes:
        receipts: What this person has done, for Undo and Redo.
        shared_receipts: Those that any page at this roster can undo.
    """

    def __init__(self, characters: str | os.PathLike[str] | Roster | None = None) -> None:
        super().__init__(characters)
        self.receipts = Receipts()
        self.shared_receipts = SharedReceipts(self.roster.folder)

    def edit(self, key: str, character: Character, what: str = "an edit") -> None:
        """Change a live sheet, without saving it."""
        key = self.key(key)
        before = self.whole(key)
        character = body.absorbed(before, body.whose(before.character, character), character)
        character = accounts.accounted(before.character, character, Reason.SET.of())
        if character != before.character:
            self._draft(key, character)
            self._note_edit(what, key, before.character, character)

    def _note_edit(self, what: str, key: str, old: Character, new: Character) -> None:
        sheet = self._sheets[key]
        sides = (sheet.showing(old), sheet.showing(new))
        self.receipts.add(Receipt(what, {key: sides}, saved=False))
        self._update()

    def _draft(self, key: str, character: Character) -> None:
        live = self._sheets[key].character
        draft = self.drafts.get(key) or Draft(live, live)
        self.drafts[key] = replace(draft, mine=merge(live, character, draft.mine).character)

    def conflicts(self, key: str) -> tuple[Conflict, ...]:
        """Return the fields that I have edited and that someone else has since saved otherwise."""
        return self._conflicts.get(key, ())

    def settle(self, key: str, label: str, keep_mine: bool) -> None:
        """Keep one side of a conflict. Undo goes to the other side."""
        if label not in (conflict.label for conflict in self.conflicts(key)):
            return
        draft, saved = self.drafts[key], self._saved[key]
        mine = self._sheets[key].character
        theirs = draft.answered(saved, label, keep_mine=False).over(saved).character
        if keep_mine:
            self.drafts[key] = draft.answered(saved, label, keep_mine=True)
            self._note_edit(f"“Keep mine” for {label}", key, theirs, mine)
        else:
            self._draft(key, theirs)
            self._note_edit(f"“Keep theirs” for {label}", key, mine, theirs)

    def discard(self, key: str) -> None:
        """Drop the unsaved edits. Undo brings them back."""
        draft = self.drafts.pop(self.key(key), None)
        if draft and key in self._saved:
            self._note_edit("discarding your edits", key, draft.mine, draft.base)
        else:
            self._update()

    def restore(self, key: str, version: Character) -> None:
        """Save an earlier version in place of the saved one. Unsaved edits stay, on top of it."""
        sheet = self.whole(key)
        replaced: list[Character] = []

        def put_back(saved: Character) -> Character:
            replaced.append(saved)
            return version

        self.roster.change({key: put_back})
        sides = (sheet.showing(replaced[0]), sheet.showing(version))
        self.receipts.add(Receipt("restoring that version", {key: sides}))
        self._update()

    def save(self, key: str) -> str:
        """Save the edits, merged with anyone else's, and return the key.

        A character whose file has gone, or can no longer be read, is saved in a new one.
        """
        # Found before looking, or the key of a file just deleted could be taken for a namesake.
        key = self.key(key)
        self.poll([key])
        if key not in self.drafts and key not in self.unfiled:
            return key
        try:
            if key in self.unfiled:
                self.unfiled.save(key, self._sheets[key].character)
                self.drafts.pop(key, None)
            elif key in self._saved:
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
                f"{saved.name} has been saved differently since your edit began "
                f"({_fields(merged.conflicts)}). "
                "Choose which to keep on the character's sheet, then try again."
            )
        return merged.character

    def record(
        self, what: str, changes: Changes, overrule: bool = False, *, id: str = "", by: str = ""
    ) -> Receipt:
        """Save what play did to some sheets, for all of them or none.

        Each change is a sheet before and after, and is merged with whatever else has happened to
        that character. A field that was also changed elsewhere is refused, unless `overrule`.
        `id` and `by` go on the receipt.
        """
        accounted = {key: _accounted(*change, what) for key, change in changes.items()}
        try:
            receipt = Receipt(what, self._play(accounted, overrule), id, by)
            self.receipts.add(receipt)
        finally:
            self._update()
        return receipt

    def _play(self, changes: Changes, overrule: bool = False, undoing: bool = False) -> Changes:
        self.poll(changes)
        real = {key: pair for key, pair in changes.items() if pair[0] != pair[1]}
        done: dict[str, tuple[Sheet, Sheet]] = {}
        saved_now: dict[str, Character] = {}

        def play(key: str, saved: Character) -> Character:
            live = Sheet(self._with_edits(key, saved) if key in self.drafts else saved, self.rules)
            played = body.whose(live.character, real[key][0].character)
            merged = replay(*real[key], body.embodied(live, played), undoing)
            if merged.conflicts and not overrule:
                raise T13Error(
                    f"{live.name} changed in the meantime ({_fields(merged.conflicts)}), "
                    f"so nothing was {'undone' if undoing else 'recorded'}."
                )
            after = body.absorbed(live, played, merged.character)
            done[key] = live, live.showing(after)
            # Unsaved edits stay unsaved, unless play has built on them.
            apart = merge(live.character, after, saved)
            together = apart.conflicts or leans_on_unsaved(apart.character, after)
            saved_now[key] = after if together else apart.character
            return saved_now[key]

        if real:
            self.unfiled.change({key: partial(play, key) for key in real})
        for key in done.keys() & self.drafts.keys():
            self.drafts[key] = Draft(saved_now[key], done[key][1].character)
        return done

    def take_back(self, receipt: Receipt) -> None:
        """Undo what a receipt recorded, keeping whatever else has happened since."""
        if receipt.taken_back:
            raise T13Error("That has already been taken back.")
        self._turn(receipt)

    def undo(self, key: str) -> Receipt:
        """Undo my last change to a character, and to anyone else that it changed."""
        receipt = self.receipts.to_undo(key)
        if receipt is None:
            raise T13Error("There is nothing to undo.")
        self._turn(receipt)
        return receipt

    def redo(self, key: str) -> Receipt:
        receipt = self.receipts.to_redo(key)
        if receipt is None:
            raise T13Error("There is nothing to redo.")
        self._turn(receipt)
        return receipt

    def pass_over(self, receipt: Receipt) -> None:
        """Leave something that cannot be undone, so that Undo goes on to what came before."""
        receipt.offered = False
        self._update()

    def _turn(self, receipt: Receipt) -> None:
        """Undo a receipt that stands, or redo one that was taken back."""
        undoing, shared = not receipt.taken_back, self.shared_receipts.find(receipt.id)
        if shared and shared.taken_back == undoing:
            receipt.taken_back = undoing
            raise T13Error(f"Another page has already {'undone' if undoing else 'redone'} that.")
        changes = {}
        for key in receipt.keys:
            if key not in self._sheets:
                raise T13Error(f"That also changed {quoted(key)}, who is no longer in the roster.")
            old, new = receipt.sides(key, self._sheets[key])
            changes[key] = (new, old) if undoing else (old, new)
        try:
            if receipt.saved:
                self._play(changes, undoing=undoing)
            else:
                for key, (old, new) in changes.items():
                    self._edit_again(key, old.character, new.character)
            receipt.taken_back = undoing
            if receipt.drama_dice:
                before, after = receipt.drama_dice
                self.move_drama_dice(*((after, before) if undoing else (before, after)))
            if receipt.tension:
                self.set_drama(tension=receipt.tension[0 if undoing else 1])
            if receipt.tension_moved:
                self.move_tension(-receipt.tension_moved if undoing else receipt.tension_moved)
            self.receipts.bring_forward(receipt)
            if shared:
                self.shared_receipts.keep(receipt)
        finally:
            self._update()

    def _edit_again(self, key: str, old: Character, new: Character) -> None:
        """Repeat an edit on the live sheet. Where that has changed since, the person is asked."""
        live = self._sheets[key].character
        merged = merge(old, new, live)
        self._draft(key, merged.character)
        if merged.conflicts:
            draft = self.drafts[key]
            expected = merge(new, old, merged.character).character
            self.drafts[key] = replace(draft, base=merge(live, expected, draft.base).character)


def _accounted(before: Sheet, after: Sheet, what: str) -> tuple[Sheet, Sheet]:
    """Give a line to a change of a store that came without one, as from a notebook."""
    cause = what[:1].upper() + what[1:]
    return before, after.showing(accounts.accounted(before.character, after.character, cause))


def _fields(conflicts: tuple[Conflict, ...]) -> str:
    return "; ".join(conflict.label for conflict in conflicts[:4])
