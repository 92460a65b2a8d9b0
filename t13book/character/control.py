"""Passing control of the body from one self to another."""

import math
from collections.abc import Mapping

from t13book.character import body, ledger
from t13book.character.change import Change
from t13book.character.figures import alternates
from t13book.character.model.kinds import Integration
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import listed
from t13book.rules.sway.durations import UNITS, in_words, lasting

_YEAR = 45
_TIMED = (Integration.CO_DOMINANT, Integration.UNSTABLE)
TIME_UNITS = {"seconds": 1, "Rounds": 30} | {f"{unit}s": UNITS[unit] for unit in reversed(UNITS)}


def terms(sheet: Sheet, index: int | None) -> Integration | None:
    """Return the integration that prices a self's taking control, or None if that is free."""
    selves, holder = sheet.character.alternates, body.in_control(sheet.character)
    if index is not None:
        how = alternates.integration(selves[index])
    elif holder is not None:
        how = alternates.integration(selves[holder])
        if how is not Integration.SPLIT and how is not Integration.UNSTABLE:
            return None
    else:
        return None
    free = (Integration.INDIVIDUAL, Integration.COALESCED, Integration.INTEGRATED)
    return None if how in free else how


def durations() -> dict[int, str]:
    """Return the lengths of time that control may be had for, by their Chi."""
    cheapest = {lasting(chi).label: chi for chi in reversed(range(1, _YEAR + 1))}
    return {chi: label for label, chi in reversed(cheapest.items())}


def take_control(
    sheet: Sheet,
    name: str,
    chi: int | str = 0,
    gains: bool = False,
    bane: int | str = 0,
    free: bool = False,
) -> Change:
    """Put an Alternate in control, or the character again. Whoever takes it pays.

    Args:
        chi: What a Co-dominant self pays for a Duration, or an Unstable one's winning margin.
        gains: A Split self's Persona or Core would gain by it.
        bane: The Bane of a Hitch that a Split self would trigger by it.
        free: The Referee lets it happen for nothing.

    >>> import t13book as t13
    >>> from t13book.character import body, control
    >>> ilsabet = t13.sample("Ilsabet Vane")
    >>> body.playing(control.take_control(ilsabet, "Captain Orrery", free=True).sheet).name
    'Captain Orrery'
    """
    index, chi = body.place_of(sheet, name), whole(chi, "The Chi")
    if index == body.in_control(sheet.character):
        raise T13Error(f"{body.self_at(sheet, index).name} is already in control.")
    cost = _price(sheet, index, chi, gains, whole(bane, "The Bane"), free)
    timed = chi and terms(sheet, index) in _TIMED
    return _handed(sheet, index, cost, _seconds(chi) if timed else None)


def bidders(sheet: Sheet) -> list[Sheet]:
    """Return the selves who contend for an Unstable body: none, if it is not one."""
    selves = sheet.character.alternates
    unstable = [
        alternate
        for alternate in selves
        if alternates.integration(alternate) is Integration.UNSTABLE
    ]
    return [sheet, *map(sheet.alternate, unstable)] if unstable else []


def bid(sheet: Sheet, bids: Mapping[str, int | str]) -> Change:
    """Settle the Chi that Unstable selves bid, by name. The highest pays its margin, for time.

    >>> import t13book as t13
    >>> from t13book.character import body, control
    >>> other = {"integration": "unstable", "character": {"name": "Red", "chi": 8}}
    >>> rook = t13.sample("Rook the Red").edit(alternates=[other])
    >>> body.playing(control.bid(rook, {"Rook the Red": 2, "Red": 7}).sheet).name
    'Red'
    """
    selves = {bidder.name: bidder for bidder in bidders(sheet)}
    if not selves:
        raise T13Error(f"Only Unstable selves bid for control, and {sheet.name} has none.")
    places, offers = {name: body.place_of(sheet, name) for name in selves}, dict.fromkeys(selves, 0)
    for name, chi in bids.items():
        bidder = look_up(name, selves, "self who bids")
        offers[bidder.name] = whole(chi, f"The bid of {bidder.name}", 0, bidder.chi)
    winner, second, *_ = sorted(offers, key=lambda name: -offers[name])
    said = f"The bids are {listed(f'{name} {chi}' for name, chi in offers.items())}."
    margin = offers[winner] - offers[second]
    if not margin:
        return Change(sheet, (Step(f"{said} On a tie, control stays where it is.", "Alternate"),))
    text = f"{said} {winner} wins by {margin}, which buys this long: {lasting(margin).label}."
    cost = figure(margin, text, "Alternate")
    return _handed(sheet, places[winner], cost, _seconds(margin))


def pass_time(sheet: Sheet, amount: int | str, unit: str = "seconds") -> Change:
    """Use up borrowed time. When none is left, the character has the body again.

    >>> import t13book as t13
    >>> from t13book.character import body, control
    >>> other = {"in_control": True, "time_left": 60, "character": {"name": "Red"}}
    >>> rook = t13.sample("Rook the Red").edit(alternates=[other])
    >>> body.playing(control.pass_time(rook, 2, "minutes").sheet).name
    'Rook the Red'
    """
    seconds = whole(amount, "The time", 1) * look_up(unit, TIME_UNITS, "unit of time")
    index, selves = body.in_control(sheet.character), list(sheet.character.alternates)
    had = None if index is None else selves[index].time_left
    if index is None or had is None:
        raise T13Error("Nobody has the body on borrowed time.")
    name = selves[index].character.name
    if seconds >= had:
        return _handed(sheet, None, figure(0, f"The time of {name} has run out.", "Alternate"))
    selves[index] = selves[index].but(time_left=had - seconds)
    step = Step(f"{name} has control for another {in_words(had - seconds)}.", "Alternate")
    return Change(sheet.showing(sheet.character.but(alternates=tuple(selves))), (step,))


def _seconds(chi: int) -> int | None:
    """The length of the Duration that some Chi buys, if it has an end that a file can hold."""
    bound = lasting(chi).bound
    return math.ceil(bound) if bound is not None and bound <= 10**18 else None


def _handed(sheet: Sheet, index: int | None, cost: Figure, seconds: int | None = None) -> Change:
    taker = body.self_at(sheet, index)
    paid = ledger.spend(taker, cost, Reason.CONTROL.of())
    after = alternates.written_back(sheet, index, paid.sheet.character)
    marked = (
        alternate.but(in_control=n == index, time_left=seconds if n == index else None)
        for n, alternate in enumerate(after.alternates)
    )
    done = Step(f"{taker.name} is in control, and is who rolls and fights.", "Alternate")
    payment = paid.steps if cost else ()
    steps = (*cost.steps, *payment, done)
    return Change(sheet.showing(after.but(alternates=tuple(marked))), steps)


def _price(sheet: Sheet, index: int | None, chi: int, gains: bool, bane: int, free: bool) -> Figure:
    how = terms(sheet, index)
    if free or how is None:
        return figure(0, "Control passes for nothing.", "Alternate")
    if how is Integration.SUBSUMED:
        raise T13Error("A Subsumed self sleeps. It takes control only if the Referee allows it.")
    if how is Integration.SPLIT:
        return alternates.seizing(body.playing(sheet), index is None, gains, bane)
    if not chi:
        raise T13Error("Control costs at least 1 Chi, unless the Referee gives it for nothing.")
    return figure(chi, f"{chi} Chi buys control for this long: {lasting(chi).label}.", "Alternate")
