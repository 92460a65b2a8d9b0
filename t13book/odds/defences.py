"""The odds of each Wound level after a defender's layers, or after a whole attack."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

from t13book.character import Sheet
from t13book.character.testing.effort import check_sheet
from t13book.combat.bouts.bouts import ARMOUR, ATTACKER, DEFENDER, stand_in, weapons
from t13book.core.chance import Chance
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.signatures import passing_to
from t13book.odds.bouts import Bout, Way
from t13book.odds.chances import WoundOdds
from t13book.odds.summoning import read_attack, summon
from t13book.rules.armour import SoakRange
from t13book.rules.cards import PACK, Cards, cards
from t13book.rules.house import DEFAULT_RULES, Rules, house_rules
from t13book.rules.stakes import Stakes
from t13book.rules.testing.draws import read_packs
from t13book.rules.testing.modifiers import check_choices
from t13book.rules.wounds import WoundLevel

MOST_RUNS = 1_000_000
# Counting every way is given up after this many of the machine's moves.
_MOST_MOVES = 400
_MOVES_AT_A_TIME = 20
Defender = Sheet | str | SoakRange | None
Progress = Callable[[int, int], object]

_stand_in = lru_cache(maxsize=64)(stand_in)


class Simulation:
    """Odds that are worked out a little at a time, so that a caller can show progress or stop.

    Beside the runs it tries to count every way. If that succeeds it is finished, and exact.
    """

    def __init__(self, bout: Bout, runs: int | str = 2000, seed: int | None = None) -> None:
        self.bout, self.total = bout, whole(runs, "The number of runs", 1, MOST_RUNS)
        self._chance, self._seen = Chance.seeded(seed), Counter[WoundLevel]()
        self._exact, self._found = _unsoaked(bout), list[Way]()
        self._ways = None if self._exact else islice(bout.ways(), _MOST_MOVES)
        self._count(_MOVES_AT_A_TIME)

    def __repr__(self) -> str:
        return f"<Simulation: {self.done} of {self.total} runs>"

    @property
    def done(self) -> int:
        return self.total if self._exact else self._seen.total()

    @property
    def finished(self) -> bool:
        return self.done >= self.total and not self._ways

    @property
    def odds(self) -> WoundOdds:
        """The odds so far."""
        if not self.done:
            self.advance(1)
        return self._exact or WoundOdds(self._seen.items(), self.done)

    def advance(self, runs: int) -> None:
        if self._ways and self.done:
            # A few runs are enough to show while an exact answer may be on its way.
            self._count(_MOVES_AT_A_TIME)
            return
        for _ in range(min(runs, self.total - self.done)):
            level, self._chance = self.bout.run(self._chance)
            self._seen[level] += 1

    def finish(self, progress: Progress | None = None) -> WoundOdds:
        """Run to the end. `progress` is told the runs done and wanted; returning False stops it."""
        if progress is not None and not callable(progress):
            raise T13Error("Progress is a function, which is told the runs done and wanted.")
        while self._ways:
            self._count(_MOST_MOVES)
        while not self.finished:
            self.advance(50)
            if progress and progress(self.done, self.total) is False:
                break
        return self.odds

    def _count(self, moves: int) -> None:
        taken = list(islice(self._ways or (), moves))
        self._found += filter(None, taken)
        if sum(chance for _, chance in self._found) == 1:
            self._exact = WoundOdds(self._found)
        if self._exact or len(taken) < moves:
            self._ways = None


def _unsoaked(bout: Bout) -> WoundOdds | None:
    """Return the odds of an attack that nothing can meet."""
    unsoaked = bout.layers == () or bout.pool == 0 or not bout.stakes.soak_layers
    if unsoaked and bout.layers is not None and not bout.active:
        found = (bout.draw, bout.play, bout.stakes, bout.packs)
        # The defender's known cards are out of the deck, which `summon` cannot allow for.
        if not bout.using and not (isinstance(bout.pool, tuple) and bout.draw):
            return summon(*found, held=bout.held, rules=bout.rules)
    return None


def bout(
    defender: Defender,
    draw: float | str = 0,
    play: int | str = 1,
    stakes: str | Stakes = "high",
    packs: int | str = 2,
    *,
    held: Cards = (),
    pool: Cards | int | None = None,
    attacker: Sheet | None = None,
    using: str = "",
    active: bool = False,
    rules: Rules = None,
) -> Bout:
    """Set up an attack for `Simulation`.

    Args:
        defender: A character, who Soaks with all their layers; or a name from the Soak table,
            worn by an average Grunt with a Pool of 4; or None, for no layer at all.
        pool: The defender's cards, or how many are dealt; by default their Pool limit.
        attacker: A character who attacks with `using`, in place of `draw` and `play`.
        active: The defender also Parries, Dodges or Blocks, and spends Chi.

    >>> from t13book.odds import Simulation, bout
    >>> Simulation(bout("leather", draw=3, play=2), runs=50, seed=1).finish().runs
    50
    """
    if attacker is not None:
        check_sheet(attacker)
    sheet = next((side for side in (attacker, defender) if isinstance(side, Sheet)), None)
    agreed = house_rules(rules) if rules is not None else sheet.rules if sheet else DEFAULT_RULES
    layers: tuple[str, ...] | None = None
    if not isinstance(defender, Sheet):
        layers = (ARMOUR,) if defender else ()
        defender = _stand_in(DEFENDER, SoakRange.parse(defender) if defender else None)
    if isinstance(pool, int) or (isinstance(pool, str) and pool.strip().isdecimal()):
        dealt: Any = whole(pool, "The defender's Pool", 0, 26)
    else:
        dealt = cards(pool or ()) or None
    terms = {"pool": dealt, "layers": layers, "active": active}
    table = (defender, Stakes.parse(stakes), read_packs(packs), agreed)
    if attacker:
        weapon = attacker.annex(using or weapons(attacker)[0])
        if weapon.crippled:
            raise T13Error(f"{weapon.name} is Crippled, and cannot be used.")
        return Bout(attacker, *table, weapon.name, held=cards(held), **terms)
    hand, drawn, most = read_attack(held, draw, play)
    if len(hand) + drawn + (len(dealt) if isinstance(dealt, tuple) else 0) >= len(PACK) * table[2]:
        raise T13Error("That leaves no cards in the deck. Use more packs.")
    return Bout(_stand_in(ATTACKER), *table, "", drawn, most, hand, **terms)


@passing_to(bout)
def armour(
    defender: Defender,
    draw: float | str = 0,
    play: int | str = 1,
    stakes: str | Stakes = "high",
    packs: int | str = 2,
    *,
    runs: int | str = 2000,
    seed: int | None = None,
    progress: Progress | None = None,
    **choices: Any,
) -> WoundOdds:
    """Return the chance of each Wound level after a defender's Soak-Layers.

    It is exact where that is quick; otherwise it is simulated, and has a `margin`. The other
    arguments are those of `bout`.

    >>> from t13book.odds import armour
    >>> armour("steel plate", held="4C 6D 10D JS", play=4, stakes="medium", pool="7H")
    {Flesh: 1}
    """
    check_choices(choices, bout)
    set_up = bout(defender, draw, play, stakes, packs, **choices)
    return Simulation(set_up, runs, seed).finish(progress)


@passing_to(armour)
def attack(
    attacker: Sheet, defender: Defender, using: str = "", *, active: bool = True, **choices: Any
) -> WoundOdds:
    """Return the chance of each Wound level from a whole attack, with every defence in play.

    >>> import t13book as t13
    >>> rook, anwen = t13.sample("Rook the Red"), t13.sample("Ser Anwen")
    >>> t13.odds.attack(rook, anwen, runs=20, seed=1).runs
    20
    """
    check_sheet(attacker)
    return armour(defender, attacker=attacker, using=using, active=active, **choices)
