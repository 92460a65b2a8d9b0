"""Antes, blinds, side bets and raises, and settling them when the Ordeal ends."""

from collections import Counter
from dataclasses import replace

from t13book.character.stress import stress
from t13book.combat.harm.summoning import fresh
from t13book.combat.harm.taking_hits import take_wounds
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import listed
from t13book.ordeal.course.verdict import verdict
from t13book.ordeal.setup.wagers import Bet, Stake
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Outcome
from t13book.ordeal.state.run import Turn, task
from t13book.rules.boons import reduce_whole, value

_RULE = "Bet"


def means(board: Board, name: str, place: int) -> int:
    """Return the most that someone can have in one bet, given what they have in the others."""
    wager, sheet = board.bets[place].wager, board.who(name).sheet
    tied = Counter[str]()
    for n, bet in enumerate(board.bets):
        if n != place and bet.wager.stake.is_held:
            tied[bet.wager.store] += bet.staked.get(name, 0)
    held = wager.held_by(sheet)
    # Yarn is held as Chi, so a bet of either ties up the other.
    if wager.stake is Stake.CHI:
        held -= value(tied[Stake.YARN])
    elif wager.stake is Stake.YARN:
        held = reduce_whole(max(sheet.chi - tied[Stake.CHI], 0))
    return min(max(held - tied[wager.store], 0), wager.most)


def _amend(run: Turn, place: int, bet: Bet) -> None:
    run.set(bets=(*run.board.bets[:place], bet, *run.board.bets[place + 1 :]))


def put_up(run: Turn, name: str, place: int, amount: int) -> None:
    """Have someone stake an amount in all. If it is more than the bet stood at, that is a raise."""
    bet = run.board.bets[place]
    wager = bet.wager.but(amount=max(bet.wager.amount, amount))
    _amend(run, place, replace(bet, wager=wager, staked=bet.staked | {name: amount}))


def open_betting(run: Turn) -> None:
    """Before a Round's Pools are drawn: put up the ante if it is the first, then the blind."""
    board, ante = run.board, run.board.setup.ante
    if ante is None:
        return
    if board.round == 1:
        covered = ante.amount if len(board.setup.sides) == 1 else 0
        run.set(bets=(Bet(ante, ante=True, covered=covered),))
        for name in board.present():
            if amount := min(ante.amount, means(run.board, name, 0)):
                put_up(run, name, 0, amount)
        staked = run.board.bets[0].staked
        poor = (name for name in board.players if staked.get(name, 0) < ante.amount)
        short = [f"{name} has {staked.get(name, 'none')}" for name in poor]
        exceptions = f", but {listed(short)}" if short else ""
        run.say(f"Everyone antes {ante}{exceptions}.", _RULE)
    bet = run.board.bets[0]
    turns = list(filter(board.able, bet.backers))
    if board.setup.blind and turns:
        name = turns[(board.round - 1) % len(turns)]
        amount = min(bet.wager.amount + board.setup.blind, means(run.board, name, 0))
        if amount > bet.wager.amount:
            _amend(run, 0, replace(bet, covered=amount if bet.covered else 0))
            put_up(run, name, 0, amount)
            run.say(f"{name} has the blind, and raises to {bet.wager.told(amount)} unseen.", _RULE)


@task
def go_round(run: Turn, place: int) -> None:
    """Ask everyone who is in a bet to match what it now stands at."""
    for name in run.board.bets[place].backers:
        run.then(answer_bet, name, place)
    run.then(cover_bet, place)


@task
def cover_bet(run: Turn, place: int) -> None:
    """With no other side to bet against, ask the Referee to match each stake."""
    bet = run.board.bets[place]
    alone = bet.covered or len(run.board.setup.sides) == 1
    if alone and bet.covered < bet.wager.amount and not verdict(run.board):
        options = [Option("call", "Match it"), Option("refuse", "Refuse it")]
        if run.choose(REFEREE, "cover", f"Does the Referee match {bet}?", options) == "call":
            _amend(run, place, replace(bet, covered=bet.wager.amount))
            run.say(f"The Referee matches {bet}.", _RULE)
        else:
            run.say(f"The Referee will not match {bet}.", _RULE)


@task
def answer_bet(run: Turn, name: str, place: int) -> None:
    bet = run.board.bets[place]
    wager, staked = bet.wager, bet.staked.get(name, 0)
    amount = min(wager.amount, means(run.board, name, place))
    if amount <= staked or name in bet.folded or not run.board.able(name):
        return
    if verdict(run.board):
        # The Moment in which it was bet has settled the matter.
        return
    call = "Call" if amount == wager.amount else f"Go all in, with {wager.told(amount)}"
    fold = f"Fold, and lose {wager.told(staked)}" if staked else "Stay out"
    prompt = f"Match {bet}, on {run.board.side(name)} to win?"
    if run.choose(name, "bet", prompt, [Option("call", call), Option("fold", fold)]) == "call":
        put_up(run, name, place, amount)
        run.say(f"{name} is in for {wager.told(amount)}.", _RULE)
    else:
        if staked:
            _amend(run, place, replace(bet, folded=(*bet.folded, name)))
        run.say(f"{name} {'folds' if staked else 'stays out'}.", _RULE)


def settle_bets(run: Turn, outcome: Outcome) -> None:
    bets = run.board.bets
    run.set(bets=())
    # Chi is paid before the Yarn that is reckoned from it, and both before a Shock forbids paying.
    for bet in sorted(
        bets, key=lambda bet: (bet.wager.stake.is_harm, bet.wager.stake is Stake.YARN)
    ):
        _settle(run, bet, outcome)


def _settle(run: Turn, bet: Bet, outcome: Outcome) -> None:
    board, backers = run.board, bet.backers
    winners = [name for name in backers if board.side(name) in outcome.winners]
    failed = board.setup.goal.staged and not (outcome.winners or outcome.called_off)
    if bet.covered:
        decided = bool(outcome.winners) or failed
    else:
        decided = len(set(map(board.side, backers))) > 1 and (bool(winners) or failed)
    winners = winners if decided else backers
    losers = [name for name in bet.staked if name not in winners]
    # Nobody loses more than the other party has matched.
    matched = max([bet.covered, *(bet.staked[name] for name in winners)]) or bet.wager.amount
    pot = sum(_lose(run, name, bet, min(bet.staked[name], matched), winners) for name in losers)
    shares = sum(bet.staked[name] for name in winners)
    if not (losers or (decided and bet.covered)):
        run.say(f"Nobody has lost {bet}, so it is off.", _RULE)
    for name in winners:
        share = pot * bet.staked[name] // shares
        pot, shares = pot - share, shares - bet.staked[name]
        covered = min(bet.staked[name], bet.covered) if decided else 0
        if won := share + covered:
            _win(run, name, bet, won)


def _lose(run: Turn, name: str, bet: Bet, amount: int, winners: list[str]) -> int:
    """Have someone pay or suffer what they staked, and return how much that came to."""
    wager, sheet = bet.wager, run.who(name).sheet
    computed = wager.stake.is_held or wager.stake in (Stake.STRESS, Stake.SHOCK, Stake.WOUND)
    text = f"{name} loses {bet}, and {'takes' if wager.stake.is_harm else 'must give up'}"
    run.say(f"{text} {wager.told(amount)}.", _RULE, prompt=not computed)
    if wager.stake is Stake.WOUND:
        take_wounds(run, name, [fresh(wager.level, wager.level.base_pips, None)] * amount)
    elif wager.stake is Stake.SHOCK:
        run.change(name, stress.shock(sheet, count=amount))
    elif wager.stake is Stake.STRESS:
        run.change(name, stress.gain(sheet, amount))
    elif wager.stake.is_held:
        paid = 0 if stress.shocked(sheet) else min(amount, wager.held_by(sheet))
        if paid:
            run.change(name, wager.paid_by(sheet, paid))
        if owed := amount - paid:
            text = f"{name} cannot pay {wager.told(owed)} now, and owes it"
            run.say(f"{text} to {listed(winners) or 'the Referee'}.", _RULE, prompt=True)
        return paid
    return amount


def _win(run: Turn, name: str, bet: Bet, amount: int) -> None:
    wager = bet.wager
    if wager.stake.is_harm:
        run.say(f"{name} wins {bet}, and loses nothing.", _RULE)
        return
    text = f"{name} wins {bet}, and gains {wager.told(amount)}."
    run.say(text, _RULE, prompt=not wager.stake.is_held)
    if wager.stake.is_held:
        run.change(name, wager.won_by(run.who(name).sheet, amount))
