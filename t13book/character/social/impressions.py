"""What one character thinks of another: where that starts, and how it is kept."""

from collections.abc import Iterator
from typing import NamedTuple

from t13book.character.change import Change
from t13book.character.figures.geometry import Geometry, geometry
from t13book.character.model.character import Character
from t13book.character.model.impression import APART, SCENES_TO_LAST, Impression, name_key
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error, quoted
from t13book.core.names import look_up, whole
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import signed
from t13book.rules.house import DEFAULT_RULES, HouseRules
from t13book.rules.social import WARMEST, bounded, level

RULE, ZEROTH = "Impression", "Zeroth Impression"
# A name will do for someone with no sheet, or for a group or a place.
Someone = Sheet | str


class _Tie(NamedTuple):
    """What another's Geometry is to a name, what that adds to its view, and to the view back."""

    kind: str
    impression: int
    reaction: int


def _ties(own: Geometry, other: int) -> Iterator[_Tie]:
    if other in own.harmonics:
        yield _Tie("Harmonic", 1, 0)
    if other in own.dissonants:
        yield _Tie("Dissonant", -1, 0)
    for number, tie in (
        (own.harmony, _Tie("Perfect Harmonic", 4, 2)),
        (own.wolf, _Tie("Wolf Harmonic", -2, -1)),
        (own.sustained, _Tie("Sustained Dissonant", 2, 1)),
        (own.nemesis, _Tie("Nemesis Dissonant", -4, -2)),
        (own.soul, _Tie("Soul", 1, 0)),
        (own.facade, _Tie("Facade", 1, -1 if own.masking else 0)),
    ):
        if other == number:
            yield tie


def name_of(someone: Someone) -> str:
    if isinstance(someone, Sheet):
        return someone.name
    if not (isinstance(someone, str) and someone.strip()):
        raise T13Error(f"Give a character's Sheet, or a name, not {quoted(someone)}.")
    return someone.strip()


def _numbers(someone: Someone, rules: HouseRules) -> Geometry:
    if isinstance(someone, Sheet):
        return someone.geometry
    return geometry(Character.of(name=name_of(someone)), rules)


def zeroth(holder: Someone, other: Someone) -> Figure:
    """Work out what someone thinks of another on meeting, from the names that they give.

    >>> import t13book as t13
    >>> t13.social.zeroth("Bob", "Mary"), t13.social.zeroth("Mary", "Bob")
    (-1, 1)
    """
    rules = holder.rules if isinstance(holder, Sheet) else DEFAULT_RULES
    own, theirs = _numbers(holder, rules), _numbers(other, rules)
    name, them = name_of(holder), name_of(other)
    parts = [
        (f"{them}'s Geometry, {theirs.number}, is {name}'s {tie.kind}", tie.impression)
        for tie in _ties(own, theirs.number)
    ]
    parts += [
        (f"{name}'s Geometry, {own.number}, is {them}'s {tie.kind}", tie.reaction)
        for tie in _ties(theirs, own.number)
    ]
    steps = [Step(f"{text}: {signed(amount)}.", ZEROTH) for text, amount in parts if amount]
    total = bounded(sum(amount for _, amount in parts))
    fame = other.character.fame if isinstance(other, Sheet) else None
    if fame is not None:
        famous = isinstance(holder, Sheet) and holder.character.fame is not None
        how = "is famous too, and comes only halfway to it" if famous else "takes that in its place"
        steps.append(Step(f"{them} is famous, at {level(fame)}, and {name} {how}.", ZEROTH))
        total += int((fame - total) / 2) if famous else fame - total
    return figure(total, f"On meeting, {name}'s view of {them} is {level(total)}.", ZEROTH, *steps)


def noted(sheet: Sheet, name: str) -> Impression | None:
    """Return the Impression that a sheet holds of someone, if it holds one."""
    key = name_key(name)
    return next((held for held in sheet.character.impressions if name_key(held.name) == key), None)


def impression(sheet: Sheet, other: Someone, name: str = "") -> Impression:
    """Return a character's view of another: the one on their sheet, or else the Zeroth.

    Args:
        name: What the other is listed as, if that is not the name that they gave on meeting.

    >>> import t13book as t13
    >>> t13.social.impression(t13.Sheet(t13.Character.of(name="Bob")), "Mary").current
    -1
    """
    name = name or name_of(other)
    if held := noted(sheet, name):
        return held
    start = int(zeroth(sheet, other))
    return Impression.of(name=name, current=start, zeroth=start)


def holding(sheet: Sheet, view: Impression) -> Sheet:
    """Return a sheet with one Impression added or replaced."""
    old, views = noted(sheet, view.name), sheet.character.impressions
    views = tuple(view if held is old else held for held in views) if old else (*views, view)
    return sheet.showing(sheet.character.but(impressions=views))


def moved(sheet: Sheet, view: Impression, to: int, holder: str = "") -> Change:
    """Move a view, as two people deal with each other. `holder` is their name at a table."""
    was, now = level(view.current), level(to)
    change = f"stays at {was}" if was == now else f"goes from {was} to {now}"
    step = Step(f"{holder or sheet.name}'s view of {view.name} {change}.", RULE)
    return Change(holding(sheet, view.but(current=now.number, spoken=True)), (step,))


def hold(sheet: Sheet, other: Someone, current: int | str | None = None, name: str = "") -> Change:
    """Note a character's view of another on their sheet. With no level given, the two just meet.

    Args:
        name: What the other is listed as, if that is not the name that they gave on meeting.

    >>> import t13book as t13
    >>> t13.social.hold(t13.Sheet(t13.Character.of(name="Bob")), "Mary", 2)
    <Bob: Bob's view of Mary goes from Cautious (−1) to Cordial (+2).>
    """
    view = impression(sheet, other, name)
    meeting = () if noted(sheet, view.name) else zeroth(sheet, other).steps
    if current is None and meeting:
        return Change(holding(sheet, view.but(spoken=True)), meeting)
    to = view.current if current is None else whole(current, "An Impression", -WARMEST, WARMEST)
    change = moved(sheet, view, to)
    return Change(change.sheet, (*meeting, *change.steps))


def forget(sheet: Sheet, name: str) -> Change:
    """Take an Impression off a sheet.

    >>> import t13book as t13
    >>> bob = t13.social.hold(t13.Sheet(t13.Character.of(name="Bob")), "Mary").sheet
    >>> t13.social.forget(bob, "Mary").sheet.character.impressions
    ()
    """
    views = sheet.character.impressions
    gone = noted(sheet, name) or look_up(name, {view.name: view for view in views}, RULE)
    after = sheet.character.but(impressions=tuple(view for view in views if view is not gone))
    step = Step(f"{sheet.name} no longer has a view of {gone.name}.", RULE)
    return Change(sheet.showing(after), (step,))


def end_scene(sheet: Sheet) -> Change:
    """Settle a character's views of those whom they dealt with in a Scene.

    >>> import t13book as t13
    >>> bob = t13.social.hold(t13.Sheet(t13.Character.of(name="Bob")), "Mary", 2).sheet
    >>> t13.social.end_scene(bob)
    <Bob: Bob's First Impression of Mary is Cordial (+2).>
    """
    views = sheet.character.impressions
    if not any(view.spoken for view in views):
        return Change(sheet, ())
    settled, steps = tuple(view.settled() for view in views), []
    for old, new in zip(views, settled, strict=True):
        whose = f"{sheet.name}'s First Impression of {new.name}"
        if new.first != old.first:
            verb = "is" if old.first is None else "has changed for good, to"
            steps.append(Step(f"{whose} {verb} {level(new.current)}.", "First Impression"))
        elif old.spoken and new.scenes:
            count = f"{abs(new.scenes)} of the {SCENES_TO_LAST} Scenes that would change it"
            text = f"{whose} has been out by {APART} or more for {count}."
            steps.append(Step(text, "First Impression"))
    return Change(sheet.showing(sheet.character.but(impressions=settled)), tuple(steps))
