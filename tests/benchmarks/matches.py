"""Seeded Duels and Fights of every sort, for fitting and judging the win chance."""

import random
from functools import cache

import t13book as t13
from t13book.character.generator import random_character
from t13book.character.ready_extras import READY_EXTRAS
from t13book.core.bundled import bundled
from t13book.ordeal import Ordeal, Setup, computer, ready_ordeal
from t13book.ordeal.simulate import play

# Seeds below this are for fitting. Those from it on use other characters, and are for judging.
UNSEEN = 1_000_000
_KINDS = ("Grunt", "Grunt", "Grunt", "Hero", "Hero", "Lite", "Archetype", "Extra")
_STAKES = ("Low", "Medium", "Medium", "High", "High", "High", "Extreme", "Honour", "Seelie")


@cache
def _known():
    samples = [t13.sample(path.stem) for path in sorted(bundled("characters").glob("*.yaml"))]
    extras = [
        t13.ready_extra(name) for kind in ("Vex", "Chorus", "Cast") for name in READY_EXTRAS[kind]
    ]
    return [*samples, *samples, *extras, *(one.sheet for one in ready_ordeal("duel").entrants)]


@cache
def _made(kind, seed):
    return random_character(kind, seed)


def _someone(luck, seed, kind):
    if seed < UNSEEN and luck.random() < 0.3:
        return luck.choice(_known())
    return _made(kind, luck.randrange(60) + (UNSEEN if seed >= UNSEEN else 0))


def match(seed, goal):
    """Return a set-up. Half are between people of one kind, which makes for a closer game."""
    luck = random.Random(seed)
    if goal == "Duel" and seed < UNSEEN and luck.random() < 0.3:
        return ready_ordeal("duel").edit(surprise="")
    usual = luck.choice(_KINDS) if luck.random() < 0.5 else None
    size = luck.choice((1, 1, 2, 2, 3))
    sizes = (size, max(size + luck.choice((-1, 0, 0, 0, 1)), 1))
    # Most duels are one against one.
    if goal == "Duel" and seed % 5:
        sizes = (1, 1)
    entrants = [
        {"sheet": _someone(luck, seed, usual or luck.choice(_KINDS)), "side": side}
        for side, count in zip("AB", sizes, strict=True)
        for _ in range(count)
    ]
    rounds = 0 if luck.random() < 0.6 else None
    return Setup.of(entrants=entrants, goal=goal, stakes=luck.choice(_STAKES), rounds=rounds)


def played(seed, goal):
    """Return every position of one game between easier computers, and its winners."""
    state, _ = Ordeal.deal(match(seed, goal), seed=seed)
    positions = []

    def noting(now):
        positions.append(now)
        return computer.choose(now)

    outcome = play(state, dict.fromkeys(state.board.setup.sides, noting)).outcome
    return positions, outcome.winners if outcome else ()
