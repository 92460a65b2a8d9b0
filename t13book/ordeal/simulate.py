"""Playing an Ordeal many times over, with the computer on every side."""

import math
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from statistics import median
from typing import TYPE_CHECKING

from t13book.core.chance import Chance
from t13book.core.decisions import REFEREE, Move
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import counted, listed, number, percent
from t13book.draw.html import Explained
from t13book.ordeal import computer
from t13book.ordeal.fates import Fate, fate, fates_frame
from t13book.ordeal.game import Ordeal
from t13book.ordeal.setup.setup import Setup
from t13book.rules.cards import Card
from t13book.rules.house import Rules
from t13book.rules.wounds import WoundLevel

if TYPE_CHECKING:
    import pandas as pd

NOBODY = "Nobody"
# A game that lasts more Phases than this is stopped, and nobody wins it.
LONGEST = 60


def done(state: Ordeal) -> bool:
    return state.decision is None or state.board.phases > LONGEST


def play(
    state: Ordeal, sides: Mapping[str, computer.Player] | None = None, until: float = math.inf
) -> Ordeal:
    """Play until `done`, or the monotonic time `until`. The computer has any side not given."""

    def move(now: Ordeal) -> Move[Card] | None:
        assert now.decision
        if done(now) or time.monotonic() > until:
            return None
        side = "" if now.decision.who == REFEREE else now.board.side(now.decision.who)
        return (sides or {}).get(side, computer.choose)(now)

    return state.play_out(move)[0]


@dataclass(frozen=True)
class Simulation(Explained):
    """What has come of the games played so far.

    Attributes:
        wins: The games that each side won. Those that nobody won are under `NOBODY`.
        rounds: Each game's Rounds.
        phases: Each game's Phases.
        wounds: For each side, how often each level was the worst new Wound on one of its people.
        fates: How each combatant came out of each game.
    """

    setup: Setup
    seed: int
    rules: Rules = None
    wins: Counter[str] = field(default_factory=Counter)
    rounds: tuple[int, ...] = ()
    phases: tuple[int, ...] = ()
    wounds: dict[str, Counter[WoundLevel]] = field(default_factory=dict)
    fates: tuple[tuple[Fate, ...], ...] = ()

    @classmethod
    def of(cls, setup: Setup, *, seed: int | None = None, rules: Rules = None) -> "Simulation":
        if not isinstance(setup, Setup):
            raise T13Error("A simulation starts from a Setup. An Ordeal's is `ordeal.board.setup`.")
        return cls(setup.edit(typed=False), Chance.seeded(seed).seed, rules)

    @property
    def games(self) -> int:
        return len(self.rounds)

    def deal(self) -> Ordeal:
        """Start the next game."""
        seed, _ = Chance(self.seed, self.games).roll(2**48)
        return Ordeal.deal(self.setup, seed=seed, rules=self.rules)[0]

    def counting(self, ended: Ordeal) -> "Simulation":
        """Add a game that has been played."""
        board = ended.board
        wounds = {side: Counter(self.wounds.get(side)) for side in self.setup.sides}
        endings = tuple(fate(ended, name) for name in board.combatants)
        for ending in endings:
            wounds[ending.side][ending.worst_wound] += 1
        winners = (ended.outcome and ended.outcome.winners) or (NOBODY,)
        rounds, phases = (*self.rounds, board.round), (*self.phases, min(board.phases, LONGEST))
        wins, fates = self.wins + Counter(winners), (*self.fates, endings)
        return replace(self, wins=wins, rounds=rounds, phases=phases, wounds=wounds, fates=fates)

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for each game and combatant.

        >>> from t13book.ordeal import ready_ordeal, simulate_fight
        >>> simulate_fight(ready_ordeal("duel"), games=2, seed=1).frame()["game"].tolist()
        [1, 1, 2, 2]
        """
        return fates_frame(zip(self.rounds, self.phases, self.fates, strict=True))

    @property
    def rates(self) -> dict[str, float]:
        return {side: self.wins[side] / max(self.games, 1) for side in (*self.setup.sides, NOBODY)}

    @property
    def margin(self) -> float:
        """The most that any rate is likely to be out by, at 95% confidence."""
        return float(0.98 / max(self.games, 1) ** 0.5)

    def worst_wounds(self, side: str) -> dict[str, float]:
        taken = self.wounds.get(side, Counter())
        return {str(level): taken[level] / max(taken.total(), 1) for level in WoundLevel}

    @property
    def length(self) -> str:
        rounds, phases = median(self.rounds or [0]), median(self.phases or [0])
        return f"{counted(phases, 'Phase')}, over {counted(rounds, 'Round')}"

    @property
    def steps(self) -> tuple[Step, ...]:
        texts = [
            f"{number(self.games)} games were played, so each rate is good to about "
            f"{percent(self.margin)}.",
            f"A typical game takes {self.length}.",
        ]
        for side, taken in self.wounds.items():
            worst = taken.most_common(1)[0][0]
            texts.append(f"For {side}, the worst Wound left is most often {worst}.")
        return tuple(Step(text, "Ordeal") for text in texts)

    def headline(self) -> str:
        return listed(f"{side} {percent(rate)}" for side, rate in self.rates.items() if rate)


def simulate_fight(
    setup: Setup, games: int = 200, *, seed: int | None = None, rules: Rules = None
) -> Simulation:
    """Play an Ordeal `games` times, and report who wins, how long it takes and what it costs.

    >>> from t13book.ordeal import ready_ordeal, simulate_fight
    >>> list(simulate_fight(ready_ordeal("duel"), games=3, seed=1).rates)
    ['Isolde', 'Corvin', 'Nobody']
    """
    simulation = Simulation.of(setup, seed=seed, rules=rules)
    for _ in range(whole(games, "The number of games", 1, 10_000)):
        simulation = simulation.counting(play(simulation.deal()))
    return simulation
