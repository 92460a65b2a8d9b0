"""Tricks at the table: making them, and replying to them."""

from dataclasses import replace

from t13book.combat.state.play import less
from t13book.core.decisions import Option
from t13book.core.words import listed
from t13book.ordeal.actions.trick_cards import read_trick, settle_effect
from t13book.ordeal.setup.kinds import LeftOut
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import MOST_CARDS, Card, Suit
from t13book.rules.dice import Dice
from t13book.rules.replies import EXTENDING, MATCHING, Reply, replies
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.tricks import Effect, Trick, near, prospects, takings, tricks


def _trump(board: Board, name: str) -> Suit | None:
    if not board.setup.trump_sets:
        return None
    stage = board.stage(name)
    return stage.trump if stage else Suit.SPADES


def open_tricks(board: Board, name: str, played: tuple[Card, ...]) -> list[Trick]:
    """Return the Tricks that some cards make, with and without the Wild Pool, best first."""
    if LeftOut.TRICKS in board.setup.left_out:
        return []
    return tricks(played[:MOST_CARDS], board.wild, trump=_trump(board, name), rules=board.rules)


def open_prospects(
    board: Board, name: str, played: tuple[Card, ...]
) -> list[tuple[tuple[Card, ...], tuple[Effect, ...]]]:
    """Return only the wild cards and the effects of those Tricks, in no order."""
    if LeftOut.TRICKS in board.setup.left_out:
        return []
    return prospects(played[:MOST_CARDS], board.wild, _trump(board, name), board.rules)


def wild_nearby(board: Board, name: str, played: tuple[Card, ...]) -> tuple[Card, ...]:
    """Return some of the Wild Pool, among which are all the cards that those Tricks take."""
    return near(played[:MOST_CARDS], board.wild, _trump(board, name), board.rules.smallest_flush)


def made_trick(
    board: Board, name: str, played: tuple[Card, ...], taken: tuple[Card, ...] = ()
) -> Trick | None:
    """Return the best Trick that uses all of what is `taken` from the Wild Pool."""
    if LeftOut.TRICKS in board.setup.left_out:
        return None
    return takings(played[:MOST_CARDS], taken, trump=_trump(board, name), rules=board.rules)


def can_take(board: Board, name: str, played: tuple[Card, ...], wild: tuple[Card, ...]) -> bool:
    """Whether the wild cards of one of the open Tricks still make a Trick when taken by themselves.

    They may not if a Joker or a raised Trump stood for a face, as it might now stand for another.
    """
    plain = not (board.setup.trump_sets or any(card.joker for card in played + wild))
    return plain or not wild or made_trick(board, name, played, wild) is not None


@task
def offer_reply(run: Turn, place: int) -> None:
    """Give each foe in turn the chance to answer the Trick, until one does."""
    action, trick = run.action, run.action.trick
    if trick is None:
        return
    for later, foe in enumerate(run.board.foes(action.who)[place:], place + 1):
        seat = run.who(foe)
        found = replies(trick, seat.pool) if seat.pool and not seat.why_not_act() else []
        if not found:
            continue
        options = [Option(str(n), str(reply)) for n, reply in enumerate(found)]
        prompt = f"Reply to {action.who}'s {trick.title} ({listed(trick.cards)})?"
        chosen = run.choose(foe, "reply", prompt, [Option("none", "No reply"), *options])
        if chosen == "none":
            run.then(offer_reply, later)
        else:
            _reply(run, foe, found[int(chosen)])
        return
    run.count(action.who, tricks=1)
    if Effect.ADVANTAGE in settle_effect(run, trick).effects:
        run.then(take_advantage)
    run.then(read_trick, "")


def _reply(run: Turn, foe: str, reply: Reply) -> None:
    action = run.action
    target = _redirected(run, foe, reply) if reply.name == EXTENDING else ""
    run.put(foe, pool=less(run.who(foe).pool, reply.cards))
    run.tell([replace(reply.step, text=f"{foe} replies. {reply.step}")])
    run.count(foe, tricks=1)
    if target:
        run.discard(reply.cards)
        parts = tuple(
            replace(part, attack=replace(part.attack, target=target, others=(), splashed=()))
            if part.attack
            else part
            for part in action.parts
        )
        run.set_action(parts=parts)
        strikes = any(part.attack for part in parts)
        what = "The attack, and the Trick's effect," if strikes else "The Trick's effect"
        run.say(f"{what} will now fall on {target}.", EXTENDING)
        run.then(read_trick, target)
        return
    cards = (*action.held(), *reply.cards)
    run.set_action(parts=(), trick=None, bonus=0)
    if reply.name == MATCHING:
        run.discard(run.board.hanging)
        run.set(hanging=(*reply.cards, *action.held()))
    else:
        deck = run.board.deck
        buried = replace(deck, discards=()).discard(cards).discards
        run.set(deck=replace(deck, discards=(*buried, *deck.discards)))


def _redirected(run: Turn, foe: str, reply: Reply) -> str:
    player = run.action.who
    names = sorted((n for n in run.board.players if run.board.able(n)), key=lambda n: n != player)
    if not reply.chooses:
        prompt = f"to pick from {listed(names)}"
        return names[run.roll(foe, Dice(1, len(names)), prompt) - 1]
    if reply.turns_back and names == [player, foe]:
        return player
    own = "" if reply.turns_back else "It takes as many cards as the Trick had."
    options = (Option(name, name, own if name == player else "") for name in names)
    return run.choose(foe, "new target", "Redirect it at whom?", options)


def claim_hanging(run: Turn, played: tuple[Card, ...]) -> None:
    """Give cards left hanging by a Matching to whoever next plays their face."""
    hanging, name = run.board.hanging, run.action.who
    if hanging and any(card.face == hanging[0].face and not card.joker for card in played):
        run.set(hanging=())
        run.put(name, prepared=(*run.actor.prepared, *hanging))
        run.say(f"That Matches the hanging {listed(hanging)}, now Prepared by {name}.", MATCHING)


@task
def take_advantage(run: Turn) -> None:
    name, (first, *rest) = run.action.who, run.action.parts
    if not run.gain_levels(1):
        return
    fixed = first.use in ("wall", "heal", "tarot", "hinder") or not run.actor.pool
    options = [
        Option("pips", f"+{LEVEL_PIPS} Pips"),
        Option("card", "Play one more Pool card", "No card can join this." if fixed else ""),
        Option("story", "Change the Tone, or move the Stakes"),
    ]
    chosen = run.choose(name, "advantage", "How is the Success Level spent?", options)
    if chosen == "pips":
        run.set_action(bonus=run.action.bonus + LEVEL_PIPS)
        run.say(f"{name} spends the Success Level on {LEVEL_PIPS} Pips.", "Advantage")
    elif chosen == "card":
        added = run.take(name, "one more", "Play one more card.", 1, 1)
        run.set_action(parts=(replace(first, cards=(*first.cards, *added)), *rest))
        what = "a card face down" if run.board.face_down(first) else listed(added)
        run.say(f"{name} spends the Success Level to add {what}.", "Advantage")
    else:
        run.say(f"{name} may change the Tone, or move the Stakes.", "Advantage", prompt=True)
