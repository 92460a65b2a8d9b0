"""Whole games: they end, no card is made or lost, and hidden cards stay hidden."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from t13book.core.decisions import Move
from t13book.other_games.thirteen import Deck, Game, computer_move, our_decks
from t13book.other_games.thirteen.cards import Verb
from tests.other_games.thirteen.tables import being, census, game, option, play, spell, thing


def at_random(source):
    def choose(state):
        keys = [one.key for one in state.decision.legal if one.key != "concede"]
        return Move(source.choice(keys))

    return choose


def wild_deck(source):
    """Cards such as a user might write, with every effect and price and no care for balance."""

    def effects():
        verbs = source.choices(list(Verb), k=source.randint(1, 2))
        sides = (["own"] if verb is Verb.ATTACH else ["own", "enemy"] for verb in verbs)
        return [
            {"do": verb, "amount": source.randint(1, 2), "whose": source.choice(whose)}
            for verb, whose in zip(verbs, sides, strict=True)
        ]

    def card(name):
        cost, strength, uncanny = (source.randint(0, 2) for _ in range(3))
        dues = ["corpses", "discard", "madness"]
        price = dict.fromkeys(source.sample([*dues, "expend", "souls", "attach"], 2), 1)
        more = {"when_lost": effects(), "abilities": [{"price": price, "effects": effects()}]}
        return source.choice(
            [
                being(name, strength, uncanny, cost, strength_per_soul=1, **more),
                thing(name, cost, when_played=effects(), **more),
                spell(*effects(), cost=cost, price={source.choice(dues): source.randint(0, 1)}),
            ]
        )

    return Deck("Wild", "", (), tuple((card(f"C{at}"), 3) for at in range(source.randint(0, 13))))


@pytest.mark.parametrize("seed", range(60))
def test_every_game_ends_and_conserves_cards(seed):
    source = random.Random(seed)
    decks = our_decks() if seed < 20 else (wild_deck(source), wild_deck(source))
    choose = computer_move if seed % 2 else at_random(source)
    state, _ = Game.deal(*decks, seed=seed)
    dealt = [census(player) for player in state.board.sides]
    assert [count.total() for count in dealt] == [len(deck.cards) for deck in decks]
    for _ in range(3000):
        if not state.decision:
            break
        state, _ = state.apply(choose(state))
        for player, count in zip(state.board.sides, dealt, strict=True):
            assert census(player) == count
            assert len(player.attached) == sum(one.souls for one in player.play)
    mad = [player.name for player in state.board.sides if player.madness >= 13]
    assert len(mad) == (state.result.winner is not None)
    assert state.result.winner not in mad


def with_hidden_cards_shuffled(state, seat, source):
    """Deal afresh every card that `seat` cannot see."""
    board = state.board
    for at, player in enumerate(board.sides):
        zones = ["deck", "souls", "spent", "attached", "madness_zone", *["hand"] * (at != seat)]
        cards = [piece for zone in zones for piece in getattr(player, zone)]
        source.shuffle(cards)
        dealt = {zone: tuple(cards.pop() for _ in getattr(player, zone)) for zone in zones}
        board = board.with_side(at, **dealt)
    return replace(state, board=board)


@pytest.mark.parametrize("seed", range(4))
def test_no_view_or_computer_move_depends_on_a_hidden_card(seed):
    source = random.Random(seed)
    state, _ = Game.deal(*our_decks(), seed=seed)
    while state.decision:
        for seat, name in [(0, "Player 1"), (1, "Player 2"), (None, None)]:
            view = state.view(name)
            assert with_hidden_cards_shuffled(state, seat, source).view(name) == view
            if seat != state.chooser:
                labels = [one.label for one in view.decision.options]
                assert not [label for label in labels if label.startswith(("Play ", "Discard "))]
        move = computer_move(state)
        assert computer_move(with_hidden_cards_shuffled(state, state.chooser, source)) == move
        state, _ = state.apply(move)


def test_steps_name_no_card_that_is_still_hidden():
    secret = being("Secret")
    card = spell("draw", "collect souls", "collect madness", cost=0)
    state = game(hand=[card], deck=[secret] * 9, bob={"deck": [secret] * 9})
    state, steps = state.apply(Move(option(state, "Play Hex").key))
    text = " ".join(map(str, steps + state.apply(Move("end"))[1]))
    assert "Bob draws 1 card" in text
    assert "Secret" not in text


def chosen(state):
    key = computer_move(state).option
    return next(one.label for one in state.decision.options if one.key == key)


def test_the_computer_goes_for_the_win_rather_than_a_kill():
    state = game(play=[being("Dog", 3, 3)], bob={"play": [being("Cat", 2, 2)], "madness": 10})
    assert state.play_out(computer_move)[0].board.turn == 1


@pytest.mark.parametrize(("madness", "choice"), [(0, "Do not waylay"), (12, "Waylay with Cat")])
def test_the_computer_gives_up_a_being_only_when_it_must(madness, choice):
    state = game(play=[being("Dog", 2, 1)], bob={"play": [being("Cat", 1, 4)], "madness": madness})
    assert chosen(play(state, "Hunt with Dog")).startswith(choice)


def test_the_computer_wastes_neither_a_hunter_nor_a_spell_nor_its_sanity():
    hand = [spell("destroy"), spell("draw", price={"madness": 1})]
    enemy = {"play": [being("Ox", 4, 3)]}
    assert (
        chosen(game(play=[being("Rat")], hand=hand, souls=2, madness=12, bob=enemy)) == "End turn"
    )


def test_the_computer_beats_random_play_with_either_deck():
    wins = Counter()
    for seed in range(30):
        other = at_random(random.Random(seed))
        state, _ = Game.deal(*our_decks()[:: 1 if seed % 2 else -1], seed=seed)
        state, _ = state.play_out(
            lambda s, other=other: other(s) if s.chooser else computer_move(s)
        )
        wins[state.result.winner] += 1
    assert wins["Player 1"] >= 24
