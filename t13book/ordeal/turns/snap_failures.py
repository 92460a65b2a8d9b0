"""Whether the winner of a Snap-fire card has kept their word, and the Snap-Failure if not."""

from dataclasses import replace

from t13book.combat.attacks.attacks import launch
from t13book.combat.state.strike import Attack
from t13book.core.decisions import REFEREE, Option
from t13book.core.piles import beyond
from t13book.core.words import counted
from t13book.ordeal.course.verdict import put_out
from t13book.ordeal.setup.card_meanings import lore
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Out
from t13book.ordeal.state.run import Turn, task
from t13book.ordeal.state.snap import Pledge, Snap

RULE, TOPIC = "Snap-Failure", "snap failure"
_OF_ITS_FACET = ("Test", "Failure", "Quest", "Narrative Moment", "Turn", "Ordeal")


def course_of(board: Board, name: str) -> tuple[int, ...]:
    player = board.players[name]
    return player.stage, len(player.cleared), player.progress


def _shortfall(board: Board, snap: Snap) -> str:
    """Say how the winner's Moment fell short; blank if it did not."""
    name = snap.winner
    call, bid = snap.call_of(name), snap.promise_of(name)
    if snap.faltered:
        return "has failed their Umbrals"
    if call and call.full and beyond((call.card, snap.card), snap.played):
        return f"has not played both {snap.card} and {call.card}"
    if bid is None:
        return ""
    scored = board.action.levels if board.action else 0
    got_on = course_of(board, name) > snap.course or board.players[name].out is Out.FINISHED
    if bid.pledge is Pledge.SUCCESSES and scored < bid.amount:
        return f"bid {bid}, and scored {scored}"
    if bid.pledge is Pledge.FAILURES and not (snap.wounded or got_on):
        return f"bid {bid}, and has neither dealt a Wound nor made headway"
    if bid.pledge is Pledge.LIMIT and snap.summoned < bid.amount:
        return f"bid {bid}, and made no attack whose Pips paid for it"
    return ""


def judge(run: Turn, name: str) -> None:
    """Hold someone to their bid or their match, as their Moment ends."""
    snap = run.board.snap
    if snap is None or not snap.is_up(name):
        return
    shortfall = _shortfall(run.board, snap)
    run.set(snap=replace(snap, settled=True))
    if shortfall:
        run.say(f"{name} {shortfall}.", RULE)
        run.then(fail_snap, name)


@task
def fail_snap(run: Turn, name: str) -> None:
    snap = run.board.snap
    if snap is None or run.player(name).out:
        return
    card, meaning, bid = snap.card, lore(snap.card), snap.bids.get(name)
    things = (owned.name for owned in run.who(name).sheet.character.descendants)
    stories = [f"{meaning.facet}'s {reading}" for reading in _OF_ITS_FACET]
    stories += ["a Snag", "a Fray"]
    if bid and bid.pledge is Pledge.TWISTS:
        stories.append("a Twisted result")
    options = [
        Option("obstacle", f"An Obstacle of {card.face}: {meaning.obstacle}"),
        Option("wound:", "An Unsoakable Wound"),
        *(Option(f"wound:{thing}", f"An Unsoakable Wound on {thing}") for thing in things),
        *(Option(f"story:{story}", f"As {story}") for story in stories),
    ]
    prompt = f"{name} has a Snap-Failure. How is {card} read?"
    kind, _, detail = run.choose(REFEREE, TOPIC, prompt, options).partition(":")
    if kind == "obstacle":
        run.mark(name, banked=run.player(name).banked - card.face)
        cost = f"It takes {counted(card.face, 'Pip')} off their next Action"
        run.say(f"{name}'s Snap-Failure is an Obstacle, {meaning.obstacle}. {cost}.", RULE)
    elif kind == "wound":
        run.say(f"{name}'s Snap-Failure is an Unsoakable Wound.", RULE)
        stakes = run.board.terms(name).stakes
        blow = Attack(
            "The Snap-fire", name, stakes=stakes, unsoakable=True, suitable=False, aim=detail
        )
        launch(run, blow, (card.copied(),))
    else:
        run.say(f"Read {card} as {detail}, for {name}'s Snap-Failure.", RULE, prompt=True)
    run.then(drop_out, name)


@task
def drop_out(run: Turn, name: str) -> None:
    options = [Option("out", "They are out"), Option("in", "They carry on")]
    prompt = f"Does the Snap-Failure put {name} out of the Ordeal? It usually does."
    if not run.player(name).out and run.choose(REFEREE, "snap out", prompt, options) == "out":
        run.say(f"The Snap-Failure puts {name} out of the Ordeal.", RULE)
        put_out(run, name, Out.FAILED)
