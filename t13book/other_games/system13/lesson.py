"""Learning System 13 by taking four actions."""

from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.other_games.system13.action import act
from t13book.other_games.system13.cards import FateCard, pick
from t13book.other_games.system13.heroes import Hero
from t13book.other_games.system13.table import Table
from t13book.widgets.teaching import GameLesson

_AGILITY, _EDGE = 9, 2
_TIDYING_UP = ("Discard pile", "Hands")


def _action(
    hand: str,
    plays: tuple[str, ...],
    difficulty: int,
    *,
    deck: str = "I1",
    opposing: int | None = None,
    scene: str,
    naming: str,
) -> Challenge:
    """Offer some plays from a hand, with the top of the deck stacked."""
    hero = Hero.of("Vesper", 6, _AGILITY, 5, 7, edge=_EDGE, hand_size=len(hand.split()))
    table, _ = Table.deal(hero, seed=13)
    table, _ = table.with_hand(hero.name, hand)
    table, _ = table.stacked(deck)
    named = {}
    for play in plays:
        picked = pick(play, table.hand(hero.name), "the hand")
        named[" with ".join(f"{card.suit} {card.value}" for card in picked)] = play

    def judge(move: Move[FateCard]) -> Upshot:
        play = named[move.option]
        outcome = act(table, hero.name, "Agility", play, difficulty=difficulty, opposing=opposing)
        sums = [step.text for step in outcome.steps[1:] if step.rule not in _TIDYING_UP]
        return Upshot(outcome.success, str(outcome), " ".join(sums), outcome.steps)

    return Challenge(
        scene=scene,
        ask=f"Your Agility is {_AGILITY}. The difficulty is {difficulty}.",
        options=tuple(named),
        judge=judge,
        naming=naming,
    )


def leap(_: Random) -> Challenge:
    return _action(
        "I3 W7 S5",
        ("I3", "W7", "S5"),
        16,
        scene="System 13 is a game of super-powered heroes, and shares no rules with T13. You are "
        "Vesper, and a thief is getting away over the roofs. Play a card to leap after him.",
        naming="That is an **action**. The Narrator names an ability and a difficulty, and you add "
        "one card from your hand to the ability. Then you draw a new card.",
    )


def add_a_small_card(_: Random) -> Challenge:
    return _action(
        "W9 S6 I2",
        ("W9", "S6 I2", "W9 I2"),
        20,
        scene="The next gap is wider, and no one card will do.",
        naming=f"After your card, you may add any that are no higher than your **Edge**, which is "
        f"{_EDGE} for Vesper. So small cards are never wasted.",
    )


def follow_suit(_: Random) -> Challenge:
    return _action(
        "W8 A4 S7",
        ("W8", "A4", "S7"),
        24,
        deck="A5 R6",
        scene="He jumps for a passing airship. Nothing in your hand is enough, but luck favours a "
        "card whose suit fits the job.",
        naming="A card of the ability’s own suit is a **Trump**: you add the top card of the deck, "
        "and go on while the suit matches. A **ruin** card counts too, but the Narrator keeps it "
        "to use against you.",
    )


def outdo_him(_: Random) -> Challenge:
    opposing = 5
    return _action(
        "I4 W9 S6",
        ("I4", "S6", "W9"),
        8,
        deck="I4",
        opposing=opposing,
        scene=f"You grab at him, and he twists away with his own Agility of {opposing}. The "
        "Narrator will turn up a card for him as well.",
        naming="An **opponent** adds their ability to the difficulty, and the Narrator draws a "
        "card on top. So leave yourself a margin.",
    )


STEPS = (leap, add_a_small_card, follow_suit, outdo_him)


def take_lesson() -> GameLesson:
    """Return the lesson, to be taken a step at a time."""
    return GameLesson("system13", STEPS)
