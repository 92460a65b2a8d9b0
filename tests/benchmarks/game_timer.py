"""Times simulated games for `test_games.py`, in this version of t13book or in 8063685.

It is run as a script in each one's environment, so it uses only what both versions have. Each line
of its input names a function here and its arguments, and each line of its output is the answer.
"""

import json
import sys
import time

import t13book as t13
from t13book.character.generator import random_character
from t13book.core.bundled import bundled
from t13book.ordeal import Setup, computer, ready_ordeal, simulate_fight


def characters(count):
    """Return the samples, and some random Grunts and Heroes, as their files would hold them."""
    samples = map(t13.load, sorted(bundled("characters").glob("*.yaml")))
    made = (random_character(("Grunt", "Hero")[n % 2], seed=7000 + n) for n in range(count))
    return [[sheet.character.plain() for sheet in sheets] for sheets in (samples, made)]


def laid_out(people):
    """Return a Fight between the odd and the even of some characters or, given none, the duel."""
    if not people:
        return ready_ordeal("duel")
    entrants = [
        {"sheet": t13.Sheet(t13.Character.of(character)), "side": "AB"[place % 2]}
        for place, character in enumerate(people)
    ]
    return Setup.of(entrants=entrants, unrefereed=True)


def simulated(people, games, seed, options):
    """Return the processor seconds and the moves that some games take."""
    setup, choose, moves = laid_out(people), computer.choose, 0

    def counting(state):
        nonlocal moves
        moves += 1
        return choose(state)

    computer.choose = counting
    began = time.process_time()
    simulate_fight(setup, games, seed=seed, **options)
    seconds = time.process_time() - began
    computer.choose = choose
    return seconds, moves


if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        answer = {"characters": characters, "simulated": simulated}[name](*arguments)
        print(json.dumps(answer), flush=True)
