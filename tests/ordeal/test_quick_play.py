"""Quick play asks less, changes no rule, and spends nothing of a player's."""

import random

import pytest

from t13book.character.stress import stress
from t13book.core.decisions import REFEREE, Move
from t13book.ordeal import Ordeal, asking, computer, orders, quick, ready_ordeal, referee
from t13book.ordeal.simulate.games import Game as Simulated
from t13book.rules.facets import Facet
from tests.ordeal.boss_fight import boss_fight
from tests.ordeal.tables import TALENT, Game, oddity, person, random_setup

DODGER = {**TALENT, "name": "Ducking", "channel": "Gossamer", "umbrals": []}


def holdings(board, name):
    combatant = board.who(name)
    sheet = combatant.sheet
    held = {"Chi": sheet.chi, "Stress": stress.total(sheet), "Twists": sheet.character.twists}
    held |= {facet: sheet.sway(facet) for facet in Facet}
    return held | {card.code: 1 for card in combatant.hand}


def spent(state, move):
    """What the chooser has less of, straight after a move."""
    name = state.decision.who
    before, after = holdings(state.board, name), holdings(state.apply(move)[0].board, name)
    return {what for what, amount in before.items() if after.get(what, 0) < amount}


def other_answers(state):
    asked = state.decision
    if asked.kind == "option":
        return [Move(option=option.key) for option in asked.legal]
    if asked.kind == "number":
        return [asked.default]
    return [asked.default, Move(cards=asked.cards[-asked.most :])]


def tables():
    yield from (boss_fight() for _ in range(2))
    for seed in range(14):
        setup = random_setup(seed, [oddity(random.Random(seed + n)) for n in range(4)])
        yield setup.edit(quick=True, typed=False, ante=None)


@pytest.mark.parametrize(("seed", "setup"), list(enumerate(tables())), ids=range(16))
def test_it_spends_nothing_of_a_players_that_another_answer_would_keep(seed, setup):
    state, made = Ordeal.deal(setup, seed=seed)[0], 0
    for _ in range(250):
        if state.decision is None:
            break
        who, answer = state.decision.who, asking.quickly(state)
        move = (answer or computer.choose)(state)
        if answer and who != REFEREE and not state.board.entrant(who).extra:
            made += 1
            if lost := spent(state, move):
                unavoidable = set.intersection(*(spent(state, m) for m in other_answers(state)))
                assert lost <= unavoidable, state.decision
        state, _ = state.apply(move)
    assert made or seed > 1


def test_the_same_answers_give_the_same_fight_with_it_off():
    fast, slow = (Ordeal.deal(boss_fight(quick=on), seed=3)[0] for on in (True, False))
    while fast.decision and fast.board.round < 4:
        assert fast.decision == slow.decision
        move = orders.automatic(fast) or computer.choose(fast)
        (fast, told), (slow, also_told) = fast.apply(move), slow.apply(move)
        assert told == also_told


def attacked(pool, attack="9s", bob=None):
    """Ann's Quick Action meets Bob, whose only active defences are his own Annexes."""
    bob = bob or person("Bob")
    entrants = {"Bob": {"standing": "Ask me"}}
    game = Game(attack, pool, "2d", entrants=entrants, sheets={"Bob": bob}, quick=True)
    return game.answer("quick", "attack:Bob")


def test_a_sure_defence_is_made_and_a_gamble_is_asked():
    sure, gamble = attacked("kc 9d"), attacked("2h 3h")
    assert sure.asked == gamble.asked == ("Bob", "defence")
    assert orders.automatic(gamble.state) is None
    after, steps = orders.carry_on(sure.state)
    assert steps[0].text == "Quick play chooses Bob's defence."
    assert [step.rule for step in steps].count(quick.RULE) <= 2
    assert not after.board.who("Bob").sheet.wounds


@pytest.mark.parametrize(("umbrals", "made"), [([], "Parry: Ducking"), (["Fury"], None)])
def test_a_defence_that_a_wet_umbral_charges_for_is_asked_however_sure(umbrals, made):
    bob = person("Bob", annexes=[{**DODGER, "umbrals": umbrals}], descendants=[])
    move = orders.automatic(attacked("9c 2h", bob=bob).state)
    assert (move and move.option) == made


@pytest.mark.parametrize(("pool", "made"), [("2h 3d", "none"), ("", "Focus: Personality")])
def test_a_hopeless_focus_is_tried_only_with_no_psych_soak_to_forfeit(pool, made):
    entrants = {"Bob": {"standing": "Ask me"}}
    game = Game("as ah ad", pool, "2d", "ks kh kd", entrants=entrants, quick=True)
    game.rule(referee.set_figure, "Ann", "Success Levels", 4).answer("full:Personality")
    game.answer(" ".join(card.code for card in game.state.decision.cards[:6]))
    while game.asked[1] != "defence":
        game.rule(Ordeal.apply, computer.choose(game.state))
    assert orders.automatic(game.state) == Move(option=made)


@pytest.mark.parametrize(("attack", "is_asked"), [("5h", False), ("9s", True)])
def test_chi_is_offered_against_more_than_a_flesh_wound(attack, is_asked):
    game = attacked("", attack, person("Bob", type="hero", chi=20, annexes=[], descendants=[]))
    while game.asked[1] != "chi":
        game.rule(Ordeal.apply, game.state.decision.default)
    assert orders.automatic(game.state) == (None if is_asked else Move(option="none"))


def at_an_extras_moment():
    state, _ = Ordeal.deal(boss_fight(), seed=1)
    return referee.give_turn(state, "Toll-road Bandit 1")[0]


def test_an_extras_moment_is_logged_and_can_be_taken_over_to_its_end():
    state = at_an_extras_moment()
    assert orders.carry_on(state)[1][0].text == "Quick play takes Toll-road Bandit 1's Moment."
    state, _ = orders.take_over(state)
    state, _ = orders.carry_on(state.apply(Move(option="full:Master"))[0])
    assert state.decision.who == "Toll-road Bandit 1"
    while state.board.acting == "Toll-road Bandit 1":
        state, _ = state.apply(computer.choose(state))
    assert state.board.taken_over == ""


def test_extras_are_asked_if_left_out_or_if_nobody_else_is_played_by_hand():
    state = at_an_extras_moment()
    assert orders.automatic(orders.stand(state, "Toll-road Bandit 1", hands_on=True)[0]) is None
    alone = boss_fight().edit(computer=["Heroes"], entrants=boss_fight().entrants[::5])
    assert not quick.plays(Ordeal.deal(alone, seed=1)[0].board, "Toll-road Bandit 1")


def test_it_is_off_unless_a_set_up_asks_for_it():
    assert not ready_ordeal("duel").quick
    state, _ = orders.arrange(at_an_extras_moment(), quick=False)
    assert orders.automatic(state) is None


def test_a_simulation_counts_only_what_the_table_would_ask():
    fast, slow = (
        Simulated(Ordeal.deal(boss_fight(quick=on), seed=4)[0]).play() for on in (True, False)
    )
    assert fast.state.board.round == slow.state.board.round
    assert fast.decisions["Toll-road Bandit 1"] == 0
    assert 0 < fast.decisions["Rook the Red"] < slow.decisions["Rook the Red"]
