"""What is left to settle once a character's Test has come out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from t13book.character.change import Change
from t13book.character.sheet import Sheet
from t13book.character.testing.attempts import Rolled
from t13book.character.uses.uses import Kind
from t13book.combat import players
from t13book.combat.levels import luck, spending
from t13book.combat.levels.acts import Act, act_apart
from t13book.combat.levels.ways import WAYS, Way, carry_out, open_ways
from t13book.combat.state.play import Combat, Play, task
from t13book.combat.state.table import Table, seated
from t13book.core.decisions import Move, Option
from t13book.core.errors import T13Error, quoted
from t13book.core.hooks import EFFECTS, Effect
from t13book.core.machine import do
from t13book.core.names import look_up, whole
from t13book.core.words import counted, listed
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import Card, Cards, stand_ins
from t13book.rules.deck import Deck
from t13book.rules.facets import Facet
from t13book.rules.level_effects import CRITICALS, FAILURES, FUMBLES, SUCCESSES
from t13book.rules.testing import Outcome

# The key of the entries for Levels of no Facet.
GENERIC = "Generic"


@dataclass(frozen=True)
class Owed:
    """A Test's outcome, and the Levels, Critical and Fumble that have yet to be settled.

    Attributes:
        source: The Annex, Descendant or Facet that was used, if that is known.
        undone: A Fumble or a Failure has made the Test fail, whatever was rolled.
    """

    outcome: Outcome
    source: str
    successes: int
    failures: int
    luck: tuple[Effect[Any], ...]
    undone: bool = False

    @classmethod
    def after(cls, outcome: Outcome, source: str = "") -> "Owed":
        """A Critical or a Fumble of no Facet is a plain Level."""
        successes, failures, due = outcome.effects, outcome.failures, []
        if outcome.fumble and (facet := outcome.fumble_of or outcome.facet):
            due.append(FUMBLES[facet])
        elif outcome.fumble:
            failures += 1
        if outcome.critical and (facet := outcome.critical_of or outcome.facet):
            due.append(CRITICALS[facet])
        elif outcome.critical:
            successes += 1
        return cls(outcome, source, successes, failures, tuple(due))

    @property
    def open(self) -> bool:
        return bool(self.successes or self.failures or self.luck)


@dataclass(frozen=True)
class _TestTable(Table):
    owed: Owed | None = None


class _TestPlay(Play[_TestTable]):
    pass


class _TestMachine(Combat[_TestTable]):
    runner = _TestPlay


class Testing(Act):
    """A Test that has come out. Its result stands, so it takes no more cards or Pips."""

    kind = Kind.DICE

    @property
    def owed(self) -> Owed:
        owed: Owed = self.run.board.owed
        return owed

    def owe(self, **changes: Any) -> None:
        self.run.board = replace(self.run.board, owed=replace(self.owed, **changes))

    @property
    def facet(self) -> Facet | None:
        return self.owed.outcome.facet

    @property
    def pips(self) -> int:
        outcome = self.owed.outcome
        score = max(outcome.score, 0)
        return score if outcome.cards else reduce_whole(score)

    @property
    def cards(self) -> tuple[Card, ...]:
        return stand_ins(self.pips)

    def add(self, cards: Sequence[Card]) -> None:
        raise NotImplementedError

    def add_pips(self, pips: int) -> None:
        raise NotImplementedError

    def take_cards(self) -> tuple[Card, ...]:
        return self.cards

    def fail(self) -> None:
        self.owe(undone=True)
        self.run.say("The Test comes to nothing, whatever was rolled.", "Criticals and Fumbles")

    def grant(self, levels: int) -> None:
        owed = self.owed
        self.owe(successes=owed.successes + max(levels, 0), failures=owed.failures - min(levels, 0))


@act_apart.register(_TestPlay)
def _testing(run: _TestPlay) -> Testing:
    assert run.board.owed
    who, *others = run.board.combatants
    source = run.board.owed.source
    used = run.who(who).sheet.annex(source) if source else None
    return Testing(run, who, used, next(iter(others), ""))


@task
def settle_way(run: Play[Any], key: str, levels: int) -> None:
    carry_out(run, WAYS[key], levels)


@task
def settle_luck(run: Play[Any], effect_id: str, chosen: str) -> None:
    luck.befall(run, EFFECTS[effect_id], chosen)


def _sparing(state: Combat[Any]) -> Move[Card]:
    """Answer what follows from a choice sensibly, but never spend Chi unasked."""
    assert state.decision
    return state.decision.default if state.decision.topic == "chi" else players.sensible(state)


@dataclass(frozen=True, repr=False)
class AfterRoll(Change):
    """The roller's `sheet`, any `target`'s, and what is still `owed`. `steps` are the latest."""

    owed: Owed
    target: Sheet | None = None

    def headline(self) -> str:
        owed = self.owed
        left = [effect.title for effect in owed.luck]
        for count, noun in ((owed.successes, "Success Level"), (owed.failures, "Failure Level")):
            if count:
                left.append(counted(count, noun))
        return f"{self.sheet.name} has {listed(left) or 'nothing'} to settle"

    def __repr__(self) -> str:
        return f"<{self.headline()}>"

    def _table(self, owed: Owed, deck: Deck) -> _TestTable:
        seats = seated(filter(None, [self.sheet, self.target]))
        return _TestTable(seats, deck, rules=self.sheet.rules, owed=owed)

    def _act(self) -> Act:
        return _testing(_TestPlay(self._table(self.owed, Deck.shuffled(0, 1))))

    def lucky_menu(self) -> list[Option]:
        """Return the ways in which the next Fumble or Critical can come out."""
        return luck.menu(self.owed.luck[0], self._act()) if self.owed.luck else []

    def success_menu(self) -> list[Option]:
        """Return what the Success Levels can buy."""
        act, levels = self._act(), self.owed.successes
        ways: list[Way] = []
        if levels:
            ways = [*spending.affordable(act, levels), *open_ways(SUCCESSES[GENERIC], act)]
        return [spending.priced(way) for way in ways]

    def failure_menu(self) -> list[Option]:
        """Return what the Referee can make of the Failure Levels."""
        act = self._act()
        ways: list[Way] = []
        if self.owed.failures:
            ways = [*spending.fitting(act), *open_ways(FAILURES[GENERIC], act)]
        return [spending.named(way) for way in ways]

    @property
    def menu(self) -> list[Option]:
        """All that can be chosen now. A Fumble or a Critical is settled before any Level."""
        return self.lucky_menu() or [*self.success_menu(), *self.failure_menu()]

    def choose(
        self,
        option: Option | str,
        levels: int | str | None = None,
        *,
        seed: int | None = None,
        cards: Cards = (),
    ) -> "AfterRoll":
        """Carry out an option of the `menu`, given as it is or by its key or label.

        A Failure takes as many `levels` as are given, or else all. Real `cards` are drawn first.

        >>> import t13book as t13
        >>> mara = t13.sample("Mara Quill")
        >>> after = t13.after_roll(t13.rolling.roll(mara, "Fury", 3, levels=-1, average=True))
        >>> after.choose(after.menu[0])
        <Mara Quill has nothing to settle>
        """
        offered = self.menu
        if not offered:
            raise T13Error("That roll has nothing left to settle.")
        key = option.key if isinstance(option, Option) else option
        if all(key != one.key for one in offered):
            key = look_up(key, {one.label: one.key for one in offered}, "choice on the menu")
        owed = self.owed
        if owed.luck:
            first, owed = do(settle_luck, owed.luck[0].id, key), replace(owed, luck=owed.luck[1:])
        elif WAYS[key].entry.family is SUCCESSES:
            cost = WAYS[key].cost
            first, owed = do(settle_way, key, cost), replace(owed, successes=owed.successes - cost)
        else:
            wanted = owed.failures if levels is None else levels
            count = whole(wanted, "The number of Failure Levels", 1, owed.failures)
            first, owed = do(settle_way, key, count), replace(owed, failures=owed.failures - count)
        begun, steps = _TestMachine.begin(self._table(owed, Deck.stacked(cards, seed)), first)
        ended, more = begun.play_out(_sparing)
        sheet, *others = (one.sheet for one in ended.board.combatants.values())
        assert ended.board.owed
        told = tuple(replace(step, scene=None) for step in (*steps, *more))
        return AfterRoll(sheet, told, ended.board.owed, next(iter(others), None))


def after_roll(rolled: Rolled, target: Sheet | None = None) -> AfterRoll:
    """Begin to settle a roll's Levels, Critical and Fumble. Some effects need a `target`.

    >>> import t13book as t13
    >>> rolled = t13.rolling.roll(t13.sample("Mara Quill"), "Fury", 3, levels=-1, average=True)
    >>> t13.after_roll(rolled)
    <Mara Quill has 1 Failure Level to settle>
    """
    if not isinstance(rolled, Rolled):
        raise T13Error(f"Give a character's roll, as from t13.rolling.roll, not {quoted(rolled)}.")
    if not isinstance(target, Sheet | None):
        raise T13Error(f"Give the target as a sheet, not {quoted(target)}.")
    return AfterRoll(rolled.sheet, (), Owed.after(rolled.outcome, rolled.source), target)
