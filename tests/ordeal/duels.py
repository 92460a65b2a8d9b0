"""Mirror duels between the computer opponent and simpler players."""

import random
from collections import Counter

from t13book.ordeal import Ordeal, computer, ready_ordeal
from t13book.ordeal.simulate import play

RIVALS = {
    "random": lambda seed: computer.at_random(random.Random(seed)),
    "always attacks": lambda _: computer.always_attack,
}
_PLAYERS = RIVALS | {"easier": lambda _: computer.choose}


def mirror_duels(rival, deals=100, sheet=None, stakes="Medium", first=0, rules=None, player=None):
    """Play each deal twice, with the sides swapped, and count the computer's results."""
    duel, tally = ready_ordeal("duel"), Counter()
    twins = [{"sheet": sheet or duel.entrants[0].sheet, "side": side} for side in "AB"]
    setup = duel.edit(entrants=twins, computer=(), surprise="", stakes=stakes)
    for seed in range(first, first + deals):
        for own, other in ("AB", "BA"):
            dealt, _ = Ordeal.deal(setup, seed=seed, rules=rules)
            outcome = play(
                dealt, {own: player or computer.choose, other: _PLAYERS[rival](seed)}
            ).outcome
            winners = outcome.winners if outcome else ()
            tally["won" if own in winners else "lost" if winners else "drawn"] += 1
    return tally
