"""Stepping forward and back through a fight, one step at a time."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from t13book.combat.bouts import coach
from t13book.combat.harm.sway_drain import drains
from t13book.combat.state.play import Combat
from t13book.combat.state.strike import Strike
from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.rules.cards import Card, cards, spelled
from t13book.rules.wounds import Mode


def read_move(asked: Decision[Card], text: str) -> Move[Card]:
    """Read an answer as it is typed: an option's key, some cards or a number."""
    if asked.kind == "option":
        return Move(option=text)
    if asked.kind in ("cards", "draw"):
        return Move(cards=cards(text))
    if asked.kind == "roll" and not text.strip():
        return Move()
    return Move(number=whole(text, "That", asked.least, asked.most))


def write_move(move: Move[Card]) -> str:
    named = (f"Black {card}" if card.black and not card.half else card for card in move.cards)
    return move.option or spelled(named) or ("" if move.number is None else str(move.number))


@dataclass(frozen=True)
class Answer:
    """A move as it is typed, and the question that it answered.

    With no `text`, it is where the fight stood waiting; with no `topic` either, its end.
    """

    who: str
    topic: str
    text: str | None

    def is_for(self, asked: Decision[Card]) -> bool:
        return (asked.who, asked.topic) == (self.who, self.topic)

    def move(self, asked: Decision[Card]) -> Move[Card]:
        return read_move(asked, self.text or "")


@dataclass(frozen=True)
class Beat:
    """A move, the steps that it set off, and the state in which they end."""

    move: Move[Card] | None
    state: Combat[Any]
    steps: tuple[Step, ...]

    @cached_property
    def advice(self) -> list[coach.Advice]:
        return coach.advise(self.state)

    @cached_property
    def suggested(self) -> "Beat":
        """What follows if the coach answers the decision."""
        move = coach.best(self.state, self.advice)
        return Beat(move, *self.state.apply(move))


class Replay:
    """A fight so far, and how much of it has been shown. Going back restores a snapshot.

    Args:
        automatic: Whether the computer answers a decision without stopping for it.
    """

    def __init__(
        self,
        state: Combat[Any],
        steps: tuple[Step, ...],
        automatic: Callable[[Decision[Card]], bool] = lambda _: False,
    ) -> None:
        self.beats = [Beat(None, state, steps)]
        self.automatic = automatic
        # It opens with the attack's cards on the table, past any dealing that came first.
        self._first = next((n for n, step in enumerate(steps, 1) if step.scene), min(len(steps), 1))
        self.at, self.shown = 0, self._first

    def copy(self) -> "Replay":
        """Return one that can be played on without changing this."""
        twin = copy(self)
        twin.beats = list(self.beats)
        return twin

    @property
    def beat(self) -> Beat:
        return self.beats[self.at]

    @property
    def at_rest(self) -> bool:
        """Whether every step up to the next decision has been shown."""
        return self.shown == len(self.beat.steps)

    @property
    def decision(self) -> Decision[Card] | None:
        """The question that stands here, if a person is to answer it."""
        asked = self.beat.state.decision
        return asked if self.at_rest and asked and not self.automatic(asked) else None

    @property
    def over(self) -> bool:
        return self.at_rest and self.beat.state.decision is None

    @property
    def at_start(self) -> bool:
        return self.at == 0 and self.shown <= self._first

    @property
    def steps(self) -> list[Step]:
        earlier = (step for beat in self.beats[: self.at] for step in beat.steps)
        return [*earlier, *self.beat.steps[: self.shown]]

    @property
    def total(self) -> int | None:
        """How many steps there are in all, once that is known."""
        known = self.beats[-1].state.decision is None
        return sum(len(beat.steps) for beat in self.beats) if known else None

    @property
    def strike(self) -> Strike | None:
        """The attack as it stood at the step shown."""
        in_flight: Strike | None = self.beat.state.board.strike
        if self.at_rest and in_flight:
            return in_flight
        return next((step.scene for step in reversed(self.steps) if step.scene), None)

    @property
    def moves(self) -> list[Move[Card]]:
        return [beat.move for beat in self.beats if beat.move is not None]

    @property
    def answers(self) -> list[Answer]:
        """Each move with its question, and last of all where the fight has got to."""
        found = []
        texts = (*map(write_move, self.moves), None)
        for beat, text in zip(self.beats, texts, strict=True):
            asked = beat.state.decision
            found.append(Answer(asked.who, asked.topic, text) if asked else Answer("", "", None))
        return found

    @property
    def planned(self) -> Move[Card] | None:
        """The move already made from here, if the fight has been stepped back."""
        return self.beats[self.at + 1].move if self.at + 1 < len(self.beats) else None

    def extend(self, move: Move[Card]) -> None:
        """Add a move at the end without showing it."""
        self.beats.append(Beat(move, *self.beats[-1].state.apply(move)))

    def repeat(self, moves: Iterable[Move[Card]]) -> None:
        """Add another fight's moves, for as long as they are legal in this one."""
        with suppress(T13Error):
            for move in moves:
                self.extend(move)

    def extend_with(self, answers: Iterable[Answer]) -> bool:
        """Give each answer to its own question. Return whether they could all be given.

        A question that they never met takes its default, so a new rule puts none out of step.
        """
        for answer in answers:
            settled = len(self.beats)
            try:
                self._give(answer)
            except T13Error:
                del self.beats[settled:]
                return answer.text is None
        return True

    def _give(self, answer: Answer) -> None:
        asked = self.beats[-1].state.decision
        while asked and not answer.is_for(asked):
            self.extend(asked.default)
            asked = self.beats[-1].state.decision
        if asked and answer.text is not None:
            self.extend(answer.move(asked))
        elif not asked and (answer.topic or answer.text is not None):
            raise T13Error("Its question was never asked.")

    def play(self, move: Move[Card]) -> None:
        """Answer the decision that stands here, forgetting whatever followed it before."""
        if not self.at_rest:
            raise T13Error("Step on to the choice first.")
        if move != self.planned:
            self.beats[self.at + 1 :] = [Beat(move, *self.beat.state.apply(move))]
        self.forward()

    def look_ahead(self) -> list[coach.Advice]:
        """Work out the advice that the next step may need, so that showing it does not wait."""
        beat = self.beat
        if self.at_rest and beat.state.decision:
            beat = self.beats[self.at + 1] if self.planned else beat.suggested
        asked = beat.state.decision
        return beat.advice if asked and not self.automatic(asked) else []

    def forward(self) -> None:
        """Show one more step. At an open question the computer answers."""
        if not self.at_rest:
            self.shown += 1
        elif not self.over:
            if self.planned is None:
                self.beats.append(self.beat.suggested)
            self.at += 1
            self.shown = min(len(self.beat.steps), 1)
            if not (self.shown or self.decision):
                self.forward()

    def back(self) -> None:
        if self.at_start:
            return
        if self.shown > 1:
            self.shown -= 1
            return
        self.at -= 1
        self.shown = len(self.beat.steps)
        if not (self.shown or self.decision):
            self.back()

    def go_to(self, at: int, shown: int) -> None:
        self.at = min(at, len(self.beats) - 1)
        self.shown = min(shown if at == self.at else len(self.beat.steps), len(self.beat.steps))

    def finish(self) -> None:
        """Let the computer make every choice that is left, and show the end."""
        while self.beats[-1].state.decision:
            self.beats.append(self.beats[-1].suggested)
        self.go_to(len(self.beats), 0)

    @property
    def outcome(self) -> list[str]:
        """Say what each of the finished strikes left, a line for each."""
        lines = []
        for strike in self.beat.state.board.strikes:
            worn = [f"{wound} on {wound.struck}" for wound in strike.armour_wounds]
            taken = listed([*strike.wounds, *strike.shrugs, *worn]) or "no Wound"
            mind = " to the mind" if strike.mode is Mode.PSYCH else ""
            if not (strike.flying and drains(strike, self.beat.state.board.rules)):
                lines.append(f"{strike.attack.target} takes {taken}{mind}.")
        # What an Umbral does to its user comes after the strike.
        return lines + [
            step.text for step in self.steps if step.rule == "Unsoakable" and not step.scene
        ]

    def as_text(self) -> str:
        """Tell what has been shown, ready to paste into a chat."""
        lines = (f"Referee: {step.text}" if step.prompt else step.text for step in self.steps)
        return "\n".join(f"{n}. {line}" for n, line in enumerate(lines, 1))
