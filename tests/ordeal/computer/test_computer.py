"""The computer opponent, the simulation and the three ready Ordeals."""

from dataclasses import replace

import pytest

from t13book.core.errors import T13Error
from t13book.ordeal import Ordeal, Setup, computer, ready_ordeal, referee, simulate_fight
from t13book.ordeal.setup.ready_ordeals import READY
from t13book.ordeal.simulate import play
from tests.ordeal.duels import RIVALS, mirror_duels
from tests.ordeal.tables import Game, person, redealt


def test_it_chooses_the_same_whatever_the_cards_it_cannot_see():
    topics = set()
    for seed in range(4):
        state, _ = Ordeal.deal(ready_ordeal("duel"), seed=seed)
        while asked := state.decision:
            other = replace(state, board=redealt(state.board, asked.who))
            move = computer.choose(state)
            assert computer.choose(other) == move
            topics.add(asked.topic)
            state, _ = state.apply(move)
    assert {"moment", "play", "wild", "use", "defence", "guard", "reply"} <= topics


def test_a_view_holds_no_other_pool_and_no_deck_order():
    game = Game("9H 2C", "AS KS").answer("quick")
    seen = game.state.view("Bob")
    assert (seen.board.who("Ann").pool, seen.board.who("Ann").unseen) == ((), 2)
    assert (seen.decision.who, seen.decision.cards) == ("Ann", ())
    assert seen.board == replace(game.state, board=redealt(game.board, "Bob")).view("Bob").board


def test_it_takes_a_trick_from_the_wild_pool():
    game = Game("9C KH", wild="10S JS 2D").answer("quick")
    state, _ = game.state.play_out(
        lambda now: computer.choose(now) if now.board.acting == "Ann" else None
    )
    assert state.board.wild == game.board.wild[2:]


def moment_of(game):
    """Have the computer take the Moment that stands."""
    phase, name = game.board.phases, game.board.acting

    def move(now):
        return (
            computer.choose(now) if (now.board.phases, now.board.acting) == (phase, name) else None
        )

    return game.rule(Ordeal.play_out, move)


@pytest.mark.parametrize(("pool", "state"), [("2C KH AH", "Treated"), ("2C 3H", "Untreated")])
def test_it_treats_an_ally_with_the_least_card_that_is_sure_to(pool, state):
    wounds = [{"level": "crippling", "pips": 14, "suit": "clubs", "state": "untreated"}]
    sheets = {"Cy": person("Cy", wounds=wounds)}
    game = moment_of(Game(pool, entrants={"Cy": {"side": "A"}}, sheets=sheets))
    assert game.who("Cy").sheet.wounds[0].state == state
    assert ("With Trumps, K♥" in game.text) is (state == "Treated")


@pytest.mark.parametrize(("grt", "spent"), [(0, "2 Stress from Boxing"), (1, "3 Stress makes")])
def test_it_spends_stress_short_of_a_strain_die_unless_held_up(grt, spent):
    tense = {"Ann": person("Ann", stress=[{"die": "Boxing", "stress": 6}])}
    game = Game("9H 9S 2C 5D", sheets=tense).rule(referee.set_figure, "Ann", "GRT", grt)
    assert spent in moment_of(game).text


@pytest.mark.parametrize(("side", "use"), [("A", "disable:0"), ("B", "pass:0")])
def test_it_disables_an_obstacle_for_allies_but_not_for_foes(side, use):
    stages = [{"difficulty": 0, "obstacles": [{"difficulty": 4}]}]
    game = Game("KH", goal="task", stages=stages, entrants={"Bob": {"side": side}})
    game.rule(referee.set_figure, "Ann", "Pips on the Stage", 1).answer("quick")
    assert computer.choose(game.state).option == use


@pytest.mark.parametrize("rival", RIVALS)
def test_it_beats_simpler_players(rival):
    # One Wyrd Tarot card can decide a duel, and so few duels could not tell skill from that luck.
    assert mirror_duels(rival, deals=8, rules={"wyrd_tarot": "Left out"})["won"] > 8


@pytest.mark.parametrize("name", READY)
def test_a_ready_ordeal_has_legal_characters_and_an_ending(name):
    setup = ready_ordeal(name)
    assert [one.sheet.problems() for one in setup.entrants] == [[]] * len(setup.entrants)
    assert play(Ordeal.deal(setup, seed=2)[0]).outcome.winners


def test_a_simulation_favours_the_stronger_side_and_repeats_from_its_seed():
    weak = person("Weak", annexes=[], descendants=[], hitches=[])
    sides = [{"sheet": person("Strong"), "copies": 2, "proficiencies": 4, "side": "Many"}]
    setup = Setup.of(entrants=[*sides, {"sheet": weak, "side": "One"}], goal="duel", typed=True)
    run = simulate_fight(setup, 10, seed=1)
    assert run.rates["Many"] >= 0.8
    assert sum(run.rates.values()) == pytest.approx(1)
    assert [risk.side for risk in run.risks.values()] == ["Many", "Many", "One"]
    assert run == simulate_fight(setup, 10, seed=1)


def test_it_refuses_to_choose_once_the_ordeal_is_over():
    ended, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)[0].play_out(computer.choose, quietly=True)
    with pytest.raises(T13Error, match="It is over"):
        computer.choose(ended)
