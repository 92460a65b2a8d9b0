"""Questions on Tricks and Wyrd Tarot, on Levels, and on what a Referee works out."""

from random import Random

from t13book import combat, odds
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.learn import tables
from t13book.learn.exercises.question import Part, Question, choice, last
from t13book.learn.upshots import landed
from t13book.rules import testing
from t13book.rules.cards import Card, Suit
from t13book.rules.results import LEVEL_PIPS, Result, multiples
from t13book.rules.stakes import HIGH, LOW, MEDIUM
from t13book.rules.tricks import Effect, tricks
from t13book.rules.wounds import WoundLevel

_BANDS = [result for result in Result if not result.reversal]
_LEVELS = list(WoundLevel)


def borrowing(random: Random) -> Question:
    while True:
        # Four suits, so that no Flush competes with the run or the set.
        low, suits = random.randint(2, 9), random.sample(list(Suit), 4)
        played, *wild = (Card(low + random.randint(0, 5), suit) for suit in suits)
        long = [trick for trick in tricks([played], wild) if len(trick.cards) > 2]
        if len(long) != 1 or len(long[0].cards) != 3:
            continue
        (trick,) = long
        (left,) = (card for card in wild if card not in trick.cards)
        # With the face of a card that she takes, it would do as well as that one.
        if left.face not in [card.face for card in trick.wild]:
            break
    return Question(
        "Mara plays one card, and takes two from the Wild Pool. Three in a row are a Trend, and "
        "three alike are a Set.",
        (
            choice("The card that she leaves", left, trick.steps[0], wild),
            choice("The Trick", trick.name, trick.steps[0], ("Trend", "Set")),
        ),
        tuple(trick.steps),
        {"Played": [played], "Wild Pool": wild},
    )


def twist(random: Random) -> Question:
    size, face, gap = random.randint(2, 3), random.randint(2, 12), random.randint(0, 1)
    suits = random.sample(list(Suit), size)
    if gap and size == 2 and random.random() < 0.5:
        suits = suits[:1] * size
    played = [Card(face + place * gap, suit) for place, suit in enumerate(suits)]
    trick = max(tricks(played), key=lambda found: len(found.cards))
    effect = max(trick.effects, key=list(Effect).index)
    twists = (Effect.PROMISE, Effect.KARMIC_SHIFT)
    gains = "Yes" if Effect.ADVANTAGE in trick.effects else "No"
    return Question(
        "A Trick of two cards lets one act as Wyrd Tarot, and a Trick of three lets two. Cards of "
        "one suit add a Success Level. Mara plays these.",
        (
            choice("Its twist", effect, last(trick.steps, effect), twists),
            choice("A Success Level too", gains, trick.steps[-1], ("Yes", "No")),
        ),
        tuple(trick.steps),
        {"Played": played},
        [{"Twist": str(kind), "What it does": kind.text} for kind in twists],
    )


def _two_dice(random: Random, least: int, most: int) -> list[int]:
    return [random.randint(least, most) for _ in range(2)]


def margin(random: Random) -> Question:
    wide = random.random() < 0.5
    faces = _two_dice(random, 5, 6) if wide else _two_dice(random, 1, 2)
    difficulty = random.randint(2, 3) if wide else random.randint(9, 14)
    outcome = testing.roll("2d6", difficulty, faces=faces)
    earned = abs(multiples(outcome.score, difficulty))
    rule = (
        "Divide the one by the other, round down and take off two, for her Success Levels."
        if wide
        else "Under half the Difficulty is one Failure Level, under a third is two, and so on."
    )
    return Question(
        f"Mara's Score is {outcome.score}, against Difficulty {difficulty}. {rule}",
        (
            choice("Result", outcome.result, last(outcome.steps, "Single Roll"), _BANDS),
            Part("Levels", earned, last(outcome.steps, "Multiples")),
        ),
        outcome.steps,
        table=tables.results(),
    )


def levels_as_pips(random: Random) -> Question:
    played, levels = Card(random.randint(8, 14), Suit.HEARTS), random.randint(1, 2)
    level, steps = landed((played,), levels)
    pips = played.face + levels * LEVEL_PIPS
    added = Step(f"Each Level is {LEVEL_PIPS} Pips, which makes {pips}.", "Success Level")
    return Question(
        f"Mara attacks at High Stakes, and counts {counted(levels, 'Success Level')} as Pips. "
        "Nothing defends.",
        (
            Part("Total Pips", pips, added, slips={played.face + levels: added.text}),
            choice("The Wound", level, last(steps, "Summoning"), _LEVELS),
        ),
        (added, *(last(steps, rule) for rule in ("Wound Limit", "Summoning"))),
        {"Attack": [played]},
        tables.wounds([HIGH]),
    )


def chances(random: Random) -> Question:
    sides = random.choice([4, 6])
    difficulty, ways = random.randint(sides, 2 * sides - 1), sides * sides
    rolled = odds.roll(f"2d{sides}", difficulty)
    wins, ties = (round(ways * share) for share in (rolled.success, rolled[Result.BORDERLINE]))
    tied = Step(f"Of the {ways} rolls, {ties} come to {difficulty} exactly.", "Borderline")
    beaten = Step(f"Of the {ways} rolls, {wins} come to more than {difficulty}.", "Odds")
    return Question(
        f"You set Difficulty {difficulty} for someone who rolls 2d{sides}. The dice can fall in "
        f"{ways} ways.",
        (
            Part("Ways that are Borderline", ties, tied),
            Part("Ways that succeed", wins, beaten, slips={wins + ties: "A tie is no success."}),
        ),
        (tied, beaten),
    )


def danger(random: Random) -> Question:
    blow = [Card(face, Suit.DIAMONDS) for face in sorted(random.sample(range(6, 15), 2))]
    dealt = {stakes: combat.summon(blow, stakes) for stakes in (HIGH, MEDIUM, LOW)}
    most = dealt[random.choice(list(dealt))].level
    safe = next(stakes for stakes, hit in dealt.items() if hit.level <= most)
    steps = tuple(hit.steps[-1] for hit in dealt.values())
    return Question(
        f"A foe's best blow is {listed(blow)}. Undefended, it should be {most} at worst.",
        (
            Part("Its Pips", dealt[HIGH].pips, steps[0]),
            choice("The highest Stakes that keep to this", safe, dealt[safe].steps[-1], dealt),
        ),
        steps,
        {"The blow": blow},
        tables.wounds(dealt),
    )
