import pytest

from t13book.core.errors import T13Error, quoted
from t13book.core.names import Term, look_up, nearest, whole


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


@pytest.mark.parametrize(
    ("typed", "low", "says"),
    [(-1, 0, "Chi must be 0 or more, not “-1”."), (10**19, 0, f"Chi is too large: “{10**19}”.")],
)
def test_a_limit_that_only_guards_the_arithmetic_is_not_spelt_out(typed, low, says):
    with pytest.raises(T13Error) as refusal:
        whole(typed, "Chi", low, 10**18)
    assert str(refusal.value) == says


NAMES = ["Key", "Virtue", "Gossamer", "weight", "wounds", "ledger", "Guard 2", "steel plate"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Kye", "Key"), ("gosamar", "Gossamer"), ("Goss", "Gossamer"), ("plate", "steel plate")],
)
def test_a_slip_is_matched(typed, meant):
    assert nearest(typed, NAMES) == [meant]


@pytest.mark.parametrize("typed", ["Fire", "weapons", "gear", "Guard 3", "k", "", "x" * 10_000])
def test_another_word_is_no_slip(typed):
    assert nearest(typed, NAMES) == []
