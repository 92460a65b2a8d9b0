import pytest

from t13book import T13Error
from t13book.rules.facets import Facet
from t13book.rules.pairing import STANDARD, Pairing
from t13book.rules.results import Result
from t13book.rules.testing import Luck, value_test


def test_allies_add_their_values():
    outcome = value_test("13, 13", against=18).roll()
    assert (outcome.score, outcome.target, outcome.success) == (132, 111, True)
    assert value_test(13, against=18).roll().result is Result.MODERATE_FAILURE
    assert value_test(13, against=13).roll().result is Result.BORDERLINE


def test_a_difficulty_counts_as_its_super_value():
    assert value_test(13, 13).other == 1087


def test_one_alone_has_37_percent():
    test = value_test(13, against=18, percentile=True)
    grades = [test.roll(faces=face).result.grade for face in ("36", "37", "38", "00")]
    assert (test.percentage, grades) == (37, [1, 0, -1, -1])


@pytest.mark.parametrize(("face", "levels"), [(68, -1), (67, 0), (17, 1), (18, 0), (11, 2), (1, 3)])
def test_percentile_multiples(face, levels):
    # 66 of 66 + 131 is 34%.
    test = value_test(13, against=20, percentile=True)
    assert (test.percentage, test.roll(faces=[face]).multiples) == (34, levels)


def test_percentile_doubles_and_geometry():
    rules = {"doubles": True, "numerology": True}
    test = value_test(13, against=13, percentile=True, luck=Luck(geometry=12), rules=rules)
    levels = [test.roll(faces=[face]) for face in (22, 66, 39)]
    assert [(o.success_levels, o.failure_levels) for o in levels] == [(1, 0), (1, 1), (1, 0)]


@pytest.mark.parametrize(("facet", "levels"), [("jeer", 0), ("craft", 1), ("rook", 1), ("key", 2)])
def test_the_wrong_facet_fails_levels(facet, levels):
    assert value_test(13, against=9, facet=facet, opposed="awe").roll().failure_levels == levels


@pytest.mark.parametrize(("facet", "levels"), [("Zeal", 0), ("Gossamer", 1)])
def test_pushing_a_car(facet, levels):
    pushed = value_test([13, 13], against=18, facet=facet, opposed="Inertia").roll()
    assert pushed.failure_levels == levels


@pytest.mark.parametrize("pairing", [STANDARD, Pairing.parse("Gossamer/Orthodox")])
def test_a_facets_opposite_never_fails_a_level(pairing):
    for opposed in Facet:
        used = pairing.opposite(opposed)
        test = value_test(13, against=9, facet=used, opposed=opposed, pairing=pairing)
        assert test.roll().failure_levels == 0


@pytest.mark.parametrize("given", [{"boons": ""}, {"difficulty": 3}, {"against": "x"}])
def test_bad_input_is_refused(given):
    with pytest.raises(T13Error):
        value_test(**({"boons": 13, "against": 13} | given))
