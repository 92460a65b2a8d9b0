"""A roster that will not outlast the visit, and the copy of it that a browser keeps."""

import hashlib
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from t13book.core.bundled import bundled
from t13book.core.documents import decode
from t13book.core.errors import T13Error
from t13book.store.archive import MOST_FILES, adventure_files
from t13book.store.disk import PRIVATE, explained, locked, read_bytes, write_atomically
from t13book.store.drama_file import DRAMA_FILE, UNTOUCHED, drama_text, open_drama, take_drama
from t13book.store.file_names import RULES_FILE, is_character_file, readable, split_name
from t13book.store.files import read_character
from t13book.store.house import open_rules, read_rules
from t13book.store.party.members import PARTY_FILE, change_party, open_party, party_text, read_party
from t13book.store.roster import Roster
from t13book.store.text.ledgers import LARGEST_FILE

TEMPORARY_VARIABLE = "T13BOOK_TEMPORARY"
_SET_BY_BINDER = ("BINDER_LAUNCH_HOST", "BINDER_REPO_URL", "BINDER_SERVICE_HOST")
_PLAIN_NAME = re.compile(r'[^\x00-\x1f<>:"/\\|?*]{1,120}')
DELETED = ""
# No character's file has a slash in its name.
ORDEAL, ADVENTURE = "ordeal/", "adventure/"


def files_are_temporary() -> bool:
    """Whether this is Binder or a demonstration. `T13BOOK_TEMPORARY=0` or `=1` settles it."""
    if said := os.getenv(TEMPORARY_VARIABLE):
        return said != "0"
    return any(map(os.getenv, _SET_BY_BINDER))


@cache
def _samples() -> dict[str, str]:
    return {path.name: decode(path.read_bytes()) for path in bundled("characters").glob("*.yaml")}


def _texts(roster: Roster) -> dict[str, str]:
    texts = {readable(roster.path(key).name): decode(roster.raw(key)) for key in roster.characters}
    # A file of rules that cannot be read is reported where the rules are shown.
    with suppress(T13Error):
        if rules := open_rules(roster.folder).raw:
            texts[RULES_FILE] = decode(rules)
    with suppress(T13Error):
        drama = open_drama(roster.folder)
        if drama != UNTOUCHED:
            texts[DRAMA_FILE] = drama_text(drama)
    with suppress(T13Error):
        if party := open_party(roster.folder):
            texts[PARTY_FILE] = party_text(party)
    return texts


def differences(roster: Roster) -> dict[str, str]:
    """Return the text of each file that a fresh roster lacks, and `DELETED` for lost samples."""
    texts = dict.fromkeys(_samples().keys() - roster.broken.keys(), DELETED) | _texts(roster)
    return {name: text for name, text in texts.items() if _samples().get(name) != text}


def adventures(roster: Roster) -> dict[str, str]:
    """Return the text of each adventure, by its file's name."""
    texts = {}
    for path in adventure_files(roster.folder).values():
        # One that cannot be read is reported where the adventures are listed.
        with suppress(T13Error):
            texts[readable(path.name)] = decode(read_bytes(path))
    return texts


def restore(roster: Roster, kept: Mapping[str, str], browser: str) -> tuple[int, list[str]]:
    """Put a browser's copy back, once for each folder. Return how many files, and any refusals.

    Work that is already in the folder is never replaced: the browser's version goes beside it.
    """
    mark = (
        roster.folder / PRIVATE / f"seen-{hashlib.sha256(ascii(browser).encode()).hexdigest()[:16]}"
    )
    with locked(roster.folder), explained("restore your characters"):
        if mark.exists():
            return 0, []
        write_atomically(mark, b"")
    roster.scan()
    here, count, refusals = _texts(roster), 0, []
    moved: dict[str, str] = {}
    # The party and the Ordeals need to know where each character has gone.
    in_order = sorted(kept.items(), key=lambda item: item[0].startswith((ORDEAL, PARTY_FILE)))
    for name, text in in_order[:MOST_FILES]:
        try:
            if name.startswith(ORDEAL):
                count += _put_back_ordeal(roster, name.removeprefix(ORDEAL), text, moved)
            elif name.startswith(ADVENTURE):
                count += _put_back_adventure(roster, name.removeprefix(ADVENTURE), text)
            elif name == PARTY_FILE:
                party = read_party(text.encode(errors="replace"))
                count += change_party(roster.folder, [moved.get(key, key) for key in party])
            elif name == DRAMA_FILE:
                count += name not in here and take_drama(
                    roster.folder, text.encode(errors="replace")
                )
            elif here.get(name, DELETED) != text:
                untouched = here.get(name) == _samples().get(name)
                count += _put_back(roster, name, text, untouched, moved)
        except T13Error as error:
            refusals.append(str(error))
    roster.scan()
    return count, refusals


def _put_back_ordeal(roster: Roster, key: str, text: str, moved: Mapping[str, str]) -> bool:
    from t13book.store.ordeal_copies import OrdealCopies

    return bool(OrdealCopies(roster.folder).put_back(key, text.encode(errors="replace"), moved))


def _put_back_adventure(roster: Roster, name: str, text: str) -> bool:
    from t13book.store.adventures.bookcase import Bookcase

    _check_name(name)
    bookcase, raw = Bookcase(roster.folder), text.encode(errors="replace")
    before = bookcase.paths()
    if name in (path.name for path in before.values()):
        return bookcase.add(raw, name) not in before
    # Under the same name, so that the browser's copy goes on following it.
    with locked(bookcase.folder):
        write_atomically(bookcase.folder / name, raw)
    return True


def _check_name(name: str) -> None:
    if not (_PLAIN_NAME.fullmatch(name) and (name == RULES_FILE or is_character_file(name))):
        raise T13Error("This browser holds a file that does not belong in a roster.")


def _put_back(roster: Roster, name: str, text: str, untouched: bool, moved: dict[str, str]) -> bool:
    """`moved` is told the new key of a character who has to go beside another."""
    _check_name(name)
    raw, untouched = (
        text.encode(errors="replace")[: LARGEST_FILE + 1],
        untouched and name not in roster.broken,
    )
    if text == DELETED:
        if gone := untouched and name in _samples():
            roster.delete(name.removesuffix(".yaml"))
        return gone
    if name == RULES_FILE:
        read_rules(raw)
    else:
        character = read_character(raw, name)
        if not untouched:
            moved[split_name(name)[0]] = roster.add(character, raw)
            return True
    if untouched:
        with locked(roster.folder):
            write_atomically(roster.folder / name, raw)
    return untouched
