"""Characters that several tests start from."""

from t13book import Character, HouseRules, Sheet
from t13book.character.uses import claims
from t13book.character.uses.uses import Kind, Use
from t13book.rules.testing.taking import modifiers_of

HITCHES = [
    {"name": "Heights", "facet": "Awe", "bane": 6},
    {"name": "Fingers", "facet": "Sin", "bane": 9},
]


def sheet(rules=None, **fields):
    return Sheet(
        Character.of(fields or {"name": "Plain"}), HouseRules.of(rules or {"potency": "Intrepid"})
    )


def grunt(rules=None, **fields):
    """The constructed example of the rules: Personality 92 + 66 + 21 + 38 = 217, or Boon 28."""
    usual = {"name": "Mara", "facets": {"Key": 16}, "persona": "Key", "core": "Craft"}
    return sheet(rules, **usual | {"hitches": HITCHES} | fields)


def hitches(count, bane=6):
    return [{"name": f"Hitch {n}", "facet": "Awe", "bane": bane} for n in range(count)]


def annex(name="It", root="Craft", channel="Craft", **fields):
    return {"name": name, "root": root, "channel": channel, **fields}


def unchanging(number, **fields):
    """Mara, whose Incarna is Boon 13: Value 66, Score 4 and Draw 1."""
    return grunt(present=number, future=number, **fields)


def using(*umbrals, nimbeds=(), **fields):
    return grunt(annexes=annex(umbrals=umbrals, nimbeds=nimbeds), **{"core": "Key"} | fields)


def triggered(gnarl, bane=10, **fields):
    hitch = {"name": "Nerves", "facet": "Awe", "bane": bane, "gnarls": gnarl, "triggered": True}
    return grunt(hitches=hitch, **{"core": "Key"} | fields)


def effects(attempt):
    return [(one.score, one.levels) for one in modifiers_of(attempt.test)]


def keys(one):
    return [problem.key for problem in one.problems()]


def offered(one, *sources, kind=Kind.DICE, company=None):
    """Return, by name, what someone may claim for a use of some sources."""
    use = Use(one, tuple(map(one.annex, sources or ["Key"])), kind, company or {})
    return {claim.name: claim for claim in claims.offered(use).values()}
