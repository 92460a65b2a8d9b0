"""One body, several selves: the sheet that an Alternate plays with, and storing what befalls it.

Gear, and the Wounds of the flesh, stay with the body. Everything else is each self's own.
"""

from collections.abc import Callable
from typing import Any

from t13book.character.figures import alternates
from t13book.character.model.character import Alternate, Character, Descendant
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import fold, look_up


def in_control(whole: Character) -> int | None:
    """Return the place of the Alternate that has the body, or None if the character has it."""
    awake = (n for n, alternate in enumerate(whole.alternates) if alternate.in_control)
    return next((n for n in awake if whole.alternates[n].character.name != whole.name), None)


def place_of(whole: Sheet, name: str) -> int | None:
    """Return the place of the Alternate of that name, or None for the character's own name."""
    selves = whole.character.alternates
    places: dict[str, int | None] = {
        alternate.character.name: n for n, alternate in enumerate(selves)
    }
    if len(places) < len(selves) or whole.name in places:
        raise T13Error("Two of these selves share a name. Rename one first.")
    return look_up(name, {whole.name: None} | places, f"self of {whole.name}")


def self_at(whole: Sheet, index: int | None) -> Sheet:
    """Return one self's own sheet, without the body's gear and Wounds."""
    return whole if index is None else whole.alternate(whole.character.alternates[index])


def whose(whole: Character, played: Character) -> int | None:
    """Return the place of the Alternate that `played` is a sheet of, if it is one's."""
    names = [alternate.character.name for alternate in whole.alternates]
    holds_itself = any(alternate.character.name == played.name for alternate in played.alternates)
    apart = played.name in names and played.name != whole.name and not holds_itself
    return names.index(played.name) if apart else None


def playing(whole: Sheet) -> Sheet:
    """Return the sheet to roll and fight with: that of whichever self is in control.

    >>> import t13book as t13
    >>> from t13book.character import body, control
    >>> ilsabet = t13.sample("Ilsabet Vane")
    >>> body.playing(control.take_control(ilsabet, "Captain Orrery", free=True).sheet).name
    'Captain Orrery'
    """
    return embodied(whole, in_control(whole.character))


def embodied(whole: Sheet, index: int | None) -> Sheet:
    """Return an Alternate's sheet with the body's gear and Wounds on it."""
    if index is None:
        return whole
    host, alternate = whole.character, whole.character.alternates[index]
    own = whole.alternate(alternate).character
    gear = _gear(whole, own)
    shared = {
        key: (*getattr(own, key), *filter(bodily, getattr(host, key)))
        for key, bodily in _bodily(gear).items()
    }
    # The host stays in view as a self whose Proficiencies, or whole Personality, may be pooled.
    pooled = ("name", "persona", "core", "chosen", "hitches", "proficiencies")
    asleep = Character().but(**{key: getattr(host, key) for key in pooled})
    sleeper = Alternate.of(integration=alternates.integration(alternate), character=asleep)
    chosen = own.but(ledger=()).plain()
    flesh = {key: getattr(host, key) for key in ("size", "incarna") if key not in chosen}
    fields = {"descendants": (*own.descendants, *gear.values()), "alternates": (sleeper,)}
    return Sheet(own.but(**shared, **flesh, **fields), whole.rules)


def absorbed(whole: Sheet, index: int | None, played: Character) -> Character:
    """Return the whole character, given a later state of what `embodied` returned."""
    if index is None:
        return played
    host, before = whole.character, embodied(whole, index).character
    own = whole.alternate(host.alternates[index]).character
    gear = _gear(whole, own)
    mine = {key: new for key, new in vars(played).items() if new != getattr(before, key)}
    mine.pop("alternates", None)
    bodys: dict[str, Any] = {}
    for key, bodily in _bodily(gear).items():
        if key in mine:
            kept = (entry for entry in getattr(host, key) if not bodily(entry))
            bodys[key] = (*kept, *filter(bodily, mine[key]))
            mine[key] = tuple(entry for entry in mine[key] if not bodily(entry))
    if "descendants" in mine:
        now = {descendant.name: descendant for descendant in played.descendants}
        left = (
            descendant
            for descendant in host.descendants
            if descendant.name in now or descendant.name not in gear
        )
        bodys["descendants"] = tuple(
            _worn(descendant, gear[descendant.name], now[descendant.name])
            if descendant.name in gear
            else descendant
            for descendant in left
        )
        mine["descendants"] = tuple(
            descendant for descendant in played.descendants if descendant.name not in gear
        )
    return alternates.written_back(whole, index, own.but(**mine)).but(**bodys)


def _gear(whole: Sheet, own: Character) -> dict[str, Descendant]:
    """The host's Descendants, which still work for a self that lacks their Proficiencies."""
    taken = {fold(annex.name) for _, annex in own.every_annex()}
    held = (
        descendant
        for descendant in whole.character.descendants
        if fold(descendant.name) not in taken
    )
    return {descendant.name: alternates.on_facets(whole, descendant) for descendant in held}


def _worn(original: Descendant, lent: Descendant, returned: Descendant) -> Descendant:
    return original.but(**{k: new for k, new in vars(returned).items() if new != getattr(lent, k)})


def _bodily(gear: dict[str, Descendant]) -> dict[str, Callable[[Any], bool]]:
    """For each list that the selves partly share, the test for an entry that is the body's."""
    names = {"size"} | {
        fold(annex.name)
        for descendant in gear.values()
        for annex in (descendant, *descendant.annexes)
    }
    return {
        "wounds": lambda w: fold(w.struck) in names or not (w.struck or w.mental),
        "stress": lambda held: fold(held.die) in names,
        "enhanced": lambda lent: fold(lent.annex) in names,
        "tarot": lambda laid: fold(laid.on) in names,
        "hitches": lambda hitch: hitch.bodily,
    }
