"""Dodging, Parrying, Blocking and Soaking."""

from random import Random

from t13book import combat
from t13book.core.challenges import Challenge
from t13book.learn.upshots import defended, wound
from t13book.rules.cards import TRUMP, Suit, cards
from t13book.rules.wounds import WoundLevel


def _defence(
    defence: str,
    attack: str,
    hand: str,
    scene: str,
    ask: str,
    naming: str,
    most: WoundLevel = WoundLevel.UNWOUNDED,
) -> Challenge:
    coming = cards(attack)
    hit = combat.summon(coming)
    return Challenge(
        scene=scene,
        piles={f"{hit.pips} Pips: {wound(hit.level)}, if it lands": coming},
        trump=Suit.SPADES,
        ask=ask,
        hand=cards(hand),
        options=(defence,),
        judge=lambda move: defended(defence, move.cards, coming, most),
        naming=naming,
    )


def dodge(_: Random) -> Challenge:
    return _defence(
        "Dodge",
        "8D 4H",
        "JH 7D 10C",
        "The bandit swings back. To get out of the way, play as many Pips as he did. One suit "
        "is made for defending.",
        "Tap the card that makes him miss.",
        f"That is a **Dodge**. ♣ is Trump in defence, and gains {TRUMP} Pips. A Dodge that falls "
        "short can still cancel single cards.",
    )


def parry(_: Random) -> Challenge:
    return _defence(
        "Parry",
        "KS 6D",
        "AH 6D 6H",
        "This one is too big to Dodge. But with two packs in the deck, every card has a twin.",
        "Turn the whole attack aside with one card.",
        "A **Parry** stops everything if your card is a **Match** for one of his, such as its "
        "twin. Any other card does nothing.",
    )


def block(_: Random) -> Challenge:
    return _defence(
        "Block",
        "7D 9H",
        "5H 10D 3D",
        "You throw up an armoured arm. Each card that is no higher than yours glances off. If "
        "his are higher, he drives your own card into you.",
        "Keep all of it out.",
        "That is a **Block**. Whatever you Block with takes the damage instead. Against "
        "one attack you may Dodge, Parry or Block, but only one of them.",
    )


def soak(_: Random) -> Challenge:
    return _defence(
        "Soak",
        "7D 9H QD",
        "8H KD 10H",
        "Only your steel plate is left. It holds up each card that is no higher than yours. For "
        "each higher one, a copy of your own card gets through.",
        "Take no Wound from this attack.",
        "Armour **Soaks**. But the cards that it holds up are only **Stalled**, and join the next "
        "attack on it. A high card saves you now, and stores up trouble.",
    )


STEPS = (dodge, parry, block, soak)
