"""Tables laid out card by card."""

from t13book.core.chance import Chance
from t13book.other_games.system13 import Hero, Table, standard_deck
from t13book.other_games.system13.cards import pick


def cards(text):
    return pick(text, standard_deck().cards * 2, "two decks")


def table(hand, deck="I1 I2 I3 I4 I5 I6", discard="", ruin="", edge=2, strength=6):
    held = cards(hand)
    hero = Hero.of("Ada", strength, 5, 4, 3, edge=edge, hand_size=len(held) or 1)
    hero = hero.with_power("Blast", 12, "willpower").with_power("Luck", 2)
    return Table(cards(deck), Chance(1), (hero,), (held,), cards(discard), cards(ruin))
