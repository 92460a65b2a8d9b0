"""Playing alone: the simple view, the coach, the review and the ladder."""

import random
from urllib.parse import urlencode

import pytest

from t13book.ordeal import foresight, referee
from t13book.ordeal.setup.ladder import LADDER
from tests.user import label_of, words
from tests.widgets.ordeal.visits import board, deal, visitor


def rigged(folder, isolde, corvin, top, chi=0, rung="rematch", stored=None):
    """Open a rung on Isolde's turn, with known cards."""
    user = visitor(folder, f"?ready={rung}", stored)
    for change in (
        lambda state: referee.set_cards(state, "Pool", isolde, "Isolde"),
        lambda state: referee.set_cards(state, "Pool", corvin, "Corvin"),
        lambda state: referee.set_cards(state, "Top of the deck", top),
        lambda state: referee.set_figure(state, "Isolde", "Chi", chi),
    ):
        user.panel.sitting.rule(change)
    user.panel.refresh()
    return user


def offers(user):
    return {
        label_of(one): words(one.small) if one.small else "" for one in user.select(".offers .btn")
    }


def highlighted(user):
    return [label_of(button) for button in user.wait().select(".btn.go")]


def part(user, name):
    return words(user.select(f"[data-part='{name}']")[0])


@pytest.fixture
def attacked(folder):
    """Corvin attacks with Q♥ and J♥, for a Maiming, and Isolde holds a Joker to Parry with."""
    return rigged(folder, "RJ", "QH JH", "2D 3H 2H").press("Wait")


def test_each_defence_says_what_it_lets_through_and_the_coachs_is_highlighted(attacked):
    assert "23 Pips. Unstopped, that is a Maiming" in part(attacked, "incoming")
    assert "You wait." in part(attacked, "just now")
    assert highlighted(attacked) == ["Parry"]
    notes = offers(attacked)
    assert list(notes) == ["Stand firm", "Parry", "Dodge"]
    assert notes["Parry"] == "lets nothing through"
    # The Joker's 15 Pips Dodge the Queen, which leaves the Jack's 11.
    assert notes["Dodge"] == "lets through a Flesh Wound"
    assert part(attacked, "coach") != "Coach: …"


def test_no_click_waits_for_the_coach(folder, monkeypatch):
    monkeypatch.setattr(foresight, "weigh", lambda *_, **__: pytest.fail("It thought in a click."))
    user = rigged(folder, "RJ", "QH JH", "2D 3H 2H").press("Wait").press("Parry")
    assert part(user, "coach") == "Coach: …"


def test_the_coach_can_be_switched_off_for_good(attacked, folder):
    assert not highlighted(attacked.press("Coach off"))
    later = visitor(folder, "?ready=tricks", attacked.panel.browser.stored)
    assert not later.wait().select("[data-part=coach]")


def lose_by_standing_firm(user):
    user.press("Stand firm")
    if user.offers("Keep my cards"):
        user.press("Keep my cards")
    return user.wait()


def test_a_loss_names_the_mistake_and_can_be_tried_again_after_a_reload(attacked, folder):
    before = board(attacked)
    place = lose_by_standing_firm(attacked).panel.place()
    user = visitor(folder, f"?ordeal={place['ordeal']}").wait()
    assert "Corvin wins" in user.text
    assert "Corvin attacks you with Q♥ and J♥. You take a Maiming." in part(user, "why")
    assert "A Maiming or worse loses this duel" in part(user, "why")
    assert "you choose “Stand firm”" in part(user, "turning point")
    assert "Better was “Parry”" in part(user, "turning point")
    assert "luck" not in user.text
    assert user.panel.review.chances[-1] == 0
    assert "duel:rematch" not in user.panel.browser.stored
    assert board(user.press("Try again from there")) == before
    assert "Parry" in offers(user)


def test_chi_is_not_asked_for_where_it_could_not_save_the_duel(folder):
    # 27 Pips are Crippling. Lowering that to Maiming costs 12 Chi, and to Flesh 8 more.
    user = lose_by_standing_firm(rigged(folder, "2D", "AH KH", "2H 3D 3H", chi=15).press("Wait"))
    assert "Staying in would have cost 20 Chi, and you had 15." in part(user, "why")


def test_the_coach_says_when_it_counts_on_chi(folder):
    # No low card answers an Ace or a King, and 20 Chi lowers their Crippling to Flesh.
    user = rigged(folder, "2D", "AH KH", "2H 3D 3H 2D 3D", chi=20).press("Wait").press("Dodge")
    assert "Chi can soften what lands." in part(user.wait(), "coach")
    assert list(offers(user).values()) == ["lets through a Crippling Wound"]


def test_a_win_is_remembered_and_leads_to_the_next_rung(folder):
    user = rigged(folder, "AH KH", "2D", "3D 4D 2H 3H 2S").press("Attack with Sabre")
    assert highlighted(user) == ["Play K♥ and A♥"]
    assert offers(user)["Play K♥ and A♥"] == "27 Pips: a Crippling Wound if unstopped"
    user.press("Play K♥ and A♥").wait()
    assert "You win!" in user.text
    assert highlighted(user) == ["Next: A trick or two"]
    assert board(user.press("Next: A trick or two")).setup.name == "A trick or two"
    assert "The rematch Shuffled cards, with a coach ✓ Won" in user.press("Leave").text


def test_picked_cards_are_judged_before_they_are_played(folder):
    user = rigged(folder, "AH KH", "2D", "3D 8S").press("Coach off").press("Attack with Sabre")
    assert not user.offers("Tap a card")
    user.press("3♦").press("8♠")
    assert offers(user) == {"Play 3♦ and 8♠": "13 Pips: a Flesh Wound if unstopped"}
    assert user.press("Take back").offers("Attack with Sabre")


def test_the_chosen_opponent_is_kept_for_every_rung(folder):
    user = visitor(folder).fill("Your opponent", "Stronger").press("The rematch")
    assert board(user).setup.opponent == "Stronger"
    later = visitor(folder, "?ready=psych", user.panel.browser.stored)
    assert board(later).setup.opponent == "Stronger"


@pytest.mark.parametrize("rung", LADDER[1:], ids=lambda rung: rung.key)
def test_a_rung_plays_to_a_review_whatever_is_pressed(folder, rung):
    user, chance = visitor(folder, f"?ready={rung.key}").press("Coach off"), random.Random(2)
    while not user.panel.value.outcome:
        cards = user.select("button.card")
        if cards:
            user.press(label_of(chance.choice(cards)))
        else:
            assert len(offers(user)) > 1
        assert not user.press(chance.choice(list(offers(user)))).error
    assert "The turning point" in user.wait().text
    assert any(label.startswith("Next: ") for label in offers(user))


def test_the_full_table_has_the_same_coach_and_review(duel):
    assert "You are Isolde Marsh" in duel.text
    assert len(highlighted(duel)) == 1
    assert part(duel, "coach").startswith("Coach: ")
    deal(duel, isolde="RJ", corvin="QH 9D", wild="5C", top="2D 3H 2H").press("Wait and draw")
    assert "Parry with Sabre lets nothing through" in duel.wait().text
    duel.press("No active defence")
    while not duel.panel.value.outcome:
        duel.press("Do not Soak" if duel.offers("Do not Soak") else "Choose for me")
    assert "Victory for Corvin: Isolde Marsh is beaten." in duel.text
    assert "Better was" in part(duel.wait(), "turning point")
    assert board(duel.press("Try again from there")).strike


def test_a_chase_has_a_coach_but_no_simple_view(folder):
    user = visitor(folder, "?ready=chase")
    assert len(highlighted(user)) == 1
    assert not user.offers("Simple view")


def test_a_reload_keeps_the_view_that_was_chosen(duel, folder):
    place = duel.press("Simple view").press("Wait").panel.place()
    assert visitor(folder, f"?{urlencode(place)}").offers("Full table")


def test_the_ready_duel_opens_simply_and_stays_so(folder):
    assert visitor(folder).press("A duel at dawn").offers("Full table")
    user = visitor(folder, "?ready=duel")
    assert list(offers(user)) == ["Wait", "Jab", "Attack with Sabre", "Taunt"]
    user.press("Coach off").press("Wait")
    assert visitor(folder, "", user.panel.browser.stored).offers("Full table")
    user.press("Full table")
    assert visitor(folder, "?ready=duel", user.panel.browser.stored).offers("Simple view")


def test_the_full_table_outlasts_a_reload_before_the_first_move(folder):
    place = visitor(folder, "?ready=duel").press("Full table").panel.place()
    assert visitor(folder, f"?{urlencode(place)}").offers("Simple view")


def test_the_coach_names_the_match_that_parries(attacked):
    said = "Coach: Your Joker matches Q♥. One match stops it all."
    assert part(attacked.wait(), "coach") == said
    assert part(attacked.press("Parry").wait(), "coach") == said


def test_the_coach_names_the_cards_that_a_dodge_or_a_soak_stops(folder):
    # The King's 13 Pips pay for the Queen but not for both, and the 9 can then Soak the 8.
    user = rigged(folder, "KD 9D", "QH 8H", "2D 3H 2H 3D 2D 3D", chi=20).press("Wait").wait()
    assert offers(user)["Stand firm"].startswith("Soak only: ")
    assert part(user.press("Dodge").wait(), "coach") == "Coach: Your K♦ can stop Q♥."
    assert part(user.press("Dodge with K♦").wait(), "coach") == "Coach: Your 9♦ can stop 8♥."


def test_the_coach_says_why_it_dodges_with_a_low_card(folder):
    # As a Dodge the King stops one card, and a Soak can stop both.
    user = rigged(folder, "KD 9D", "10H 7H", "2D 3H 2H 3D 2D 3D", chi=20).press("Wait")
    assert "keeps what you need for the Soak." in part(user.press("Dodge").wait(), "coach")


def test_a_block_is_told_with_every_card_that_it_stops(duel):
    deal(duel, isolde="4H", corvin="QH 2D", wild="", top="9D 2H 3S 6D 7D").press("Simple view")
    duel.press("Coach off").press("Wait")
    coming = board(duel).strike.opening
    duel.press("Block").press("4♥").press("Block with 4♥")
    stopped = part(duel, "just now").partition("Block with 4♥ stops")[2]
    assert all(str(hit.card) in stopped for hit in coming)
    # The Queen is higher than the 4, so the 4 goes on in its place.
    assert "but hits instead" in stopped


def test_keeping_chi_says_that_it_loses(folder):
    user = lose_by_standing_firm(rigged(folder, "2D", "AH KH", "2H 3D 3H", chi=20).press("Wait"))
    assert offers(user)["Keep my Chi"] == "take a Crippling Wound, and lose"
    assert part(user, "coach") == "Coach: Without Chi, this Wound loses the duel."
    assert not user.press("Keep my Chi").wait().offers("Stronger foe")


def test_a_jokers_soak_promises_no_one_result_and_tells_of_the_fresh_card(folder):
    user = rigged(folder, "RJ", "KH 8H", "2D 3H 2H KS KS", chi=20).press("Coach off").press("Wait")
    user.press("Stand firm").press("Soak with Leather coat").press("Joker")
    # One fresh card has from 2 to 16 Pips, so the Wound cannot be known.
    assert "lets through Distract to " in offers(user)["Soak with Joker"]
    assert "the Joker lets a fresh card through" in part(user.press("Soak with Joker"), "just now")
