"""Snap-fire, with figures worked by hand from the rules."""

from dataclasses import replace

import pytest

from t13book import cards
from t13book.core.machine import do
from t13book.ordeal import Ordeal, computer, ready_ordeal, referee
from t13book.ordeal.state.pieces import Out
from t13book.ordeal.state.snap import Bid, Pledge, Snap
from t13book.ordeal.state.tide import Tide
from t13book.ordeal.turns import snap_fire
from t13book.ordeal.turns.rounds import open_phase
from t13book.rules.wounds import WoundLevel
from tests.ordeal.tables import TASK, Game, person


def snapping(top, ann="2h", bob="3h", **fields):
    """A Snap-fire Phase begins, with `top` on the deck. Each has 13 Zeal Sway."""
    late = {key: fields.pop(key) for key in ("late_matches", "snap_blind") if key in fields}
    late |= {"initiative": fields.pop("initiative", "spotlight"), "unrefereed": False}
    game = Game(ann, bob, "2d", top, **fields)
    board = replace(game.board, setup=game.board.setup.edit(snap_fire=True, **late))
    game.state, steps = Ordeal.begin(board, do(open_phase))
    game.steps = list(steps)
    return game


def sway(game, name):
    return game.who(name).sheet.sway("Zeal")


@pytest.mark.parametrize(
    ("pledge", "amounts", "chi"),
    [
        (Pledge.SWAY, (1, 30), (0.5, 15)),
        (Pledge.CHI, (7,), (7,)),
        (Pledge.YARN, (13,), (66,)),
        (Pledge.SUCCESSES, (1, 2, 3, 4, 5, 7), (5, 14, 19, 25, 30, 40)),
        (Pledge.FAILURES, (2,), (14,)),
        (Pledge.LIMIT, (WoundLevel.FLESH, WoundLevel.MORTAL), (5, 16)),
    ],
)
def test_bids_are_compared_in_chi(pledge, amounts, chi):
    assert tuple(Bid(pledge, amount).worth for amount in amounts) == chi


# P is 9, which Reduces to 3.
@pytest.mark.parametrize(
    ("system", "ebbing", "too_few", "enough"),
    [
        ("Ordeal Pool", False, 4, 5),
        ("Ordeal Pool", True, 9, 10),
        ("Card", False, 3, 4),
        ("Card", True, 9, 10),
        ("Scored", False, 5, 6),
        ("Scored", True, 8, 9),
    ],
)
def test_who_may_bid(system, ebbing, too_few, enough):
    board = Game().board
    board = replace(board, setup=board.setup.edit(initiative=system, rolled=True))
    board = replace(board, snap=Snap(cards("9h")[0]), tide=Tide("B", "A") if ebbing else Tide())

    def may(figure):
        if system == "Ordeal Pool":
            return snap_fire.may_bid(board.having("Ann", pool=cards("2h") * figure), "Ann")
        if system == "Card":
            return snap_fire.may_bid(board.playing("Ann", aside=cards(f"{figure}h")), "Ann")
        return snap_fire.may_bid(board.playing("Ann", bid=figure), "Ann")

    assert (may(too_few), may(enough)) == (False, True)
    assert snap_fire.blind_of(board, "Ann") == (9 if ebbing else 3)


def test_the_spotlight_moves_on_by_three_or_when_ebbing_by_two():
    board = replace(Game(entrants={"Ann": {"copies": 5}}).board, snap=Snap(cards("9h")[0]))

    def lit(**changes):
        later = replace(board, **changes)
        return [name[-1] for name in board.allies("Ann 1") if snap_fire.may_bid(later, name)]

    assert (lit(phases=1), lit(phases=2)) == (["1", "2", "3"], ["1", "4", "5"])
    assert lit(phases=2, tide=Tide("B", "A")) == ["3", "4"]


def test_the_winner_pays_and_draws_one_fewer_and_the_loser_pays_half():
    game = snapping("9c 5d 6d").answer("Facet Sway", 5)
    game.answer("Facet Sway")
    assert "It takes 6 Facet Sway to lead." in game.state.decision.prompt
    game.answer(6, "pay")
    assert (sway(game, "Ann"), sway(game, "Bob"), game.asked) == (11, 7, ("Bob", "moment"))
    game.answer("full:Sword")
    # The Sword draws 2, and the Snap-fire card is one of them.
    assert set(game.state.decision.cards) == set(cards("3h 9c 5d"))
    game.answer("9c", "prepare:")
    assert game.asked == ("Ann", "moment")
    assert "only whoever wins the card" in game.refusal("full:Sword")


def test_a_tie_goes_to_initiative_and_the_loser_may_sit_out():
    game = snapping("9c").answer("Facet Sway", 4, "Facet Sway", 4, "pass")
    assert (game.board.snap.winner, game.board.waiting, sway(game, "Bob")) == ("Ann", (), 13)


def test_with_no_bid_all_have_half_actions():
    game = snapping("9c").answer("pass", "pass")
    assert game.refusal("full:Sword")
    assert (game.asked, game.board.waiting) == (("Ann", "moment"), ("Bob",))
    assert cards("9c")[0] in game.board.deck.discards


def test_a_blind_lets_in_someone_who_could_not_bid():
    game = snapping("9c", initiative="Ordeal Pool", snap_blind=True).answer("pay")
    assert (sway(game, "Ann"), game.asked) == (10, ("Ann", "snap bid"))


@pytest.mark.parametrize(
    ("ann", "bob", "winner"), [("9h", "9s", "Bob"), ("9s", "9c", "Bob"), ("9h", "9d", "Ann")]
)
def test_the_closest_match_plays_just_the_card_and_ends_the_phase(ann, bob, winner):
    game = snapping("9c", ann, bob).answer("half", "half")
    assert (game.asked, game.board.action.cards) == ((winner, "use"), cards("9c"))
    assert game.board.waiting == ()


@pytest.mark.parametrize(("played", "fails"), [("9c 9h", False), ("9c 5d", True)])
def test_a_matched_full_action_must_play_the_pair(played, fails):
    game = snapping("9c 5d 6d", "9h").answer("full", "full:Sword")
    assert set(computer.choose(game.state).cards) == set(cards("9c 9h"))
    game.answer(played, "prepare:")
    assert (game.asked == ("Referee", "snap failure")) == fails


def test_under_a_harsh_referee_a_match_fails_the_winning_bidder():
    game = snapping("9c", bob="9h", late_matches=True).answer("Facet Sway", 4, "pass", "half")
    game.answer("obstacle", "in")
    assert (sway(game, "Ann"), game.player("Ann").banked, game.asked) == (9, -9, ("Bob", "use"))


@pytest.mark.parametrize(("levels", "fails"), [(1, True), (2, False)])
def test_promised_success_levels_must_be_scored(levels, fails):
    game = snapping("9c 5d").rule(referee.set_figure, "Ann", "Success Levels", levels)
    game.answer("Success Levels", 2, "pass", "full:Sword", "9c", "prepare:")
    assert (game.asked == ("Referee", "snap failure")) == fails


@pytest.mark.parametrize(("played", "fails"), [("qc", False), ("5d", True)])
def test_a_failure_level_costs_eight_pips_and_the_attack_must_still_wound(played, fails):
    game = snapping("qc 5d").answer("Failure Levels", 1, "pass", "full:Sword", "")
    game.answer(played, "attack:Bob", "pips")
    assert game.wounds("Bob") == ([] if fails else ["Distract 4♣"])
    assert (game.asked == ("Referee", "snap failure")) == fails


@pytest.mark.parametrize(("played", "wound"), [("7c 5d", "Crippling"), ("7c", "Flesh")])
def test_a_wound_limit_replaces_the_cards_and_must_be_paid_for(played, wound):
    # A 7 alone allows Flesh. At High Stakes, Crippling costs 12 Pips.
    game = snapping("7c 5d").answer("Wound Limit", "4", "pass", "full:Sword", played, "attack:Bob")
    while game.board.strike:
        game.rule(Ordeal.apply, game.state.decision.default)
    assert game.wounds("Bob")[0].startswith(wound)
    assert ("made no attack whose Pips paid" in game.text) == (wound == "Flesh")


def test_a_snap_failure_can_wound_and_put_someone_out():
    game = snapping("9c").answer("pass", "pass").rule(referee.snap_failure, "Bob")
    game.answer("wound:", "out")
    assert (game.wounds("Bob")[0], game.player("Bob").out) == ("Maiming 9♣", Out.FAILED)
    assert game.board.outcome.winners == ("A",)


def test_only_heroes_bid_chi():
    game = snapping("9c", sheets={"Bob": person("Bob", type="hero", chi=9)})
    assert "Chi" not in [option.key for option in game.state.decision.legal]
    game.answer("Facet Sway", 9, "Chi", 5, "pass")
    assert (game.board.snap.winner, game.who("Bob").sheet.chi) == ("Bob", 4)


@pytest.mark.parametrize("place", [0, 1])
def test_a_stage_is_snap_fire_only_while_someone_is_on_it(place):
    stages = [{"difficulty": 90, "snap_fire": n == place} for n in range(2)]
    assert (Game(**TASK | {"stages": stages}).board.snap is not None) == (place == 0)


def test_the_computer_bids_and_finishes_a_duel():
    setup = ready_ordeal("duel").edit(snap_fire=True, initiative="spotlight")
    ended, steps = Ordeal.deal(setup, seed=2)[0].play_out(computer.choose)
    assert ended.outcome.winners
    assert any("has the highest bid" in step.text for step in steps)
    assert not any(step.rule == "Snap-Failure" for step in steps)
