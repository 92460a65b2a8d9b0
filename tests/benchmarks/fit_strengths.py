"""Fit the weights behind the win chance: `python -m tests.benchmarks.fit_strengths DUELS FIGHTS`.

Run it again when a change to the rules or the computer makes `test_foresight.py` miss. It is a
conditional logit, fitted by Newton's method to positions from the computer's own games.
"""

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib.resources import files

import numpy as np

from t13book.ordeal.foresight.strengths import STALEMATE, strengths
from tests.benchmarks.matches import played

# A long game would otherwise outweigh many short ones.
PER_GAME, SHRINKAGE = 12, 3.0
# The coach steers by these, so a fluke in the games must not turn one round.
HELPS = (
    *("ready force", "ready weapon", "ready sources", "cards", "any card", "high card", "Reserve"),
    *("wall", "Hand", "Chi", "Levels", "numbers", "armed turn", "foe held up", "foe without cards"),
)
HARMS = ("Distracts", "Flesh Wounds", "Maimings", "Cripplings", "one short", "Shock", "GRT")
SIGNS = dict.fromkeys(HELPS, 1) | dict.fromkeys(HARMS, -1)


def examples(seed, goal):
    """Return some positions of one game: each side's strengths, and the place of the winner."""
    positions, winners = played(seed, goal)
    boards = [state.board for state in positions if state.decision.topic == "moment"]
    found = []
    for board in random.Random(seed).sample(boards, min(len(boards), PER_GAME)):
        rows = strengths(board)
        winner = winners[0] if winners else STALEMATE
        if len(rows) == 3 and winner in rows:
            found.append((list(rows.values()), list(rows).index(winner)))
    return found


def fitted(found):
    """Fit, leaving out any strength whose weight would reward a harm or punish a help."""
    keys = sorted({key for rows, _ in found for row in rows for key in row})
    while True:
        weights = _solved(found, keys)
        wrong = [key for key in keys if weights[key] * SIGNS.get(key, 0) < 0]
        if not wrong:
            return weights
        keys = [key for key in keys if key not in wrong]


def _solved(found, keys):
    table = np.array([[[row.get(key, 0) for key in keys] for row in rows] for rows, _ in found])
    won = table[np.arange(len(found)), [winner for _, winner in found]]
    weights = np.zeros(len(keys))
    for _ in range(12):
        shares = np.exp(table @ weights)
        shares /= shares.sum(axis=1, keepdims=True)
        expected = np.einsum("ns,nsk->nk", shares, table)
        spread = (np.sqrt(shares)[..., None] * (table - expected[:, None])).reshape(-1, len(keys))
        slope = (won - expected).sum(axis=0) - SHRINKAGE * weights
        weights += np.linalg.solve(spread.T @ spread + SHRINKAGE * np.eye(len(keys)), slope)
    return {key: round(float(weight), 3) for key, weight in zip(keys, weights, strict=True)}


def main(duels, fights):
    weights = {}
    with ProcessPoolExecutor() as pool:
        for goal, games in (("Duel", duels), ("Fight", fights)):
            each = pool.map(examples, range(games), [goal] * games, chunksize=20)
            weights[goal] = fitted([example for found in each for example in found])
    saved = files("t13book.ordeal.foresight") / "weights.json"
    saved.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
