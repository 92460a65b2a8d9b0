from fractions import Fraction

import numpy as np
import pytest

from t13book import T13Error, odds, sway
from t13book.rules.testing import card_contest, dice_test, entrant, roll


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("2d6,", "2d6"),
        ("2d6; d8", "2d6, 1d8"),
        ("Boon 28", "6d2-2"),
        ("d6, boon13", "1d6, 2d2+1"),
        (np.int64(13), "2d2+1"),
    ],
)
def test_pools_are_read_as_people_write_them(typed, notation):
    assert dice_test(typed, Fraction(7, 2)).notation == notation


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: roll("28", 7), "or “Boon 28”"),
        (lambda: roll(-3, 7), "A Boon must be from 0"),
        (lambda: roll("2d6", 7, proficiences=3), "Did you mean proficiencies"),
        (lambda: roll("2d6", 7, luck=3), "lucky numbers"),
        (lambda: odds.roll("2d6", 7, seed=1), "“seed” is not a known choice"),
        (lambda: odds.compare([odds.summon(1)]), "by name"),
        (lambda: odds.compare({"one": 1}), "by name"),
        (lambda: odds.best_dice(13, dice_test("d6", 3), "some"), "Strains must be"),
        (lambda: card_contest([13, 14], 7), "“13” is not an entrant"),
        (lambda: entrant("Ida", 13, proficiencies=2), "Facet or suit"),
        (lambda: sway.cost("vex", 3), "not “3”"),
    ],
)
def test_a_plausible_slip_is_refused_by_name(call, reason):
    with pytest.raises(T13Error, match=reason):
        call()
