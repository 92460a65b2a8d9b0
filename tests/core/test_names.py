import pytest

from t13book.core.errors import T13Error, quoted
from t13book.core.names import Term, look_up, whole


class MealTime(Term):
    HIGH_TEA = "High Tea"
    SUPPER = "Supper"

    @classmethod
    def aliases(cls):
        return {"dinner": "Supper"}


@pytest.mark.parametrize("typed", ["high tea", "HIGH_TEA", " High-Téa ", MealTime.HIGH_TEA])
def test_a_term_in_any_spelling(typed):
    assert MealTime.parse(typed) is MealTime.HIGH_TEA


def test_an_unknown_name_gets_the_nearest_or_the_list():
    assert MealTime.parse("Dinner") is MealTime.SUPPER
    with pytest.raises(T13Error, match=r"not a known Meal Time\. Did you mean Supper"):
        MealTime.parse("super")
    with pytest.raises(T13Error, match="Choose from High Tea or Supper"):
        MealTime.parse(7)
    with pytest.raises(T13Error, match="There are none"):
        look_up("x", {}, "thing")


def test_an_exact_spelling_wins():
    assert [look_up(key, {"ab": 1, "AB": 2}, "thing") for key in ("AB", "Ab")] == [2, 1]


@pytest.mark.parametrize("typed", [1200, 1200.0, "1200", " 1,200 ", "+1200.0"])
def test_whole_numbers(typed):
    assert whole(typed, "Chi") == 1200


@pytest.mark.parametrize("typed", [True, None, 1.5, "1,20", "", "1e3", float("nan"), "9" * 5000])
def test_what_is_not_whole(typed):
    with pytest.raises(T13Error, match="Chi must be a whole number"):
        whole(typed, "Chi")


def test_limits_are_named():
    assert whole("−3", "Scale", -5) == -3
    with pytest.raises(T13Error, match="from 0 to 1,000,000, not “a huge number”"):
        whole(10**5000, "Chi")
    assert quoted("x" * 99) == f"“{'x' * 40}…”"
