"""The ready Extras, by what a Referee wants a foe for."""

from t13book.character.ready_extras import READY_EXTRAS

_ROLES = {
    "Vex": "Nuisance",
    "Chorus": "Rank and file",
    "Cast": "Leader",
    "Force-of-Nature": "Calamity",
}
FOES = [
    (name, f"{_ROLES[kind]}: {name} ({dice})")
    for kind, extras in READY_EXTRAS.items()
    for name, dice in extras.items()
]
