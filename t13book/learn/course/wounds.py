"""Turning cards into a Wound."""

from random import Random

from t13book import combat
from t13book.core.challenges import Challenge
from t13book.core.words import counted, listed
from t13book.learn.upshots import struck, wound
from t13book.rules.cards import TRUMP, cards
from t13book.rules.stakes import HIGH, LOW, MEDIUM
from t13book.rules.wounds import WoundLevel


def strike(_: Random) -> Challenge:
    hand = cards("3H 9D 6C")
    worst = max(combat.summon([card]).level for card in hand)
    courts = listed(f"{card.index} {card.face}" for card in cards("JH QH KH AH"))
    return Challenge(
        scene="A bandit has dropped his guard. In a fight, you attack by playing cards.",
        ask="Tap the card that will hurt him most.",
        hand=hand,
        options=("Attack",),
        judge=lambda move: struck(move.cards, worst),
        naming=f"A card’s number is its **Pips**, with {courts}. There are no hit points: Pips "
        f"buy one **Wound**, from a passing {WoundLevel.DISTRACT} to a {WoundLevel.MORTAL} and "
        "beyond.",
    )


def use_a_spade(_: Random) -> Challenge:
    goal = WoundLevel.CRIPPLING
    return Challenge(
        scene=f"{goal} costs {HIGH.cost(goal)} Pips, and you can play only one card. One suit is "
        "made for attacking.",
        ask=f"Deal {wound(goal)}.",
        hand=cards("JH 10S 10D"),
        options=("Attack",),
        judge=lambda move: struck(move.cards, goal),
        naming=f"The suit that fits the job is **Trump**, and each such card gains {TRUMP} Pips. "
        "♠ attacks, ♣ defends, ♥ heals and ♦ prepares.",
    )


def lead_high(_: Random) -> Challenge:
    goal, hand, played = WoundLevel.MORTAL, cards("9S 8S QH 3D"), 2
    return Challenge(
        scene=f"Cards that are played together add their Pips, and {goal} costs "
        f"{HIGH.cost(goal)}. But many small cuts do not make one deep one.",
        ask=f"Deal {wound(goal)} with {counted(played, 'card')}.",
        hand=hand,
        least=played,
        most=played,
        options=("Attack",),
        judge=lambda move: struck(move.cards, goal),
        naming="Your highest card sets the **Wound Limit**, the worst that you can deal. "
        f"{goal} needs a card of {goal.limit_pips} or more, before any Trump.",
    )


def only_spar(_: Random) -> Challenge:
    attack, most = cards("QH 5D"), WoundLevel.FLESH
    settings = {"A battle": HIGH, "A tavern brawl": MEDIUM, "A sparring match": LOW}
    return Challenge(
        scene="This time you are swinging at a friend. The same cards do less harm when less "
        "hangs on the fight.",
        piles={"Your attack": attack},
        ask=f"Pick a fight in which this is only {wound(most)}.",
        options=tuple(settings),
        judge=lambda move: struck(attack, most, most, settings[move.option]),
        naming=f"The **Stakes** set what Wounds cost. {most} is {HIGH.cost(most)} Pips at {HIGH} "
        f"Stakes, {MEDIUM.cost(most)} at {MEDIUM} and {LOW.cost(most)} at {LOW}.",
    )


STEPS = (strike, use_a_spade, lead_high, only_spar)
