"""What a Hitch's Gnarls come to, in figures."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from t13book.character.model import Character, Descendant, Hitch
from t13book.core.words import counted, number
from t13book.rules.boons import reduce_whole, value
from t13book.rules.dice import Dice, dice_of
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from t13book.rules.sway.currencies import as_chi
from t13book.rules.sway.durations import lasting
from t13book.rules.sway.entries import Entry

# These go on until the Referee says that the Hitch has passed. The rest happen once.
LASTING = frozenset(
    map(Facet, ("Craft", "Dominion", "Enigma", "Gossamer", "Heresy", "Key", "Liberty"))
) | {Facet.QUIET, Facet.ROOK, Facet.TRIAL, Facet.VIRTUE, Facet.ZEAL}
# These bring an Umbral, a Tangle, a Nimbed or an emotion, whose Facet is the Gnarl Modifier.
MODIFIED = frozenset({Facet.AWE, Facet.ENIGMA, Facet.GOSSAMER, Facet.JEER, Facet.ZEAL})
# These make an attack, which waits on the Hitch until there is a table to make it at.
STRIKING = frozenset({Facet.AWE, Facet.FURY, Facet.JEER, Facet.MIASMA, Facet.SIN})
# These need nothing more from the Referee: a sheet, a Test or an attack applies them.
APPLIED = (
    STRIKING
    | frozenset(
        map(Facet, ("Burden", "Craft", "Dominion", "Enigma", "Liberty", "Orthodox", "Phoenix"))
    )
    | {Facet.QUIET, Facet.ROOK}
)


def marks(hitch: Hitch) -> int:
    return reduce_whole(hitch.bane)


def ruins(hitch: Hitch) -> int:
    return reduce_whole(marks(hitch))


def knots(hitch: Hitch) -> int:
    """Return how many Proficiencies a Hitch holds: its Marks, and always one for its type."""
    return max(marks(hitch), 1)


def effects(hitch: Hitch, potency: Potency = Potency.INTREPID) -> dict[Facet, str]:
    """Say what each of a Hitch's Gnarls does.

    >>> effects(Hitch.of(name="Rust", facet="Craft", bane=10, gnarls="Blockage"))
    {'Rook': '3 of your Proficiencies cannot be used.'}
    """
    counts = Counter(() if hitch.resolved else hitch.gnarls)
    return {facet: _effect(hitch, facet, count, potency) for facet, count in counts.items()}


def _effect(hitch: Hitch, facet: Facet, count: int, potency: Potency) -> str:
    bane, cards, lore = hitch.bane, counted(count, "card"), hitch.brings.lore
    times = f" (×{count})" * (count > 1)
    match facet:
        case Facet.AWE:
            return f"You suffer a Psych attack of {cards} of {bane // 2} Pips."
        case Facet.BURDEN:
            return f"Pay {bane * count} Tao Sway."
        case Facet.DOMINION:
            score, pips, played = _caps(hitch)
            return (
                f"At most Score {score}, {pips} Pips a card, and {counted(played, 'card')} played."
            )
        case Facet.ENIGMA:
            return f"Every action has the {lore.umbral.name} Umbral, at Boon {bane}.{times}"
        case Facet.GOSSAMER:
            umbrals = counted(ruins(hitch), "Umbral")
            return f"Every action has the {lore.tangle.name} Tangle, as if from {umbrals}.{times}"
        case Facet.INERTIA:
            dark = f"a black-out of {black_out(hitch, potency)}"
            parts = [f"{marks(hitch)} RT", f"{ruins(hitch)} GRT", dark]
            return f"Take {' and '.join(parts[:count])}."
        case Facet.JEER:
            return f"Onlookers suffer a Psych attack of {cards}, with {marks(hitch)} more Pips."
        case Facet.LIBERTY:
            return f"Subtract {dice_of(bane)[0]} from your rolls."
        case Facet.WYRD:
            worth = f"{bane} Sway, which is {in_chi(bane, potency)} Chi on the Sway Table"
            return f"Something goes against you that is worth {worth}.{times}"
        case Facet.YONDER:
            chi = in_chi(bane, potency)
            moved = f"moved {number(value(chi))} m over open ground"
            return f"You are {moved}, or resized by {chi} Chi on the Sway Table.{times}"
        case Facet.ZEAL:
            annexes = counted(marks(hitch), "opposing Annex", "opposing Annexes")
            lent = counted(ruins(hitch), f"{lore.nimbed.name} Nimbed")
            return f"Up to {annexes} can gain {lent}, at Boon {bane}.{times}"
    return facet.lore.gnarl.at(bane) + times


def black_out(hitch: Hitch, potency: Potency) -> Entry:
    """Return the Duration of a third Time Gnarl, whose Bane is Sway."""
    return lasting(in_chi(hitch.bane, potency))


def in_chi(bane: int, potency: Potency) -> int:
    """Return the Chi that a Bane is worth as Sway, which a Twisted game reads as Monstrous."""
    return as_chi(bane, Potency.MONSTROUS if potency is Potency.TWISTED else potency)


def _caps(hitch: Hitch) -> tuple[int, int, int]:
    return max(52 - hitch.bane, 0), max(15 - marks(hitch), 0), max(4 - ruins(hitch), 1)


class Shade(NamedTuple):
    """An Umbral or a Tangle that comes from a Hitch."""

    hitch: str
    facet: Facet
    bane: int


@dataclass(frozen=True)
class Hindrance:
    """The lasting Gnarls of every Hitch that is triggered now, added together.

    Attributes:
        difficulty: Added to each Difficulty that is a Score; `pips` is added to those in Pips.
        minus: Dice to subtract from each roll.
        blocked: How many Proficiencies cannot be used.
        suppressed: The most Success Levels that are cancelled.
        exposed: Added to the Difficulty of hiding.
        shadows: The Umbral that each Shadows Gnarl puts on every action.
        tangles: The Tangle that each Tangling Gnarl puts on every action.
    """

    difficulty: int = 0
    pips: int = 0
    minus: tuple[Dice, ...] = ()
    blocked: int = 0
    suppressed: int = 0
    exposed: int = 0
    most_score: int | None = None
    most_pips: int | None = None
    most_played: int | None = None
    shadows: tuple[Shade, ...] = ()
    tangles: tuple[Shade, ...] = ()


_UNHINDERED = Hindrance()


def in_play(character: Character) -> Iterator[Hitch]:
    """Yield each Hitch that can be triggered: the character's own, then their Descendants'."""
    yield from (hitch for hitch in character.hitches if not hitch.resolved)
    for owned in character.descendants:
        yield from (hitch for hitch in unpaid(owned) if not hitch.resolved)


def in_force(character: Character, gnarl: Facet | None = None) -> list[Hitch]:
    """Return the Hitches that are triggered now, or only those of them with one Gnarl."""
    triggered = (hitch for hitch in in_play(character) if hitch.triggered)
    return [hitch for hitch in triggered if gnarl is None or gnarl in hitch.gnarls]


def unseen(character: Character) -> Iterator[tuple[str, str]]:
    """Yield each Hitch, with its Gnarl, that changes a roll's odds without being a modifier."""
    for hitch in in_force(character):
        for facet, text in effects(hitch).items():
            if facet in (Facet.CRAFT, Facet.DOMINION, Facet.ROOK):
                yield hitch.name, text


def unpaid(owned: Descendant) -> tuple[Hitch, ...]:
    """Return a Descendant's Hitches, less any that are Paid. That Edge lifts an Umbral first."""
    if "Paid" in owned.glows:
        return ()
    return owned.hitches[:-1] if "Paid" in owned.edges and not owned.umbrals else owned.hitches


def hindrance(character: Character) -> Hindrance:
    active = in_force(character)
    if not active:
        return _UNHINDERED

    def having(facet: Facet) -> list[Hitch]:
        return [hitch for hitch in active for gnarl in hitch.gnarls if gnarl is facet]

    def shades(gnarl: Facet) -> tuple[Shade, ...]:
        return tuple(Shade(hitch.name, hitch.brings, hitch.bane) for hitch in having(gnarl))

    summed = Hindrance(
        sum(hitch.bane for hitch in having(Facet.CRAFT)),
        sum(map(marks, having(Facet.CRAFT))),
        tuple(dice_of(hitch.bane)[0] for hitch in having(Facet.LIBERTY)),
        sum(map(marks, having(Facet.ROOK))),
        sum(map(marks, having(Facet.QUIET))),
        sum(hitch.bane for hitch in having(Facet.KEY)),
        *map(min, zip(*map(_caps, having(Facet.DOMINION)), strict=True)),
    )
    return replace(summed, shadows=shades(Facet.ENIGMA), tangles=shades(Facet.GOSSAMER))
