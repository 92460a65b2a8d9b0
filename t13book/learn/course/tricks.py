"""Patterns in the cards, and the cards' meanings as Wyrd Tarot."""

from random import Random

from t13book import combat
from t13book.character import rolling
from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.glossary.examples.combat import wounded
from t13book.learn.guide import card_guide
from t13book.learn.upshots import said, tricked
from t13book.rules.cards import Card, cards
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.tricks import Effect


def make_a_pattern(_: Random) -> Challenge:
    return Challenge(
        scene="Pips are not everything. Cards that are played together can form a pattern, as "
        "they do in poker.",
        ask="Play two cards that belong together.",
        hand=cards("8C KD 3H 8S"),
        least=2,
        most=2,
        options=("Play them",),
        judge=lambda move: tricked(move.cards, (), Effect.PROMISE),
        naming="A pattern is a **Trick**: cards of one face, in a row or of one suit. It adds a "
        "twist to the story, on top of whatever the Pips do.",
    )


def borrow_a_card(_: Random) -> Challenge:
    wild = cards("9H 10D 2S")
    return Challenge(
        scene="These cards lie face up on the table. Anyone may take them to finish a Trick.",
        piles={"Face up": wild},
        ask="Tap the card that makes three in a row.",
        hand=cards("KC 2D JS 5H"),
        options=("Play it",),
        judge=lambda move: tricked(move.cards, wild, Effect.KARMIC_SHIFT),
        naming="They are the **Wild Pool**. A longer Trick makes a bigger twist, and most Tricks "
        "let you play one of their cards for its meaning. That comes next.",
    )


def read_a_card(_: Random) -> Challenge:
    patient, hand = wounded(DEFAULT_RULES, "maiming", 9), cards("10S 10C 7S")

    def judge(move: Move[Card]) -> Upshot:
        played = combat.play_tarot(patient, move.cards[0], by=combat.stand_in("Pip"), seed=0)
        healed = not played.sheet.wounds
        story = said(played.steps, "Wyrd Tarot")
        headline = "The Wound is gone" if healed else "She is still hurt"
        return Upshot(healed, headline, story, played.steps, piles={"You played": move.cards})

    return Challenge(
        scene=f"Every card also has a name and a meaning. Mara has a {patient.wounds[0]}, and "
        "you, as Pip, may play one card on her.",
        table=[{"Card": str(held), "Its name": card_guide(held).tarot.name} for held in hand],
        ask="Tap the card that will heal her.",
        hand=hand,
        options=("Play it",),
        judge=judge,
        naming="A card that is played for its meaning is **Wyrd Tarot**. Nobody learns them all: "
        "hold any card in the workbook to read it.",
    )


def turn_it_round(_: Random) -> Challenge:
    (rise,), guard = cards("7S"), combat.stand_in("The guard")
    crossed = {"Play it as it reads": False, "Turn its meaning round": True}

    def judge(move: Move[Card]) -> Upshot:
        played = combat.play_tarot(
            guard, rise, crossed[move.option], by=mara(DEFAULT_RULES), seed=0
        )
        outcome = rolling.roll(played.sheet, "Key", 3, average=True).outcome
        headline = "He spots you" if outcome.success else "He looks straight past you"
        steps = (*played.steps, *outcome.steps)
        return Upshot(not outcome.success, headline, said(played.steps, "Wyrd Tarot"), steps)

    return Challenge(
        scene="A guard is about to search the room where Mara hides. Her only card is a lucky "
        "one, and she plays it on him.",
        piles={card_guide(rise).tarot.name: [rise]},
        ask="Make him fail.",
        options=tuple(crossed),
        judge=judge,
        naming="A card that is played **Crossed** means roughly the opposite. So any card "
        "can help a friend or hinder a foe.",
    )


STEPS = (make_a_pattern, borrow_a_card, read_a_card, turn_it_round)
