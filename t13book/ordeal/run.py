"""What an Ordeal's tasks can do, beyond those of a fight."""

from dataclasses import replace
from typing import Any

from t13book.combat import play
from t13book.combat.combatant import Combatant
from t13book.core.machine import Tasks
from t13book.ordeal.board import Board
from t13book.ordeal.pieces import Action, Player
from t13book.ordeal.tide import Tally
from t13book.rules.cards import Card

task = Tasks(play.task)


class Turn(play.Play[Board]):
    """A running task of an Ordeal."""

    def set(self, **changes: Any) -> None:
        self.board = replace(self.board, **changes)

    def player(self, name: str) -> Player:
        return self.board.players[name]

    def mark(self, name: str, **changes: Any) -> None:
        self.board = self.board.playing(name, **changes)

    @property
    def action(self) -> Action:
        assert self.board.action
        return self.board.action

    @property
    def actor(self) -> Combatant:
        return self.who(self.action.who)

    def set_action(self, **changes: Any) -> None:
        self.set(action=replace(self.action, **changes))

    def spend_bonus(self) -> int:
        """Return the Action's spare Pips, which serve one use only."""
        bonus = self.action.bonus
        self.set_action(bonus=0)
        return bonus

    def count(self, name: str, **more: int) -> None:
        """Add to what someone's side has done towards the Tide."""
        if self.board.setup.tide and name in self.board.players:
            side = self.board.side(name)
            tally = self.board.tallies.get(side, Tally())
            sums = {
                key: max(getattr(tally, key), n)
                if key == "worst_dealt"
                else getattr(tally, key) + n
                for key, n in more.items()
            }
            self.set(tallies=self.board.tallies | {side: replace(tally, **sums)})

    def tide(self, name: str, what: str) -> int:
        return self.board.tide.modifier(self.board.side(name), what)

    def draw(self, name: str, count: int, purpose: str) -> tuple[Card, ...]:
        last = count >= max(len(self.board.deck.cards), 1)
        drawn = super().draw(name, count, purpose)
        if last and not self.board.ending:
            self.set(ending="The last card of the deck is taken")
        return drawn

    def draw_to_pool(self, name: str, count: float, purpose: str, rule: str = "Draw") -> None:
        if count > 0 and not self.player(name).proficiencies:
            count, purpose = count // 2 or 0.5, f"{purpose}, halved for want of a Proficiency"
        super().draw_to_pool(name, count, purpose, rule)
