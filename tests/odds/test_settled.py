"""Questions about a Test whose result a Wyrd Tarot card has already settled."""

import pytest

import t13book as t13


def test_nothing_helps_a_test_that_a_crossed_miracle_has_failed():
    doomed = t13.play_tarot(t13.sample("Rook the Red"), "10H", crossed=True).sheet
    attempt = t13.rolling.attempt(doomed, "Haymaker", 8)
    assert t13.odds.of(attempt).success == 0
    assert t13.odds.worth(attempt) == {"Proficiency": 0, "Chi": 0}
    with pytest.raises(t13.T13Error, match="Failure, whatever the Difficulty"):
        t13.odds.difficulty_for(attempt)
