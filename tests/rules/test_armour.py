import pytest

from t13book import T13Error
from t13book.rules.armour import SOAK_TABLE, SoakRange

SPANS = """5–10 5–11 5–13 5–15 2–any 8–10 3–7 2–8 4–9 3–8 7–11 3–14 9–13 4–7 3–11 3–12 7–11 9–12
8–12 6–14 5–15 4–10 12–15 8–15 6–16 4–16"""


def test_the_soak_table():
    assert [row.span for row in SOAK_TABLE] == SPANS.split()


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("WOOL", "3–7"),
        ("super annex", "2–any"),
        ("Enchanted Steel Plate", "4–16"),
        ("enchanted super-annex", "0–any"),
        ("14 to 3", "3–14"),
        ("qs 4d", "4–12"),
    ],
)
def test_armour_is_read_generously(typed, span):
    assert SoakRange.parse(typed).span == span


def test_a_range_includes_its_ends():
    assert [SoakRange.parse("leather").covers(n) for n in (3, 4, 9, 10)] == [
        False,
        True,
        True,
        False,
    ]
    assert SoakRange.parse("super-annex").covers(999)


def test_unknown_armour_gets_the_nearest():
    with pytest.raises(T13Error, match="Did you mean Chainmail"):
        SoakRange.parse("chain male")
