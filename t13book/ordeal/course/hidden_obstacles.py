"""Finding hidden Obstacles. A search looks the same however many there are, or if there is none."""

from t13book.core.decisions import REFEREE
from t13book.core.words import counted, listed
from t13book.ordeal.setup.stages import Obstacle
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import Suit
from t13book.rules.facets import Facet
from t13book.rules.stakes import LOW, MEDIUM


def unseen(board: Board, name: str) -> dict[int, Obstacle]:
    stage = board.players[name].stage
    return {
        n: obstacle for n, obstacle in board.obstacles(name).items() if not board.seen(stage, n)
    }


def _reveal(run: Turn, name: str) -> str:
    """Bring everything that is hidden on someone's Stage into sight, and name it."""
    found, stage = unseen(run.board, name), run.player(name).stage
    run.set(spotted=(*run.board.spotted, *((stage, place) for place in found)))
    return listed(obstacle.name for obstacle in found.values())


def search(run: Turn, name: str, pips: int) -> None:
    """Set Pips against the one card that hides all of a Stage's Obstacles."""
    drawn = run.draw(REFEREE, 1, "for what may be hidden")
    run.discard(drawn)
    hiding = sum(card.pips(Suit.HEARTS) for card in drawn)
    found = _reveal(run, name) if pips > hiding else ""
    if found:
        run.say(f"{pips} Pips beat the {hiding} that hid {found}, now seen.", "Obstacle")
    else:
        run.say(f"{name} looks with {counted(pips, 'Pip')}, and sees nothing new.", "Obstacle")


def slowness_tells(board: Board, name: str) -> bool:
    """Whether Walking or Crawling would find what is hidden."""
    return board.setup.careful_spotting and board.terms(name).stakes in (LOW, MEDIUM)


def notice(run: Turn, name: str, doing: str) -> None:
    """Have someone who takes care find what is hidden, without a card."""
    if not run.board.setup.careful_spotting:
        return
    if found := _reveal(run, name):
        run.say(f"{doing}, {name} notices {found}.", "Obstacle")


def glance_about(run: Turn, name: str) -> None:
    """Give someone the one passive Key Test that each Stage allows."""
    player, setup = run.player(name), run.board.setup
    if setup.passive_spotting and setup.stages and player.stage not in player.glanced:
        run.mark(name, glanced=(*player.glanced, player.stage))
        run.then(take_key_test, name)


@task
def take_key_test(run: Turn, name: str) -> None:
    if not run.board.able(name):
        return
    count = run.who(name).sheet.facet(Facet.KEY).draw
    drawn = run.draw(REFEREE, max(int(count), 1), f"for {name}'s passive Key Test")
    run.discard(drawn)
    drawn = tuple(card.halved() for card in drawn) if count < 1 else drawn
    run.say(f"For a passive Test, {name}'s Key draws {listed(drawn) or 'nothing'}.", "Obstacle")
    search(run, name, max((card.pips(Suit.SPADES) for card in drawn), default=0))
