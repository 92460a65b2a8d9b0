"""What several Gnarls do alike."""

from collections.abc import Callable

from t13book.character.figures import gnarls
from t13book.character.figures.gnarls import UNHINDERED, Hindrance, Knot, Shade
from t13book.combat.state.fight_hooks import Fight
from t13book.core.hooks import Effect
from t13book.core.words import counted
from t13book.effects import verbs
from t13book.rules.cards import Card, Suit


def hinders(effect: Effect[Knot], hindrance_of: Callable[[Knot], Hindrance]) -> None:
    """Have a Gnarl last until its Hitch has passed, and say what each one does till then."""
    gnarls.lasts.set(effect)
    gnarls.hinders.give(effect, lambda knot: sum([hindrance_of(knot)] * knot.count, UNHINDERED))


def shade(knot: Knot) -> tuple[Shade]:
    return (Shade(knot.on, knot.hitch.brings, knot.boon),)


def half_bane(knot: Knot, run: Fight, suit: Suit) -> tuple[Card, int]:
    """Return a card to stand for half the Bane, and what it must gain to be just that."""
    pips = knot.boon // 2
    card = verbs.stand_in_card(pips, suit)
    text = f"Half its Bane of {knot.boon} is {counted(pips, 'Pip')}, for which {card} stands."
    run.say(text, knot.rule)
    return card, pips - card.pips(Suit.SPADES)
