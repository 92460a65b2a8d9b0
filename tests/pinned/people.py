"""Random characters who are rich in effects."""

from t13book import Character, Facet, Sheet

FACETS = sorted(map(str, Facet))
OWN_EDGES = [
    *("Assault", "Better", "Dark", "Diabolic", "Divine", "Effective", "Eternal", "Fast"),
    *("Fortunate", "Hardened", "Light", "Paid", "Personal", "Rank", "Relieving", "Shielding"),
    "Stressful",
]
CHOICES = {
    "Awe": FACETS,
    "Burden": ["Sword", "Lost ring"],
    "Enigma": ["3H", "KS"],
    "Heresy": FACETS,
    "Nature": ["marshes"],
    "Phoenix": ["Nature"],
    "Rook": ["Flesh", "Distract", "Splash", "Psych", "Magic", "gossip"],
    "Trial": ["Haymaker"],
    "Wyrd": ["Range", "First-Aid"],
}
HITCHES = ["Nerves", "Limp", "Debts"]


def _repeated(pick, kinds, most):
    return [facet for facet in pick.sample(FACETS, kinds) for _ in range(pick.randint(1, most))]


def _annex(pick, name, **fields):
    return {
        "name": name,
        "root": pick.choice(FACETS),
        "channel": pick.choice(FACETS),
        "type": pick.choice(["skill", "talent", "talent", "power"]),
        "umbrals": _repeated(pick, pick.randint(0, 2), 4),
        "nimbeds": _repeated(pick, pick.randint(0, 3), 4),
        "tangle": pick.choice([None, None, None, "Gossamer", pick.choice(FACETS)]),
        **fields,
    }


def _descendant(pick, name, **fields):
    edges = pick.sample(OWN_EDGES, pick.randint(0, 3))
    glows = [edge for edge in edges if pick.random() < 0.4]
    owned = {"edges": edges, "glows": glows, "grade": "artefact", "chi": pick.choice([0, 2, 20])}
    return _annex(pick, name, borrowed=pick.random() < 0.2, **owned, **fields)


def _hitches(pick):
    for name in HITCHES:
        yield {
            "name": name,
            "facet": pick.choice(FACETS),
            "bane": pick.choice([2, 6, 10, 13]),
            "gnarls": [pick.choice([*FACETS, "Quiet", "Quiet"])] * pick.choice([1, 1, 2, 3]),
            "triggered": pick.random() < 0.3,
        }
    for place in range(pick.randint(0, 2)):
        yield {"name": f"Old {place}", "facet": pick.choice(FACETS), "bane": 6, "resolved": "Edge"}


def someone(pick, name):
    cores = pick.sample(FACETS, 2)
    chosen = {core: pick.choice(CHOICES[core]) for core in cores if core in CHOICES}
    present = pick.choice([*range(1, 65), 15, 15, 36])
    fields = {
        "name": name,
        "full_name": f"{name} {pick.choice(FACETS)} {pick.choice(FACETS)}",
        "type": pick.choice(["grunt", "hero"]),
        "scale": pick.choice([0, 0, 3, 12]),
        "incarna": pick.choice(["Nature"] * 6 + ["Rook"]),
        "persona": pick.sample(FACETS, 2),
        "core": cores,
        "chosen": chosen if pick.random() < 0.8 else {},
        "hitches": list(_hitches(pick)),
        "proficiencies": [{"name": f"Art {n}", "facet": pick.choice(FACETS)} for n in range(3)],
        "annexes": [_annex(pick, "Knack", defences=["dodge", "block"])],
        "descendants": [
            _descendant(pick, "Sword", mode="physical", size="two-handed"),
            _descendant(pick, "Mail", soak="super-annex"),
        ],
        "present": present,
        "future": present if pick.random() < 0.85 else 65 - present,
        "chi": pick.choice([0, 1, 12, 12]),
        "yang": pick.choice([0, 9]),
        "twists": 1,
        "stress": [{"die": die, "stress": pick.choice([0, 1, 3])} for die in ("Knack", "Zeal")],
        "wounds": [{"level": "distract", "pips": 2}] if pick.random() < 0.15 else [],
    }
    return Sheet(Character.of(fields))
