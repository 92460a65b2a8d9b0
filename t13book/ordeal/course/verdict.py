"""Who is out, and when an Ordeal is over."""

from t13book.character import Sheet
from t13book.character.stress import stress
from t13book.combat.wounds.dying import is_dead
from t13book.core.words import counted, listed
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.state import hearing
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Out, Outcome
from t13book.ordeal.state.run import Turn
from t13book.rules.wounds import WoundLevel


def put_out(run: Turn, name: str, why: Out) -> None:
    """Take someone out of the Ordeal, returning their cards and freeing whoever they held."""
    combatant = run.who(name)
    run.discard((*combatant.prepared, *run.player(name).aside))
    run.put(name, prepared=(), wall=None)
    run.empty_put_by(name)
    run.mark(name, out=why, aside=(), dice=(), foe="", engagement=None)
    for rival, player in run.board.players.items():
        if player.foe == name:
            run.mark(rival, foe="", engagement=None)


def _as_bad(sheet: Sheet, level: WoundLevel) -> int:
    return sum(wound.level >= level and not wound.kind for wound in sheet.own_wounds)


def count_the_fallen(run: Turn) -> None:
    """Put out anyone who has lost their duel, and any Extra in Shock."""
    board = run.board
    duelling = board.setup.goal is Goal.DUEL
    for name, player in board.players.items():
        sheet = board.combatants[name].sheet
        if not (duelling or sheet.character.stress) or player.out or player.spared:
            continue
        if not (sheet.wounds or sheet.character.stress):
            continue
        entrant = board.entrant(name)
        duel = board.setup.terms(entrant.stakes).duel if duelling else None
        if duel and _as_bad(sheet, duel) > _as_bad(entrant.sheet, duel):
            run.say(f"{name} is beaten: at these Stakes a duel ends at {duel}.", "Duel")
        elif duel and sheet.unconscious:
            run.say(f"{name} is unconscious, and so is beaten.", "Duel")
        elif entrant.extra and stress.shocked(sheet):
            run.say(f"{name} is an Extra in Shock, and so is beaten.", "Shock")
        else:
            continue
        put_out(run, name, Out.BEATEN)


def catch_up(run: Turn) -> None:
    """In a Chase, catch anyone whom a pursuer has overtaken."""
    board = run.board
    quarry = board.setup.sides[0]

    def ahead(name: str) -> tuple[float, int]:
        player = board.players[name]
        done = player.out is Out.FINISHED
        return float("inf") if done else board.setup.routes[player.stage].row, player.progress

    hunting = (n for n, p in board.players.items() if board.able(n) or p.out is Out.FINISHED)
    hunter = max((n for n in hunting if board.side(n) != quarry), key=ahead, default=None)
    for name in board.present():
        if hunter and board.side(name) == quarry and ahead(hunter) > ahead(name):
            run.say(f"{hunter} has overtaken {name}, who is caught.", "Chase")
            put_out(run, name, Out.CAUGHT)


def _finished(board: Board) -> tuple[str, ...]:
    done = (board.side(n) for n, player in board.players.items() if player.out is Out.FINISHED)
    return tuple(dict.fromkeys(done))


def _won(board: Board, sides: tuple[str, ...], how: str) -> Outcome:
    return Outcome(f"Victory for {listed(sides)}: {how}.", sides)


def _contested(board: Board) -> bool:
    """Whether two sides can still go on."""
    first = None
    for name, combatant in board.combatants.items():
        if combatant.side != first and board.able(name):
            if first is not None:
                return True
            first = combatant.side
    return False


def verdict(board: Board) -> Outcome | None:
    """Return how the Ordeal has ended, if it has."""
    if board.outcome:
        return board.outcome
    goal = board.setup.goal
    if goal is Goal.PARLEY:
        return hearing.answer(board)
    if not goal.staged and _contested(board):
        return None
    through = _finished(board)
    able = tuple(dict.fromkeys(board.side(name) for name in board.players if board.able(name)))
    if goal is Goal.CHASE:
        quarry, *hunters = board.setup.sides
        if quarry not in able and quarry not in through:
            return _won(board, tuple(hunters), "nobody got away")
        clear = quarry not in able or not {*able, *through} - {quarry}
        return _won(board, (quarry,), "the pursuit is left behind") if clear else None
    if goal.staged:
        if through and (goal is Goal.RACE or not able):
            return _won(board, through, "the last Stage is passed")
        return None if able else Outcome("Nobody gets through, and the Ordeal is failed.")
    quitting = any(player.out is Out.YIELDED for player in board.players.values())
    if quitting and str(board.setup.terms().stakes) == "Honour":
        return Outcome("At Honour Stakes, quitting is a Stalemate.")
    return _won(board, able, _downfall(board)) if able else Outcome("Nobody is left standing.")


def _downfall(board: Board) -> str:
    """Say what became of the losers."""
    losers = [name for name in board.players if not board.able(name)]
    winners = {board.side(name) for name in board.players if board.able(name)}
    losers = [name for name in losers if board.side(name) not in winners]
    if not 0 < len(losers) <= 2:
        return "every foe is out of the fight"
    return listed(f"{name} {_fate(board, name)}" for name in losers)


def _fate(board: Board, name: str) -> str:
    if is_dead(board.who(name).sheet):
        # Not "dies", as a Hero may yet find a way out.
        return "has fallen"
    if out := board.players[name].out:
        return {Out.BEATEN: "is beaten", Out.YIELDED: "yields"}.get(out, "is gone")
    return "is unconscious"


def out_of_time(board: Board, limit: int, unit: str) -> Outcome:
    if board.setup.goal is Goal.PARLEY:
        return hearing.refusal(board, "there is no more time to talk")
    text, through = f"The limit of {counted(limit, unit)} has passed", _finished(board)
    if through:
        return Outcome(f"{text}. Only {listed(through)} got through in time.", through)
    return Outcome(f"{text}, and {'it is failed' if board.setup.goal.staged else 'nobody wins'}.")
