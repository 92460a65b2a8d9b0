"""Paying from a sheet in any of the five currencies."""

import math

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.model.ledger_lines import Cause
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import number
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.costs import Cost
from t13book.rules.sway.currencies import MOST_TWISTS, Currency, yarn_in_chi


def pay(
    sheet: Sheet,
    amount: int,
    currency: str = Currency.CHI,
    facet: str | None = None,
    what: Cause | str = "A payment",
) -> Change:
    """Spend some of a currency. Sway comes from `facet`, or from that Facet's Tao.

    `what` is the line in the ledger.
    """
    points, kind = whole(amount, "The amount", 0, 10**18), Currency.parse(currency)
    if not points:
        return Change(sheet, ())
    if stress.shocked(sheet):
        raise T13Error(f"{sheet.name} is in Shock, and cannot pay {kind}.")
    if kind is Currency.TWISTS:
        if points > MOST_TWISTS:
            raise T13Error(f"At most {MOST_TWISTS} Twists are spent at once, not {number(points)}.")
        return ledger.spend(sheet, points, what, kind)
    if kind in (Currency.CHI, Currency.YARN):
        return _from_chi(sheet, points, kind, what)
    if not facet:
        raise T13Error(f"Say which Facet's {kind} pays for this: the Personality has none.")
    chosen = Facet.parse(facet)
    if kind is Currency.TAO:
        return ledger.spend(sheet, points, what, sheet.block.pairing.tao(chosen))
    name, held = f"{chosen} Sway", sheet.sway(chosen)
    _check(sheet, points, held, name)
    text = f"{sheet.name} pays {number(points)} {name}, and holds {number(held - points)}."
    return Change(ledger.move(sheet, what, {chosen: -points}), (Step(text, "Sway"),))


def _check(sheet: Sheet, points: int, held: int, name: str) -> None:
    if points > held:
        raise T13Error(f"That takes {number(points)} {name}, and {sheet.name} has {number(held)}.")


def _from_chi(sheet: Sheet, points: int, kind: Currency, what: Cause | str) -> Change:
    before: tuple[Step, ...] = ()
    if kind is Currency.YARN:
        _check(sheet, points, reduce_whole(sheet.chi), kind)
        lost = yarn_in_chi(sheet.chi, -points)
        points, before = -lost, lost.steps
    paid = ledger.spend(sheet, points, what)
    steps = [*before, *paid.steps]
    if not sheet.heroic:
        text = f"Only Heroes and those above them spend Chi directly. Allow it for {sheet.name}?"
        steps.append(Step(text, "Chi", prompt=True))
    return Change(paid.sheet, tuple(steps))


def price_in(cost: Cost, currency: str, halved: bool = False) -> int:
    """Return the whole points of a currency that pay for an action, or for a Cheater half of it."""
    points = cost.difficulty(Currency.parse(currency).potency)
    return math.ceil(points / 2 if halved else points)
