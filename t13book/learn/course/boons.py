"""What T13 is, a first roll, and the number behind the dice."""

from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import counted, percent
from t13book.learn.upshots import chance, rolled, said, told
from t13book.rules import testing
from t13book.rules.boons import Boon, combine_boons
from t13book.rules.cards import Card
from t13book.rules.dice import Dice, common_die
from t13book.rules.facets import PAIR_TOTAL

_ORDINARY, _MARA = Boon(PAIR_TOTAL // 2), Boon(26)


def _in_words(dice: Dice) -> str:
    handful = f"{counted(dice.count, 'die', 'dice')} with {dice.sides} sides"
    if not dice.modifier:
        return handful
    return f"{handful}, {'plus' if dice.modifier > 0 else 'minus'} {abs(dice.modifier)}"


def pick_the_lock(random: Random) -> Challenge:
    dice, difficulty = common_die(_MARA), 5
    handful = counted(dice.count, "die", "dice")

    def judge(_: Move[Card]) -> Upshot:
        outcome = testing.roll(dice, difficulty, seed=random.getrandbits(48))
        story = told(
            outcome,
            "“The lock turns. You are inside before the lantern rounds the corner.”",
            "“It opens, but your pick snaps off in it. They will know that someone came.”",
            "“It will not turn, and here is the watchman. What do you tell him?”",
        )
        return rolled(outcome, story)

    return Challenge(
        scene="T13 is a roleplaying game for stories in any setting, from heists to hauntings, "
        "in which people’s flaws drive the plot. Play sounds like this.",
        talk=(
            ("The Referee", "“Midnight. The ledger that would clear your brother is in there.”"),
            ("You, as Mara the thief", "“I kneel down and pick the lock.”"),
            ("The Referee", f"“The watch is coming. Roll {handful}, and beat {difficulty}.”"),
        ),
        ask="Pick the lock.",
        options=(f"Roll {dice}",),
        judge=judge,
        rolls=True,
        naming="That is the whole game. The **Referee** sets the scene, and you say what you do. "
        "If it is in doubt, you roll to beat a **Difficulty**. Win or lose, the story moves on.",
    )


def open_the_strongbox(_: Random) -> Challenge:
    difficulty = 8
    crew = {"Pip, the lookout": _ORDINARY, "Mara": _MARA, "Nan, who taught her": Boon(45)}
    boons = {f"{name} · {boon}": boon for name, boon in crew.items()}

    def judge(move: Move[Card]) -> Upshot:
        boon = boons[move.option]
        likely = chance(common_die(boon), difficulty)
        headline = f"A rating of {boon} rolls {common_die(boon)}"
        story = f"That is {_in_words(common_die(boon))}. "
        story += f"It beats {difficulty} on {percent(likely)} of rolls."
        return Upshot(likely > 0.5, headline, story, boon.steps)

    return Challenge(
        scene=f"One way or another you get in, and find a strongbox of Difficulty {difficulty}. "
        "Each of your crew has one number for how good they are with locks.",
        ask="Send someone who will probably open it.",
        options=tuple(boons),
        judge=judge,
        naming="That number is a **Boon**. Anything that can act has one, from your wits to your "
        f"sword, and a higher Boon rolls better dice. An ordinary person has {_ORDINARY}.",
    )


def practise(_: Random) -> Challenge:
    wanted = _ORDINARY.draw + 1

    def judge(move: Move[Card]) -> Upshot:
        boon = Boon(move.number or 0)
        figures = {"Average roll": int(boon.score), "Cards drawn": int(boon.draw)}
        headline = f"Boon {boon} draws {counted(boon.draw, 'card')}"
        return Upshot(boon.draw == wanted, headline, steps=boon.steps, figures=figures)

    return Challenge(
        scene="Fights and chases use playing cards instead of dice, and a Boon also says how many "
        "you draw. Pip has been practising with a cudgel.",
        ask=f"Raise his Boon until he draws {counted(wanted, 'card')}.",
        dial=range(_ORDINARY, _MARA + 1),
        dial_name="Boon",
        options=("That will do",),
        judge=judge,
        naming="A Boon’s **Score** is about what its dice roll, and its **Draw** is how many cards "
        "it takes. Both climb slowly. The workbook looks them up for you.",
    )


def lift_the_gate(_: Random) -> Challenge:
    needed = Boon(22)
    friends = {"Pip": Boon(9), "Nan": Boon(12), "Rook": Boon(15)}
    boons = {f"{name} · Boon {boon}": boon for name, boon in friends.items()}

    def judge(move: Move[Card]) -> Upshot:
        both = combine_boons(_ORDINARY, boons[move.option])
        story = f"Boons do not simply add up. Their Values do: {said(both.steps, 'Adding Boons')}"
        return Upshot(both >= needed, f"Together you are Boon {both}", story, both.steps)

    return Challenge(
        scene=f"The way out is under an iron gate. Lifting it takes Boon {needed}, and your "
        f"strength is Boon {_ORDINARY}. There is room for one more pair of hands.",
        ask="Choose a friend who is strong enough.",
        options=tuple(boons),
        judge=judge,
        naming=f"Behind each Boon is a larger number, its **Value**: {_ORDINARY.value} for Boon "
        f"{_ORDINARY}. Things that work together add their Values. So help counts, but two "
        "people are not twice as good as one.",
    )


STEPS = (pick_the_lock, open_the_strongbox, practise, lift_the_gate)
