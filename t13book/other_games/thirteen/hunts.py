"""Hunt, Waylay and Confront."""

from dataclasses import replace

from t13book.core.decisions import Option
from t13book.core.machine import Tasks
from t13book.other_games.thirteen import effects, zones
from t13book.other_games.thirteen.board import Hunt, InPlay
from t13book.other_games.thirteen.zones import Play

PLAYER = "player"
NO_WAYLAY = "none"

task = Tasks(effects.task)


def cannot_hunt(hunter: InPlay, target: InPlay) -> str:
    """Explain why one Being may not hunt another; empty if it may."""
    if target.uncanny > hunter.uncanny:
        return f"{target} has UNC {target.uncanny}, above the {hunter.uncanny} of {hunter}."
    return ""


def cannot_waylay(being: InPlay, hunter: InPlay, target: InPlay | None) -> str:
    """Explain why a Being may not waylay a hunter; empty if it may."""
    if target and being.id == target.id:
        return f"{being} is already the target."
    if being.expended:
        return f"{being} is expended."
    if being.uncanny < hunter.uncanny:
        return f"{being} has UNC {being.uncanny}, below the {hunter.uncanny} of {hunter}."
    return ""


def killed(hunter: InPlay, target: InPlay) -> tuple[bool, bool]:
    """Say whether each dies in a confrontation: the weaker does, and on a tie both."""
    return hunter.strength <= target.strength, target.strength <= hunter.strength


def _forecast(mine: InPlay, theirs: InPlay) -> str:
    mine_dies, theirs_dies = killed(mine, theirs)
    if mine_dies and theirs_dies:
        return "both die"
    return "yours dies" if mine_dies else "theirs dies"


@task
def hunt(run: Play, id: int) -> None:
    seat = run.board.active
    side, enemy = run.board.sides[seat], run.board.sides[1 - seat]
    hunter = side.in_play(id)
    run.board = replace(run.board, hunt=Hunt(id))
    options = [Option(PLAYER, f"Hunt {enemy.name}: {hunter.strength} Madness")] + [
        Option(str(prey.id), f"Hunt {prey}: {_forecast(hunter, prey)}", cannot_hunt(hunter, prey))
        for prey in enemy.beings
    ]
    key = run.choose(side.name, "target", f"Choose a target for {hunter}.", options)
    target = None if key == PLAYER else enemy.in_play(int(key))
    run.board = replace(run.board, hunt=Hunt(id, target.id if target else None))
    run.board = run.board.with_card(seat, id, expended=True)
    quarry = f"{target} (UNC {target.uncanny})" if target else enemy.name
    run.say(f"{hunter} (UNC {hunter.uncanny}) is expended to hunt {quarry}.", "Hunt")
    run.then(waylay)
    run.then(confront)


def _hunters(run: Play) -> tuple[InPlay, InPlay | None]:
    board = run.board
    assert board.hunt
    hunter, target = board.hunt.hunter, board.hunt.target
    side, enemy = board.sides[board.active], board.sides[1 - board.active]
    return side.in_play(hunter), None if target is None else enemy.in_play(target)


@task
def waylay(run: Play) -> None:
    seat = 1 - run.board.active
    side, (hunter, target) = run.board.sides[seat], _hunters(run)
    otherwise = _forecast(target, hunter) if target else f"{hunter.strength} Madness"
    options = [Option(NO_WAYLAY, f"Do not waylay: {otherwise}")] + [
        Option(
            str(guard.id),
            f"Waylay with {guard}: {_forecast(guard, hunter)}",
            cannot_waylay(guard, hunter, target),
        )
        for guard in side.beings
    ]
    prompt = f"{hunter} (STR {hunter.strength}) hunts {target or side.name}. Waylay it?"
    key = run.choose(side.name, "waylay", prompt, options)
    if key != NO_WAYLAY:
        being = side.in_play(int(key))
        run.board = run.board.with_card(seat, being.id, expended=True)
        run.board = replace(run.board, hunt=Hunt(hunter.id, being.id))
        run.say(f"{being} (UNC {being.uncanny}) is expended to waylay {hunter}.", "Waylay")


@task
def confront(run: Play) -> None:
    seat, (hunter, target) = run.board.active, _hunters(run)
    run.board = replace(run.board, hunt=None)
    quarry = f"{target} (STR {target.strength})" if target else run.board.sides[1 - seat].name
    run.say(f"{hunter} (STR {hunter.strength}) confronts {quarry}.", "Confront")
    if target is None:
        zones.collect_madness(run, 1 - seat, hunter.strength)
        return
    hunter_dies, target_dies = killed(hunter, target)
    if hunter_dies:
        effects.lose(run, seat, hunter)
    if target_dies:
        effects.lose(run, 1 - seat, target)
