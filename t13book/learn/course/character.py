"""Flaws that make a character stronger, and abilities made of Facets."""

from random import Random

from t13book.character import hitches
from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import counted
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.upshots import said
from t13book.rules.cards import Card
from t13book.rules.facets import Facet
from t13book.rules.house import DEFAULT_RULES


def take_a_flaw(_: Random) -> Challenge:
    flaws = {
        "A little afraid of heights": (Facet.AWE, 4),
        "Cannot leave a purse alone": (Facet.SIN, 9),
        "A temper that ruins everything": (Facet.FURY, 13),
    }

    def judge(move: Move[Card]) -> Upshot:
        facet, bane = flaws[move.option]
        before = mara(DEFAULT_RULES, hitches=[])
        after = before.edit(hitches=[{"name": move.option, "facet": facet, "bane": bane}])
        return Upshot(
            True,
            "The flaw makes her stronger",
            "A worse flaw is worth more.",
            after.personality.steps,
            figures={
                "Her own Boon": f"{before.personality.boon} → {after.personality.boon}",
                "Most Chi held": f"{int(before.max_chi)} → {int(after.max_chi)}",
            },
        )

    return Challenge(
        scene="You are making Mara, a thief. So far nothing is wrong with her, and so there is "
        "no story to tell.",
        ask="Give her a flaw.",
        options=tuple(flaws),
        judge=judge,
        naming="A flaw is a **Hitch**. Hitches add to her **Personality**, the Boon of the "
        "character herself. Each also lets her keep one more card in a fight.",
    )


def give_in(_: Random) -> Challenge:
    def judge(move: Move[Card]) -> Upshot:
        if move.option != "Pocket it":
            return Upshot(False, "Nothing happens", "A quiet life earns her nothing.")
        sheet = mara(DEFAULT_RULES)
        change = hitches.trigger(sheet, "Light fingers")
        headline = f"Mara gains {change.sheet.chi - sheet.chi} Chi"
        return Upshot(True, headline, "Behind her, someone shouts “Thief!”", change.steps)

    return Challenge(
        scene="Mara has the Hitch “Light fingers”, and no Chi.",
        talk=(("The Referee", "“The magistrate has left his purse on the table.”"),),
        ask="Earn some Chi.",
        options=("Walk on by", "Pocket it"),
        judge=judge,
        naming="A Hitch pays whenever it gets you into trouble, and Chi buys re-rolls, extra dice "
        "and growth. That is how flaws drive the plot.",
    )


def build_an_ability(_: Random) -> Challenge:
    sheet = mara(DEFAULT_RULES)
    recipes = {
        "Vanishing": (Facet.ENIGMA, Facet.QUIET),
        "Lock-picking": (Facet.CRAFT, Facet.KEY),
        "Brawling": (Facet.TRIAL, Facet.FURY),
    }
    made = {}
    for name, (root, channel) in recipes.items():
        label = f"{name} · {root} {sheet.facet(root)} with {channel} {sheet.facet(channel)}"
        built = {"name": name, "root": root, "channel": channel}
        made[label] = sheet.edit(annexes=[built]).annex(name)
    best = max(annex.boon for annex in made.values())

    def judge(move: Move[Card]) -> Upshot:
        annex = made[move.option]
        story = said(annex.steps, "Adding Boons")
        return Upshot(annex.boon == best, f"{annex.name}, Boon {annex.boon}", story, annex.steps)

    return Challenge(
        scene="There is no list of skills. You make an ability from two Facets: one for what it "
        "is, and one for what it does.",
        ask="Build the one that she would be best at.",
        options=tuple(made),
        judge=judge,
        naming="An ability is an **Annex**. Spells, swords and starships are all built this way.",
    )


def add_a_drawback(_: Random) -> Challenge:
    extras = {"Keep it simple": [], f"Give it a drawback, from {Facet.QUIET}": [Facet.QUIET]}
    built = {"name": "Lock-picking", "root": Facet.CRAFT, "channel": Facet.KEY}
    made = {
        label: mara(DEFAULT_RULES, annexes=[built | {"umbrals": umbrals}]).annex("Lock-picking")
        for label, umbrals in extras.items()
    }
    plain, better = made.values()

    def judge(move: Move[Card]) -> Upshot:
        annex = made[move.option]
        headline = f"A {annex.type} of Boon {annex.boon}"
        story = f"It plays {counted(annex.play, 'card')} at a time."
        return Upshot(annex is better, headline, story, annex.steps)

    return Challenge(
        scene=f"Lock-picking is a {plain.type} of Boon {plain.boon}, and plays "
        f"{counted(plain.play, 'card')} at a time. Remember what a flaw did for Mara.",
        ask=f"Make it play {counted(better.play, 'card')}.",
        options=tuple(made),
        judge=judge,
        naming="An Annex’s drawback is an **Umbral**. Like a Hitch, it adds strength. It also "
        "makes room for a special benefit, should you want one.",
    )


STEPS = (take_a_flaw, give_in, build_an_ability, add_a_drawback)
