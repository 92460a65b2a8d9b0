"""A set-up in the making, as the text that a browser keeps through a reload."""

import json
from collections.abc import Mapping

from t13book.character import Sheet
from t13book.ordeal.setup.setup import Setup
from t13book.store.ordeals.snapshot import damage, dumped


def pack(setup: Setup) -> str:
    """Leave out the roster's sheets, which are large, and are read afresh at the start anyway."""
    from_roster = {place: {"sheet"} for place, entrant in enumerate(setup.entrants) if entrant.key}
    plain = dumped(setup, {"entrants": from_roster})
    for place in from_roster:
        plain["entrants"][place]["sheet"] = {"name": setup.entrants[place].sheet.name}
    return json.dumps(plain)


def unpack(text: str, sheets: Mapping[str, Sheet]) -> tuple[Setup, list[str]]:
    """Return the set-up, and the names of those left out as they are no longer in the roster."""
    with damage("The set-up that this browser kept"):
        plain, entrants, gone = json.loads(text), [], []
        for entrant in plain.get("entrants", ()):
            key = entrant.get("key")
            if not key:
                entrants.append(entrant)
            elif key in sheets:
                entrants.append(entrant | {"sheet": sheets[key]})
            else:
                gone.append(entrant["sheet"]["name"])
        return Setup.of(plain | {"entrants": entrants}), gone
