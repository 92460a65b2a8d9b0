"""The 18 Extras that the rules print ready to play."""

from itertools import count

from t13book.character.model.character import Character
from t13book.character.model.shapes import EXTRA_KINDS
from t13book.character.sheet import Sheet
from t13book.core.names import look_up
from t13book.rules.dice import dice, dice_of
from t13book.rules.facets import Facet
from t13book.rules.house import Rules, house_rules

# Each one's dice, by kind and weakest first.
READY_EXTRAS = {
    "Vex": {"Small Animal": "1d6", "Dog": "1d8", "Trouble": "2d6"},
    "Chorus": {
        "Cops": "3d4",
        "Large Animal": "2d8",
        "Real Trouble": "3d6",
        "Lion": "2d10",
        "Tiger": "2d10+1",
        "Bear": "2d12",
        "Oh My!": "4d6",
        "Elephant": "2d10+4",
    },
    "Cast": {"Gangster": "3d8+2", "Detective": "3d10", "Soldier": "5d6"},
    "Force-of-Nature": {
        "Stampede": "4d8",
        "Minor Disaster": "6d6",
        "Natural Disaster": "7d6",
        "Cataclysm": "4d10+4",
    },
}


def ready_extra(name: str, rules: Rules = None) -> Sheet:
    """Return one of the 18 ready Extras, which rolls its dice for everything.

    >>> import t13book as t13
    >>> lion = t13.ready_extra("Lion").personality
    >>> lion.die, lion.draw, lion.play
    (2d10, 3, 2)
    """
    rows = {
        called: (called, master, notation)
        for master, kind in EXTRA_KINDS.items()
        for called, notation in READY_EXTRAS[kind].items()
    }
    called, master, notation = look_up(name, rows, "ready Extra")
    (die,) = dice(notation)
    boon = next(boon for boon in count(1) if dice_of(boon)[0].mean >= die.mean)
    roles = {"root": Facet.TRIAL, "channel": Facet.TRIAL, "mode": "physical"}
    annex = roles | {"type": master, "boon": boon, "die": notation}
    character = Character.of(name=called, model="extra", rating="can", master=annex)
    return Sheet(character, house_rules(rules))
