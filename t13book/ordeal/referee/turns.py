"""Overriding whose turn it is, who takes part, and when it all ends."""

from dataclasses import replace

from t13book.character.model.kinds import Span
from t13book.core.errors import T13Error
from t13book.core.machine import do
from t13book.core.names import look_up
from t13book.core.words import listed
from t13book.ordeal.bonuses import monster_pools
from t13book.ordeal.bonuses.effect_options import begin_span
from t13book.ordeal.course.hidden_obstacles import glance_about
from t13book.ordeal.course.tide_of_battle import set_tide
from t13book.ordeal.course.verdict import put_out
from t13book.ordeal.game import Ordeal, seat
from t13book.ordeal.referee.ruling import Changed, Ruling, about_to_act, ruled, take_stock
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.state.pieces import Out, Outcome
from t13book.ordeal.state.run import Turn, task
from t13book.ordeal.turns.moments import give_moment, miss_moment
from t13book.ordeal.turns.rounds import begin_tarot, draw_opening_pool, next_moment
from t13book.ordeal.turns.snap_failures import fail_snap


def give_turn(state: Ordeal, who: str) -> Changed:
    """Give someone a Moment now, or as soon as this one ends, even if they have had theirs."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        if not run.board.able(name):
            raise T13Error(f"{name} cannot act.")
        run.note(f"gives {name} the next Moment")
        run.then(give_moment, name)
        run.then(take_stock)

    return ruled(state, change)


def skip_turn(state: Ordeal, who: str) -> Changed:
    """Take away someone's Moment in this Phase."""
    name = state.board.who(who).name
    now = about_to_act(state) == name
    if not now and name not in state.board.waiting:
        raise T13Error(f"{name} has no Moment left in this Phase.")

    def change(run: Ruling) -> None:
        run.note(f"skips {name}'s Moment")
        waiting = tuple(waiting for waiting in run.board.waiting if waiting != name)
        run.set(waiting=waiting, acting="" if now else run.board.acting)
        run.then(miss_moment, name)
        run.then(take_stock)

    return ruled(state, change)


def snap_failure(state: Ordeal, who: str) -> Changed:
    """Give someone a Snap-Failure, as for calling a match that they do not hold."""
    name = state.board.who(who).name
    if state.board.snap is None:
        raise T13Error("There is no Snap-fire card on the table.")

    def change(run: Ruling) -> None:
        run.note(f"gives {name} a Snap-Failure")
        run.then(fail_snap, name)
        run.then(take_stock)

    return ruled(state, change)


def end_round(state: Ordeal) -> Changed:
    def change(run: Ruling) -> None:
        run.note("calls an end to the Round")
        run.set(ending="The Referee has called it")
        run.then(take_stock)

    return ruled(state, change)


def end_ordeal(state: Ordeal, winner: str = "") -> Changed:
    """End it at once. An Action or an attack that is under way goes no further."""
    sides = state.board.setup.sides
    won = (look_up(winner, {side: side for side in sides}, "side"),) if winner else ()
    if state.decision is None or state.board.outcome:
        raise T13Error("The Ordeal is over. Undo its end first.")
    run = Ruling(state.board)
    run.note("ends the Ordeal")
    _stop_play(run)
    text = f"Victory for {won[0]}." if won else "It ends undecided."
    run.set(outcome=Outcome(text, won, called_off=not won))
    after, steps = Ordeal.begin(run.board, do(next_moment))
    return state.becoming(after, (*run.steps, *steps))


def _stop_play(run: Ruling) -> None:
    """Discard the cards of whatever Action or attack is under way."""
    board = run.board
    if board.strike:
        run.note(f"calls off the attack on {board.strike.attack.target}")
        run.discard(board.strike.cards())
    if board.action:
        run.discard(board.action.held())
    run.discard(card for waiting in board.queue for card in waiting.cards)
    run.set(strike=None, queue=(), action=None)


def join(state: Ordeal, entrant: Entrant) -> Changed:
    """Bring someone in midway. They draw an opening Pool, and act last in this Phase."""

    def change(run: Ruling) -> None:
        setup = run.board.setup.edit(entrants=(*run.board.setup.entrants, entrant)).checked()
        run.board, names = seat(replace(run.board, setup=setup), len(setup.entrants) - 1)
        set_tide(run, run.board.tide)
        run.note(f"brings in {listed(names)}, on the side of {setup.side(entrant.side)}")
        for name in names:
            begin_span(run, name, Span.STAGE)
            run.then(arrive_late, name)
            monster_pools.open_pools(run, name)
            begin_tarot(run, name)

    return ruled(state, change)


@task
def arrive_late(run: Turn, name: str) -> None:
    if name not in run.board.order:
        run.set(order=(*run.board.order, name), waiting=(*run.board.waiting, name))
    if not run.who(name).pool:
        run.then(draw_opening_pool, name)
    glance_about(run, name)


def leave(state: Ordeal, who: str) -> Changed:
    """Take someone out, or bring back someone who is out. Their results still go to their sheet."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        if run.player(name).out:
            run.note(f"brings {name} back")
            bring_back(run, name)
        else:
            run.note(f"lets {name} leave")
            run.then(depart, name)
            run.then(take_stock)

    return ruled(state, change)


def bring_back(run: Turn, name: str) -> None:
    if ground := run.board.setup.map:
        run.mark(name, place=ground.nearest(run.player(name).place, run.board.taken()))
    run.mark(name, out=None, spared=run.player(name).out is Out.BEATEN)
    run.then(arrive_late, name)


@task
def depart(run: Turn, name: str) -> None:
    run.discard(run.who(name).pool)
    run.put(name, pool=())
    put_out(run, name, Out.LEFT)
