"""The Coasting Umbral: forced minimum rolls, and the Score Reserve that they fill."""

import math
from dataclasses import replace

from t13book.character.annexes import AnnexSheet
from t13book.character.change import Change
from t13book.character.condition import Coasting
from t13book.character.sheet import Sheet
from t13book.character.umbrals import summed
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.testing.pools import PoolDice

_RULE = "Umbral"


def _held(sheet: Sheet, source: AnnexSheet) -> Coasting:
    return sheet.character.coasting.get(source.name) or Coasting()


def _holding(sheet: Sheet, source: AnnexSheet, held: Coasting, text: str) -> Change:
    kept = sheet.character.coasting | {source.name: held}
    kept = {name: one for name, one in kept.items() if one.rolls or one.reserve}
    return Change(sheet.showing(sheet.character.but(coasting=kept)), (Step(text, _RULE),))


def spendable(sheet: Sheet, source: AnnexSheet) -> int:
    """Return a source's Score Reserve, once that has reached its Umbrals' Scores."""
    if not source.umbrals[Facet.INERTIA]:
        return 0
    reserve = _held(sheet, source).reserve
    return reserve if reserve >= summed(source, Facet.INERTIA) else 0


def spend(sheet: Sheet, source: AnnexSheet, score: int) -> Change:
    if score > (most := spendable(sheet, source)):
        raise T13Error(f"{source.name} can spend {most} Score from its Reserve, not {score}.")
    left = _held(sheet, source).but(reserve=most - score)
    text = f"{source.name} spends {score} from its Score Reserve, which leaves {left.reserve}."
    return _holding(sheet, source, left, text)


def coast(sheet: Sheet, source: AnnexSheet, rolled: PoolDice) -> tuple[Change, PoolDice]:
    """Force a die to its minimum or, once it has coasted for each Umbral, let it roll."""
    held, count, dice = _held(sheet, source), source.umbrals[Facet.INERTIA], rolled.dice
    if held.rolls >= count:
        text = f"{source.name} has coasted enough to roll, and will then coast again."
        return _holding(sheet, source, held.but(rolls=0), text), rolled
    average = math.floor(dice.mean)
    after = held.but(rolls=held.rolls + 1, reserve=held.reserve + average - dice.lowest)
    text = (
        f"{source.name} is Coasting at its minimum, {dice.lowest}, where its average is {average}. "
        f"The difference brings its Score Reserve to {after.reserve}."
    )
    least = replace(rolled, dice=Dice(0, dice.sides, dice.lowest), fixed="is Coasting")
    return _holding(sheet, source, after, text), least
