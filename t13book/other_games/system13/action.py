"""One action, a decision at a time: ruin, a card, Edge, Trump, then the Narrator's card."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from t13book.core.decisions import Move, Option
from t13book.core.errors import T13Error
from t13book.core.machine import Machine, Run, Tasks, do
from t13book.core.reprs import Brief
from t13book.core.steps import Step
from t13book.draw.html import Explained
from t13book.other_games.system13 import intensities
from t13book.other_games.system13.cards import Cards, FateCard, pick, total, without
from t13book.other_games.system13.heroes import Ability, Hero
from t13book.other_games.system13.table import Steps, Table, aura

NARRATOR = "Narrator"
STOP = "stop"
DRAW = "draw"


@dataclass(frozen=True)
class Attempt(Brief):
    """An action as it stands. Once `success` is known, its cards have been put away.

    Attributes:
        base: The difficulty that the Narrator declared.
        opposing: The intensity that opposes the hero, if any does.
        ruin: Cards that the Narrator added from the ruin pile.
        played: Cards from the hand, in order. All but the first are Edge cards.
        trumped: Cards drawn by Trump.
    """

    table: Table
    seat: int
    ability: Ability
    base: int
    opposing: int | None
    ruin: Cards = ()
    played: Cards = ()
    trumped: Cards = ()
    narrator_card: FateCard | None = None
    success: bool | None = None

    @property
    def hero(self) -> Hero:
        return self.table.heroes[self.seat]

    @property
    def hand(self) -> Cards:
        return self.table.hands[self.seat]

    @property
    def edge_cards(self) -> Cards:
        return tuple(card for card in self.hand if card.value <= self.hero.edge)

    @property
    def score(self) -> int:
        return self.ability.intensity + total(self.played + self.trumped)

    @property
    def difficulty(self) -> int:
        drawn = self.narrator_card.value if self.narrator_card else 0
        return self.base + (self.opposing or 0) + total(self.ruin) + drawn

    @property
    def may_trump(self) -> bool:
        cards = self.played + self.trumped
        return bool(cards) and cards[-1].suit is self.ability.suit

    def playing(self, card: FateCard) -> "Attempt":
        table = self.table.holding(self.seat, without(self.hand, card))
        return replace(self, table=table, played=(*self.played, card))

    def ruined_by(self, card: FateCard) -> "Attempt":
        table = replace(self.table, ruin=without(self.table.ruin, card))
        return replace(self, table=table, ruin=(*self.ruin, card))


_Run = Run[Attempt, FateCard]
_task = Tasks()


def _offer(
    run: _Run, who: str, topic: str, prompt: str, cards: Cards, stop: str = ""
) -> FateCard | None:
    """Ask for one of `cards`, or for none if `stop` labels that choice."""
    by_key = {str(card): card for card in reversed(cards)}
    options = [Option(key, key) for key in dict.fromkeys(map(str, cards))]
    stopping = [Option(STOP, stop)] if stop else []
    return by_key.get(run.choose(who, topic, prompt, [*stopping, *options]))


@_task
def announce(run: _Run) -> None:
    now = run.board
    tested = f"{now.hero.name} tests {now.ability.name} {now.ability.intensity}"
    run.say(f"{tested} against difficulty {intensities.difficulty_name(now.base)}.", "Card play")
    if now.opposing is not None:
        run.say(
            f"An intensity of {now.opposing} opposes: {now.base} + {now.opposing} = "
            f"{now.difficulty}, with the Narrator’s card still to come.",
            "Opposed actions",
        )


@_task
def add_ruin(run: _Run) -> None:
    now = run.board
    prompt = "Add ruin to the difficulty? It must come before the hero’s cards."
    stop = "No more ruin" if now.ruin else "No ruin"
    if card := _offer(run, NARRATOR, "ruin", prompt, now.table.ruin, stop):
        run.board = now.ruined_by(card)
        run.say(
            f"The Narrator plays {card}: the difficulty is {now.difficulty} + {card.value} = "
            f"{run.board.difficulty}.",
            "Ruin pile",
        )
        run.then(add_ruin)


@_task
def play_card(run: _Run) -> None:
    now, name = run.board, run.board.hero.name
    card = _offer(run, name, "card", "Play one card.", now.hand) if now.hand else None
    if card:
        run.board = now.playing(card)
        run.say(f"{name} plays {card}: {_sum(now, card)}.", "Card play")
    else:
        run.say(f"{name} has no card to play.", "Card play")


@_task
def add_edge(run: _Run) -> None:
    now, hero = run.board, run.board.hero
    prompt = f"Add a card of {hero.edge} or less with Edge? Only the last card played can Trump."
    if card := _offer(run, hero.name, "edge", prompt, now.edge_cards, "No more cards"):
        run.board = now.playing(card)
        run.say(f"{card} is within Edge {hero.edge}: {_sum(now, card)}.", "Edge")
        run.then(add_edge)
    elif not now.may_trump and any(card.suit is now.ability.suit for card in now.played):
        run.say(f"The last card played is not {now.ability.suit}, so there is no Trump.", "Trump")


@_task
def draw_trump(run: _Run) -> None:
    now = run.board
    if not now.may_trump:
        return
    prompt = f"{(now.played + now.trumped)[-1]} is Trump. Draw a card and add it?"
    options = [Option(DRAW, "Draw for Trump"), Option(STOP, "Do not draw")]
    if run.choose(now.hero.name, "trump", prompt, options) == STOP:
        run.say(f"{now.hero.name} does not draw for Trump.", "Trump")
        return
    card, table, steps = now.table.draw()
    run.tell(steps)
    if card:
        run.board = replace(now, table=table, trumped=(*now.trumped, card))
        more = "It is Trump too" if run.board.may_trump else "Its suit ends the chain"
        run.say(f"Trump draws {card}: {_sum(now, card)}. {more}.", "Trump")
        run.then(draw_trump)


@_task
def draw_opposition(run: _Run) -> None:
    now = run.board
    if now.opposing is None:
        return
    card, table, steps = now.table.draw()
    run.tell(steps)
    if card:
        run.board = replace(now, table=table, narrator_card=card)
        run.say(
            f"The Narrator’s card is {card}: the difficulty is {now.difficulty} + {card.value} = "
            f"{run.board.difficulty}.",
            "Opposed actions",
        )
        run.tell([aura(card)])


@_task
def settle(run: _Run) -> None:
    now = run.board
    success = now.score >= now.difficulty
    verdict = "reaches {}: success" if success else "falls short of {}: failure"
    run.say(f"An action score of {now.score} {verdict.format(now.difficulty)}.", "Card play")
    drawn = (now.narrator_card,) if now.narrator_card else ()
    table, steps = now.table.cleared(now.played + now.trumped + drawn)
    run.tell(steps)
    if now.ruin:
        table = replace(table, discard=table.discard + now.ruin)
        run.say("The ruin that the Narrator spent goes to the discard pile.", "Ruin pile")
    table, steps = table.refilled(now.seat)
    run.tell(steps)
    run.board = replace(now, table=table, success=success)


def _sum(before: Attempt, card: FateCard) -> str:
    return f"{before.score} + {card.value} = {before.score + card.value}"


class Action(Machine[Attempt, FateCard]):
    """An action in progress. Every decision is among options, and a card's key is its name."""

    tasks: ClassVar[Tasks] = _task

    @classmethod
    def declare(
        cls, table: Table, hero: str, ability: str, difficulty: object = 0, opposing: object = None
    ) -> tuple[Self, Steps]:
        """Declare an action. `opposing` is an opponent's intensity; None means unopposed.

        >>> from t13book.other_games import system13
        >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
        >>> action, steps = system13.Action.declare(table, "Vesper", "Agility", difficulty=16)
        >>> action.decision.who
        'Vesper'
        """
        seat = table.seat(hero)
        attempt = Attempt(
            table,
            seat,
            table.heroes[seat].ability(ability),
            intensities.difficulty(difficulty),
            None if opposing is None else intensities.intensity(opposing, "The opposing intensity"),
        )
        order = (announce, add_ruin, play_card, add_edge, draw_trump, draw_opposition, settle)
        return cls.begin(attempt, *map(do, order))

    def stacked(self, cards: str) -> tuple["Action", Steps]:
        """Name the next cards off the deck without leaving the action."""
        table, steps = self.board.table.stacked(cards)
        # Every task asks before it changes anything, so `start` and `board` are alike.
        attempt = replace(self.board, table=table)
        return Action(attempt, self.decision, self.agenda, attempt, self.answers, self.told), steps


@dataclass(frozen=True)
class Outcome(Explained):
    """A finished action, and the table after it."""

    success: bool
    score: int
    difficulty: int
    table: Table
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, end: Attempt, steps: tuple[Step, ...]) -> Self:
        return cls(bool(end.success), end.score, end.difficulty, end.table, steps)

    def __str__(self) -> str:
        return f"{'Success' if self.success else 'Failure'}: {self.score} against {self.difficulty}"


def act(
    table: Table,
    hero: str,
    ability: str,
    play: str,
    *,
    difficulty: object = 0,
    opposing: object = None,
    ruin: str = "",
    trump: bool = True,
) -> Outcome:
    """Resolve a whole action. `play` names one card from the hand, then any Edge cards.

    >>> from t13book.other_games import system13
    >>> table, _ = system13.Table.deal(system13.Hero.of("Vesper", 6, 9, 5, 7), seed=13)
    >>> table, _ = table.with_hand("Vesper", "S6+ A2+ W8+")
    >>> system13.act(table, "Vesper", "Agility", "S6", difficulty=12)
    <Success: 15 against 12>
    """
    action, opening = Action.declare(table, hero, ability, difficulty, opposing)
    player = action.board.hero
    cards = pick(play, table.hand(hero), f"{player.name}’s hand")
    if not cards and table.hand(hero):
        raise T13Error(f"{player.name} must play a card.")
    for card in cards[1:]:
        if card.value > player.edge:
            raise T13Error(f"{card} is above Edge {player.edge}, so it cannot be an extra card.")
    queues = {
        "ruin": map(str, pick(ruin, table.ruin, "the ruin pile")),
        "card": map(str, cards[:1]),
        "edge": map(str, cards[1:]),
    }

    def choose(state: Action) -> Move[FateCard]:
        if state.decision and state.decision.topic in queues:
            return Move(next(queues[state.decision.topic], STOP))
        return Move(DRAW if trump else STOP)

    action, steps = action.play_out(choose)
    return Outcome.of(action.board, opening + steps)
