"""Playing an Ordeal many times over, with the computer on every side."""

from collections.abc import Iterable, Mapping

from t13book.core.errors import T13Error, quoted
from t13book.core.names import look_up, whole
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.simulate.batch import Batch
from t13book.ordeal.simulate.comparison import AS_IT_IS, Comparison
from t13book.ordeal.simulate.games import play
from t13book.ordeal.simulate.simulation import Simulation
from t13book.ordeal.simulate.variants import fight_variants
from t13book.rules.house import Rules

__all__ = ["Comparison", "Simulation", "compare_fights", "fight_variants", "play", "simulate_fight"]

MOST_GAMES = 10_000
USUAL_VARIANTS = 4


def simulate_fight(
    setup: Setup,
    games: int = 200,
    *,
    seed: int | None = None,
    rules: Rules = None,
    side: str = "",
    cores: int | None = None,
) -> Simulation:
    """Play an Ordeal `games` times, and report who wins, how long it takes and who is hurt.

    Args:
        side: The players' side, which the verdict is about.
        cores: The most cores to use; by default, all. The result is the same on any number.

    >>> from t13book.ordeal import ready_ordeal, simulate_fight
    >>> duels = simulate_fight(ready_ordeal("duel"), games=3, seed=1)
    >>> list(duels.rates), duels.risks["Corvin Ash"].taken_out.games
    (['Isolde', 'Corvin', 'Nobody'], 3)
    """
    alone = compare_fights(setup, (), games, seed=seed, rules=rules, side=side, cores=cores)
    return alone[AS_IT_IS]


def compare_fights(
    setup: Setup,
    variants: Mapping[str, Setup] | Iterable[str] | None = None,
    games: int = 200,
    *,
    seed: int | None = None,
    rules: Rules = None,
    side: str = "",
    cores: int | None = None,
) -> Comparison:
    """Simulate an Ordeal and some variants of it, `games` times each, on the same seeds.

    Args:
        variants: Your own set-ups by name, or names from `fight_variants`; by default, its first
            four.

    >>> from t13book.ordeal import compare_fights, ready_ordeal
    >>> duel = ready_ordeal("duel")
    >>> list(compare_fights(duel, {"In the open": duel.edit(terrain="open")}, games=2, seed=1))
    ['As it is', 'In the open']
    """
    count = whole(games, "The number of games", 1, MOST_GAMES)
    most = None if cores is None else whole(cores, "The number of cores", 1, 1024)
    first = Simulation.of(setup, seed=seed, rules=rules, side=side)
    runs = {AS_IT_IS: first}
    for name, variant in _named(first, variants).items():
        if name == AS_IT_IS:
            raise T13Error(f"{quoted(name)} is the first set-up's name. Call the variant another.")
        try:
            runs[str(name)] = first.varied(variant)
        except T13Error as error:
            raise T13Error(f"In the variant {quoted(name)}: {error}") from None
    return Comparison(Batch(runs, count, most).finish())


def _named(
    first: Simulation, variants: Mapping[str, Setup] | Iterable[str] | None
) -> Mapping[str, Setup]:
    if isinstance(variants, Mapping):
        return variants
    if variants is None:
        return dict(list(fight_variants(first.setup, first.side).items())[:USUAL_VARIANTS])
    if isinstance(variants, str):
        variants = [variants]
    names = list(variants) if isinstance(variants, Iterable) else [variants]
    if not all(isinstance(name, str) for name in names):
        raise T13Error('Give each variant a name, as in {"Low Stakes": setup.edit(stakes="Low")}.')
    offered = fight_variants(first.setup, first.side) if names else {}
    spelled = (look_up(name, {known: known for known in offered}, "variant") for name in names)
    return {name: offered[name] for name in spelled}
