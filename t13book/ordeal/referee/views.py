"""Overriding what one person in a Parley thinks of another."""

from t13book.character.social import impressions
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.ordeal.actions.speaking import hear_out
from t13book.ordeal.game import Ordeal
from t13book.ordeal.referee.ruling import Changed, Ruling, ruled, take_stock
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.state import hearing
from t13book.rules.social import WARMEST, level


def set_view(state: Ordeal, who: str, of: str, to: int | str) -> Changed:
    """Set someone's view of another. In a Parley, a listener whom that wins over says so.

    >>> from t13book.ordeal import Ordeal, ready_ordeal, referee
    >>> parley, _ = Ordeal.deal(ready_ordeal("parley"), seed=1)
    >>> asker, listener = parley.board.players
    >>> referee.set_view(parley, listener, asker, 2)[1][0].text
    "The Referee sets ...'s view of ... to Cordial (+2)."
    """
    holder, other = state.board.who(who).name, state.board.who(of).name
    number = whole(to, "An Impression", -WARMEST, WARMEST)
    if holder == other:
        raise T13Error(f"Choose someone other than {holder}.")

    def change(run: Ruling) -> None:
        _, sheet, view = hearing.party(run.board, holder, other)
        run.put(holder, sheet=impressions.moved(sheet, view, number, holder).sheet)
        run.note(f"sets {holder}'s view of {other} to {level(number)}")
        board = run.board
        talking = state.decision and board.setup.goal is Goal.PARLEY
        listening = talking and hearing.asks(board, other) and not hearing.asks(board, holder)
        if listening and hearing.regard(board, holder) >= board.setup.needs:
            run.then(hear_out, other, board.setup.facet)
            run.then(take_stock)

    return ruled(state, change)
