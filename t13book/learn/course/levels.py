"""Bonuses and complications on top of a result."""

from random import Random

from t13book import combat
from t13book.character import rolling
from t13book.combat.bouts.after_roll import after_roll
from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import counted
from t13book.learn.exercises.question import last
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.upshots import landed, rolled, said, wound
from t13book.rules import testing
from t13book.rules.cards import Card, cards
from t13book.rules.dice import common_die
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.results import LEVEL_PIPS


def _settling(facet: str, levels: int, scene: str, ask: str, story: str, naming: str) -> Challenge:
    """Offer whatever Mara's successful roll of a Facet leaves to settle."""
    after = after_roll(rolling.roll(mara(DEFAULT_RULES), facet, 2, levels=levels, average=True))

    def judge(move: Move[Card]) -> Upshot:
        settled = after.choose(move.option, seed=0)
        first, *rest = (step.text for step in settled.steps)
        return Upshot(True, first, " ".join([*rest, story]), settled.steps)

    return Challenge(
        scene=scene.format(levels=counted(abs(levels), "Level")),
        ask=ask,
        options=tuple(option.label for option in after.menu),
        judge=judge,
        naming=naming,
    )


def spend_a_bonus(_: Random) -> Challenge:
    return _settling(
        "Key",
        2,
        "Mara searches the study, and it goes better than she had hoped. She finds the letter, "
        "and has {levels} to spare.",
        "Choose what else she gets.",
        "Perhaps the ink is still wet, so whoever wrote it is in the house.",
        "A **Success Level** is a “yes, and”. The Trump Facet gives one, and so do some Tricks. "
        "The player spends it, and each Facet has its own things to buy.",
    )


def add_a_complication(_: Random) -> Challenge:
    return _settling(
        "Key",
        -1,
        "Now you are the Referee. Mara picks the lock of the desk. It opens, but she has "
        "{levels} against her.",
        "Choose what goes wrong.",
        "Perhaps a needle springs from the drawer.",
        "A **Failure Level** is a “yes, but”, or a “no, and”. It comes on top of the result. The "
        "Referee chooses what goes wrong, to suit the Facet that was used.",
    )


def win_by_a_mile(_: Random) -> Challenge:
    dice, faces = common_die(26), (6, 6)
    jobs = {"A vault": 11, "A front door": 6, "A diary’s clasp": 3}
    difficulties = {f"{job} · Difficulty {number}": number for job, number in jobs.items()}

    def judge(move: Move[Card]) -> Upshot:
        outcome = testing.roll(dice, difficulties[move.option], faces=faces)
        margin = said(outcome.steps, "Multiples")
        return rolled(outcome, margin or "It opens, and that is all.", met=bool(margin))

    return Challenge(
        scene=f"Mara is about to roll {sum(faces)}, the best that her dice can do.",
        ask="Pick the lock that would earn her Success Levels.",
        options=tuple(difficulties),
        judge=judge,
        naming="Beating a Difficulty many times over earns Success Levels. Falling far short "
        "earns Failure Levels in the same way.",
    )


def press_home(_: Random) -> Challenge:
    attack = cards("QD")
    plain = combat.summon(attack)
    levels = {"Let the card speak for itself": 0, "Count the Level as Pips": 1}

    def judge(move: Move[Card]) -> Upshot:
        level, steps = landed(attack, levels[move.option])
        story = last(steps, "Summoning").text
        return Upshot(level > plain.level, f"You deal {wound(level)}", story, steps)

    return Challenge(
        scene="Levels turn up in fights too. Your attack has one Success Level.",
        piles={"Your attack": attack},
        ask=f"Deal worse than {wound(plain.level)}.",
        options=tuple(levels),
        judge=judge,
        naming=f"With cards, a Level is worth {LEVEL_PIPS} Pips, for you or against you. You may "
        "still trade it for one of the Facet’s effects.",
    )


STEPS = (spend_a_bonus, add_a_complication, win_by_a_mile, press_home)
