"""The Reserves that Wyrd Tarot cards open: filling them in an Ordeal, and playing from them."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from t13book.character.figures import tarot
from t13book.character.model.laid_cards import LaidCard
from t13book.combat.state.play import less
from t13book.combat.tarot import piles
from t13book.core.words import listed
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.ordeal_hooks import SpecialUse
from t13book.ordeal.state.pieces import Part
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import MOST_CARDS, TRUMP, Suit, by_rank

TOPIC = "tarot reserve"


class Open(NamedTuple):
    """A Reserve that someone can use, and whose card opens it."""

    owner: str
    laid: LaidCard
    purpose: tarot.Purpose

    @property
    def title(self) -> str:
        return f"{self.owner}'s {self.purpose.name}"


def open_to(board: Board, name: str) -> list[Open]:
    side = board.combatants[name].side
    return [
        Open(owner, held.laid, purpose)
        for owner, combatant in board.combatants.items()
        if combatant.side == side
        for held, purpose in combatant.sheet.tarot_reserves
        if owner == name or purpose.shared
    ]


def uses(board: Board, name: str) -> Iterator[SpecialUse]:
    for reserve in open_to(board, name):
        label = f"Prepare it in {reserve.title}, for {reserve.purpose.only_for}"
        yield SpecialUse(f"{TOPIC}:{reserve.title}", label, partial(_prepare, reserve))


def _prepare(reserve: Open, run: Turn, part: Part) -> None:
    piles.reserve(run, reserve.owner, reserve.laid, part.cards)
    run.say(f"{run.action.who} Prepares {listed(part.cards)} in {reserve.title}.", tarot.RULE)


@task
def add_reserved(run: Turn) -> None:
    """Offer the cards of each open Reserve to the Action. Taking them says that it qualifies."""
    name = run.action.who
    for reserve in open_to(run.board, name):
        held, room = reserve.laid.reserve, max(MOST_CARDS - len(run.action.cards), 0)
        prompt = f"Add cards from {reserve.title}? They are only for {reserve.purpose.only_for}."
        if added := run.choose_cards(name, TOPIC, prompt, by_rank(held), 0, room // 2):
            character = run.who(reserve.owner).sheet.character
            emptier = tarot.amended(character, reserve.laid, reserve=less(held, added))
            piles.rewrite(run, reserve.owner, emptier)
            diamonds = TRUMP * sum(card.suit is Suit.DIAMONDS for card in added)
            cards = (*run.action.cards, *(card.copied() for card in added))
            run.set_action(cards=cards, bonus=run.action.bonus + diamonds)
            run.say(f"{name} takes {listed(added)} from {reserve.title}.", tarot.RULE)
