import pytest

from t13book import T13Error, range_difficulty
from t13book.rules.spaces import (
    area_of_effect,
    collateral_cards,
    metres_moved,
    size_shift,
    top_of_yarn,
)


def test_range():
    assert range_difficulty(105, terrain="open", firing="hip-fire").pips == 17
    assert [range_difficulty(2000, ground).pips for ground in ("open", "closed")] == [15, 89]
    # 66 m Reduces to 13, then 4, then 1.
    assert range_difficulty("66 m", "confined").pips == 66
    assert [range_difficulty(66, "open", how).pips for how in ("braced", "prone")] == [4, 1]


@pytest.mark.parametrize("metres", [-1, "far", float("nan"), 1e9, None])
def test_a_bad_distance_is_refused(metres):
    with pytest.raises(T13Error, match="A distance is"):
        range_difficulty(metres)


def test_movement():
    assert [metres_moved(13, ground) for ground in ("open", "closed", "confined")] == [66, 13, 4]
    gaits = ("flight", "run", "march", "walk", "crawl")
    assert [metres_moved(12, "closed", gait) for gait in gaits] == [24, 12, 9, 6, 4]


def test_size():
    pairs = ((3, 1), (35, 20), (20, 1), (153, 20), (1, 153), (2, 1))
    assert [size_shift(*pair) for pair in pairs] == [1, 4, 5, 20, -21, 0]
    assert (collateral_cards(20, 1), collateral_cards(20, 8), collateral_cards(1, 20)) == (2, 1, 0)
    assert (top_of_yarn(2), area_of_effect(20, 18)) == (7, 50)
