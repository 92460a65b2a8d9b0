import pytest

from tests.pinned.cases import CASES, differences


@pytest.mark.parametrize("kind", CASES)
def test_seeded_play_gives_the_pinned_figures(kind):
    found = differences(kind)
    assert not found, "See `python -m tests.pinned`:\n" + "\n".join(found[:5])
