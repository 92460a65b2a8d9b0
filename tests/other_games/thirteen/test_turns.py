import pytest

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.other_games.thirteen import Game, our_decks, read_deck
from tests.other_games.thirteen.tables import being, game, names, option, play, spell, thing


def test_each_player_draws_four_and_the_first_begins_a_turn():
    state, _ = Game.deal(*our_decks(), names=("Ann", "Bob"), first="bob", seed=1)
    ann, bob = state.board.sides
    assert (len(ann.hand), len(ann.souls), len(ann.deck)) == (4, 0, 36)
    assert (len(bob.hand), len(bob.souls), len(bob.deck)) == (5, 1, 34)
    assert state.decision.who == "Bob"


def test_a_seed_fixes_the_shuffle_and_the_toss():
    deals = [Game.deal(*our_decks(), seed=seed)[0] for seed in (*range(8), 0)]
    assert deals[0] == deals[-1] != deals[1]
    assert {deal.chooser for deal in deals} == {0, 1}


@pytest.mark.parametrize("players", [("Ann", "ANN "), ("Ann", " ")])
def test_players_need_different_names(players):
    with pytest.raises(T13Error, match="name"):
        Game.deal(*our_decks(), names=players)


def test_an_illegal_deck_is_reported_but_may_be_played():
    small = read_deck("format: 1\nprimary: Watch\ncards: [Link Boy]")
    state, steps = Game.deal(small, our_decks()[1], first="Player 1")
    assert steps[0].text == "Player 1’s deck is not legal. It has 1 card; a deck needs 40."
    assert names(state.board.sides[0].hand) == ["Link Boy"]


def test_a_turn_begins_by_recovering_then_drawing_then_collecting_a_soul():
    tired = [being("Dog", cost=2), thing("Lamp")]
    deck = [being("Top"), being("Next"), being("Last")]
    state = game(expended=[being("Cat")], bob={"expended": tired, "spent": 2, "deck": deck})
    ann, bob = play(state, "End turn").board.sides
    assert [one.expended for one in bob.play + ann.play] == [False, False, True]
    assert (names(bob.hand), names(bob.deck)) == (["Top"], ["Last"])
    assert (names(bob.souls), bob.spent) == (["Blank", "Blank", "Next"], ())
    assert len(bob.attached) == 3


@pytest.mark.parametrize("card", [being("Dog", cost=2), thing("Dog", cost=2)])
def test_a_being_or_object_enters_recovered_with_its_cost_attached(card):
    ann = play(game(hand=[card], souls=3), "Play Dog").board.sides[0]
    assert (ann.play[0].souls, ann.play[0].expended, ann.hand) == (2, False, ())
    assert (len(ann.souls), len(ann.spent), len(ann.attached)) == (1, 0, 2)


def test_a_spell_goes_to_the_lost_pile_and_its_souls_stay_in_the_pool():
    ann = play(game(hand=[spell("draw", cost=2)], souls=3), "Play Hex").board.sides[0]
    assert (names(ann.lost), ann.corpses, ann.play) == (["Hex"], (), ())
    assert (len(ann.souls), len(ann.spent)) == (1, 2)


def test_neither_expended_souls_nor_corpses_pay_a_cost():
    state = game(hand=[being("Dog", cost=2)], souls=1, spent=5, lost=[being("Cat")] * 5)
    refusal = state.why_not(Move(option(state, "Play Dog").key))
    assert refusal == "Dog needs 2 recovered Souls, and Ann has 1."


def test_cards_and_hunts_come_in_any_order_and_a_new_being_hunts_at_once():
    state = game(hand=[being("Dog", 2), being("Cat", 3)], souls=2)
    state = play(state, "Play Dog", "Hunt with Dog", "Play Cat", "Hunt with Cat")
    assert state.board.sides[1].madness == 5


def test_a_turn_with_nothing_to_do_is_still_offered():
    assert play(game(), "End turn").decision.who == "Bob"


def test_conceding_ends_the_game():
    state = play(game(), "Concede")
    assert (str(state.result), state.decision) == ("Bob wins", None)
    assert "It is over" in state.why_not(Move("end"))


def test_an_empty_deck_skips_the_draw_and_the_soul():
    bob = play(game(bob={"deck": 0}), "End turn").board.sides[1]
    assert (bob.hand, bob.souls) == ((), ())
    bob = play(game(bob={"deck": 1}), "End turn").board.sides[1]
    assert (len(bob.hand), bob.souls) == (1, ())


def ended_after(state):
    return state.play_out(lambda _: Move("end"))[0]


@pytest.mark.parametrize(
    "stuck",
    [
        {},
        {"hand": [being("Dear", cost=9)]},
        {"play": [being("Wisp", 0)]},
        {"play": [thing("Lamp", abilities=[{"effects": "draw"}])]},
    ],
)
def test_a_full_turn_each_with_nothing_to_change_is_a_draw(stuck):
    end = ended_after(game(deck=0, bob={"deck": 0}, **stuck))
    assert (end.result.winner, end.board.turn) == (None, 3)


def test_a_player_who_could_act_holds_off_the_draw_until_the_turn_limit():
    end = ended_after(game(deck=0, play=[being("Dog")], bob={"deck": 0}))
    assert (end.result.winner, end.board.turn) == (None, 100)


def test_a_loop_of_cards_is_cut_off():
    loop = [{"do": "kill", "whose": "own"}, "consume corpse", "draw"]
    state = game(deck=0, hand=[being("Echo", cost=0, when_played=loop)])
    state = play(state, *["Play Echo"] * 100)
    assert option(state, "Play Echo").why_not == "A turn is limited to 100 moves."
