"""The verdict on a fight, in one sentence."""

from collections.abc import Mapping

from t13book.core.words import counted
from t13book.ordeal.simulate.estimates import Share
from t13book.ordeal.simulate.fates import Harm

_LIKELY, _WORTH_TELLING, _WIDEST_RANGE = 0.65, 0.1, 0.4


def _outlook(side: str, won: Share, undecided: Share) -> str:
    """Say how it will probably end for a side."""
    lost = Share(won.games - won.count - undecided.count, won.games)
    wins = f"{won} won"
    if undecided.chance >= _WORTH_TELLING:
        wins += f", {undecided} undecided"
    if _expected(won):
        return f"Expect a win for {side} ({wins})"
    if _expected(lost):
        return f"Expect defeat for {side} ({wins})"
    if _expected(undecided):
        return f"Expect no result for {side} ({wins})"
    if won.high - won.low > _WIDEST_RANGE:
        return f"It is too soon to tell for {side} ({won.count} won of {won.games})"
    return f"It could go either way for {side} ({wins})"


def _expected(share: Share) -> bool:
    return share.chance >= _LIKELY and share.low > 0.5


def verdict(side: str, who: str, won: Share, undecided: Share, harms: Mapping[Harm, Share]) -> str:
    """Give the outlook, then the gravest common harm to `who`, and the gravest that was seen."""
    start = _outlook(side, won, undecided)
    seen = [harm for harm in Harm if harms[harm].count]
    if not seen:
        return f"{start}, with no serious harm to that side in {counted(won.games, 'game')}."
    # A death is told beside the Mortal Wounds that it is one of.
    common = [h for h in seen if h is not Harm.KILLED and harms[h].chance >= _WORTH_TELLING]
    told, gravest = (common[-1] if common else seen[0]), seen[-1]
    if harms[told].count == harms[gravest].count:
        told = gravest
    risk = f"{who} is {told.phrase} in {harms[told]} of games"
    if gravest is not told:
        risk += f", and {gravest.phrase} in {harms[gravest]}"
    return f"{start}, but {risk}." if _expected(won) else f"{start}: {risk}."
