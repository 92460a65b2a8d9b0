from collections import Counter

import pytest

from t13book.core.chance import Chance
from t13book.core.errors import T13Error


def test_a_source_is_a_value():
    start = Chance.seeded(13)
    first, after = start.roll(10**9)
    assert start.roll(10**9) == (first, after)
    assert after.roll(10**9)[0] != first
    assert Chance.seeded() != Chance.seeded()


def test_every_order_is_as_likely():
    seen = Counter(Chance(seed).shuffled("abc")[0] for seed in range(3000))
    assert len(seen) == 6
    assert all(420 < count < 580 for count in seen.values())


@pytest.mark.parametrize("seed", ["lucky", 1.5, 2**200])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(T13Error, match="The seed"):
        Chance.seeded(seed)
