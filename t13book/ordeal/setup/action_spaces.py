"""Action Spaces: where people stand, how far a weapon reaches, and who is Engaged."""

import math
from typing import NamedTuple

from t13book.core.names import Term
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import number
from t13book.rules.boons import reduce_whole
from t13book.rules.spaces import Firing, Gait, Terrain, range_difficulty

SQUARE, DIAGONAL = 1.5, 2
MELEE = 1
# The metres within which people count as a group, for a shot or a spotter.
TOGETHER = 5
# Each Range of the Sway Table, with its outer edge in metres.
_RANGES = (
    *(("Melee", MELEE), ("Measure", 5), ("Close Range", 10), ("Medium Range", 100)),
    *(("Long Range", 500), ("Far Range", 4799), ("the Horizon", math.inf)),
)
# Each Shot-Zone, with its outer edge in metres and the Pips that leaving it costs.
_ZONES = (("Close-up", 5, 5), ("Medium", 20, 10), ("Long", 10**9, 20))


class Space(Term):
    """How distance is kept. The second and third place people along a line, in metres."""

    THEATRE = "Theatre of the Mind"
    MEASURED = "Measured"
    SHOT_ZONES = "Shot-Zones"
    BATTLE_BOARD = "Battle-board"
    NODE_MAP = "Node-Map"
    PSYCHOSOCIAL = "Psychosocial"

    @property
    def on_a_line(self) -> bool:
        return self in (Space.MEASURED, Space.SHOT_ZONES)

    @property
    def has_nodes(self) -> bool:
        return self in (Space.NODE_MAP, Space.PSYCHOSOCIAL)

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"Simulation": "Measured", "Range Space": "Measured", "Sketched Arena": "Shot-Zones"}

    def describe(self, metres: int) -> str:
        """Name a distance as this Space would."""
        if self is Space.SHOT_ZONES:
            return f"{metres} m, {shot_zone(metres)[0]}"
        band = next(name for name, edge in _RANGES if metres <= edge)
        return f"{number(metres)} m, {band}"


def shot_zone(metres: int) -> tuple[str, int, int]:
    """Return the zone that a distance lies in: its name, its outer edge and the cost to leave."""
    return next(zone for zone in _ZONES if metres <= zone[1])


def zones_crossed(metres: int, pips: int, closing: bool) -> tuple[int, Step]:
    """Spend Pips on leaving Shot-Zones, and return the distance afterwards.

    >>> zones_crossed(30, 30, closing=True)[0], zones_crossed(3, 14, closing=False)[0]
    (1, 20)
    """
    ends, left = (MELEE, 20, 40), pips
    start = place = _ZONES.index(shot_zone(metres))
    step = -1 if closing else 1
    while 0 <= place + step < len(_ZONES) and left >= _ZONES[place][2]:
        left -= _ZONES[place][2]
        place += step
    name, _, cost = _ZONES[place]
    if place == start and not (closing and place == 0):
        text = f"Leaving the {name} zone costs {cost} Pips, so {pips} leave them in it."
        return metres, Step(text, "Movement")
    return ends[place], Step(f"{pips} Pips carry them to the {name} zone.", "Movement")


def board_metres(across: int, down: int) -> float:
    """Return the length of a move on a Battle-board, given in squares each way.

    >>> board_metres(3, 1)
    5.0
    """
    short, long = sorted((abs(across), abs(down)))
    return short * DIAGONAL + (long - short) * SQUARE


def turning(pips: int, gait: Gait, degrees: int) -> tuple[int, Gait]:
    """Return what is left of some movement Pips after a turn, and the gait that they count at.

    >>> turning(10, Gait.FLIGHT, 30), turning(10, Gait.FLIGHT, 90), turning(10, Gait.RUN, 90)
    ((9, 'Flight'), (10, 'Run'), (9, 'Run'))
    """
    if gait is Gait.FLIGHT and degrees > 60:
        return pips, Gait.RUN
    # Flight doubles Pips, so one of these is the two that its turn costs.
    costs = degrees >= 15 if gait is Gait.FLIGHT else gait is Gait.RUN and degrees > 45
    return max(pips - costs, 0), gait


class Stance(NamedTuple):
    proficiencies: int
    reach: int
    rt: int
    pips: int = 0


class ReachAction(Term):
    STANDING = "Standing"
    EXTENDED = "Extended"
    LUNGE = "Lunge"
    FULL_LUNGE = "Full Lunge"
    HALVING = "Halving"
    PRESSED = "Pressed"
    FALL_BACK = "Fall-back"

    @property
    def stance(self) -> Stance:
        """Its figures. A Full Lunge's RT is rolled."""
        return _STANCES[self]

    def span(self, reach: int) -> tuple[int, int]:
        """Return the nearest and furthest metres at which it strikes.

        >>> ReachAction.STANDING.span(5), ReachAction.LUNGE.span(0)
        ((2, 5), (1, 2))
        """
        far = max(reach + self.stance.reach, MELEE)
        return min(reduce_whole(far), far), far

    def why_not(self, reach: int, metres: int, proficiencies: int) -> str:
        if proficiencies < self.stance.proficiencies:
            return f"{self} needs {self.stance.proficiencies} or more Proficiencies."
        near, far = self.span(reach)
        if near <= max(metres, MELEE) <= far:
            return ""
        return f"{self} strikes from {near} to {far} m, and the target is at {metres} m."


_STANCES = {
    ReachAction.FULL_LUNGE: Stance(3, 3, 0, 3),
    ReachAction.LUNGE: Stance(2, 2, 3, 2),
    ReachAction.EXTENDED: Stance(1, 1, 1),
    ReachAction.STANDING: Stance(0, 0, 0),
    ReachAction.HALVING: Stance(1, -1, -1),
    ReachAction.PRESSED: Stance(2, -2, -3),
    ReachAction.FALL_BACK: Stance(3, -3, -5),
}


def why_not_fire(firing: Firing, proficiencies: int, moving: bool, prepared: bool) -> str:
    """Say why a shot cannot be taken this way; empty if it can."""
    needs = {Firing.HIP_FIRE: 0, Firing.BRACED: 2, Firing.PRONE: 3}[firing]
    if proficiencies < needs:
        return f"{firing} fire needs {needs} or more Proficiencies."
    if moving and firing is not Firing.HIP_FIRE:
        return f"{firing} fire means keeping still, and this Action also moves."
    if firing is Firing.PRONE and not prepared:
        return "Prone fire needs a Prepared card in the attack."
    return ""


def cramped(reach: int, proficiencies: int) -> Figure:
    """Return the Range Difficulty that a weapon's own Reach costs in Confined terrain."""
    firing = Firing.BRACED if proficiencies >= 2 else Firing.HIP_FIRE
    pips = range_difficulty(reach, Terrain.CONFINED, firing).pips
    text = f"In Confined terrain a Reach of {reach} m counts as {firing} Range: {pips} Pips."
    return figure(pips, text, "Reach")


class Engagement(Term):
    """How closely someone is held by a foe, loosest first."""

    THREATENED = "Threatened"
    THREATENING = "Threatening"
    SUPPRESSING = "Suppressing"
    ENGAGED = "Engaged"
    LOCKED = "Locked"
    EMBRACED = "Embraced"

    @property
    def failure_levels(self) -> int:
        """What leaving it carries."""
        return {"Engaged": 1, "Locked": 2, "Embraced": 5}.get(self, 0)
