"""Links that a release has made must go on opening. The fixture is never rewritten."""

import json
from pathlib import Path

import pytest

from t13book.combat import links
from t13book.combat.links import read_link
from t13book.combat.replay import Replay
from t13book.combat.setups import Bout, Setup
from tests.combat.fights import person
from tests.combat.test_boosts import kit

FIXTURES = Path(__file__).parents[1] / "fixtures"
FROZEN = json.loads((FIXTURES / "attack-links-1.json").read_text())
DUEL = {"attacker": "rook-the-red", "defender": "ser-anwen", "source": "War-hammer"}
DUEL |= {"stakes": "Medium"}
CUSTOM = {"stakes": "Custom", "multiplier": 1, "pip_bonus": 2, "metres": 8, "terrain": "closed"}
EXPECTED = {
    "soak": (DUEL | {"cards": "4c 6d 10d js", "pool": "2d 7h qc 9s"}, "takes Flesh 14♥"),
    "carried": (DUEL | {"cards": "9d 3h", "pool": "qc 2h"}, "4♣ and 6♦, Stalled here before"),
    "resource": ({"cards": "ad 5s 6h"}, "4 + 2 + 2 = 8 Health"),
    "ending": ({}, "worsens to Crippling"),
    "custom": (
        CUSTOM | {"attack": "Key", "cards": "3s jd", "pool": "2h", "armour": "leather"},
        "total of 20 Reduces to 5 Penetration",
    ),
}


@pytest.mark.parametrize("name", FROZEN)
def test_a_version_1_link_keeps_its_set_up_and_plays_to_its_end(name):
    setup, told = EXPECTED[name]
    bout, moves = read_link(FROZEN[name])
    assert bout.setup.plain() == setup
    replay = Replay(*bout.begin())
    assert replay.extend_with(moves)
    replay.go_to(len(moves), 999)
    assert replay.over
    assert told in replay.as_text()


def test_a_version_1_link_stays_in_step_past_questions_that_it_was_never_asked(monkeypatch):
    cast = {"a": person("Al", **kit("Fury", "Fury")), "b": person()}
    bout = Bout(Setup.of(attacker="a", defender="b", cards="9h", pool="9h 2d"), cast)
    with monkeypatch.context() as released:
        released.setattr(links, "VERSION", 1)
        link = links.write_link(bout, ["Parry: Sword", "9h"])
    bout, moves = read_link(link)
    replay = Replay(*bout.begin())
    assert replay.extend_with(moves)
    replay.go_to(len(moves), 999)
    assert "the attack is Parried" in replay.as_text()


def test_a_version_2_link_plays_to_its_end():
    frozen = json.loads((FIXTURES / "attack-links-2.json").read_text())
    bout, moves = read_link(frozen["storm"])
    assert bout.cast["a"].character.used == {"Blessing": "Scene"}
    replay = Replay(*bout.begin())
    assert replay.extend_with(moves)
    replay.go_to(len(moves), 999)
    assert "the attack is Parried" in replay.as_text()
