"""Each Monster Pool, with figures from the rules. Boon 13 has Score 4 and Draw 1."""

from dataclasses import replace

import pytest

import t13book as t13
from t13book import cards
from t13book.ordeal import referee
from t13book.ordeal.bonuses.monster_pools import pools
from tests.ordeal.tables import HITCHES, TASK, Game, person
from tests.widgets.ordeal.visits import visitor

# Five cards, which Reduce to 2.
FIVE = "2C 4D 6S 8C 10D"


def beast(name, facet):
    curse = {"name": "Curse", "facet": facet, "bane": 6, "resolved": "monster"}
    return person(name, hitches=[*HITCHES[:7], curse])


def monstrous(facet, held=None, who="Ann", pool="9H", **more):
    game = Game(pool, sheets={who: beast(who, facet)}, **more)
    if held is not None:
        deck = game.board.deck.discard(game.player(who).monster_pools[facet])
        found, deck = deck.fetch(cards(held))
        board = replace(game.board, deck=deck).playing(who, monster_pools={facet: found})
        game.state, _ = game.state.amended(board)
    return game


def size(game, facet, who="Ann"):
    return game.player(who).monster_size(facet)


# Its start, its gains, and what it pays from five cards.
TABLE = {
    "Awe": (0, [1], 1),
    "Burden": (13, [4, 1], 1),
    "Craft": (0, [1], 1),
    "Dominion": (0, [1], 1),
    "Enigma": (4, [1, 4], 3),
    "Fury": (0, [4], 1),
    "Gossamer": (0, [4], 1),
    "Heresy": (0, [4, 1], 1),
    "Inertia": (4, [1], 1),
    "Jeer": (4, [1], 1),
    "Key": (0, [1], 1),
    "Liberty": (0, [1], 1),
    "Miasma": (4, [1], None),
    "Nature": (0, [1], 1),
    "Orthodox": (0, [1], 3),
    "Phoenix": (4, [1, 4], 1),
    "Quiet": (4, [1, 2, 6], 3),
    "Rook": (0, [1, 4], 1),
    "Sin": (0, [1], 1),
    "Trial": (0, [1], 1),
    "Virtue": (0, [1], 1),
    "Wyrd": (0, [1], 1),
    "Yonder": (0, [1], 1),
    "Zeal": (0, [1], 1),
}


@pytest.mark.parametrize("facet", TABLE)
def test_a_pool_starts_gains_and_pays(facet):
    start, gains, paid = TABLE[facet]
    game = monstrous(facet)
    assert size(game, facet) == start
    for way in range(len(gains)):
        assert size(game.rule(referee.feed_monster, "Ann", facet, way), facet) == start + sum(
            gains[: way + 1]
        )
    game = monstrous(facet, FIVE)
    if paid is None:
        assert pools(game.board, "Ann")[facet].payment is None
    else:
        assert size(game.rule(referee.pay_monster, "Ann", facet), facet) == 5 - paid


@pytest.mark.parametrize(
    ("facet", "way", "gain", "left"),
    [
        *((facet, "", 2 * 8, 5) for facet in ("Enigma", "Gossamer", "Heresy", "Yonder")),
        ("Burden", "", 2, 5),
        ("Dominion", "targets", 5, 5),
        ("Dominion", "noticing", 2, 5),
        ("Fury", "", 2, 5),
        ("Key", "", 5, 4),
        ("Nature", "", 2 * 8 + 5, 5),
        ("Phoenix", "", 9 * 3, 2),
        ("Quiet", "", 5, 5),
        ("Sin", "", 5, 5),
        ("Virtue", "", 4, 4),
        ("Zeal", "duty", 2 * 8, 5),
        ("Zeal", "own", 2, 5),
    ],
)
def test_a_claim_with_five_cards(facet, way, gain, left):
    game = monstrous(facet, FIVE, **TASK).answer("quick", "claim")
    keys = (option.key for option in game.state.decision.options)
    game.answer(next(key for key in keys if key.startswith("monster.") and way in key), "stage")
    assert (game.player("Ann").progress, size(game, facet)) == (9 + gain, left)


@pytest.mark.parametrize(("held", "pips"), [("2C", 9 + 4), ("", 9)])
def test_a_nightmare_adds_its_score_while_it_has_a_card(held, pips):
    assert (
        monstrous("Liberty", held, **TASK).answer("quick", "stage").player("Ann").progress == pips
    )


@pytest.mark.parametrize(
    ("facet", "who", "said"),
    [
        ("Trial", "Ann", "Killer Monster: 2 Penetration"),
        ("Trial", "Ann", "Killer Monster: 2 Success Levels"),
        ("Rook", "Ann", "Guardian Monster: 2 Success Levels"),
        ("Virtue", "Bob", "Friendly Monster: 2 Failure Levels"),
    ],
)
def test_what_an_attack_gains_or_loses_unasked(facet, who, said):
    assert said in monstrous(facet, FIVE, who).answer("quick", "attack:Bob").text


def test_a_claim_counts_in_an_attack():
    game = monstrous("Key", "2C 4D").answer("quick", "claim", "Hunter Monster", "attack:Bob")
    assert [wound.pips for wound in game.carry_on().who("Bob").sheet.wounds] == [9 + 2]


@pytest.mark.parametrize(
    ("facet", "said"),
    [
        ("Awe", "Psych attack of 2 drawn cards"),
        ("Craft", "+2 on Scores"),
        ("Inertia", "ignores 5 Wounds"),
        ("Miasma", "Boon 16, draws 2 and plays 1"),
    ],
)
def test_the_referee_is_given_the_figure(facet, said):
    steps = monstrous(facet, FIVE).answer("quick").steps
    assert any(step.prompt and said in step.text for step in steps)


@pytest.mark.parametrize(("held", "more"), [(FIVE, 2), ("2C 4D 6S 8C", 1)])
def test_a_mockery_draws_and_plays_more(held, more):
    game = monstrous("Jeer", held).answer("power:monster.jeer")
    assert "in this Phase" in game.refusal("power:monster.jeer")
    assert (len(game.who("Ann").pool), game.answer("quick").state.decision.most) == (
        1 + more,
        1 + more,
    )


def test_a_tyrant_hinders_a_foe_for_a_card():
    game = monstrous("Orthodox", FIVE).answer("power:monster.orthodox", "Bob")
    assert (game.player("Bob").levels, size(game, "Orthodox")) == (-2, 4)


def test_a_doom_weaver_plays_its_cards_as_wyrd_tarot():
    game = monstrous("Wyrd", "AS 2C").answer("power:monster.wyrd", "AS")
    assert size(game, "Wyrd") == 1
    assert "Death" in game.text


def test_a_trigger_counts_once_a_phase_and_either_name_finds_the_pool():
    game = monstrous("Awe").rule(referee.feed_monster, "Ann", "Spirit")
    with pytest.raises(t13.T13Error, match="in this Phase"):
        game.rule(referee.feed_monster, "Ann", "Terror")
    assert size(game.answer("wait", "wait").rule(referee.feed_monster, "Ann", "Awe"), "Awe") == 2


def test_with_nothing_to_pay_the_next_action_takes_a_failure_level():
    assert monstrous("Awe").rule(referee.pay_monster, "Ann", "Awe").player("Ann").levels == -1


def test_its_cards_are_hidden_outlast_the_round_and_can_be_taken_up():
    game = monstrous("Sin", FIVE).answer("monster:Sin", "10D")
    assert cards("10D")[0] in game.who("Ann").pool
    seen = game.state.view("Bob").board.players["Ann"]
    assert (seen.monster_pools, seen.monster_size("Sin")) == ({}, 4)
    assert size(game.rule(referee.end_round).carry_on(), "Sin") == 4


def test_monsters_never_hold_more_than_half_of_the_cards():
    game = monstrous("Burden", packs=1, entrants={"Ann": {"copies": 3}}, pool="")
    assert sum(player.monster_size("Burden") for player in game.board.players.values()) == 27


def test_a_pool_is_fed_from_the_effects_drawer_and_that_can_be_undone(folder):
    t13.save(beast("Wolf", "Trial"), folder / "wolf.yaml")
    user = visitor(folder).press("Set up an Ordeal")
    for name, side in (("Wolf", "Wild"), ("Rook the Red", "Foes")):
        user.fill("Character", name).fill("Side", side).press("Add")
    user.press("Start").press("Effects").fill("Character", "Wolf").press("+1 for a kill")
    assert "Trial Monster Pool 1" in user.text
    assert "Trial Monster Pool 0" in user.press("Undo").text
