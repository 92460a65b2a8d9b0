"""Antes, blinds, side bets and raises."""

import pytest

from t13book import T13Error
from t13book.character.stress import stress
from t13book.ordeal import Entrant, computer, orders, referee
from t13book.ordeal.state.results import results
from tests.ordeal.tables import Game, person

NAMES = ("Ann", "Bob", "Cy")


def table(chi=(20, 20, 20), **more):
    sheets = {name: person(name, type="hero", chi=n) for name, n in zip(NAMES, chi, strict=False)}
    return Game(sheets=sheets, **{"betting": True} | more)


def ended(game, winner="A"):
    game.rule(referee.end_ordeal, winner)
    return [one.sheet.chi for one in game.board.combatants.values()]


@pytest.mark.parametrize(("winner", "chi"), [("A", [25, 15]), ("B", [15, 25]), ("", [20, 20])])
def test_the_ante_goes_to_the_winner_and_a_draw_calls_it_off(winner, chi):
    assert ended(table(ante={"stake": "chi", "amount": 5}), winner) == chi


def test_winners_share_the_pot_by_what_they_staked():
    game = table((20, 20, 3), ante={"amount": 6}, entrants={"Cy": {"side": "A"}})
    assert "but Cy has 3" in game.text
    assert ended(game) == [24, 14, 5]


def test_the_blind_goes_round_and_is_answered_once_the_cards_are_seen():
    game = table(ante={"amount": 2}, blind=3)
    assert (game.asked, bool(game.who("Bob").pool)) == (("Bob", "bet"), True)
    game.answer("call").rule(referee.set_cards, "Pool", "", "Ann")
    game.rule(referee.set_cards, "Pool", "", "Bob").rule(referee.end_round)
    assert "Bob has the blind, and raises to 8 Chi" in game.text
    # Folding loses the 5 that were in, though Ann's side goes on to win.
    assert ended(game.answer("fold")) == [15, 25]


def test_a_side_bet_is_called_and_raised_and_the_moment_goes_on():
    game = table().rule(referee.bet, "Bob", "chi", 2).answer("call")
    game.rule(referee.raise_bet, "Ann", 0, 4).answer("call")
    assert (game.asked, game.board.bets[0].staked) == (("Ann", "moment"), {"Ann": 6, "Bob": 6})
    assert ended(game, "B") == [14, 26]


def test_a_bet_that_nobody_calls_is_off():
    assert ended(table().rule(referee.bet, "Bob", "chi", 2).answer("fold")) == [20, 20]


@pytest.mark.parametrize(("winner", "chi"), [("A", [23, 0]), ("B", [17, 6])])
def test_someone_who_is_all_in_stays_in_and_wins_only_what_they_matched(winner, chi):
    game = table((20, 3)).rule(referee.bet, "Ann", "chi", 9)
    assert game.state.decision.options[0].label == "Go all in, with 3 Chi"
    game.answer("call").rule(referee.raise_bet, "Ann", 0, 2)
    assert (game.asked, ended(game, winner)) == (("Ann", "moment"), chi)


def alone(**more):
    return table(
        goal="task", stages=[{"name": "Job", "difficulty": 5}], entrants={"Bob": None}, **more
    )


@pytest.mark.parametrize(("winner", "chi"), [("A", [24]), ("", [20])])
def test_alone_one_bets_against_the_referee(winner, chi):
    assert ended(alone(ante={"amount": 4}), winner) == chi


def test_a_failed_task_loses_the_ante():
    assert alone(ante={"amount": 4}).answer("yield").who("Ann").sheet.chi == 16


@pytest.mark.parametrize(("winner", "chi"), [("A", 24), ("B", 16)])
def test_the_referees_bet_stands_when_another_side_joins(winner, chi):
    game = alone(ante={"amount": 4}).rule(referee.join, Entrant.of(sheet=person("Cy"), side="B"))
    assert ended(game, winner)[0] == chi


@pytest.mark.parametrize(("answer", "chi"), [("call", 30), ("refuse", 24)])
def test_the_referee_is_asked_about_a_raise(answer, chi):
    game = alone(ante={"amount": 4}, unrefereed=False).rule(referee.raise_bet, "Ann", 0, 6)
    assert game.asked == ("Referee", "cover")
    assert ended(game.answer(answer)) == [chi]


def test_a_bet_made_in_the_middle_of_the_winning_action_is_never_matched():
    game = alone().rule(referee.set_cards, "Pool", "KH", "Ann").answer("quick")
    game.rule(referee.bet, "Ann", "chi", 20).answer("stage")
    assert (game.state.outcome.winners, game.who("Ann").sheet.chi) == (("A",), 20)


def test_a_bet_is_off_when_outsiders_win():
    game = table(entrants={"Cy": {"side": "C"}}).rule(referee.bet, "Ann", "chi", 5)
    assert ended(game.answer("call", "fold"), "C") == [20, 20, 20]


def test_chi_is_paid_before_a_shock_would_forbid_it():
    game = table(stakes="soul").rule(referee.bet, "Ann", "shock").answer("call")
    assert ended(game.rule(referee.bet, "Ann", "chi", 10).answer("call")) == [30, 10]


def test_the_same_chi_is_not_staked_again_as_yarn():
    # Yarn 3 is 8 Chi, and the 12 that are left are Yarn 4.
    game = table(stakes="soul").rule(referee.bet, "Ann", "chi", 8).answer("call")
    with pytest.raises(T13Error, match="only 4 Yarn"):
        game.rule(referee.bet, "Ann", "yarn", 5)
    game.rule(referee.bet, "Ann", "yarn", 3).answer("call")
    with pytest.raises(T13Error, match="only 4 Chi"):
        game.rule(referee.bet, "Ann", "chi", 5)


def test_nobody_is_put_into_a_bet_by_their_standing_orders():
    game = table().rule(orders.stand, "Bob", tidy=True).rule(referee.bet, "Ann", "chi", 20)
    assert game.rule(orders.carry_on).asked == ("Bob", "bet")


def test_lowered_stakes_keep_the_ante_but_do_not_ask_for_it_again():
    game = table(ante={"amount": 5}).rule(referee.set_stakes, "Low")
    assert (ended(game), game.board.setup.ante) == ([25, 15], None)


def test_harm_is_suffered_by_the_loser_and_things_are_left_to_the_table():
    game = table(stakes="soul")
    for wager in (("stress", 3), ("wound", 1, "maiming"), ("shock",), ("hitch", 1, "Cowardly")):
        game.rule(referee.bet, "Ann", *wager).answer("call")
    ended(game)
    bob = game.who("Bob").sheet
    assert (stress.total(bob), stress.shocked(bob)) == (3, True)
    assert (game.wounds("Bob"), game.wounds("Ann")) == (["Maiming 8"], [])
    assert any(step.prompt and "takes 1 Hitch (Cowardly)" in step.text for step in game.steps)


def test_sway_and_yarn_change_hands():
    spent = person("Ann", type="yarn-teller", chi=121, sway={"Zeal": 8})
    game = Game(sheets={"Ann": spent, "Bob": person("Bob", type="yarn-teller", chi=131)})
    with pytest.raises(T13Error, match="cannot bet"):
        game.rule(referee.bet, "Ann", "yarn")
    game.rule(orders.arrange, betting=True).rule(referee.bet, "Ann", "yarn").answer("call")
    game.rule(referee.bet, "Ann", "facet sway", 7, "zeal").answer("call")
    assert ended(game) == [131, 121]
    assert [game.who(name).sheet.character.sway["Zeal"] for name in NAMES[:2]] == [13, 6]


def test_what_was_spent_since_the_bet_is_owed():
    game = table(ante={"amount": 5}).rule(referee.set_figure, "Bob", "Chi", 2)
    assert (ended(game), "Bob cannot pay 3 Chi now" in game.text) == ([22, 0], True)


@pytest.mark.parametrize(
    ("stakes", "wager", "reason"),
    [
        ("low", ("chi", 1), "Bet Score, Yin, Yang or Facet Sway"),
        ("low-medium", ("yarn", 1), "too low"),
        ("high", ("chi", 16), "can cover only 15 Chi"),
        ("high", ("wound", 11), "At most 10 Flesh Wounds"),
        ("high", ("facet sway", 1, "luck"), "luck"),
    ],
)
def test_a_bet_must_suit_the_stakes_and_the_purse(stakes, wager, reason):
    game = table(stakes=stakes, ante=None if stakes == "low" else {"amount": 5})
    with pytest.raises(T13Error, match=reason):
        game.rule(referee.bet, "Ann", *wager)


def test_an_ante_must_suit_the_stakes():
    with pytest.raises(T13Error, match="too low"):
        table(stakes="low", ante={"amount": 1})


@pytest.mark.parametrize(("hurt", "answer"), [("Ann", "call"), ("Bob", "fold")])
def test_the_computer_calls_unless_it_is_losing(hurt, answer):
    game = table().rule(referee.add_wound, hurt, "maiming").rule(referee.bet, "Ann", "chi")
    assert computer.choose(game.state).option == answer


def test_sway_won_into_a_full_store_leaves_the_sheet_alone():
    game = table(ante={"stake": "facet sway", "amount": 2})
    ended(game)
    assert [one.changes for one in results(game.board)] == [[], ["loses 2 Verve (now 11)"]]
