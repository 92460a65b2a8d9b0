from fractions import Fraction

import pytest

from t13book import T13Error, odds
from t13book.rules.testing import card_contest, card_test, dice_test, entrant, value_test


@pytest.mark.parametrize("chance", [0.6, 60, "60%", " 60 % ", Fraction(3, 5)])
def test_the_difficulty_for_a_chance(chance):
    # A d10 beats 4 six times in ten.
    found = odds.difficulty_for(dice_test("d10", 0), chance)
    assert (found.difficulty, found.chance) == (4, Fraction(3, 5))


def test_the_difficulty_for_each_kind_of_test():
    assert odds.difficulty_for(dice_test("d10", against="d6", bonus=500), 0.6).difficulty == 504
    # Value 66 is 53% against V(V(4)) = 59, and 42% against V(V(5)) = 92.
    assert odds.difficulty_for(value_test(13, 0, percentile=True), 0.5).difficulty == 4
    # Half the pack is a 9 or better, 26 cards being just short; 7 Pips stands for up to 31.
    assert odds.difficulty_for(card_test(13, 0), 0.5).difficulty == 31


def test_the_hardest_difficulty_for_pools_is_found_past_a_stalemate():
    # At 5 one Pool passes, one ties and one fails; at 6 to 8 the pass stands.
    test = dice_test("d1+8, d1+4, d1", 0, method="pools")
    assert odds.difficulty_for(test, 1).difficulty == 8


@pytest.mark.parametrize("chance", [0, -1, 101, "often", "1e999999999", "1/0", float("nan")])
def test_an_impossible_chance_is_refused(chance):
    with pytest.raises(T13Error, match="A chance is"):
        odds.difficulty_for(dice_test("d10", 0), chance)


def test_a_crisis_can_put_a_chance_out_of_reach():
    with pytest.raises(T13Error, match=r"even at 0 it is 83\.3%"):
        odds.difficulty_for(dice_test("d10", 0, proficiencies=2), 0.9)


def test_steady_dice_suit_easy_tests_and_wild_ones_hard():
    easy, hard = (odds.best_dice(20, dice_test("d6", difficulty)) for difficulty in (3, 9))
    assert (str(next(iter(hard))), next(iter(hard.values()))) == ("1d12-1", Fraction(1, 6))
    assert (str(next(iter(easy))), next(iter(easy.values()))) == ("3d2+1", 1)
    assert "1d6+1" not in map(str, easy)


def test_what_one_more_is_worth():
    # A d8 beats 6 twice in 8. With a d6 too: 33 of 48 sums do, less the 3 that are Snake Eyes.
    assert odds.worth(dice_test("d8", 6)) == {
        "Proficiency": Fraction(30, 48) - Fraction(1, 4),
        "Chi": Fraction(1, 4),
    }
    assert odds.worth(card_test(13, 10, in_full=True))["Chi"] == Fraction(4, 54)
    assert odds.worth(card_contest([entrant("Ida", 13)], 10))["Chi"] == Fraction(4, 54)
    with pytest.raises(T13Error, match="Value Test"):
        odds.worth(value_test(13, 3))
