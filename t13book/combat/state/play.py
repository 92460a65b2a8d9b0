"""The combat machine, and what its tasks can do.

A task never asks for a choice after it has drawn or rolled: that goes in the next task. A view of
the machine replays the waiting task on a deck with no order, and must reach the same question.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Self, TypeVar

from t13book.character import Sheet
from t13book.character.change import Account, Change
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.stress import distress_actions
from t13book.character.stress.drama import DramaPool
from t13book.character.uses import levels
from t13book.combat.state.combatant import Combatant, Reserve, Wall
from t13book.combat.state.strike import Attack, Declared, Guard, Hit, Strike
from t13book.combat.state.table import Table, source_of
from t13book.combat.wounds.patient import Patient
from t13book.core.decisions import REFEREE, Decision, Option
from t13book.core.machine import Machine, Run, Tasks
from t13book.core.records import changed
from t13book.core.steps import Step
from t13book.core.words import counted, listed
from t13book.rules.cards import Card, by_rank
from t13book.rules.dice import Dice
from t13book.rules.stakes import Stakes
from t13book.rules.testing import Modifier

T = TypeVar("T", bound=Table)
task = Tasks()


def less(held: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    """Take cards out of a hand: the very ones given if they are there, else equal ones."""
    left = list(held)
    for card in gone:
        for place, other in enumerate(left):
            if other is card:
                del left[place]
                break
        else:
            if card in left:
                left.remove(card)
    return tuple(left)


class Play(Run[T, Card]):
    """A running task. Each step's scene is the strike in flight, which hides nothing."""

    in_ordeal = False

    def scene(self) -> Strike | None:
        return self.board.strike

    def who(self, name: str) -> Combatant:
        return self.board.combatants.get(name) or self.board.who(name)

    def set(self, **changes: Any) -> None:
        self.board = changed(self.board, changes)

    def put(self, name: str, **changes: Any) -> None:
        self.board = self.board.having(name, **changes)

    def change(self, name: str, change: Change) -> None:
        self.put(name, sheet=change.sheet)
        self.tell(change.steps)

    @contextmanager
    def account(self, name: str) -> Iterator[Account]:
        """Make one change after another to someone's sheet."""
        account = Account(self.who(name).sheet)
        yield account
        if account.steps or account.sheet is not self.who(name).sheet:
            self.change(name, account.change())

    def count_levels(self, name: str, modifiers: Sequence[Modifier], acting: bool = True) -> int:
        """Show what some modifiers come to, and return their Pips.

        `acting` says that they are for someone's own action, rather than for a defence.
        """
        total = levels.count(self.who(name).sheet, modifiers)
        self.tell(total.steps)
        self.note_levels(name, total.net)
        return total.pips

    def noted(self, name: str) -> Guard | Combatant:
        """Return what holds someone's Levels and Fumble: any defence of theirs, or else they do."""
        strike = self.board.strike
        if strike and strike.guard and strike.attack.target == name:
            return strike.guard
        return self.who(name)

    def jot(self, name: str, **changes: Any) -> None:
        if isinstance(self.noted(name), Guard):
            self.set_guard(**changes)
        else:
            self.put(name, **changes)

    def note_levels(self, name: str, counted: int) -> None:
        if counted:
            self.jot(name, spendable=self.noted(name).spendable + counted)

    @contextmanager
    def patient(self, name: str) -> Iterator[Patient]:
        """Work on someone's Wounds, with the Referee making the choices."""

        def told(sheet: Sheet, step: Step) -> None:
            self.put(name, sheet=sheet)
            self.tell([step])

        def choose(topic: str, prompt: str, options: Iterable[Option]) -> str:
            return self.choose(REFEREE, topic, prompt, options)

        patient = Patient(self.who(name).sheet, name, told, choose)
        yield patient
        if patient.sheet is not self.who(name).sheet:
            self.put(name, sheet=patient.sheet)

    def chooser(self, name: str) -> str:
        """Return who chooses for `name`: the Referee does for a trap or a hazard."""
        return name if name in self.board.combatants else REFEREE

    def nearby(self, name: str) -> list[str]:
        """Name everyone else who is there, and conscious."""
        others = (
            combatant for combatant in self.board.combatants.values() if combatant.name != name
        )
        return [combatant.name for combatant in others if not combatant.sheet.unconscious]

    @property
    def drama(self) -> DramaPool | None:
        return self.board.drama

    def set_drama(self, pool: DramaPool) -> None:
        self.set(drama=pool)

    @property
    def tension_hidden(self) -> bool:
        return False

    def sheltered(self, name: str) -> bool:
        """Whether every attack on someone is cancelled, which takes an Ordeal's Phases."""
        return False

    def draw(self, name: str, count: int, purpose: str) -> tuple[Card, ...]:
        """Take cards from the deck, or have real ones named. Every draw comes through here."""
        if count and self.board.typed:
            prompt = f"{name} draws {counted(count, 'card')} {purpose}."
            asked = Decision[Card](self.chooser(name), "draw", prompt, "draw", (), (), count, count)
            if named := self.ask(asked).cards:
                drawn, deck = self.board.deck.fetch(card.whole() for card in named)
                self.set(deck=deck)
                if spare := sum(card.copy for card in drawn):
                    text = f"The packs no longer hold {spare} of the cards named. Was it a slip?"
                    self.say(text, "Draw", prompt=True)
                return drawn
        drawn, deck = self.board.deck.draw(count)
        self.set(deck=deck)
        return drawn

    def draw_to_pool(self, name: str, count: float, purpose: str, rule: str = "Draw") -> None:
        """Add cards to a Pool. A Draw below 1 is one half card."""
        if count <= 0:
            return
        drawn = self.draw(name, max(math.floor(count), 1), purpose)
        drawn = tuple(card.halved() for card in drawn) if count < 1 else drawn
        self.put(name, pool=(*self.who(name).pool, *drawn))
        amount = "a half card" if count < 1 else counted(len(drawn), "card")
        self.say(f"{name} draws {amount} {purpose}.", rule)
        self.shed(name)

    def shed(self, name: str) -> None:
        """Discard the Pool cards that a Distress Ace will not let someone hold."""
        combatant = self.who(name)
        if combatant.sheet.character.distress:
            change, gone = distress_actions.shed(combatant.sheet, combatant.pool)
            self.put(name, pool=less(combatant.pool, gone))
            self.discard(gone)
            self.change(name, change)

    def roll(self, name: str, dice: Dice, purpose: str) -> int:
        """Roll dice, or have the real total named."""
        if self.board.typed and dice.lowest < dice.highest:
            prompt, who = f"Roll {dice} {purpose}.", self.chooser(name)
            asked = Decision[Card](who, "roll", prompt, "roll", (), (), dice.lowest, dice.highest)
            named = self.ask(asked).number
            if named is not None:
                return named
        rolled, deck = dice.modifier, self.board.deck
        for _ in range(dice.count):
            face, deck = deck.roll(dice.sides)
            rolled += face
        self.set(deck=deck)
        return rolled

    def take(self, name: str, topic: str, prompt: str, least: int, most: float) -> tuple[Card, ...]:
        """Have cards chosen and taken out of a Pool. When `most` is below 1 the card is halved."""
        pool = self.who(name).pool
        limit = max(math.floor(most), 1) if most > 0 else 0
        chosen = self.choose_cards(name, topic, prompt, by_rank(pool), least, limit)
        self.put(name, pool=less(pool, chosen))
        return tuple(card.halved() for card in chosen) if most < 1 else chosen

    def discard(self, cards: Iterable[Card]) -> None:
        if spent := tuple(cards):
            self.set(deck=self.board.deck.discard(spent))

    def set_reserve(self, name: str, **changes: Any) -> None:
        self.put(name, reserve=changed(self.who(name).reserve, changes))

    def bank(self, name: str, pips: int) -> None:
        """Add to the Pips that wait in someone's Style Reserve."""
        banked = self.who(name).reserve.pips + pips
        self.set_reserve(name, pips=banked)
        text = f"{name}'s {self.board.style(name)} Reserve now banks {counted(banked, 'Pip')}."
        self.say(text, "Style Reserve")

    def empty_reserve(self, name: str) -> None:
        """Discard all that the Reserve in hand holds."""
        seat = self.who(name)
        if seat.prepared or seat.reserve.pips:
            self.say(f"{name}'s Reserve is emptied.", "Style Reserve")
        self.discard(seat.prepared)
        self.put(name, prepared=(), reserve=Reserve(seat.reserve.style))

    def empty_put_by(self, name: str, kept: tuple[Reserve, ...] = ()) -> None:
        """Discard someone's other Reserves, but for those that are `kept`."""
        for reserve in self.who(name).put_by:
            if reserve not in kept:
                self.discard(reserve.cards)
                self.say(f"{name}'s {reserve.style} Reserve is emptied.", "Style Reserve")
                self.put(name, put_by=kept)

    def build_wall(self, name: str, cards: Iterable[Card], pips: int) -> None:
        """Add cards that are worth `pips` to someone's Prepared Defence."""
        old = self.who(name).wall
        wall = replace(Wall.built(cards, old), pips=pips + (old.pips if old else 0))
        self.put(name, wall=wall)
        self.say(f"{name}'s Pip Wall stands at {wall}.", "Prepared Defence")

    def declare(self, attack: Attack, cards: Iterable[Card]) -> None:
        """Queue an attack, with cards that have already been taken from wherever they lay."""
        self.set(queue=(*self.board.queue, Declared(attack, tuple(cards))))

    @property
    def strike(self) -> Strike:
        assert self.board.strike
        return self.board.strike

    @property
    def guard(self) -> Guard:
        strike = self.board.strike
        assert strike and strike.guard
        return strike.guard

    @property
    def attacker(self) -> str:
        return self.strike.attack.attacker

    @property
    def defender(self) -> Combatant:
        strike = self.board.strike
        assert strike
        return self.board.who(strike.attack.target)

    @property
    def weapon(self) -> AnnexSheet | None:
        return source_of(self.board, self.strike.attack)

    def set_attack(self, **changes: Any) -> None:
        self.set_strike(attack=replace(self.strike.attack, **changes))

    def set_strike(self, **changes: Any) -> None:
        self.board = changed(self.board, {"strike": changed(self.strike, changes)})

    def set_guard(self, **changes: Any) -> None:
        strike = changed(self.strike, {"guard": changed(self.guard, changes)})
        self.board = changed(self.board, {"strike": strike})

    def enlist(self, cards: Iterable[Card]) -> tuple[Hit, ...]:
        """Make attack cards of cards that join the strike midway."""
        hits, strike = self.strike.joined_by(cards)
        self.set(strike=strike)
        return hits

    def join(self, cards: Iterable[Card]) -> None:
        """Add cards to an attack whose Pips have yet to be counted."""
        hits = (*self.strike.flying, *(replace(hit, bonus=0) for hit in self.enlist(cards)))
        self.set_strike(opening=hits, flying=hits)

    def reinforce(self, count: int, purpose: str) -> None:
        drawn = self.draw(self.attacker, count, purpose)
        self.join(drawn)
        self.say(f"{self.attacker} draws and plays {listed(drawn) or 'nothing'} {purpose}.", "Draw")

    def call_off(self) -> None:
        """End the strike with nothing done."""
        self.discard(hit.card for hit in self.strike.flying)
        self.set_strike(flying=(), damage=(), at_least_distract=False, called_off=True)

    def raise_stakes(self, least: Stakes) -> None:
        """Bring the attack, and whatever follows from it, up to some Stakes."""
        if self.strike.below(least):
            self.set_attack(stakes=least)
            self.set_strike(stakes=least)


class Combat(Machine[T, Card]):
    """A fight at rest: waiting on `decision`, or over when that is None."""

    tasks = task
    runner = Play

    def view(self, side: str) -> Self:
        """Return the state as one side sees it."""
        if side == REFEREE:
            return self
        decision = self.decision
        chooser = decision and self.board.combatants.get(decision.who)
        if decision and not (chooser and chooser.team == side):
            decision = replace(decision, cards=(), options=())
        board, start = self.board.view(side), self.start.view(side)
        return type(self)(board, decision, self.agenda, start, self.answers, self.told)
