"""Ready weapons, armour and kit. The rules give no list, so these are ours, built by the rules."""

from typing import Any

from t13book.character.model import edits
from t13book.character.model.character import Character
from t13book.core.names import look_up


def _weapon(root: str, channel: str, umbrals: str, size: str, mode: str = "physical") -> Any:
    return {
        "root": root,
        "channel": channel,
        "umbrals": umbrals.split(),
        "size": size,
        "mode": mode,
    }


def _armour(umbrals: str, soak: str) -> Any:
    return {"root": "Rook", "channel": "Rook", "umbrals": umbrals.split(), "soak": soak}


GEAR: dict[str, dict[str, dict[str, Any]]] = {
    "Weapons": {
        "Dagger": _weapon("Trial", "Key", "", "quick"),
        "Club": _weapon("Trial", "Burden", "", "hand-held"),
        "Rapier": _weapon("Zeal", "Key", "Quiet", "responsive"),
        "Sword": _weapon("Trial", "Inertia", "Burden", "hand-held"),
        "Axe": _weapon("Fury", "Trial", "Burden", "heavy"),
        "Spear": _weapon("Trial", "Key", "Burden", "long"),
        "Maul": _weapon("Trial", "Burden", "Burden Fury", "heavy two-handed"),
        "Net": _weapon("Gossamer", "Wyrd", "Craft", "two-handed"),
        "Bow": _weapon("Yonder", "Key", "Craft", "two-handed") | {"nimbeds": ["Yonder"]},
        "Pistol": _weapon("Yonder", "Key", "Phoenix", "hand-held") | {"nimbeds": ["Yonder"]},
        "Rifle": _weapon("Yonder", "Key", "Phoenix Burden", "two-handed")
        | {"nimbeds": ["Yonder", "Yonder"]},
        "Ray gun": _weapon("Yonder", "Phoenix", "Phoenix", "hand-held", "energy"),
        "Hexing wand": _weapon("Wyrd", "Sin", "Gossamer", "small", "magic"),
        "Dread mask": _weapon("Heresy", "Awe", "Enigma", "small", "psych"),
    },
    "Armour": {
        "Padded coat": _armour("", "padding"),
        "Leather jerkin": _armour("Burden", "leather"),
        "Mail shirt": _armour("Burden", "chainmail"),
        "Plate armour": _armour("Burden Inertia", "steel plate"),
        "Wooden shield": _armour("Burden", "thick wood") | {"size": "hand-held"},
        "Ballistic vest": _armour("Burden", "advanced polymer"),
        "Force-field belt": _armour("Phoenix", "force-field"),
    },
    "Kit": {
        "Healer's bag": {"root": "Craft", "channel": "Phoenix"},
        "Thieves' tools": {"root": "Craft", "channel": "Key"},
        "Rope and grapple": {"root": "Craft", "channel": "Gossamer"},
        "Spyglass": {"root": "Key", "channel": "Yonder"},
        "Riding horse": {"root": "Nature", "channel": "Zeal", "umbrals": ["Phoenix"]},
    },
}
_BY_NAME = {name: {"name": name} | item for shelf in GEAR.values() for name, item in shelf.items()}


def gear(name: str) -> dict[str, Any]:
    """Return a piece of ready gear, as a file would hold it."""
    return dict(look_up(name, _BY_NAME, "piece of ready gear"))


def equip(character: Character, name: str) -> Character:
    """Add a ready-made Descendant from `GEAR`, free of charge.

    >>> import t13book as t13
    >>> from t13book.character import gear
    >>> mara = t13.sample("Mara Quill")
    >>> armed = mara.showing(gear.equip(mara.character, "Sword"))
    >>> armed.descendants[-1].name
    'Sword'
    """
    return edits.add(character, ("descendants",), gear(name))
