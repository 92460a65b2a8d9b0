from itertools import combinations
from random import Random

import pytest

import t13book as t13
from t13book.ordeal import Ordeal, computer, fight_variants, ready_ordeal, referee, simulate_fight
from t13book.ordeal.actions.lines import prospects
from t13book.ordeal.actions.speaking import CLAIM
from t13book.ordeal.state import hearing
from t13book.ordeal.state.results import results
from t13book.rules.cards import PACK
from tests.ordeal.parleys import Parley, talker


def test_a_card_and_the_one_turned_up_are_counted_against_twelve():
    # 6♣ is Dominion. 6 + 7 beats 12, and Charm's −1 to +4 has its middle at +2.
    game = Parley("6C", "7D").answer("say:6C:Charm")
    assert (game.view("Bob", "Ann"), game.view("Ann", "Bob")) == (2, 2)
    assert "13 Pips against 12 is a Moderate Success" in game.text


@pytest.mark.parametrize(("top", "view"), [("QD", 4), ("JD", 2)])
def test_twice_the_difficulty_is_the_best_of_the_range(top, view):
    assert Parley("QC", top, needs=9).answer("say:QC:Charm").view("Bob", "Ann") == view


@pytest.mark.parametrize(("top", "view"), [("6D", 0), ("5D", -1)])
def test_a_stalemate_is_nothing_and_a_failure_the_worst(top, view):
    assert Parley("6C", top).answer("say:6C:Charm").view("Bob", "Ann") == view


def test_only_words_are_offered_and_each_only_once():
    game = Parley("6C 9C", "7D", needs=9)
    keys = {option.key for option in game.state.decision.options}
    assert {key.partition(":")[0] for key in keys} == {"say", "wait", "yield", CLAIM}
    assert {"say:6C:Charm", "say:9C:Charm"} <= keys
    game.answer("say:6C:Charm", "wait")
    assert game.asked == ("Ann", "talk")
    assert not [option for option in game.state.decision.options if "Charm" in option.key]


def test_reaching_what_is_needed_wins_and_makes_first_impressions():
    game = Parley("6C", "7D", needs=3).answer("say:6C:Befriend")
    assert game.state.outcome.winners == ("A",)
    assert game.who("Bob").sheet.character.impressions[0].first == 3
    assert results(game.board)[1].changes == ["thinks better of Ann (now Positive)"]


def test_a_listener_resists_with_the_reaction():
    game = Parley("6C", "7D").answer("wait")
    game.rule(referee.set_cards, "Pool", "AH", "Bob").rule(
        referee.set_cards, "Top of the deck", "KD"
    )
    assert game.answer("say:AH:Question").view("Bob", "Ann") == -4


def test_time_runs_out_with_the_last_word_to_those_who_ask():
    game, speakers = Parley("", "", rounds=0), ""
    while game.asked:
        speakers += game.asked[0][0]
        game.answer("wait")
    assert (speakers, game.state.outcome.winners) == ("ABABABA", ("B",))


def test_an_offended_listener_walks_out_with_an_emotion():
    game = Parley("10H", "AD KS").answer("say:10H:Taunt")
    assert "At Aversion (−7), Bob walks out" in game.text
    assert game.state.outcome.winners == ("B",)
    (wound,) = game.who("Bob").sheet.wounds
    assert (wound.emotion.facet, wound.emotion.positive) == ("Jeer", False)


def test_several_who_ask_share_one_mean_and_bystanders_enjoy_an_insult():
    sheets = {"Bob": talker("Bob", Ann=0, Cat=3), "Cat": talker("Cat", Ann=0)}
    game = Parley("10H", "3D", sheets=sheets, entrants={"Cat": {"side": "A"}})
    assert hearing.regard(game.board, "Bob") == 1
    game.answer("say:10H:Insult")
    assert (hearing.regard(game.board, "Bob"), game.view("Cat", "Ann")) == (-1, 1)


def test_more_than_half_of_the_listeners_must_agree():
    sheets = {name: talker(name, Ann=0) for name in ("Cat", "Dan")}
    more = {name: {"side": "B"} for name in sheets}
    game = Parley("6C 9C", "7D", needs=3, sheets=sheets, entrants=more)
    game.answer("face:Cat", "say:6C:Befriend")
    assert (game.player("Cat").out, game.state.outcome) == ("Won over", None)
    assert game.answer("yield").state.outcome.winners == ("A",)


def test_six_chi_buy_one_level_once_a_turn():
    game = Parley("6C", "7D", needs=9, sheets={"Ann": talker("Ann", {"chi": 13}, Bob=0)})
    game.answer("buy")
    assert "buy" not in [option.key for option in game.state.decision.options]
    assert game.answer("say:6C:Befriend").view("Bob", "Ann") == 4
    assert game.who("Ann").sheet.chi == 7


def test_a_claim_is_asked_for_only_when_wanted():
    sheets = {
        "Ann": talker(
            "Ann",
            {"hitches": [{"name": "Fibs", "facet": "Enigma", "bane": 3, "resolved": "edge"}]},
            Bob=0,
        )
    }
    assert Parley("6C", "7D", sheets=sheets).answer("say:6C:Befriend").view("Bob", "Ann") == 3
    game = Parley("6C", "7D", sheets=sheets).answer(CLAIM, "say:6C:Befriend")
    (guile,) = (option.key for option in game.state.decision.options if "trickery" in option.label)
    assert game.answer(guile, "").view("Bob", "Ann") == 4


def test_tension_and_the_referees_difficulty_count():
    assert Parley("6C", "7D", tension=5).answer("say:6C:Befriend").view("Bob", "Ann") == 2
    assert Parley("6C", "7D", difficulty=14).answer("say:6C:Befriend").view("Bob", "Ann") == 0


def test_the_odds_match_counting():
    keen = talker("Ann", {"persona": "Dominion", "core": "Key"}, Bob=0)
    game = Parley("9C", "", packs=1, sheets={"Ann": keen})
    (charm,) = (p for p in prospects(game.board, "Ann") if p.line.action.name == "Charm")
    assert charm.line.turned == 2
    totals = [9 + max(a.face, b.face) for a, b in combinations(PACK, 2)]
    moves = [-1 if n < 12 else 0 if n == 12 else 2 if n < 24 else 4 for n in totals]
    assert charm.chances == pytest.approx({n: moves.count(n) / len(moves) for n in set(moves)})


def test_the_ready_parley_is_close_and_rewards_good_play():
    setup = ready_ordeal("parley")
    assert [entrant.sheet.problems() for entrant in setup.entrants] == [[], []]
    run = simulate_fight(setup, games=40, seed=1)
    assert 16 < run.wins["Tamsin"] < 36
    assert run.wins["Tamsin"] + run.wins["Oda"] == 40
    careless = computer.at_random(Random(1))

    def move(state):
        return (careless if state.decision.who == "Tamsin Reed" else computer.choose)(state)

    ends = (Ordeal.deal(setup, seed=seed)[0].play_out(move)[0] for seed in range(20))
    assert sum(end.outcome.winners == ("Tamsin",) for end in ends) < 4
    assert {"They agree at Like (+4)", "One more Round"} <= fight_variants(setup).keys()


def test_a_parley_has_no_win_chance():
    with pytest.raises(t13.T13Error, match="This is a Parley"):
        t13.ordeal.win_chance(Parley("6C", "").state, "A")


@pytest.mark.parametrize(
    ("wound", "bites", "pips"),
    [("distract", "pips", 6 + 7 - 3), ("distract", "draw", 6), ("flesh", "", 6)],
)
def test_a_wound_bites_on_what_is_said_and_is_gone(wound, bites, pips):
    hurt = talker("Ann", {"wounds": [{"level": wound}]}, Bob=0)
    game = Parley("6C", "7D", sheets={"Ann": hurt}).answer("say:6C:Charm")
    if bites:
        game.answer(bites)
    assert (game.board.remarks[0].pips, game.board.who("Ann").sheet.wounds) == (pips, ())


def test_talking_with_an_open_maiming_wound_distracts():
    hurt = talker("Ann", {"wounds": [{"level": "maiming", "state": "untreated"}]}, Bob=0)
    game = Parley("6C", "7D", sheets={"Ann": hurt}).answer("say:6C:Charm")
    assert [str(wound.level) for wound in game.board.who("Ann").sheet.wounds] == [
        "Maiming",
        "Distract",
    ]


def test_the_referee_sets_a_view_which_can_win_the_parley():
    game = Parley("6C", "7D", needs=5)
    game.rule(referee.set_view, "Bob", "Ann", 4)
    assert (game.view("Bob", "Ann"), game.view("Ann", "Bob"), game.board.outcome) == (4, 0, None)
    game.rule(referee.set_view, "Bob", "Ann", 5)
    assert game.board.outcome.winners == (game.board.side("Ann"),)
