"""Overriding the Stakes, the Stages, the Tide, the map and who is Engaged."""

from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.ordeal.course.tide_of_battle import set_tide
from t13book.ordeal.game import Ordeal
from t13book.ordeal.referee.ruling import Changed, Ruling, move_on, ruled
from t13book.ordeal.setup.action_spaces import Engagement
from t13book.ordeal.state.tide import Tide


def engage(state: Ordeal, who: str, other: str, how: str = "") -> Changed:
    """Set how two people are Engaged or, with no `how`, part them."""
    name, foe = (state.board.who(typed).name for typed in (who, other))
    level = Engagement.parse(how) if how else None
    if name == foe:
        raise T13Error("An Engagement takes two people.")
    mirrored = {Engagement.THREATENED: Engagement.THREATENING}
    mirrored |= dict.fromkeys(
        [Engagement.THREATENING, Engagement.SUPPRESSING], Engagement.THREATENED
    )

    def change(run: Ruling) -> None:
        run.mark(name, foe=foe if level else "", engagement=level)
        run.mark(foe, foe=name if level else "", engagement=level and mirrored.get(level, level))
        run.note(f"rules {name} {level} with {foe}" if level else f"parts {name} and {foe}")

    return ruled(state, change)


def put_at(state: Ordeal, who: str, place: str) -> Changed:
    """Put someone on a square, or in a place, of the map."""
    name, ground = state.board.who(who).name, state.board.setup.map
    if ground is None:
        raise T13Error("This Ordeal has no map.")
    there = ground.find(place)

    def change(run: Ruling) -> None:
        if there not in ground.free(run.board.taken() - {run.player(name).place}):
            raise T13Error(f"Someone is on {there} already.")
        run.mark(name, place=there)
        run.note(f"puts {name} at {there}")

    return ruled(state, change)


def set_stakes(state: Ordeal, stakes: str) -> Changed:
    def change(run: Ruling) -> None:
        setup = run.board.setup.edit(stakes=stakes).checked()
        if setup.ante and setup.why_not_bet(setup.ante):
            # What has been put up still stands, but no more of it can be.
            setup = setup.edit(ante=None, blind=0)
        run.set(setup=setup, stakes=setup.terms().stakes)
        run.note(f"moves the Stakes to {'-'.join(str(strand.stakes) for strand in setup.strands)}")

    return ruled(state, change)


def turn_tide(state: Ordeal, flowing: str, ebbing: str) -> Changed:
    known = {"": "", **{side: side for side in state.board.setup.sides}}
    flows, ebbs = (look_up(side, known, "side") for side in (flowing, ebbing))
    if flows and flows == ebbs:
        raise T13Error("The Tide cannot both Flow and Ebb for one side.")

    def change(run: Ruling) -> None:
        set_tide(run, Tide(flows, ebbs, run.board.tide.card if flows else None))
        run.note(f"has the Tide Flow for {flows or 'nobody'} and Ebb for {ebbs or 'nobody'}")

    return ruled(state, change)


def set_difficulty(
    state: Ordeal, stage: int | str, pips: int | str, obstacle: int | str = -1
) -> Changed:
    """Change the Difficulty of a Stage, counted from 1, or of the Obstacle at a place in it."""
    stages = list(state.board.setup.stages)
    place, amount = whole(stage, "The Stage", 1, len(stages)) - 1, whole(pips, "A Difficulty")

    def change(run: Ruling) -> None:
        held = list(stages[place].obstacles)
        index = whole(obstacle, "The Obstacle", -1, len(held) - 1)
        if index < 0:
            stages[place] = stages[place].but(difficulty=min(amount, 100_000))
        else:
            held[index] = held[index].but(difficulty=min(amount, 100_000))
            stages[place] = stages[place].but(obstacles=tuple(held))
        run.set(setup=run.board.setup.edit(stages=stages))
        what = "an Obstacle in " if index >= 0 else ""
        run.note(f"changes the Difficulty of {what}Stage {place + 1}")
        move_on(run, state, place)

    return ruled(state, change)


def clear_obstacle(state: Ordeal, stage: int, place: int) -> Changed:
    """Reveal a hidden Obstacle, or take away one that is in sight. Both count from 0."""
    name = state.board.setup.stages[stage].obstacles[place].name

    def change(run: Ruling) -> None:
        if run.board.seen(stage, place):
            run.set(disabled=(*run.board.disabled, (stage, place)))
            run.note(f"takes {name} out of the way")
            move_on(run, state, stage)
        else:
            run.set(spotted=(*run.board.spotted, (stage, place)))
            run.note(f"reveals {name}")

    return ruled(state, change)
