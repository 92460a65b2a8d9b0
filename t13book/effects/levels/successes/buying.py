"""How a Success is written, and the purchases that several Facets share."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from t13book.character.stress import stress
from t13book.combat.levels.acts import Act
from t13book.combat.levels.testing import GENERIC
from t13book.combat.levels.ways import Need, Verb, Way, register
from t13book.combat.state.fight_hooks import Fight
from t13book.core.words import capitalised
from t13book.effects.levels import (
    boons,
    feats,
    helping,
    moods,
)
from t13book.effects.levels.boons import (
    PLAYS,
    cancels,
    draws,
    no_chips,
    on_attack,
    relieves,
    shifts_stakes,
)
from t13book.effects.levels.harms import stirs
from t13book.effects.levels.helping import for_one_of
from t13book.rules.facets import Facet
from t13book.rules.level_effects import SUCCESSES
from t13book.rules.results import LEVEL_PIPS

ALL = stress.EVERYTHING


def buy(does: str, *done: Verb, when: str = "", left: str = "", need: Need | None = None) -> Way:
    """Write one thing that Levels can buy. With nothing `done`, it is story."""
    return Way(does, done, when=when, left=left, needs=(need,) if need else ())


def worth(way: Way, pips: Callable[[Act], int]) -> Way:
    return replace(way, worth=pips)


def success(facet: Facet | None, *tiers: list[Way], unlisted: Sequence[Way] = ()) -> None:
    """Register a Facet's Success, given what one Level buys, then two, then three.

    Its text leaves out the `unlisted` ways, which give their own cost.
    """
    offers = [
        " or ".join(f"{way.does} ({way.when})" if way.when else way.does for way in tier)
        for tier in tiers
    ]
    name = facet.lore.success if facet else GENERIC
    effect = SUCCESSES.add(facet or GENERIC, name, f"{capitalised(offers[0])}.", *offers[1:])
    ways = [replace(way, cost=n) for n, tier in enumerate(tiers, 1) for way in tier]
    register(effect, [*ways, *unlisted])


def _worsen(run: Fight) -> None:
    run.set_strike(worse=run.strike.worse + 1)


def cancelling(does: str, count: int | None, need: Need | None = None) -> Way:
    return worth(buy(does, cancels(count), need=need), boons.cancelled_pips(count))


DRAW, PLAY = buy("draw a card", draws(1)), buy("play one more card", PLAYS)
CHI, YARN = buy("take a Chi Gain", boons.chi_gain), buy("take a Yarn Gain", boons.yarn_gain)
NO_CHIPS = buy("take no RT or GRT", no_chips)
LOWER_STAKES = buy("lower the Stakes a step", shifts_stakes(-1))
RELIEF = buy("Relieve 1 Stress", relieves(1))
THEIR_RELIEF = buy("Relieve 1 of the target's Stress", for_one_of(helping.target, relieves(1)))
LESS_DRAMA = buy("remove a Drama die", moods.removes_a_die)
# The Wound that an attack can give is capped by its highest card, however many Pips it has.
WORSE = worth(
    buy("raise the attack's Wound a level", on_attack(_worsen)), lambda act: LEVEL_PIPS + 1
)
CLUE, REVELATION = buy("learn a Clue"), buy("have a Revelation")


def emotion(facet: Facet, count: int) -> Way:
    size = ("one", "two", "three")[count - 1]
    return buy(f"stir a {size}-card emotion in the target", stirs(facet, count))


def yarn_card(kinds: str) -> Way:
    return buy(f"have a Yarn card drawn and read as a {kinds}", feats.reads_as_yarn(kinds))
