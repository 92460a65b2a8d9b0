"""Playing one game, and reading what it did to each combatant."""

from dataclasses import replace

import pytest

from t13book.character import ledger
from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, computer, ready_ordeal
from t13book.ordeal.simulate import games
from t13book.ordeal.simulate.fates import Harm, Played
from tests.ordeal.tables import Game, person


def waits(state):
    return Move(option="wait") if state.decision.topic == "moment" else computer.choose(state)


def crowd(each):
    duel = ready_ordeal("duel")
    entrants = [entrant.but(copies=each) for entrant in duel.entrants]
    return Ordeal.deal(duel.edit(goal="fight", entrants=entrants), seed=7)[0]


def test_a_game_is_stopped_after_so_many_moments_each(monkeypatch):
    monkeypatch.setattr(games, "LONGEST", 5)
    played = Played.of(games.Game(crowd(2), {"Isolde": waits, "Corvin": waits}).play())
    assert (played.stopped, played.winners, played.phases) == (True, (), 6)


def test_phases_that_tricks_cut_short_do_not_count_in_full(monkeypatch):
    monkeypatch.setattr(games, "LONGEST", 2)
    game = games.Game(crowd(8)).play()
    assert game.moments == 2 * 16 + 1
    assert game.state.board.phases > 4


def test_a_game_played_in_pieces_is_the_same_game(monkeypatch):
    whole, pieces = games.Game(crowd(1)).play(), games.Game(crowd(1))
    ticks = iter(range(10**6))
    monkeypatch.setattr(games.time, "monotonic", lambda: next(ticks))
    while not pieces.over:
        pieces.play(until=next(ticks) + 2)
    assert Played.of(pieces) == Played.of(whole)


def test_decisions_are_those_that_each_character_was_asked():
    asked = []

    def noting(state):
        asked.append(state.decision.topic)
        return computer.choose(state)

    isolde, _ = Played.of(games.Game(crowd(1), {"Isolde": noting}).play()).fates
    # One press answers an attack's cards and target, but not whatever else its Moment asks.
    presses = [topic for topic in asked if topic not in ("play", "wild", "use", "advantage")]
    assert asked.count("moment") + asked.count("defence") < isolde.decisions <= len(presses)
    assert len(presses) < len(asked)


def bobs_fate(change, sheet=None):
    state = Game(sheets={"Bob": sheet}).state
    board = state.board.having("Bob", sheet=change(state.board.who("Bob").sheet))
    return Played.of(games.Game(replace(state, board=board))).fates[1]


@pytest.mark.parametrize(
    ("wound", "harms"),
    [
        ({"level": "Flesh"}, []),
        ({"level": "Maiming"}, ["Maimed"]),
        ({"level": "Crippling", "struck": "Boxing"}, ["Maimed"]),
        ({"level": "Crippling", "struck": "Personality"}, ["Maimed", "Taken out"]),
        ({"level": "Carnage", "struck": "Sword"}, []),
        ({"level": "Mortal"}, ["Maimed", "Taken out", "Mortal"]),
        ({"level": "Carnage", "trauma": "AS"}, ["Maimed", "Taken out", "Mortal"]),
        ({"level": "Carnage"}, ["Maimed", "Taken out", "Mortal", "Killed"]),
    ],
)
def test_what_a_wound_counts_as(wound, harms):
    fate = bobs_fate(lambda sheet: sheet.edit(wounds=[wound]))
    assert [harm for harm in Harm if fate.suffered(harm)] == harms


def test_no_health_is_death_and_an_old_wound_is_no_harm():
    assert bobs_fate(lambda sheet: sheet.edit(sway={"Nature": 0})).killed
    scarred = person("Bob", wounds=[{"level": "Mortal", "state": "Stabilised"}])
    assert not any(map(bobs_fate(lambda sheet: sheet, scarred).suffered, Harm))


def test_chi_spent_is_not_lessened_by_what_is_earned_back():
    def trade(sheet):
        return ledger.receive(ledger.spend(sheet, 8, "A Wound").sheet, 5, "A Persona").sheet

    earlier = ledger.spend(person("Bob", chi=12), 2, "Last week").sheet
    fate = bobs_fate(trade, earlier)
    assert (fate.chi_spent, fate.chi_change) == (8, -3)
