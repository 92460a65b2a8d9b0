"""Antes, blinds, side bets and raises, and settling them when the Ordeal ends."""

from dataclasses import replace

from t13book.character import stress
from t13book.combat.landing import take_wounds
from t13book.combat.summoning import fresh
from t13book.core.decisions import Option
from t13book.core.words import listed
from t13book.ordeal.board import Board
from t13book.ordeal.pieces import Outcome
from t13book.ordeal.run import Turn, task
from t13book.ordeal.wagers import Bet, Stake

_RULE = "Bet"


def means(board: Board, name: str, place: int) -> int:
    """Return the most that someone can have in one bet, given what they have in the others."""
    wager = board.bets[place].wager
    held = wager.held_by(board.who(name).sheet)
    others = (bet for n, bet in enumerate(board.bets) if n != place and wager.stake.is_held)
    tied = sum(bet.staked.get(name, 0) for bet in others if bet.wager.store == wager.store)
    return min(max(held - tied, 0), wager.most)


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
        run.set(bets=(Bet(ante, ante=True),))
        for name in board.present():
            if amount := min(ante.amount, means(run.board, name, 0)):
                put_up(run, name, 0, amount)
        staked = run.board.bets[0].staked
        poor = (name for name in board.players if staked.get(name, 0) < ante.amount)
        short = [f"{name} has {staked.get(name, 'none')}" for name in poor]
        run.say(f"Everyone antes {ante}{f', but {listed(short)}' * bool(short)}.", _RULE)
    bet = run.board.bets[0]
    if board.setup.blind and (turns := list(filter(board.able, bet.backers))):
        name = turns[(board.round - 1) % len(turns)]
        amount = min(bet.wager.amount + board.setup.blind, means(run.board, name, 0))
        if amount > bet.wager.amount:
            put_up(run, name, 0, amount)
            run.say(f"{name} has the blind, and raises to {bet.wager.told(amount)} unseen.", _RULE)


@task
def go_round(run: Turn, place: int) -> None:
    """Ask everyone who is in a bet to match what it now stands at."""
    for name in run.board.bets[place].backers:
        run.then(answer_bet, name, place)


@task
def answer_bet(run: Turn, name: str, place: int) -> None:
    bet = run.board.bets[place]
    wager, staked = bet.wager, bet.staked.get(name, 0)
    amount = min(wager.amount, means(run.board, name, place))
    if amount <= staked or name in bet.folded or not run.board.able(name):
        return
    call = "Call" if amount == wager.amount else f"Go all in, with {wager.told(amount)}"
    fold = f"Fold, and lose {wager.told(staked)}" if staked else "Stay out"
    prompt = f"Match {bet}, on {run.board.side(name)} to win?"
    if run.choose(name, "bet", prompt, [Option("call", call), Option("fold", fold)]) == "call":
        put_up(run, name, place, amount)
        run.say(f"{name} is in for {wager.told(amount)}.", _RULE)
    else:
        _amend(run, place, replace(bet, folded=(*bet.folded, *[name] * bool(staked))))
        run.say(f"{name} {'folds' if staked else 'stays out'}.", _RULE)


def settle_bets(run: Turn, outcome: Outcome) -> None:
    board = run.board
    run.set(bets=())
    for bet in board.bets:
        backers = bet.backers
        winners = [name for name in backers if board.side(name) in outcome.winners]
        alone = len(board.setup.sides) == 1
        opposed = alone or len({board.side(name) for name in backers}) > 1
        if not (opposed and (outcome.winners or board.setup.goal.staged)):
            winners = backers
        losers = [name for name in bet.staked if name not in winners]
        # Nobody loses more than a winner has matched.
        matched = max((bet.staked[name] for name in winners), default=bet.wager.amount)
        pot = sum(_lose(run, name, bet, min(bet.staked[name], matched)) for name in losers)
        # With no other side to bet against, the Referee matches each stake.
        pot += sum(bet.staked[name] for name in winners) * alone
        if not (losers or pot):
            run.say(f"Nobody has lost {bet}, so it is off.", _RULE)
        shares = sum(bet.staked[name] for name in winners)
        for name in winners if pot else ():
            share = pot * bet.staked[name] // shares
            pot, shares = pot - share, shares - bet.staked[name]
            _win(run, name, bet, share)


def _lose(run: Turn, name: str, bet: Bet, amount: int) -> int:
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
            run.say(f"{name} cannot pay {wager.told(owed)} now, and owes it.", _RULE, prompt=True)
        return paid
    return amount


def _win(run: Turn, name: str, bet: Bet, amount: int) -> None:
    wager = bet.wager
    if wager.stake.is_harm or not amount:
        run.say(f"{name} wins {bet}, and loses nothing.", _RULE)
        return
    text = f"{name} wins {bet}, and gains {wager.told(amount)}."
    run.say(text, _RULE, prompt=not wager.stake.is_held)
    if wager.stake.is_held:
        run.change(name, wager.won_by(run.who(name).sheet, amount))
