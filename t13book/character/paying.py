"""Paying from a sheet in any of the five currencies."""

import math

from t13book.character import stress
from t13book.character.change import Change
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import number
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.costs import Cost
from t13book.rules.sway.currencies import MOST_TWISTS, Currency, yarn_in_chi


def pay(
    sheet: Sheet, amount: int, currency: str = Currency.CHI, facet: str | None = None
) -> Change:
    """Spend some of a currency. Sway comes from `facet`, or from that Facet's Tao."""
    points, kind = whole(amount, "The amount", 0, 10**18), Currency.parse(currency)
    if not points:
        return Change(sheet, ())
    if stress.shocked(sheet):
        raise T13Error(f"{sheet.name} is in Shock, and cannot pay {kind}.")
    if kind is Currency.TWISTS and points > MOST_TWISTS:
        raise T13Error(f"At most {MOST_TWISTS} Twists are spent at once, not {number(points)}.")
    character, chosen = sheet.character, Facet.parse(facet) if facet else None
    if kind in (Currency.TAO, Currency.FACET):
        if chosen is None:
            raise T13Error(f"Say which Facet's {kind} pays for this.")
        if kind is Currency.FACET:
            name, held = f"{chosen.lore.sway} ({chosen} Sway)", sheet.sway(chosen)
            after = character.but(sway=character.sway | {chosen: held - points})
        else:
            name, held = chosen.lore.tao, getattr(character, chosen.lore.tao.lower())
            after = character.but(**{name.lower(): held - points})
    elif kind is Currency.YARN:
        name, held = str(kind), reduce_whole(sheet.chi)
        after = character.but(chi=sheet.chi + yarn_in_chi(sheet.chi, -points))
    else:
        name, held = str(kind), getattr(character, kind.lower())
        after = character.but(**{kind.lower(): held - points})
    if points > held:
        raise T13Error(f"That takes {number(points)} {name}, and {sheet.name} has {number(held)}.")
    text = f"{sheet.name} pays {number(points)} {name}, and has {number(held - points)} left."
    steps = [Step(text, "Sway" if kind in (Currency.TAO, Currency.FACET) else str(kind))]
    if kind is Currency.YARN:
        steps += yarn_in_chi(sheet.chi, -points).steps
    if kind in (Currency.CHI, Currency.YARN) and not sheet.heroic:
        text = f"Only Heroes and those above them spend Chi directly. Allow it for {sheet.name}?"
        steps.append(Step(text, "Chi", prompt=True))
    return Change(sheet.showing(after), tuple(steps))


def price_in(cost: Cost, currency: str) -> int:
    """Return the whole points of a currency that pay for an action."""
    return math.ceil(cost.difficulty(Currency.parse(currency).potency))
