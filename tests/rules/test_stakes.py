import pytest

from t13book import Stakes, T13Error, WoundLevel

LIMITS = [2, 5, 8, 10, 12, 14, 15]


@pytest.mark.parametrize(
    ("name", "costs", "layers", "wild"),
    [
        ("LOW", [6, 15, 24, 36, 48, 63, 78], 3, 2),
        ("medium stakes", [4, 10, 16, 24, 32, 42, 52], 2, 3),
        ("High", [2, 5, 8, 12, 16, 21, 26], 3, 4),
        ("extreme", LIMITS, 4, 5),
        ("soul", LIMITS, 1, 6),
        ("paradoxical", LIMITS, 2, 3),
    ],
)
def test_the_six_stakes(name, costs, layers, wild):
    stakes = Stakes.parse(name)
    assert [stakes.cost(level) for level in WoundLevel] == [0, *costs]
    assert (stakes.soak_layers, stakes.wild_pool) == (layers, wild)


def test_a_face_sets_the_limit():
    assert [WoundLevel.limit_of(face) for face in LIMITS] == [1, 2, 3, 4, 5, 6, 7]
    assert [WoundLevel.limit_of(face - 1) for face in LIMITS] == [0, 1, 2, 3, 4, 5, 6]


def test_bad_stakes_are_refused():
    with pytest.raises(T13Error, match="Did you mean High"):
        Stakes.parse("hihg")
    with pytest.raises(T13Error, match="multiplier"):
        Stakes("Silly", 9, 1, 1)
