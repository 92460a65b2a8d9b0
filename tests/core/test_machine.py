import pytest

from t13book.core.decisions import Decision, Move, Option
from t13book.core.errors import T13Error
from t13book.core.machine import Machine, Tasks, do

task = Tasks()


@task
def take(run):
    run.say(f"{run.board} left.", "Nim")
    count = run.choose_number("me", "take", "How many?", 1, min(run.board, 3))
    options = [Option("go", "Go on"), Option("stop", "Stop", "Too late." * (run.board < 3))]
    run.board -= count
    if run.choose("me", "next", "And then?", options) == "stop":
        run.abandon()
    elif run.board:
        run.then(take)


@task
def finish(run):
    run.say("Done.", "Nim")


class Nim(Machine):
    tasks = task


def begin():
    return Nim.begin(4, do(take), do(finish))


def test_each_step_is_told_once_and_forced_choices_are_not_asked():
    start, opening = begin()
    asked, none = start.apply(Move(number=3))
    end, closing = asked.apply(Move(option="go"))
    assert [str(step) for step in (*opening, *none, *closing)] == ["4 left.", "1 left.", "Done."]
    assert (start.board, asked.board, end.board, end.decision) == (4, 1, 0, None)
    assert "It is over" in end.why_not(Move())


def test_a_task_can_abandon_the_agenda():
    moves = iter([Move(number=1), Move(option="stop")])
    end, steps = begin()[0].play_out(lambda _: next(moves))
    assert (end.board, end.decision, steps) == (3, None, ())


def test_a_refusal_explains_itself_and_changes_nothing():
    start = begin()[0]
    assert start.why_not(Move(option="go")) == "This choice needs a number."
    with pytest.raises(T13Error, match="from 1 to 3"):
        start.apply(Move(number=4))
    assert start == begin()[0]


def test_cards_are_chosen_from_those_offered():
    decision = Decision("me", "play", "Which?", "cards", cards=("a", "a", "b"), least=1, most=2)
    assert decision.why_not(Move(cards=("a", "a"))) == ""
    assert "b cannot be chosen" in decision.why_not(Move(cards=("b", "b")))
    assert "1 to 2 cards, not 0" in decision.why_not(Move())
    assert (decision.forced, decision.default) == (False, Move(cards=("a",)))


def test_two_tasks_cannot_share_a_name():
    with pytest.raises(ValueError, match="Two tasks"):
        Tasks(task)(take)
