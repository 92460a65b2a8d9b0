"""The characters that a site starts with. Whoever has its address can read all of them."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from t13book.core.errors import T13Error
from t13book.store.files import write_character
from t13book.store.folder import copy_samples
from t13book.store.house import open_rules, save_rules
from t13book.store.party.members import change_party, open_party
from t13book.store.roster import Roster

# A ledger's lines say, in the table's own words, what each point was won or spent for.
_PRIVATE_FIELDS = ("notes", "ledger", "opening_balance")


def publish(source: Path | None, folder: Path, with_notes: bool = False) -> int:
    """Put a roster's characters, house rules and party in `folder`, and return how many people.

    Nothing else of the roster is read: no Ordeal, seat, link, roll, old version or trash.
    With no `source`, the characters are the samples, and never the user's own.
    """
    if source is None:
        return len(Roster(copy_samples(folder)).characters)
    if not source.is_dir():
        raise T13Error(f"There is no folder of characters at {source}.")
    roster, rules = Roster(source), open_rules(source)
    if faults := [*roster.broken.values(), *filter(None, [rules.trouble])]:
        raise T13Error("\n".join([f"Mend or move these in {source} first.", *faults]))
    folder.mkdir(parents=True)
    for key, character in roster.characters.items():
        name = roster.path(key).name
        # Written afresh, a file has none of its comments.
        raw = roster.raw(key) if with_notes else write_character(_public(character), name)
        (folder / name).write_bytes(raw)
    save_rules(folder, rules.rules)
    change_party(folder, [key for key in open_party(source) if key in roster.characters])
    return len(roster.characters)


def _public(value: Any) -> Any:
    """Return part of a character without its notes, or any key that t13book does not know."""
    if isinstance(value, BaseModel):
        names = (name for name in type(value).model_fields if not name.endswith(_PRIVATE_FIELDS))
        fields = {name: _public(getattr(value, name)) for name in names}
        return value.model_construct(value.model_fields_set & fields.keys(), **fields)
    if type(value) is tuple:
        return tuple(map(_public, value))
    if type(value) is dict:
        return {key: _public(item) for key, item in value.items()}
    return value
