"""The Reserves that Wyrd Tarot cards open: filling them in an Ordeal, and playing from them."""

from collections.abc import Iterator
from functools import partial

from t13book.character.figures import tarot
from t13book.combat.tarot import piles, reserves
from t13book.combat.tarot.reserves import TOPIC, Open, open_to
from t13book.core.words import listed
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.ordeal_hooks import SpecialUse
from t13book.ordeal.state.pieces import Part
from t13book.ordeal.state.run import Turn, task
from t13book.rules.wounds import Mode


def uses(board: Board, name: str) -> Iterator[SpecialUse]:
    for reserve in open_to(board, name):
        label = f"Prepare it in {reserve.title}, for {reserve.purpose.only_for}"
        yield SpecialUse(f"{TOPIC}:{reserve.title}", label, partial(_prepare, reserve))


def _prepare(reserve: Open, run: Turn, part: Part) -> None:
    piles.reserve(run, reserve.owner, reserve.laid, part.cards)
    run.say(f"{run.action.who} Prepares {listed(part.cards)} in {reserve.title}.", tarot.RULE)


@task
def add_reserved(run: Turn) -> None:
    action = run.action
    source = run.board.source(action.who, action.source)
    mode = source.annex.mode if source else None
    if run.board.setup.goal is Goal.PARLEY:
        mode = Mode.PSYCH
    if taken := reserves.take(run, action.who, len(action.cards), mode):
        run.set_action(cards=(*action.cards, *taken), bonus=action.bonus + reserves.trumps(taken))
