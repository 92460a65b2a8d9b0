import ipywidgets
import pytest

from t13book.other_games.thirteen import computer_move, our_decks, read_deck
from t13book.other_games.thirteen.panel import ThirteenPanel
from tests.other_games.thirteen.tables import names
from tests.user import User

# Every card alike, so that a test need not know the shuffle.
IMPS = b"""format: 1
name: <i>Imps</i>
primary: Pit
cards: [{name: <b>Imp</b>, copies: 40, type: being, cost: 1, strength: 7, uncanny: 1}]
"""


@pytest.fixture
def user():
    return User(ThirteenPanel()).arrive().fill("Seed", "3").fill("Who goes first", "Player 1")


def with_imps(user):
    user.press("Decks").upload("Upload a deck", "imps.yaml", IMPS).press("New game")
    user.fill("Your deck", "<i>Imps").fill("Their deck", "<i>Imps")
    return user.fill("Opponent", "A friend").press("Start game")


def advised(user):
    """The label of the button that the computer would press."""
    game = user.panel.game
    key = computer_move(game).option
    return next(one.label for one in game.decision.options if one.key == key), key


def follow_advice(user):
    label, key = advised(user)
    alike = [button for button in user.select("button") if button.get("aria-label") == label]
    user.press(label, next((n for n, b in enumerate(alike) if f'"{key}"' in b["data-args"]), 0))


def assert_shows_only(user, seat):
    """Check that the page names no card but those face up, and those in `seat`'s hand."""
    sides = user.panel.game.board.sides
    seen = {str(one) for side in sides for one in side.play + side.lost}
    seen |= set(names(sides[seat].hand)) if seat is not None else set()
    log = "".join(str(step) for step in user.select(".log li"))
    for deck in our_decks():
        for card, _ in deck.entries:
            if card.name not in log:
                assert (card.name in user.html) == (card.name in seen), card.name


def test_a_whole_game_against_the_computer_never_shows_its_hand(user):
    user.press("Start game")
    widgets = len(ipywidgets.widgets.widget._instances)
    while user.panel.game.decision:
        assert_shows_only(user, 0)
        follow_advice(user)
    assert "13 or more loses" in user.text
    assert len(ipywidgets.widgets.widget._instances) == widgets
    assert b"wins." in user.press("Download the log").downloads["thirteen.txt"]
    assert user.press("Play again").offers("Start game")


def test_at_one_screen_a_hand_is_covered_until_its_owner_asks(user):
    user.fill("Opponent", "A friend").fill("Their name", "Bob").press("Start game")
    assert_shows_only(user, None)
    assert not user.offers("End turn")
    assert_shows_only(user.press("Show Player 1’s hand"), 0)
    assert_shows_only(user.press("End turn"), None)
    assert_shows_only(user.press("Show Bob’s hand"), 1)
    assert_shows_only(user.press("Hide the hand"), None)


def test_a_hunt_a_waylay_and_a_win_at_one_screen(user):
    with_imps(user).press("Show Player 1’s hand").press("Play <b>Imp</b>").press("End turn")
    user.press("Show Player 2’s hand").press("Play <b>Imp</b>").press("Hunt with <b>Imp</b>")
    user.press("Hunt Player 1: 7 Madness")
    assert user.offers("Do not waylay: 7 Madness")
    user.press("Waylay with <b>Imp</b>: both die")
    assert user.text.count("Souls 0, and 1 expended") == 2
    user.press("Show Player 2’s hand").press("End turn").press("Show Player 1’s hand")
    for _ in range(2):
        user.press("Play <b>Imp</b>").press("Hunt with <b>Imp</b>")
    assert "Player 1 wins Player 2 has 14 Madness" in user.text
    assert "<b>Imp" not in user.html


def test_undo_takes_back_a_move_but_never_a_draw(user):
    before = with_imps(user).press("Show Player 1’s hand").panel.game
    user.press("Play <b>Imp</b>")
    assert "needs 1 recovered Soul" in user.control("Play <b>Imp</b>")["title"]
    assert user.press("Undo").panel.game == before
    assert not user.press("End turn").offers("Undo")


def test_a_click_left_over_from_an_earlier_turn_is_ignored(user):
    (surface,) = user.press("Start game").surfaces
    for _ in range(2):
        surface.handle("choose", [1, "end"], {}, "")
    assert (user.panel.game.board.turn, surface.error) == (3, "")


def test_a_reload_resumes_the_game_and_keeps_your_decks(user):
    with_imps(user).press("Show Player 1’s hand").press("Play <b>Imp</b>")
    again = User(ThirteenPanel()).arrive(stored=user.panel.browser.stored)
    assert again.panel.game == user.panel.game
    assert again.offers("Show Player 1’s hand")
    assert "40 copies" in again.press("Decks").fill("Deck", "<i>Imps").text
    assert User(ThirteenPanel(seed=1)).arrive(stored=user.panel.browser.stored).panel.game is None


def test_a_game_against_the_computer_resumes_with_its_moves(user):
    user.press("Start game").press("End turn").press("End turn")
    again = User(ThirteenPanel()).arrive(stored=user.panel.browser.stored)
    assert again.panel.game == user.panel.game
    assert again.panel.game.board.turn == 5
    assert "Computer wins" in again.press("Concede").text
    assert not again.panel.browser.stored


@pytest.mark.parametrize("text", ["{", "[]", '{"decks": [1, 2]}', '{"decks": ["a", "b"]}'])
def test_a_damaged_save_is_reported_and_a_new_game_can_start(text):
    user = User(ThirteenPanel()).arrive(stored={"tab:thirteen": text})
    assert "could not be resumed" in user.error
    assert not user.press("Start game").error


def test_decks_are_checked_edited_downloaded_and_removed(user):
    assert "The Lamplighters: a legal deck" in user.press("Decks").text
    assert read_deck(user.press("Download").downloads["The Lamplighters.yaml"]) == our_decks()[0]
    user.fill("Deck file", user.value("Deck file").replace("copies: 3", "copies: 4", 1))
    assert "The Lamplighters (yours): 2 problems" in user.press("Check and keep").text
    assert "It has 4 copies of Link Boy" in user.text
    user.press("New game").fill("Your deck", "The Lamplighters (yours)")
    assert "has 2 problems" in user.text
    user.press("Decks").press("Remove").press("New game")
    assert (user.value("Your deck"), user.panel.browser.stored) == ("The Lamplighters", {})


def test_bad_input_is_explained_and_the_game_goes_on(user):
    before = user.press("Start game").panel.game
    assert "The seed must be" in user.press("New game").fill("Seed", "x").press("Start game").error
    user.fill("Seed", "").fill("Your name", "computer")
    assert "different names" in user.press("Start game").error
    user.press("Decks").upload("Upload a deck", "bad.yaml", IMPS.replace(b"being", b"beast"))
    assert "bad.yaml, line 4" in user.error
    assert user.panel.game == before
