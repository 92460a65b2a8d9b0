"""Changing a table from outside any of its tasks."""

from collections.abc import Callable

from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.core.machine import do
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.moments import give_moment
from t13book.ordeal.rounds import next_moment
from t13book.ordeal.run import Turn, task
from t13book.ordeal.verdict import count_the_fallen, verdict
from t13book.rules.cards import Card

Changed = tuple[Ordeal, Steps]
_RULE = "Override"


class Ruling(Turn):
    """A change made outside any task, where nobody can be asked anything."""

    def ask(self, decision: Decision[Card]) -> Move[Card]:
        return decision.default

    def note(self, text: str) -> None:
        self.say(f"The Referee {text}.", _RULE)


def ruled(state: Ordeal, change: Callable[[Ruling], None]) -> Changed:
    """Make a change now. Any task that it schedules waits for the Moment in progress to end."""
    run, asked = Ruling(state.start), state.decision
    change(run)
    if run.next and (asked is None or (run.board.outcome and state.start.outcome)):
        raise T13Error("The Ordeal is over. Undo its end first.")
    between = asked and asked.topic in ("moment", "next") and not state.answers
    if run.next and between:
        resumed = [do(give_moment, run.board.acting)] if run.board.acting else []
        run.set(calls=(*run.next, *resumed, *run.board.calls))
        after, steps = Ordeal.begin(run.board, do(next_moment))
    else:
        run.set(calls=(*run.board.calls, *run.next))
        after, steps = state.amended(run.board)
    return after, (*run.steps, *steps)


@task
def take_stock(run: Turn) -> None:
    """Notice that a ruling has ended the Ordeal, or the Round, before anyone acts again."""
    count_the_fallen(run)
    if verdict(run.board) or run.board.ending:
        run.set(calls=tuple(one for one in run.board.calls if one.name != give_moment.__name__))
