"""Four sample heroes against a boss and three Extras, all played by the people at the table."""

import t13book as t13
from t13book.ordeal import Setup

HEROES = ("Rook the Red", "Ser Anwen", "Mara Quill", "Ilsabet Vane")


def boss_fight(quick=True):
    foes = [
        {"sheet": t13.sample("gutter-saint"), "side": "Foes"},
        {"sheet": t13.sample("toll-road-bandit"), "side": "Foes", "copies": 3},
    ]
    heroes = [{"sheet": t13.sample(name)} for name in HEROES]
    return Setup.of(name="The Saint in the hold", entrants=heroes + foes, quick=quick)
