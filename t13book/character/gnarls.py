"""What a Hitch's Gnarls come to, in figures."""

from collections import Counter
from dataclasses import dataclass

from t13book.character.model import Character, Hitch
from t13book.core.words import counted
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice, dice_of
from t13book.rules.facets import Facet
from t13book.rules.sway.durations import lasting

# These go on until the Referee says that the Hitch has passed. The rest happen once.
LASTING = frozenset(
    map(Facet, ("Craft", "Dominion", "Enigma", "Gossamer", "Heresy", "Key", "Liberty"))
) | {Facet.QUIET, Facet.ROOK, Facet.TRIAL, Facet.VIRTUE, Facet.ZEAL}
# These make an attack, which waits on the Hitch until there is a table to make it at.
STRIKING = frozenset({Facet.AWE, Facet.FURY, Facet.JEER, Facet.MIASMA, Facet.SIN})


def marks(hitch: Hitch) -> int:
    return reduce_whole(hitch.bane)


def ruins(hitch: Hitch) -> int:
    return reduce_whole(marks(hitch))


def knots(hitch: Hitch) -> int:
    """Return how many Proficiencies a Hitch holds: its Marks, and always one for its type."""
    return max(marks(hitch), 1)


def effects(hitch: Hitch) -> dict[Facet, str]:
    """Say what each of a Hitch's Gnarls does.

    >>> effects(Hitch.of(name="Rust", facet="Craft", bane=10, gnarls="Blockage"))
    {<Facet.ROOK: 'Rook'>: '3 of your Proficiencies cannot be used.'}
    """
    counts = Counter(() if hitch.resolved else hitch.gnarls)
    return {facet: _effect(hitch, facet, count) for facet, count in counts.items()}


def _effect(hitch: Hitch, facet: Facet, count: int) -> str:
    bane, cards = hitch.bane, counted(count, "card")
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
        case Facet.INERTIA:
            parts = [f"{marks(hitch)} RT", f"{ruins(hitch)} GRT", f"a black-out of {lasting(bane)}"]
            return f"Take {' and '.join(parts[:count])}."
        case Facet.JEER:
            return f"Onlookers suffer a Psych attack of {cards}, with {marks(hitch)} more Pips."
        case Facet.LIBERTY:
            return f"Subtract {dice_of(bane)[0]} from your rolls."
    return facet.lore.gnarl.at(bane) + f" (×{count})" * (count > 1)


def _caps(hitch: Hitch) -> tuple[int, int, int]:
    return max(52 - hitch.bane, 0), max(15 - marks(hitch), 0), max(4 - ruins(hitch), 1)


@dataclass(frozen=True)
class Hindrance:
    """The lasting Gnarls of every Hitch that is triggered now, added together.

    Attributes:
        difficulty: Added to each Difficulty that is a Score; `pips` is added to those in Pips.
        minus: Dice to subtract from each roll.
        blocked: How many Proficiencies cannot be used.
        suppressed: The most Success Levels that are cancelled.
        exposed: Added to the Difficulty of hiding.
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


def hindrance(character: Character) -> Hindrance:
    active = [hitch for hitch in character.hitches if hitch.triggered and not hitch.resolved]

    def having(facet: Facet) -> list[Hitch]:
        return [hitch for hitch in active for gnarl in hitch.gnarls if gnarl is facet]

    return Hindrance(
        sum(hitch.bane for hitch in having(Facet.CRAFT)),
        sum(map(marks, having(Facet.CRAFT))),
        tuple(dice_of(hitch.bane)[0] for hitch in having(Facet.LIBERTY)),
        sum(map(marks, having(Facet.ROOK))),
        sum(map(marks, having(Facet.QUIET))),
        sum(hitch.bane for hitch in having(Facet.KEY)),
        *map(min, zip(*map(_caps, having(Facet.DOMINION)), strict=True)),
    )
