"""Questions on building a character, and on taking a turn in an Ordeal."""

from random import Random

from t13book.character.model.kinds import HitchTier
from t13book.character.model.shapes import BUILT
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.learn import tables
from t13book.learn.exercises.question import Part, Question, choice, last
from t13book.learn.glossary.examples.characters import mara
from t13book.rules.boons import combine_boons
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.tricks import tricks

_YANG = [facet for facet in Facet if facet.yang and facet is not Facet.ZEAL]
_ROLES = ("Root", "Channel", "Umbral", "Nimbed")
_SHAPES = ("Neighbours", "Pair", "Trend", "Set", "Flush")


def hitch(random: Random) -> Question:
    facet, base = random.choice(list(Facet)), random.randint(10, 16)
    bane, others = random.randint(3, base + 3), random.randint(0, 3)
    hitches = [{"name": f"Hitch {n}", "facet": facet, "bane": bane} for n in range(others + 1)]
    sheet = mara(DEFAULT_RULES, facets={facet: base}, hitches=hitches)
    tier = sheet.block.tier(sheet.character.hitches[0])
    graded = Step(
        f"With {facet} {base}, a Quirk goes up to Bane {base // 2} and a Flaw up to {base}: "
        f"Bane {bane} is a {tier}.",
        "Hitch",
    )
    return Question(
        f"Mara has {facet} {base} and Scale 0, and takes a Hitch of that Facet with Bane {bane}. "
        f"It is her {('first', 'second', 'third', 'fourth')[others]} Hitch.",
        (
            choice("Kind of Hitch", tier, graded, HitchTier),
            Part(
                "Her Pool limit",
                int(sheet.pool_limit),
                sheet.pool_limit.steps[-1],
                slips={others: "The new Hitch counts too."},
            ),
        ),
        (graded, *sheet.pool_limit.steps),
    )


def annex(random: Random) -> Question:
    root, channel, umbral, nimbed = random.sample(_YANG, 4)
    boons = {facet: random.randint(12, 15) for facet in (root, channel, umbral, nimbed)}
    auras = random.choice([0, 1, 2, 2])
    roles = list(zip(_ROLES[: 2 + auras], boons, strict=False))
    built = {"name": "Knack", "root": root, "channel": channel}
    extras = {"umbrals": [umbral][:auras], "nimbeds": [nimbed][: max(auras - 1, 0)]}
    made = mara(DEFAULT_RULES, facets=boons, annexes=[built | extras]).annex("Knack")
    typed = Step(f"With {counted(min(auras, 1), 'Umbral')} it is a {made.type}.", "Annex")
    every = [boons[facet] for _, facet in roles]
    parts = listed(f"{facet} {boons[facet]} as {role}" for role, facet in roles)
    slips = {
        int(combine_boons(*every[:2])): "The Umbral adds its Value too.",
        int(combine_boons(*every)): "A Nimbed adds no Value.",
        int(made.boon) - 1: "A sum of Values rounds up.",
    }
    return Question(
        f"Mara builds an Annex from {parts}.",
        (
            choice("Type", made.type, typed, BUILT),
            Part("Boon", int(made.boon), last(made.steps, "Adding Boons"), slips=slips),
        ),
        (typed, *made.steps),
        table=tables.values([*range(12, 16), *range(19, 31)]),
    )


def chips(random: Random) -> Question:
    umbrals = ["Burden", "Quiet"][: random.randint(0, 2)]
    built = {"name": "Fencing", "root": "Trial", "channel": "Key", "umbrals": umbrals}
    made = mara(DEFAULT_RULES, facets={"Key": random.randint(10, 22)}, annexes=[built]).annex(
        "Fencing"
    )
    plays = Step(f"A {made.type} plays up to {counted(made.play, 'card')}.", "Play")
    slowed = Step(f"GRT is one fewer than that: {made.grt}.", "GRT")
    drawn = {int(made.draw): "That is its Draw. Its type sets how many it plays."}
    return Question(
        f"Mara takes a Full Action with Fencing, a {made.type} of Boon {made.boon}, which has "
        f"Score {made.boon.score} and Draw {made.draw}.",
        (
            Part("Most cards played", made.play, plays, slips=drawn),
            Part("GRT chips", made.grt, slowed, slips={made.play: "The first card is free."}),
            Part("RT chips", int(made.rt), made.rt.steps[-1]),
        ),
        (plays, slowed, *made.rt.steps),
    )


def trick(random: Random) -> Question:
    while True:
        low = random.randint(2, 9)
        hand = [Card(low + random.randint(0, 4), random.choice(list(Suit))) for _ in range(3)]
        found = tricks(hand)
        # With two Tricks in the hand, or two ways to make one, either answer would be fair.
        if len(found) == 1 and len(set(hand)) == 3 and found[0].name in _SHAPES:
            break
    best = found[0]
    return Question(
        "Mara plays these three cards. Some of them make a Trick.",
        (
            choice("The Trick", best.name, best.steps[0], _SHAPES),
            Part("Cards in it", len(best.cards), best.steps[0]),
        ),
        tuple(best.steps),
        {"Played": hand},
    )
