import pytest

from t13book import T13Error
from t13book.rules.results import Result
from t13book.rules.testing import card_contest, card_test, entrant


def test_the_best_cards_are_played_against_the_reduced_difficulty():
    outcome = card_test(40, 66, play=2, tested="key").roll(cards="7d 6s 5h")
    assert (outcome.score, outcome.target, outcome.result) == (15, 13, Result.MODERATE_SUCCESS)
    assert [played for _, _, played in outcome.cards] == [True, True, False]
    assert card_test(40, 66, play=2).roll(cards="7d 6s 5h").result is Result.BORDERLINE
    assert card_test(40, 66, play=2, in_full=True).roll(cards="7d 6s 5h").target == 66


def test_proficiency_dice_draw_more_cards_and_can_bring_a_crisis():
    test = card_test(13, 16, proficiencies=3)
    assert len(test.roll(faces="4 4", seed=1).cards) == 1 + 3
    assert test.roll(faces="1 1", cards="Ad 2c").result is Result.BORDERLINE
    with pytest.raises(T13Error, match="Type the 2d6 too"):
        test.roll(cards="Ad 2c")
    with pytest.raises(T13Error, match="draws 4 cards, but you gave 2"):
        test.roll(faces="4 4", cards="Ad 2c")


def test_a_small_or_unskilled_boon_draws_less():
    assert card_test(4, 5).roll(cards="9d").score == 4
    assert [card_test(boon, 5, proficiencies=0).draw for boon in (5, 13, 40)] == [0.5, 1, 1]


@pytest.mark.parametrize(
    ("card", "pips", "lost"),
    [
        ("5s", 5 + 2 + 2 + 5, 0),
        ("5c", 5 + 2 + 2, 0),
        ("5d", 5 + 2 + 1, 0),
        ("5h", 5 + 2 + 1, 1),
        ("joker", 15 + 2 + 1, 0),
    ],
)
def test_one_card_counts_draw_suit_and_proficiency(card, pips, lost):
    contest = card_contest([entrant("Ida", 26, proficiencies="trial")], 9, tested="key")
    (outcome,) = contest.roll(cards=card).outcomes
    assert (outcome.score, outcome.failure_levels, outcome.success_levels) == (pips, lost, 0)


def test_a_strict_referee_fails_the_other_colour_once():
    contest = card_contest([entrant("A", 13), entrant("B", 13)], 9, tested="key", strict=True)
    assert [one.failure_levels for one in contest.roll(cards="5d 5h").outcomes] == [1, 1]


def test_chi_stress_strains_and_shock_buy_pips():
    who = entrant("Ida", 13, chi=1, stress=2, strains=2, shock=True)
    assert card_contest([who], 9).roll(cards="2d").outcomes[0].score == 2 + 1 + 1 + 2 + 4 + 5


@pytest.mark.parametrize(("podium", "levels"), [(False, [0, 1, 0, 0]), (True, [1, 3, 2, 0])])
def test_the_highest_totals_gain_levels(podium, levels):
    contest = card_contest([entrant(name, 13) for name in "ABCD"], 9, podium=podium)
    standings = contest.roll(cards="5d Kd 9d 2d")
    assert [outcome.success_levels for outcome in standings.outcomes] == levels
    assert standings.winners == ("B",)


@pytest.mark.parametrize(
    ("cards", "podium", "lost"),
    [
        ("9s 8s 7s 6s 5s", False, [0, 0, 0, 0, 1]),
        ("9s 8s 7s 5d 5s", False, [0, 0, 0, 1, 1]),
        ("9s 8s 7s 6s 5s", True, [0, 0, 0, 2, 3]),
        ("9s 9d", False, [0, 0]),
        ("2s", False, [0]),
    ],
)
def test_low_places_take_failure_levels_unless_they_won_a_prize(cards, podium, lost):
    sides = [entrant(card, 13) for card in cards.split()]
    ended = card_contest(sides, 4, podium=podium, forfeits=True).roll(cards=cards)
    assert [outcome.failure_levels for outcome in ended.outcomes] == lost
