"""The Referee's Drama dice, Hazards and Ratchet at an Ordeal's table."""

from t13book.widgets import Book
from tests.widgets.ordeal.visits import board, visitor


def test_an_ordeal_starts_with_the_rosters_dice_and_the_referee_adds_to_them(folder):
    Book(folder).move_drama_dice((), (5, 5))
    user = visitor(folder, ready="duel").press("Overrides")
    assert user.value("Drama dice") == "5 5"
    user.fill("Real d6", 5).press("Add a Drama die")
    assert (board(user).setup.drama_dice, board(user).setup.tension) == ((), 2)
    who = user.panel.tools.person
    user.fill(f"{who} is on the Pressed side of the Ratchet", True)
    assert board(user).who(who).sheet.character.pressed
    assert "Relieves 2 Stress" in user.press("Relieve 2 Stress for each").error
