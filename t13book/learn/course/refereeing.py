"""Setting a Difficulty, ruling on a tie, sizing a foe and settling an unclear rule."""

from random import Random

from t13book import odds
from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import percent
from t13book.learn.upshots import chance, rolled, said, wound
from t13book.rules import testing
from t13book.rules.boons import combine_boons
from t13book.rules.cards import Card
from t13book.rules.dice import common_die
from t13book.rules.stakes import HIGH, LOW, MEDIUM
from t13book.rules.wounds import WoundLevel

_DICE = common_die(26)


def set_the_difficulty(_: Random) -> Challenge:
    lowest, highest = 0.5, 0.75

    def judge(move: Move[Card]) -> Upshot:
        difficulty = move.number or 0
        likely = chance(_DICE, difficulty)
        return Upshot(
            lowest <= likely <= highest,
            f"She beats {difficulty} on {percent(likely)} of rolls",
            figures={"Her chance": percent(likely)},
        )

    return Challenge(
        scene=f"You are the Referee. Mara, who rolls {_DICE}, wants to leap between two roofs. "
        "It should be likely, but worth holding your breath for.",
        ask=f"Give her a chance of {percent(lowest)} to {percent(highest)}.",
        dial=range(_DICE.lowest, _DICE.highest + 1),
        dial_name="Difficulty",
        options=("Call for the roll",),
        judge=judge,
        naming="Call for a roll only when both outcomes would be interesting. The Sway Table can "
        "price anything, and the Dice tab shows the **Odds** before anyone rolls.",
    )


def rule_on_a_tie(_: Random) -> Challenge:
    faces = (2, 4)
    outcome = testing.roll(_DICE, sum(faces), faces=faces)
    rulings = {
        "“You land it cleanly.”": False,
        "“You catch the gutter, but drop your picks.”": True,
        "“You fall.”": False,
    }
    return Challenge(
        scene=f"Mara rolls {outcome.score} against Difficulty {sum(faces)}. Everyone looks at you.",
        ask="Say what happens.",
        options=tuple(rulings),
        judge=lambda move: rolled(outcome, said(outcome.steps, "Borderline"), rulings[move.option]),
        naming="The dice say how well it went, and you say what that looks like. Choose the price "
        "that leads to the next scene. A character’s Hitches are a good place to look.",
    )


def size_the_danger(_: Random) -> Challenge:
    level, most = WoundLevel.CRIPPLING, 0.01
    stakes = {f"{setting} Stakes": setting for setting in (HIGH, MEDIUM, LOW)}

    def judge(move: Move[Card]) -> Upshot:
        dealt = odds.summon(draw=2, play=2, stakes=stakes[move.option])
        likely = float(dealt.at_least(level))
        story = f"That is how often one undefended blow is {level} or worse."
        return Upshot(likely <= most, f"{percent(likely)} of blows", story)

    return Challenge(
        scene="You plan to open with a scuffle at a wedding, against louts who draw and play two "
        "cards. It should be fun, and end nobody’s story.",
        ask=f"Set the Stakes so that {wound(level)} is all but impossible.",
        options=tuple(stakes),
        judge=judge,
        naming="One blow can decide a fight, so the Stakes matter more than the foes do. Start "
        "low, and raise them as the story builds. The Ordeal tab can try a fight out for you.",
    )


def have_the_last_word(_: Random) -> Challenge:
    boons = (13, 15)
    rounding = {"“Round up.”": True, "“Round down.”": False}

    def judge(move: Move[Card]) -> Upshot:
        both = combine_boons(*boons, rules={"round_values_up": rounding[move.option]})
        return Upshot(True, f"Boon {both} it is", said(both.steps, "Adding Boons"), both.steps)

    return Challenge(
        scene="Two characters heave at a gate, and their Values add up to something between two "
        "Boons. The players disagree about the rule.",
        ask="Make a ruling, and get on with the game.",
        options=tuple(rounding),
        judge=judge,
        naming="Either is right, because the Referee has the last word. Keep your choice as a "
        "**House rule**, in the tab of that name, and the whole workbook follows it.",
    )


STEPS = (set_the_difficulty, rule_on_a_tie, size_the_danger, have_the_last_word)
