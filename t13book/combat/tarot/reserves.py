"""The Reserves that Wyrd Tarot cards open: who can use each, and playing its cards."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from t13book.character.figures import tarot
from t13book.character.model.laid_cards import LaidCard
from t13book.combat.state.play import Play, less
from t13book.combat.state.table import Table
from t13book.combat.tarot import piles
from t13book.core.words import listed
from t13book.rules.cards import MOST_CARDS, TRUMP, Card, Suit, by_rank
from t13book.rules.wounds import Mode

# The computer adds cards only under FITTING, which is for an Action that plainly qualifies.
TOPIC, FITTING = "tarot reserve", "fitting tarot reserve"


class Open(NamedTuple):
    """A Reserve that someone can use, and whose card opens it."""

    owner: str
    laid: LaidCard
    purpose: tarot.Purpose

    @property
    def title(self) -> str:
        return f"{self.owner}'s {self.purpose.name}"

    def fits(self, mode: Mode | None) -> bool:
        return self.purpose.mode in (None, mode)


def open_to(table: Table, name: str) -> list[Open]:
    team = table.combatants[name].team
    return [
        Open(owner, held.laid, purpose)
        for owner, combatant in table.combatants.items()
        for held, purpose in combatant.sheet.tarot_reserves
        if owner == name or (purpose.shared and combatant.team == team)
    ]


def take(run: Play[Any], name: str, played: int, mode: Mode | None) -> tuple[Card, ...]:
    """Offer each Reserve to an Action that has `played` so many cards, and return those taken.

    Taking them says that the Action qualifies.
    """
    taken: list[Card] = []
    for reserve in open_to(run.board, name):
        held, room = reserve.laid.reserve, max(MOST_CARDS - played - len(taken), 0)
        prompt = f"Add cards from {reserve.title}? They are only for {reserve.purpose.only_for}."
        topic = FITTING if reserve.fits(mode) else TOPIC
        if added := run.choose_cards(name, topic, prompt, by_rank(held), 0, room // 2):
            character = run.who(reserve.owner).sheet.character
            emptier = tarot.amended(character, reserve.laid, reserve=less(held, added))
            piles.rewrite(run, reserve.owner, emptier)
            run.say(f"{name} takes {listed(added)} from {reserve.title}.", tarot.RULE)
            taken += (card.copied() for card in added)
    return tuple(taken)


def trumps(taken: Iterable[Card]) -> int:
    """Return what Diamonds gain by having been Prepared."""
    return TRUMP * sum(card.suit is Suit.DIAMONDS for card in taken)
