import pytest

from t13book.other_games.system13 import read_deck, standard_deck
from t13book.other_games.system13.panel import System13Panel
from tests.other_games.system13.tables import cards
from tests.user import User

SMALL = b"""format: 1
name: <b>Mine</b>
cards:
- {suit: agility, value: [2, 5], polarity: plus}
- {suit: strength, value: [1, 4, 6, 8, 9], polarity: plus}
- {suit: ruin, value: [3, 7], polarity: minus}
"""


@pytest.fixture
def user():
    return User(System13Panel(seed=1))


def hold(user, hand, top):
    user.fill("Cards in hand", hand).press("Set the hand")
    return user.fill("Next off the deck", top).press("Put on top")


def test_an_opposed_action_with_edge_trump_and_ruin(user):
    hold(user, "S8+ A2+ W9+", "R6- A4+ I3+ W5-").press("Read the aura")
    assert "Aura: negative" in user.text
    user.press("End play")
    assert "The ruin pile is not empty" in user.text
    user.fill("Difficulty", "8").fill("Opposing intensity", "7").press("Begin action")
    user.press("Ruin 6−").press("Strength 8+").press("Agility 2+")
    user.press("Draw for Trump").press("Draw for Trump")
    assert "Success 26 against 26, with a negative aura" in user.text
    assert "The ruin pile is empty" in user.press("End play").text


def test_each_choice_shows_its_chance(user):
    user.press("Deck").upload("Upload a deck", "mine.yaml", SMALL).press("Action")
    user.fill("Cards in hand", "A5 A2 S9 S4 S1").press("Set the hand")
    user.fill("Difficulty", "20").press("Begin action")
    rows = {row.button.text: row.select(".why") for row in user.select(".choices tbody tr")}
    # The deck holds 3, 6, 7 and 8. With Strength 4 and both Edge cards, 9 + 7 needs a 4 or more.
    assert {name: [why.text for why in whys] for name, whys in rows.items()} == {
        "Agility 5+": ["75%", "100%"],
        "Agility 2+": ["0%"],
        "Strength 9+": ["0%", "100%"],
        "Strength 4+": ["0%", "75%"],
        "Strength 1+": ["0%", "25%"],
    }
    assert "exactly 3/4" in user.html


def test_undo_restores_the_cards_and_does_not_reshuffle(user):
    user.fill("Cards in hand", "A9+ W9+").press("Set the hand")
    before = user.panel.table
    user.press("Begin action").press("Agility 9+").press("Draw for Trump")
    after = user.panel.table
    assert user.press("Undo").press("Draw for Trump").panel.table == after != before
    assert user.press("Undo").press("Undo").press("Undo").panel.table == before
    assert user.press("Redo").offers("Agility 9+")


def test_a_real_card_can_be_named_in_the_middle_of_an_action(user):
    hold(user, "A9+ W9+", "S1").press("Begin action").press("Agility 9+")
    user.fill("Next off the deck", "R10+").press("Put on top").press("Draw for Trump")
    assert "28 against 16" in user.text
    assert user.panel.table.ruin == cards("R10+")


def test_heroes_are_edited_added_and_removed(user):
    user.press("Heroes").fill("Strength", 21).fill("Strength skills", 5).fill("Hand size", 7)
    assert "21 A+ Abstract" in user.text
    assert len(user.panel.table.hand("Vesper")) == 7
    user.press("Add a hero").fill("Name", "<i>Bo</i>", 1).press("Remove Vesper")
    user.fill("Power", "Flight").fill("Trump suit", "Willpower").press("Add power")
    user.press("Action").fill("Action ability", "Flight").press("Begin action")
    assert "<i>Bo</i> tests Flight 10" in user.text
    assert "<i>Bo" not in user.html
    assert "under way" in user.press("Heroes").press("Remove Flight").error


def test_bad_input_is_explained_and_changes_nothing(user):
    before = user.panel.table
    assert "no Strength 12" in user.fill("Cards in hand", "S12").press("Set the hand").error
    assert "from 0 to 30" in user.press("Heroes").fill("Agility", 31).error
    assert "at least one hero" in user.press("Remove Vesper").error
    user.press("Deck").upload("Upload a deck", "bad.yaml", SMALL.replace(b"ruin", b"rune"))
    assert "bad.yaml, line 6" in user.error
    assert "The seed must be" in user.fill("Seed", "x").press("Shuffle and deal").error
    assert user.panel.table == before


def test_a_material_can_oppose_an_action(user):
    assert "Material strength 12" in user.press("Materials").text
    assert "no top" in user.fill("Material", "Super-material").text
    assert "Material strength 22" in user.fill("Listed value", "20").text
    user.fill("Material", "Asphalt").fill("Thickness", "1 in").press("Try to break it")
    assert (
        "Strength 6 against difficulty 0 (automatic), opposed by 3"
        in user.press("Begin action").text
    )


def test_a_reload_keeps_the_table_as_it_was_before_an_unfinished_action():
    first = User(System13Panel()).arrive().press("Heroes").fill("Name", "Bo").press("Action")
    before = hold(first, "A9+ W9+", "R4+").press("Read the aura").panel.table
    first.press("Begin action").press("No ruin").press("Agility 9+")
    again = User(System13Panel()).arrive(stored=first.panel.browser.stored)
    assert again.panel.table == before
    assert "Bo’s hand" in again.text
    assert "Bo’s" not in User(System13Panel(seed=1)).arrive(stored=first.panel.browser.stored).text


def test_a_damaged_save_is_reported_and_play_goes_on():
    user = User(System13Panel()).arrive(stored={"tab:system13": "[1"})
    assert "could not be read" in user.error
    assert not user.press("Read the aura").error


def test_decks_are_swapped_and_ours_can_be_downloaded(user):
    user.press("Deck").upload("Upload a deck", "mine.yaml", SMALL)
    assert "<b>Mine</b> 9 cards" in user.text.replace("</b>9", "</b> 9")
    assert "138 cards" in user.press("Use our deck").text
    assert read_deck(user.press("Download our deck").downloads["fate-deck.yaml"]) == standard_deck()
    user.fill("Seed", "1").press("Shuffle and deal")
    assert user.panel.table == System13Panel(seed=1).table
