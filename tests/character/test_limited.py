import pytest

from t13book import Sheet, T13Error
from t13book.character import Character, limited

DESI = Sheet(Character.of(name="Desi", persona="Key", core="Craft"))
SPANS = ["Stage", "Scene", "day", "session", "Story"]


def test_an_effect_cannot_be_used_twice():
    after = limited.use(DESI, "Blessing", "scene").sheet
    assert limited.why_not(DESI, "Blessing") == limited.why_not(after, "Storm") == ""
    with pytest.raises(T13Error, match="Desi has already used the Blessing Edge this Scene"):
        limited.use(after, "Blessing", "Scene")


@pytest.mark.parametrize(
    ("begins", "still_used"),
    [
        ("Stage", ["Scene", "day", "session", "Story"]),
        ("Scene", ["day", "session", "Story"]),
        ("day", ["session", "Story"]),
        ("session", ["day", "Story"]),
        ("Story", []),
    ],
)
def test_a_new_span_gives_back_what_was_used_in_those_within_it(begins, still_used):
    spent = DESI.edit(used={span: span for span in SPANS})
    after = limited.renew(spent, begins).sheet
    assert [span for span in SPANS if limited.why_not(after, span)] == still_used


def test_what_is_used_survives_a_save():
    after = limited.use(DESI, "1984", "Story").sheet
    assert after.character.plain()["used"] == {"1984": "story"}
    assert Character.of(after.character.plain()) == after.character
