"""Run with: pytest tests/benchmarks/test_odds.py -s"""

from time import perf_counter

import icepool

from t13book import odds
from t13book.odds import summoning

COSTS = (2, 5, 8, 12, 16, 21, 26)
LIMITS = (2, 5, 8, 10, 12, 14, 15)


def level(face, pips):
    return sum(face >= limit and pips >= cost for cost, limit in zip(COSTS, LIMITS, strict=True))


def direct(draw, play, packs):
    """The Wound-level odds at High Stakes, as a user would write them in icepool."""

    class BestPlay(icepool.MultisetEvaluator):
        def initial_state(self, order, outcomes, *sizes):
            if order != icepool.Order.Descending:
                raise icepool.UnsupportedOrder
            return 0, 0, 0, 0, 0

        def next_state(self, state, order, card, count):
            played, total, top, last, best = state
            pips, face = card
            if taken := min(count, play - played):
                played, total = played + taken, total + taken * pips
                top, last = max(top, face), pips
            if count and played == play:
                best = max(best, level(top, total))
                if count > taken and face > top:  # fewer Pips, but a higher Limit
                    best = max(best, level(face, total - last + pips))
            return played, total, top, last, best

        def final_outcome(self, state, *args, **kwargs):
            return state[-1]

    cards = {(15, 15): 2 * packs}
    for face in range(2, 15):
        cards[face, face] = 3 * packs
        cards[face + 2, face] = packs
    result = BestPlay().evaluate(icepool.Deck(cards).deal(draw))
    return {outcome: result.probability(outcome) for outcome in result}


def cached():
    return odds.summon(draw=6, play=3, stakes="high", packs=2)


def uncached():
    summoning._summon.cache_clear()
    return cached()


def seconds(call):
    start = perf_counter()
    call()
    return perf_counter() - start


def test_summon_against_the_direct_program():
    assert dict(uncached()) == direct(6, 3, 2)
    calls = (lambda: direct(6, 3, 2), uncached, cached)
    # Interleaved, so that a busy machine slows each alike.
    rounds = [[seconds(call) for call in calls] for _ in range(15)]
    theirs, ours, again = map(min, zip(*rounds, strict=True))
    print(f"\ndirect {theirs * 1e3:.1f} ms; uncached {ours * 1e3:.1f} ms ({ours / theirs:.2f})")
    print(f"cached {again * 1e6:.0f} µs")
    assert ours <= theirs
    assert again <= ours / 20
