"""Setting an ante, and betting from the Referee's screen and from a seat."""

import t13book as t13
from tests.widgets.ordeal.visits import CORVIN, ISOLDE, board, finish, seat_links, visitor


def test_an_ante_is_set_up_raised_and_sent_to_the_sheets(planner, folder):
    planner.press("Stakes").fill("Ante", "Facet Sway").fill("Of which Facet", "Key")
    planner.fill("How much", 2).fill("Allow side bets and raises", True).press("Start")
    planner.press("Bets").fill("Character", "Rook").fill("Raise by", 3)
    planner.press("Raise the ante of 2 Key Sway").press("Call")
    assert "Ante: 5 Key Sway" in planner.text
    finish(planner.press("Overrides").fill("Winner", "Foes").press("End the Ordeal"))
    planner.press("Send the results to the sheets")
    assert t13.load(folder / "mara-quill.yaml").character.sway == {"Key": 16 - 5}


def test_a_seat_bets_only_for_its_own_character(duel, folder):
    assert not duel.offers("Bets")
    duel.press("Settings").fill("Allow side bets and raises", True)
    isolde, corvin = (visitor(folder, link) for link in seat_links(duel))
    corvin.press("Bets").fill("Of", "Stress").press("Bet on Corvin")
    assert board(isolde.wait().press("Call")).bets[0].staked == {ISOLDE: 1, CORVIN: 1}
    surface = corvin.wait().surfaces[0]
    surface.handle("raise_bet", [corvin.panel.sitting.revision, ISOLDE, 0], {"by": "1"}, "")
    assert "Only the Referee" in surface.error
