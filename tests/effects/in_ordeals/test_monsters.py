"""Each Monster Pool, with figures from the rules. Boon 13 has Score 4 and Draw 1."""

from contextlib import nullcontext
from dataclasses import replace

import pytest

import t13book as t13
from t13book import cards
from t13book.combat.exchange.monster_cards import pools
from t13book.core.decisions import Move
from t13book.ordeal import Entrant, computer, orders, referee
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
        deck = game.board.deck.discard(game.who(who).monster_pools[facet])
        found, deck = deck.fetch(cards(held))
        board = replace(game.board, deck=deck).having(who, monster_pools={facet: found})
        game.state, _ = game.state.amended(board)
    return game


def size(game, facet, who="Ann"):
    return game.who(who).monsters[facet]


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
    "Liberty": (0, [1, 1], 1),
    "Miasma": (4, [1], None),
    "Nature": (0, [1], 1),
    "Orthodox": (0, [1], 3),
    "Phoenix": (4, [1, 4], 1),
    "Quiet": (4, [1, 2, 6], 3),
    "Rook": (0, [1, 4], 1),
    "Sin": (0, [1], 1),
    "Trial": (0, [1], 1),
    "Virtue": (0, [1, 1], 1),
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
        ("Dominion", "", 2, 5),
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
    assert said in monstrous(facet, FIVE, who, "KH").answer("quick", "attack:Bob").text


def test_a_claim_counts_in_an_attack():
    game = monstrous("Key", "2C 4D").answer("quick", "claim", "Hunter Monster", "attack:Bob")
    assert [wound.pips for wound in game.carry_on().who("Bob").sheet.wounds] == [9 + 2]


@pytest.mark.parametrize(("held", "more"), [(FIVE, 2), ("2C 4D 6S 8C", 1)])
def test_a_mockery_draws_and_plays_more_for_one_action(held, more):
    game = monstrous("Jeer", held).answer("power:monster.jeer")
    assert (len(game.who("Ann").pool), game.state.decision.most) == (1 + more, 1 + more)
    assert game.answer("9H").carry_on().player("Ann").extra_plays == 0


def test_a_mutation_annex_draws_two_and_plays_one_from_five_cards():
    game = monstrous("Miasma", FIVE).answer("power:monster.miasma")
    assert (len(game.who("Ann").pool), game.asked[1], game.state.decision.most) == (3, "play", 1)


def test_an_extra_claims_its_makers_bonus():
    sheets = {"Bob": beast("Bob", "Craft"), "Ann": t13.ready_extra("Bear").edit(name="Ann")}
    game = Game("9H", sheets=sheets, entrants={"Bob": {"side": "A"}}, **TASK)
    game.state, _ = game.state.amended(
        game.board.having("Bob", monster_pools={"Craft": cards(FIVE)})
    )
    assert game.answer("quick", "claim", "Maker Monster", "stage").player("Ann").progress == 9 + 2


def test_a_killer_must_play_the_card_that_makes_a_pair():
    game = monstrous("Trial", "9C 2D").answer("quick")
    assert (game.board.action.cards, size(game, "Trial")) == (cards("9H 9C"), 1)


def test_a_skulker_prepares_its_cards_for_an_ally():
    game = monstrous("Enigma", FIVE, entrants={"Cy": {"side": "A"}})
    assert game.answer("power:monster.enigma", "10D").who("Cy").prepared == cards("10D")


def test_an_observed_paragon_makes_a_psych_attack():
    game = monstrous("Phoenix", "KH AH").rule(referee.pay_monster, "Ann", "Paragon").carry_on()
    assert [(w.mode, w.pips) for w in game.who("Bob").sheet.wounds] == [("Psych", 13)]


def test_a_horde_scatters_with_its_last_card():
    assert "scatters" in monstrous("Dominion", "2C").rule(referee.pay_monster, "Ann", "Horde").text


def test_a_standing_defence_answers_for_a_guardian():
    game = monstrous("Rook", FIVE, "Bob").answer("quick")
    state, _ = orders.carry_on(game.state.apply(Move(option="attack:Bob"))[0])
    assert (state.decision.topic, state.board.who("Bob").monsters) == ("moment", {"Rook": 4})


def test_a_threatened_villain_lays_an_obstacle():
    game = monstrous("Sin", "8C KH", **TASK).rule(referee.pay_monster, "Ann", "Villain")
    assert [one.difficulty for one in game.board.obstacles("Bob").values()] == [8]
    assert game.board.obstacles("Ann") == {}


@pytest.mark.parametrize(("facet", "left"), [("Inertia", 6), ("Liberty", 4)])
def test_a_new_stage_is_a_threshold(facet, left):
    game = monstrous(facet, FIVE, **TASK | {"stages": [{"difficulty": 5}, {"difficulty": 90}]})
    assert size(game.answer("quick", "stage"), facet) == left


@pytest.mark.parametrize(("held", "ignored"), [(f"{FIVE} JC", False), (f"{FIVE} JC QC", True)])
def test_an_unstoppable_ignores_a_bane_below_its_size(held, ignored):
    game = monstrous("Inertia", held)
    with pytest.raises(t13.T13Error, match="ignores a Bane of 6") if ignored else nullcontext():
        assert "is triggered" in game.rule(referee.trigger_hitch, "Ann", "Hitch 0").text


def test_a_doom_weaver_reads_yarn_and_answers_anothers_card():
    game = monstrous("Wyrd", f"{FIVE} 7S", tarot="Applied").answer(
        "power:monster.wyrd", "yarn", "7S"
    )
    assert ("as Yarn: The Sword" in game.text, game.who("Ann").prepared) == (True, ())
    assert len(game.rule(referee.play_tarot, "Bob", "2H").who("Ann").prepared) == 2


def test_a_monster_who_joins_has_its_pool_at_once():
    wolf = Entrant.of(sheet=beast("Wolf", "Enigma"), side="B")
    assert size(Game("9H").rule(referee.join, wolf), "Enigma", "Wolf") == 4


def test_the_computer_claims_a_trigger_once_a_round_and_then_its_bonus():
    game = monstrous("Sin", FIVE, **TASK)
    for _ in range(30):
        game.rule(type(game.state).apply, computer.choose(game.state))
    assert (game.board.round, size(game, "Sin")) == (1, 6)
    assert "Villain Monster: +6 Pips" in game.text


def test_the_computer_feeds_no_pool_beyond_its_boon():
    assert not computer.choose(monstrous("Burden").state).option.startswith("feed")
    assert computer.choose(monstrous("Burden", FIVE).state).option == "feed:Burden 1"


def test_a_tyrant_hinders_a_foe_for_a_card():
    game = monstrous("Orthodox", FIVE).answer("power:monster.orthodox", "Bob")
    assert (game.player("Bob").levels, size(game, "Orthodox")) == (-2, 4)


def test_a_doom_weaver_plays_its_cards_as_wyrd_tarot():
    game = monstrous("Wyrd", "AS 2C").answer("power:monster.wyrd", "tarot", "AS")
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
    seen = game.state.view("Bob").board.who("Ann")
    assert (seen.monster_pools, seen.monsters["Sin"]) == ({}, 4)
    assert size(game.rule(referee.end_round).carry_on(), "Sin") == 4


def test_monsters_never_hold_more_than_half_of_the_cards():
    game = monstrous("Burden", packs=1, entrants={"Ann": {"copies": 3}}, pool="")
    assert sum(seat.monsters["Burden"] for seat in game.board.monsters()) == 27


def test_a_pool_is_fed_from_the_effects_drawer_and_that_can_be_undone(folder):
    t13.save(beast("Wolf", "Trial"), folder / "wolf.yaml")
    user = visitor(folder).press("Set up an Ordeal")
    for name, side in (("Wolf", "Wild"), ("Rook the Red", "Foes")):
        user.fill("Character", name).fill("Side", side).press("Add")
    user.press("Start").press("Effects").fill("Character", "Wolf").press("+1 for a kill")
    assert "Killer Monster Pool 1" in user.text
    assert "Killer Monster Pool 0" in user.press("Undo").text
