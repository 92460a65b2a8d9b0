"""Passing control of the body from one self to another."""

from t13book.character import alternates, body, ledger
from t13book.character.change import Change
from t13book.character.kinds import Integration
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.core.steps import Figure, Step, figure
from t13book.rules.sway.durations import lasting

_YEAR = 45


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
    cheapest = {lasting(chi).label: chi for chi in reversed(range(_YEAR + 1))}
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
    """
    selves = sheet.character.alternates
    places: dict[str, int | None] = {one.character.name: n for n, one in enumerate(selves)}
    if len(places) < len(selves) or sheet.name in places:
        raise T13Error("Two of these selves share a name. Rename one first.")
    index = look_up(name, {sheet.name: None} | places, f"self of {sheet.name}")
    taker = sheet if index is None else sheet.alternate(selves[index])
    if index == body.in_control(sheet.character):
        raise T13Error(f"{taker.name} is already in control.")
    cost = _price(sheet, index, whole(chi, "The Chi"), gains, whole(bane, "The Bane"), free)
    paid = ledger.spend(taker, cost, "Took control")
    after = paid.sheet.character
    after = after if index is None else alternates.written_back(sheet, index, after)
    marked = (one.but(in_control=n == index) for n, one in enumerate(after.alternates))
    done = Step(f"{taker.name} is in control, and is who rolls and fights.", "Alternate")
    steps = (*cost.steps, *paid.steps * bool(cost), done)
    return Change(sheet.showing(after.but(alternates=tuple(marked))), steps)


def _price(sheet: Sheet, index: int | None, chi: int, gains: bool, bane: int, free: bool) -> Figure:
    how = terms(sheet, index)
    if free or how is None:
        return figure(0, "Control passes for nothing.", "Alternate")
    if how is Integration.SUBSUMED:
        raise T13Error("A Subsumed self sleeps. It takes control only if the Referee allows it.")
    if how is Integration.SPLIT:
        return alternates.seizing(body.playing(sheet), index is None, gains, bane)
    return figure(chi, f"{chi} Chi buys control for this long: {lasting(chi).label}.", "Alternate")
