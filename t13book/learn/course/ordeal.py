"""Taking turns in a duel. Every card that matters is set by hand, so no shuffle is relied on."""

from random import Random

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.words import counted, listed
from t13book.learn.glossary.examples.ordeals import holding
from t13book.learn.upshots import said
from t13book.ordeal import Ordeal, computer, referee
from t13book.rules.cards import Card
from t13book.rules.house import DEFAULT_RULES

_WEAPON = "Sabre"
_LUNGE = f"full:{_WEAPON}"


def _duel(pool: str, deck: str) -> tuple[Ordeal, str]:
    state, you = holding(DEFAULT_RULES, "duel", pool)
    return referee.set_cards(state, "Top of the deck", deck)[0], you


def bide_your_time(_: Random) -> Challenge:
    def judge(_: Move[Card]) -> Upshot:
        state, you = _duel("", "4H")
        after, steps = state.apply(Move("wait"))
        pool = after.board.who(you).pool
        return Upshot(True, f"You draw {listed(pool)}", steps=steps[:1], piles={"You hold": pool})

    return Challenge(
        scene="You are Isolde, in a duel at dawn. You and Corvin take turns. It is yours, and "
        "you have no cards yet.",
        ask="Circle him, and look for an opening.",
        options=("Wait and draw",),
        judge=judge,
        naming="A fight, a chase or any long struggle is an **Ordeal**. The cards that you hold "
        "are your **Pool**, for attack and defence alike. Waiting fills it.",
    )


def commit(_: Random) -> Challenge:
    state, you = _duel("4H", "KS JD")
    assert state.decision
    offered = [
        option for option in state.decision.options if option.key in ("wait", "quick", _LUNGE)
    ]
    keys = {option.label: option.key for option in offered}

    def judge(move: Move[Card]) -> Upshot:
        if keys[move.option] != _LUNGE:
            return Upshot(False, "That is half an action", "It draws or plays, but not both.")
        after, steps = state.apply(Move(_LUNGE))
        assert after.decision
        headline = f"You may play {after.decision.most} of these cards"
        return Upshot(True, headline, steps=steps, piles={"You hold": after.decision.cards})

    return Challenge(
        scene="Corvin’s point drops. One small card will not be enough.",
        piles={"Your Pool": state.board.who(you).pool},
        ask="Draw cards and play them, all in one turn.",
        options=tuple(keys),
        judge=judge,
        naming="Using a weapon or an ability is a **Full Action**. Its Boon says how many cards "
        "you draw, and you then play the best that you hold.",
    )


def lunge(_: Random) -> Challenge:
    start, you = _duel("4H", "KS JD 10H")
    state, _steps = start.apply(Move(_LUNGE))
    assert state.decision
    (foe,) = (name for name in state.board.players if name != you)

    def judge(move: Move[Card]) -> Upshot:
        after, steps = state.apply(Move(cards=move.cards))
        after, more = after.apply(Move(f"attack:{foe}"))
        steps += more
        while after.decision and not said(steps, "RT"):
            after, more = after.apply(computer.choose(after))
            steps += more
        wounds = after.board.who(foe).sheet.own_wounds
        headline = f"Corvin takes {listed(wounds)}" if wounds else "Corvin keeps it out"
        story = said(steps, "Dodge", "Parry", "Block", "RT")
        return Upshot(bool(wounds), headline, story, steps, piles={"You played": move.cards})

    return Challenge(
        scene="Your sabre is moving. Whatever you do not play stays in your Pool, to defend with.",
        ask=f"Wound him, with up to {counted(state.decision.most, 'card')}.",
        hand=state.decision.cards,
        most=state.decision.most,
        options=("Attack",),
        judge=judge,
        naming="A Full Action leaves **RT** chips, for Reaction Time, on whatever you used. A "
        "better weapon hits harder, and takes longer to bring round again.",
    )


def recover(_: Random) -> Challenge:
    start, you = _duel("4H", "8C")
    chips = int(start.board.who(you).sheet.annex(_WEAPON).rt)
    state, _steps = referee.set_figure(start, you, "RT", chips, of=_WEAPON)
    keys = {"Attack with the sabre again": _LUNGE, "Wait and draw": "wait"}

    def judge(move: Move[Card]) -> Upshot:
        chosen: Move[Card] = Move(keys[move.option])
        if refusal := state.why_not(chosen):
            return Upshot(False, "You cannot", refusal)
        after, steps = state.apply(chosen)
        pool = after.board.who(you).pool
        return Upshot(True, "You give ground, and draw", steps=steps[:1], piles={"You hold": pool})

    return Challenge(
        scene=f"It is your turn again, and your sabre has {chips} RT.",
        ask="Do what you can.",
        options=tuple(keys),
        judge=judge,
        naming="Chips wear off turn by turn, or you can pay them off with cards. So a duel has a "
        "rhythm: gather, strike, and keep something back while you recover.",
    )


STEPS = (bide_your_time, commit, lunge, recover)
