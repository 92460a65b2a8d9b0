"""Side bets and raises, which the Referee takes for a character between Moments."""

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.ordeal.course.betting import answer_bet, cover_bet, go_round, means, put_up
from t13book.ordeal.game import Ordeal
from t13book.ordeal.referee.ruling import Changed, Ruling, ruled
from t13book.ordeal.setup.wagers import MOST_BETS, Bet, Wager


def _stake(run: Ruling, name: str, place: int, amount: int) -> None:
    if not (run.board.setup.betting and run.board.able(name)):
        raise T13Error(f"{name} cannot bet now.")
    most = means(run.board, name, place)
    if amount > most:
        wager = run.board.bets[place].wager
        raise T13Error(f"{name} can cover only {wager.told(most)}.")
    put_up(run, name, place, amount)


def bet(state: Ordeal, who: str, stake: str, amount: int | str = 1, named: str = "") -> Changed:
    """Have someone bet on their own side. Everyone else is asked to call."""
    name, wager = state.board.who(who).name, Wager.of(stake=stake, amount=amount, named=named)

    def change(run: Ruling) -> None:
        if reason := run.board.setup.why_not_bet(wager):
            raise T13Error(reason)
        place = len(run.board.bets)
        if place >= MOST_BETS:
            raise T13Error(f"There are {MOST_BETS} bets already. Raise one of those.")
        run.set(bets=(*run.board.bets, Bet(wager)))
        _stake(run, name, place, wager.amount)
        run.say(f"{name} bets {wager} on {run.board.side(name)}.", "Bet")
        for present in run.board.present():
            run.then(answer_bet, present, place)
        run.then(cover_bet, place)

    return ruled(state, change)


def raise_bet(state: Ordeal, who: str, place: int, by: int | str) -> Changed:
    """Have someone raise a bet, counted from 0. The others in it must call or fold."""
    name, more = state.board.who(who).name, whole(by, "A raise", 1)

    def change(run: Ruling) -> None:
        if place not in range(len(run.board.bets)) or name not in run.board.bets[place].backers:
            raise T13Error(f"{name} is not in that bet.")
        standing = run.board.bets[place]
        amount = standing.wager.amount + more
        _stake(run, name, place, amount)
        run.say(f"{name} raises {standing} to {standing.wager.told(amount)}.", "Bet")
        run.then(go_round, place)

    return ruled(state, change)
