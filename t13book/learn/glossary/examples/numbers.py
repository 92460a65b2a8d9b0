"""Examples of the ladder, dice and cards."""

from collections.abc import Iterable

from t13book.core.steps import Step
from t13book.core.words import counted, listed, number
from t13book.rules.boons import Boon, combine_boons, reduce
from t13book.rules.cards import Suit, cards
from t13book.rules.dice import dice_of
from t13book.rules.house import HouseRules

Steps = Iterable[Step]


def ladder(_: HouseRules, boons: list[str]) -> Steps:
    return [Boon(boon).ladder() for boon in boons]


def super_value(_: HouseRules, boon: str) -> Steps:
    rung = Boon(boon)
    text = f"Boon {rung} has Value {rung.value}, whose own Value is {number(rung.super_value)}."
    return [Step(text, "Super-Value")]


def reduced(_: HouseRules, amounts: list[str]) -> Steps:
    return [Step(f"{one} Reduces to {number(reduce(int(one)))}.", "Reduce") for one in amounts]


def added(rules: HouseRules, boons: list[str]) -> Steps:
    return combine_boons(*boons, rules=rules).steps


def dice(_: HouseRules, boons: list[str]) -> Steps:
    for boon in boons:
        usual = dice_of(int(boon))[0]
        yield Step(f"Boon {boon} usually rolls {usual}: {number(usual.mean)} on average.", "Dice")


def pips(_: HouseRules, hand: str, trump: str = "") -> Steps:
    suit = Suit.parse(trump) if trump else None
    worth = (f"{card} is {counted(card.pips(suit), 'Pip')}" for card in cards(hand))
    return [Step(f"{listed(worth)}.", "Pips")]


def half_card(_: HouseRules, hand: str) -> Steps:
    for card in cards(hand):
        yield Step(f"{card} as a half card is {counted(card.halved().pips(), 'Pip')}.", "Half card")
