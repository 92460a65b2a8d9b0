"""When an Annex can be used in an Ordeal, and for what, unless the Referee waives its Umbrals."""

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.uses import use_hooks
from t13book.ordeal.setup.kinds import LeftOut
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.board import Board

WITH_RESERVES = ("prepare", "wall", "threaten", "rt", "grt")


def waived(board: Board, name: str, source: str) -> bool:
    return name in board.players and source in board.players[name].ongoing.waived


def why_not_use(board: Board, name: str, source: AnnexSheet) -> str:
    """Say what in the set-up, or which Umbral, stops a Full Action."""
    if board.setup.left_out and not source.weapon:
        of_the_mind = source.name == board.who(name).sheet.personality.name
        kind = LeftOut.PSYCH if of_the_mind else LeftOut.IMPROVISED
        if kind in board.setup.left_out:
            return f"{kind} are left out of this Ordeal."
    if waived(board, name, source.name):
        return ""
    for held, needs in ordeal_hooks.why_not_act.named(source, board, name):
        return f"Its {held.effect.title} needs {needs}."
    return use_hooks.why_not_use.first(source, board.who(name).sheet) or ""


def only_prepares(board: Board, name: str, source: str) -> str:
    """Say which Umbral keeps a source to Reserves, if one does."""
    for held, _ in ordeal_hooks.reserves_only.named(board.source(name, source)):
        if not waived(board, name, source):
            return f"Its {held.effect.title} lets it act only on Reserves."
    return ""
