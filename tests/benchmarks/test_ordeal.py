"""Run with `pytest tests/benchmarks/test_ordeal.py -s`. Each figure is a ratio within one run."""

import time
from statistics import median

import pytest

from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, computer, ready_ordeal, referee
from t13book.ordeal.state.log import lines_of
from t13book.rules.cards import by_rank
from t13book.widgets import Book, OrdealPanel
from tests.ordeal.duels import RIVALS, mirror_duels


def timed(work, *args):
    began = time.perf_counter()
    work(*args)
    return time.perf_counter() - began


def ratio(name, small, large):
    low, high = median(small), median(large)
    print(f"\n{name}: {high * 1000:.1f} ms against {low * 1000:.1f} ms, {high / low:.2f}×")
    return high / low


def open_table(folder, people):
    """Open a saved fight between two sides, with nobody played by the computer."""
    duel = ready_ordeal("duel")
    counts = (people // 2, people - people // 2)
    entrants = [one.but(copies=n) for one, n in zip(duel.entrants, counts, strict=True)]
    setup = duel.edit(entrants=entrants, goal="fight", computer=(), initiative="spotlight")
    state, steps = Ordeal.deal(setup, seed=1)
    panel = OrdealPanel(Book(folder))
    live = panel.shelf.new(state, lines_of(steps, 1))
    live.save()
    click(panel, "resume", live.folder.name)
    return panel


def click(panel, name, *args):
    """Do all that a click does in the kernel: act, save and redraw."""
    surface = panel.children[-1]
    surface.handle(name, args, {}, "")
    assert not (surface.error or surface.shown.get("alert"))


def played_to(folder, moves):
    """Return a table after this many moves, with a Moment to take."""
    panel = open_table(folder, 6)
    live = panel.sitting.live

    def move(state):
        if state.decision.topic == "moment":
            return state.apply(Move(option="wait"))
        return state.apply(computer.choose(state))

    while live.head.revision < moves or live.state.decision.topic != "moment":
        live.move(move, None)
    return panel


def test_move_2000_costs_at_most_twice_move_200(tmp_path):
    panels = [played_to(tmp_path / str(moves), moves) for moves in (200, 2000)]
    times = {name: ([], []) for name in ("move", "undo", "save")}
    for _ in range(60):
        for side, panel in enumerate(panels):
            sitting = panel.sitting
            times["move"][side].append(timed(click, panel, "answer", sitting.revision, "wait"))
            times["undo"][side].append(timed(click, panel, "undo"))
            after = sitting.live.state.apply(Move(option="wait"))
            times["save"][side].append(timed(sitting.live.move, lambda _, a=after: a, None))
            sitting.live.undo()
    assert max(ratio(name, *pair) for name, pair in times.items()) <= 2


def attacked(panel):
    """Start an attack with known cards, and stop at the defender's first choice."""
    live = panel.sitting.live
    name = live.state.decision.who
    foe = live.state.board.foes(name)[0]
    for pile, typed, who in (("Pool", "9S", name), ("Pool", "KC 4H", foe), ("Wild Pool", "2D", "")):
        live.move(lambda s, args=(pile, typed, who): referee.set_cards(s, *args), None)
    live.move(lambda s: s.applying([Move(option="quick"), Move(option=f"attack:{foe}")]), None)
    assert live.state.decision.topic == "defence"
    return panel


def test_fifty_people_against_five(tmp_path):
    panels = [attacked(open_table(tmp_path / str(people), people)) for people in (5, 50)]
    opening, stepping = ([], []), ([], [])
    for _ in range(30):
        for side, panel in enumerate(panels):
            opening[side].append(timed(click, panel, "resume", panel.sitting.key))
            panel.refresh()
            stepping[side].append(timed(click, panel, "answer", panel.sitting.revision, "none"))
            click(panel, "undo")
    opened, stepped = ratio("open", *opening), ratio("step an attack", *stepping)
    assert (opened <= 12, stepped <= 2) == (True, True)


def test_a_card_played_among_six_costs_at_most_twice_a_duels(tmp_path):
    panels, times = [open_table(tmp_path / str(people), people) for people in (2, 6)], ([], [])
    for _ in range(40):
        for side, panel in enumerate(panels):
            seen = panel.sitting.revision
            board = panel.sitting.board
            click(panel, "pick", seen, "Pool", f"{by_rank(board.who(board.acting).pool)[0]} 1")
            times[side].append(timed(click, panel, "play_picked", seen, "prepare:"))
            click(panel, "undo")
    assert ratio("play a card", *times) <= 2


@pytest.mark.parametrize("rival", RIVALS)
def test_the_computer_wins_most_of_200_mirror_duels(rival):
    tally = mirror_duels(rival, deals=100)
    print(f"\nAgainst {rival}: {dict(tally)}")
    # An even match would win 114 or more about one time in 35.
    assert tally["won"] >= 114
