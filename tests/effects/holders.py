"""Someone who holds a given effect. A new family needs a line here, and a new effect nothing."""

from functools import cache
from itertools import product

from t13book import Character, Sheet
from t13book.core.hooks import EFFECTS
from tests.pinned.people import CHOICES

PLAIN_HITCHES = [{"name": f"Hitch {n}", "facet": "Awe", "bane": 6} for n in range(4)]


def person(name, sword=(), hitch=None, **fields):
    roles = {"root": "Trial", "channel": "Trial", "type": "talent", "defences": ["block"]}
    owned = {
        "name": "Sword",
        "mode": "physical",
        "soak": "super-annex",
        "grade": "artefact",
        "chi": 3,
    }
    nerves = [{"name": "Nerves", "facet": "Awe", "bane": 10} | hitch] if hitch else []
    usual = {
        "name": name,
        "type": "hero",
        "persona": "Key",
        "core": "Key",
        "chi": 12,
        "hitches": PLAIN_HITCHES + nerves,
        "descendants": [roles | owned | dict(sword)],
    }
    return Sheet(Character.of(usual | fields))


@cache
def _name_with_soul(number):
    names = ("Nn" + "".join(letters) for letters in product("aeioun", repeat=4))
    return next(name for name in names if person("Ann", full_name=name).geometry.soul == number)


_FIELDS = {
    "persona": lambda key: {"persona": key},
    "core": lambda key: {"core": key, "chosen": {key: CHOICES[key][0]} if key in CHOICES else {}},
    "resolved": lambda key: {"hitch": {"facet": key, "resolved": "Edge"}},
    "gnarl": lambda key: {"hitch": {"gnarls": [key], "triggered": True}},
    "gift": lambda key: {"full_name": _name_with_soul(key)},
    "hexagram": lambda key: {"present": key, "future": key},
    "incarna": lambda key: {"incarna": key},
    "power": lambda key: {"form": "9H", "kept": [{"effect": "power.lent", "amount": 2}]},
    "trauma": lambda key: {
        "wounds": [{"level": "flesh", "pips": 5, "trauma": key, "trauma_points": 4}],
        "stress": [{"die": "Key", "stress": 3}],
    },
    "style": lambda key: {"proficiencies": [{"name": "Poise", "facet": key, "style": True}]},
    "monster": lambda key: {"hitch": {"facet": key, "resolved": "Monster"}},
    "umbral": lambda key: {"sword": {"umbrals": [key] * 3}},
    "tangle": lambda key: {"sword": {"tangle": key, "umbrals": ["Zeal"], "nimbeds": ["Awe"]}},
    "nimbed": lambda key: {"sword": {"nimbeds": [key]}},
    "edge": lambda key: {"sword": {"nimbeds": [key] * 2}},
    "glow": lambda key: {"sword": {"nimbeds": [key] * 3}},
    "own-edge": lambda key: {"sword": {"edges": [key]}},
    "own-glow": lambda key: {"sword": {"edges": [key], "glows": [key]}},
    "critical": lambda key: {"sword": {"root": key, "nimbeds": ["Key"]}},
}
# No sheet holds these, so each family has tests of its own that run it in every context.
PLAYED_FAMILIES = {"success", "failure", "fumble", "tarot"}
HELD = {key: effect for key, effect in EFFECTS.items() if effect.family.id not in PLAYED_FAMILIES}


def holder(effect, name="Ann"):
    return person(name, **_FIELDS[effect.family.id](effect.key))
