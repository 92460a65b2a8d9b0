"""What helps a roll, and how to read one."""

from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import counted, listed, percent
from t13book.learn.upshots import chance, rolled, said, told
from t13book.rules import testing
from t13book.rules.cards import Card
from t13book.rules.dice import common_die

_DICE, _REEF = common_die(26), 11


def take_the_helm(random: Random) -> Challenge:
    def judge(_: Move[Card]) -> Upshot:
        outcome = testing.roll(_DICE, _REEF, proficiencies=0, seed=random.getrandbits(48))
        halved = "Knowing nothing about it halves your roll. The hull scrapes along the reef."
        return rolled(outcome, halved)

    return Challenge(
        scene="The helmsman is overboard and the reef is close. You have quick hands, but you "
        "have never sailed.",
        ask=f"Take the helm, and beat {_REEF}.",
        options=(f"Roll {_DICE}",),
        judge=judge,
        rolls=True,
        naming="A roll like this is a **Test**. Talent is not enough for one: you need a "
        "**Proficiency**, something that you know, such as Sailing.",
    )


def know_more(_: Random) -> Challenge:
    known = ("Sailing", "Tides", "These waters", "Storms")

    def judge(move: Move[Card]) -> Upshot:
        count = move.number or 0
        likely = chance(_DICE, _REEF, count)
        return Upshot(
            likely > 0.5,
            "You should clear the reef" if likely > 0.5 else "The odds are against you",
            f"You call on {listed(known[:count]) or 'nothing'}.",
            figures={"Chance of success": percent(likely)},
        )

    return Challenge(
        scene=f"Years later, you meet the same reef. By now you know {listed(known)}.",
        ask="Call on enough of them to make success likely.",
        dial=range(len(known) + 1),
        dial_name="Proficiencies",
        options=("That will do",),
        judge=judge,
        naming="Your first Proficiency lets the roll count in full. Each of the next few adds "
        "one of the **Proficiency Dice**. So tell the table how your past helps.",
    )


def run_the_reef(random: Random) -> Challenge:
    known = 4

    def judge(_: Move[Card]) -> Upshot:
        outcome = testing.roll(_DICE, _REEF, proficiencies=known, seed=random.getrandbits(48))
        story = told(outcome, "You are through.", "It is touch and go.", "The reef has you.")
        return rolled(outcome, f"{said(outcome.steps, 'Single Roll')} {story}")

    return Challenge(
        scene=f"You take the helm with {counted(known, 'Proficiency', 'Proficiencies')}.",
        ask=f"Add up all the dice, and beat {_REEF}.",
        options=("Roll them all",),
        judge=judge,
        rolls=True,
        naming="The margin matters. Just beating the Difficulty is a Moderate Success, and "
        "doubling it is a Complete one. A tie is **Borderline**: it works, at a price.",
    )


def tempt_fate(_: Random) -> Challenge:
    own = (6, 4)
    faces = {f"It shows {face}": face for face in (3, 4, 6)}

    def judge(move: Move[Card]) -> Upshot:
        outcome = testing.roll(_DICE, _REEF, proficiencies=2, faces=[*own, faces[move.option]])
        if not outcome.result.reversal:
            return rolled(outcome, "A plain result, with no twist.", met=False)
        return rolled(outcome, "You clear the reef, straight into the path of a customs cutter.")

    return Challenge(
        scene=f"Your own dice show {listed(own)}. Your only Proficiency Die is still spinning, "
        "and for once you may say how it lands. Fate notices extremes.",
        ask="Make something unexpected happen.",
        options=tuple(faces),
        judge=judge,
        naming="When every Proficiency Die shows its top face, or every one its lowest, that is a "
        "**Proficiency Crisis**. It brings the opposite result as well, or else makes a tie.",
    )


STEPS = (take_the_helm, know_more, run_the_reef, tempt_fate)
