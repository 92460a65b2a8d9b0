"""A pure state machine whose rules are written as plain functions.

A game is an agenda of small tasks over an immutable board. A task reads and replaces
`run.board`, reports with `run.say`, asks with `run.ask` and schedules more with `run.then`.
When it asks something that has no answer yet it is abandoned, and run again from its start once
the answer arrives. So a task must have no effect outside its `run`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from t13book.core.decisions import Decision, Move, Option
from t13book.core.errors import T13Error
from t13book.core.steps import Step

B = TypeVar("B")
C = TypeVar("C")
F = TypeVar("F", bound=Callable[..., None])


@dataclass(frozen=True, slots=True)
class Task:
    """A piece of work still to do. It is plain data, so that a game can be saved at any point."""

    name: str
    args: tuple[str | int, ...] = ()


class Tasks:
    """A game's tasks by name. Use an instance as the decorator that adds one."""

    def __init__(self, *inherited: "Tasks") -> None:
        self._own: dict[str, Callable[..., None]] = {}
        self._inherited = inherited

    def __call__(self, function: F) -> F:
        if self.find(function.__name__):
            raise ValueError(f"Two tasks are called {function.__name__}.")
        self._own[function.__name__] = function
        return function

    def find(self, name: str) -> Callable[..., None] | None:
        found = (tasks.find(name) for tasks in self._inherited)
        return self._own.get(name) or next(filter(None, found), None)


def do(function: Callable[..., None], *args: str | int) -> Task:
    """Name a task and its arguments, for an agenda."""
    return Task(function.__name__, args)


class _Unanswered(Exception):
    def __init__(self, decision: Decision[Any]) -> None:
        self.decision = decision


class Run(Generic[B, C]):
    """One task's view of the game while it runs."""

    def __init__(self, board: B, answers: Iterable[Move[C]] = ()) -> None:
        self.board = board
        self.steps: list[Step] = []
        self.next: list[Task] = []
        self.abandons = False
        self._answers = iter(answers)

    def scene(self) -> object:
        """What a step should carry for views to draw."""
        return None

    def say(self, text: str, rule: str, ruling: str = "", *, prompt: bool = False) -> None:
        self.steps.append(Step(text, rule, ruling, prompt, self.scene()))

    def tell(self, steps: Iterable[Step]) -> None:
        """Report steps that a pure rule worked out."""
        for step in steps:
            self.say(step.text, step.rule, step.ruling, prompt=step.prompt)

    def then(self, function: Callable[..., None], *args: str | int) -> None:
        """Schedule a task. Those scheduled here run in order, before the rest of the agenda."""
        self.next.append(do(function, *args))

    def abandon(self) -> None:
        """Drop the rest of the agenda, keeping only what this task schedules."""
        self.abandons = True

    def ask(self, decision: Decision[C]) -> Move[C]:
        """Get the answer to a decision. One with a single legal answer is never put."""
        if decision.forced:
            return decision.default
        answer = next(self._answers, None)
        if answer is None:
            raise _Unanswered(decision)
        return answer

    def choose(self, who: str, topic: str, prompt: str, options: Iterable[Option]) -> str:
        return self.ask(Decision(who, topic, prompt, options=tuple(options))).option

    def choose_cards(
        self, who: str, topic: str, prompt: str, cards: Iterable[C], least: int, most: int
    ) -> tuple[C, ...]:
        """Ask for some of `cards`. They come back as offered, not as the equal cards typed."""
        offered = list(cards)
        most = min(most, len(offered))
        decision = Decision(who, topic, prompt, "cards", (), tuple(offered), min(least, most), most)
        return tuple(offered.pop(offered.index(card)) for card in self.ask(decision).cards)

    def choose_number(self, who: str, topic: str, prompt: str, least: int, most: int) -> int:
        return self.ask(Decision(who, topic, prompt, "number", least=least, most=most)).number or 0


@dataclass(frozen=True, repr=False)
class Machine(Generic[B, C]):
    """A game at rest: waiting on `decision`, or over when that is None.

    Attributes:
        board: Everything on the table now.
        decision: Who chooses next, and what.
        agenda: The task that is waiting, and those after it.
        start: The board as the waiting task began.
        answers: The moves given to the waiting task so far.
        told: How many of its steps have been reported.
    """

    board: B
    decision: Decision[C] | None
    agenda: tuple[Task, ...]
    start: B
    answers: tuple[Move[C], ...] = ()
    told: int = 0

    tasks: ClassVar[Tasks]
    runner: ClassVar[type[Run[Any, Any]]] = Run

    @classmethod
    def begin(cls, board: B, *agenda: Task) -> tuple[Self, tuple[Step, ...]]:
        """Run `agenda` up to its first decision."""
        return cls(board, None, agenda, board).resume()

    def __repr__(self) -> str:
        asked = self.decision
        waiting = f"{asked.who} to choose. {asked.prompt}".strip() if asked else "over"
        return f"<{type(self).__name__}: {waiting}>"

    def why_not(self, move: Move[C]) -> str:
        """Explain why `move` would be refused; empty if it is legal.

        >>> from t13book.core.decisions import Move
        >>> from t13book.ordeal import Ordeal, ready_ordeal
        >>> duel, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)
        >>> duel.why_not(Move(option="wait")), duel.why_not(Move(number=3))
        ('', 'This choice needs an option.')
        """
        try:
            self.apply(move)
        except T13Error as error:
            return str(error)
        return ""

    def apply(self, move: Move[C]) -> tuple[Self, tuple[Step, ...]]:
        """Return the state after `move`, and what happened. A refusal changes nothing.

        >>> import t13book as t13
        >>> from t13book.combat import Attack, begin_attack, set_table
        >>> table = set_table([t13.sample("Rook the Red"), t13.sample("Ser Anwen")], seed=1)
        >>> blow = Attack("Rook the Red", "Ser Anwen", "War-hammer")
        >>> state, steps = begin_attack(table, blow, "9d")
        >>> state, steps = state.apply(state.decision.default)
        >>> state.decision.who
        'Ser Anwen'
        """
        if self.decision is None:
            raise T13Error("It is over: there is nothing left to decide.")
        if reason := self.decision.why_not(move):
            raise T13Error(reason)
        return replace(self, answers=(*self.answers, move)).resume()

    def play_out(self, choose: Callable[[Self], Move[C] | None]) -> tuple[Self, tuple[Step, ...]]:
        """Keep applying `choose` until the game ends or it returns None.

        >>> from t13book.ordeal import Ordeal, computer, ready_ordeal
        >>> duel, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)
        >>> ended, steps = duel.play_out(computer.choose)
        >>> ended.decision is None
        True
        """
        state, steps = self, list[Step]()
        while state.decision:
            move = choose(state)
            if move is None:
                break
            state, more = state.apply(move)
            steps += more
        return state, tuple(steps)

    def resume(self) -> tuple[Self, tuple[Step, ...]]:
        """Run on from `start` and `answers` to the next decision."""
        board, agenda, answers, told = self.start, self.agenda, self.answers, self.told
        steps: list[Step] = []
        while agenda:
            function = self.tasks.find(agenda[0].name)
            if function is None:
                raise T13Error(f"This game is waiting on an unknown task, {agenda[0].name}.")
            run = self.runner(board, answers)
            try:
                function(run, *agenda[0].args)
            except _Unanswered as waiting:
                said = len(run.steps)
                state = type(self)(run.board, waiting.decision, agenda, board, answers, said)
                return state, (*steps, *run.steps[told:])
            steps += run.steps[told:]
            board, answers, told = run.board, (), 0
            agenda = (*run.next, *(() if run.abandons else agenda[1:]))
        return type(self)(board, None, (), board), tuple(steps)
