"""Rolling a whole Test again, by a Wyrd Tarot card on its roller or in their Hand."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character.figures import tarot
from t13book.character.model.character import Character
from t13book.character.model.laid_cards import LaidCard
from t13book.character.sheet import Sheet
from t13book.character.testing.attempts import Rolled
from t13book.character.uses import use_hooks
from t13book.core.errors import T13Error
from t13book.core.hooks import Holdings
from t13book.core.steps import Step
from t13book.rules.dice import Faces
from t13book.rules.house import TarotUse
from t13book.rules.testing import Outcome
from t13book.rules.testing.rerolls import reroll_all, retold


def _cards(rolled: Rolled, from_hand: bool) -> Iterator[tuple[tarot.Dealt, Character]]:
    """Yield each card that could be spent, with the character once it has been."""
    sheet, character = rolled.sheet, rolled.sheet.character
    used = sheet.sources.get(rolled.source)
    for _, held in use_hooks.rolls_again.handlers((sheet, used)):
        yield held, held.spent(character)
    if from_hand and sheet.rules.wyrd_tarot is TarotUse.APPLIED:
        for place, card in enumerate(character.hand):
            left = character.but(hand=character.hand[:place] + character.hand[place + 1 :])
            for crossed in (False, True):
                yield tarot.dealt(LaidCard().but(card=card, crossed=crossed)), left


def second_chance(rolled: Rolled, from_hand: bool = True) -> tuple[tarot.Dealt, Sheet] | None:
    """Return the card that would have the dice rolled again, and the sheet once it is spent."""
    outcome: Outcome = rolled.outcome
    if outcome.test and any(throw.faces for throw in outcome.throws):
        for held, left in _cards(rolled, from_hand):
            if use_hooks.rolls_again.first(Holdings([held]), outcome):
                return held, rolled.sheet.showing(left)
    return None


def roll_again(rolled: Rolled, *, seed: int | None = None, faces: Faces = ()) -> Rolled:
    """Spend that card. The new roll stands, better or worse."""
    chance = second_chance(rolled)
    if chance is None:
        raise T13Error(f"{rolled.sheet.name} has no Wyrd Tarot card that can re-roll this Test.")
    held, sheet = chance
    why = Step(f"{held.name} is spent, and the dice are rolled again.", held.rule)
    outcome = reroll_all(rolled.outcome, why, seed=seed, faces=faces)
    steps = retold(rolled.steps, rolled.outcome, *outcome.steps)
    fusable = rolled.ingredients if outcome.crisis else ()
    return replace(rolled, sheet=sheet, steps=steps, outcome=outcome, fusable=fusable)
