"""Several set-ups side by side, each played on the same seeds."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from t13book.core import tables
from t13book.core.names import look_up
from t13book.core.reprs import clipped
from t13book.core.words import listed
from t13book.ordeal.pictures import picture
from t13book.ordeal.simulate.estimates import Difference
from t13book.ordeal.simulate.fates import Harm
from t13book.ordeal.simulate.simulation import Simulation

if TYPE_CHECKING:
    import pandas as pd

AS_IT_IS = "As it is"
_HARMS = [harm.key for harm in Harm]
_COLUMNS: tables.Columns = {
    "variant": str,
    "games": int,
    **dict.fromkeys(["won", "won_change", "won_change_margin", "undecided", *_HARMS], float),
    "rounds": int,
    "decisions": int,
    "verdict": str,
}


class Comparison(Mapping[str, Simulation]):
    """A Simulation for each variant, by name. The others are measured against the first."""

    def __init__(self, simulations: Mapping[str, Simulation]) -> None:
        self._simulations = dict(simulations)

    def __getitem__(self, name: str) -> Simulation:
        return self._simulations[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._simulations)

    def __len__(self) -> int:
        return len(self._simulations)

    def difference(self, variant: str, what: str = "won") -> Difference:
        """Say how much more often the players "won" in a variant, or suffered a harm.

        >>> from t13book.ordeal import compare_fights, ready_ordeal
        >>> both = compare_fights(ready_ordeal("duel"), ["High Stakes"], games=3, seed=1)
        >>> both.difference("High Stakes", "killed").games
        3
        """
        first, changed = next(iter(self.values())), look_up(variant, self._simulations, "variant")
        return Difference.of(first.happened(what), changed.happened(what))

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for each variant. A harm is to any of the players.

        >>> from t13book.ordeal import compare_fights, ready_ordeal
        >>> both = compare_fights(ready_ordeal("duel"), ["High Stakes"], games=3, seed=1)
        >>> both.frame()["variant"].tolist()
        ['As it is', 'High Stakes']
        """
        return tables.typed_frame(map(self._row, self), _COLUMNS)

    def _row(self, name: str) -> dict[str, Any]:
        run, difference = self[name], self.difference(name)
        return {
            "variant": name,
            "games": run.games,
            "won": run.won,
            "won_change": difference.change,
            "won_change_margin": 0 if name == next(iter(self)) else difference.margin,
            "undecided": run.undecided,
            **{harm.key: share for harm, share in run.harms.items()},
            "rounds": run.typical_rounds.median,
            "decisions": run.decisions.median,
            "verdict": run.verdict,
        }

    def __repr__(self) -> str:
        return clipped(f"<Won: {listed(f'{name} {run.won}' for name, run in self.items())}>")

    def _repr_html_(self) -> str:
        return picture.simulated("comparison.html", runs=self)
