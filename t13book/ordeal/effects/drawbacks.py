"""The Umbrals that say when an Annex can be used in an Ordeal, and for what."""

from dataclasses import replace

from t13book.character import coasting, umbrals
from t13book.character.annexes import AnnexSheet
from t13book.combat.drawbacks import lacks_hitch, wound_pips
from t13book.core.decisions import Option
from t13book.core.words import counted
from t13book.ordeal.board import Board
from t13book.ordeal.ground import Space
from t13book.ordeal.run import Turn
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.testing.pools import PoolDice

# An attack applies these. For any other use they are the Referee's.
_IN_ATTACKS = frozenset({Facet.MIASMA, Facet.ROOK, Facet.SIN, Facet.TRIAL, Facet.YONDER})
# The table sees to these, whatever the use.
_SETTLED = {Facet.AWE, Facet.CRAFT, Facet.FURY, Facet.HERESY, Facet.INERTIA, Facet.NATURE}
_NARRATED = frozenset(Facet) - _SETTLED - _IN_ATTACKS
_WITH_RESERVES = ("prepare", "stream", "wall", "threaten", "rt", "grt")


def remind(run: Turn, source: AnnexSheet, outside_attacks: bool = False) -> None:
    """Put to the Referee the Umbrals that depend on the story, or those that only attacks apply."""
    if facets := (_IN_ATTACKS if outside_attacks else _NARRATED) & source.umbrals.keys():
        unsettled = umbrals.unsettled(source, source.umbrals.keys() - facets)
        if left := [f"{title}: {text}" for title, text in unsettled if " Umbral" in title]:
            run.say(f"See that its costs are met. {' '.join(left)}", "Umbral", prompt=True)


def waived(board: Board, name: str, source: str) -> bool:
    return name in board.players and source in board.players[name].ongoing.waived


def why_not_use(board: Board, name: str, source: AnnexSheet) -> str:
    """Say which Umbral stops a Full Action, if one does."""
    if not source.umbrals or waived(board, name, source.name):
        return ""
    for facet, count in source.umbrals.items():
        if needs := _unmet(board, name, source, facet, count):
            return f"Its {facet.lore.umbral.name} Umbral needs {needs}."
    return lacks_hitch(board.who(name).sheet, source)


def _unmet(board: Board, name: str, source: AnnexSheet, facet: Facet, count: int) -> str:
    match facet:
        case Facet.CRAFT:
            short = len(board.who(name).prepared) < count
            return f"{counted(count, 'card')} in the Reserve" * short
        case Facet.SIN if count > 1:
            least = umbrals.score(source, facet)
            return f"{least} Pips of Wounds in the Scene" * (wound_pips(board) < least)
        case Facet.ZEAL if count > 1:
            if not set(board.acted) - {name}:
                return "someone else to have taken a Full Action this Round"
            metres = umbrals.figures(source, facet)["further"]
            # Narrated Stages have no metres to count.
            measured = board.setup.space is not Space.THEATRE or not board.setup.stages
            short = measured and board.players[name].ongoing.metres < metres
            return f"a move of {metres} m this Round" * short
    return ""


def only_prepares(board: Board, name: str, source: str) -> str:
    using = board.source(name, source)
    bound = using and using.umbrals[Facet.CRAFT] and not waived(board, name, source)
    return "Its Preparation Umbral lets it act only on Reserves." * bool(bound)


def restricted(board: Board, name: str, source: str, options: list[Option]) -> list[Option]:
    """Refuse the uses that a source's Umbrals rule out."""
    if not (reason := only_prepares(board, name, source)):
        return options
    allowed = [one for one in options if one.key.partition(":")[0] in _WITH_RESERVES]
    return [one if one in allowed else replace(one, why_not=reason) for one in options]


def coasted(run: Turn, name: str, source: AnnexSheet, die: Dice) -> Dice:
    """Return what a Prepared die comes to, once Coasting has held it down or added its Reserve."""
    if not source.umbrals[Facet.INERTIA]:
        return die
    change, rolled = coasting.coast(run.who(name).sheet, source, PoolDice(source.name, die, ""))
    run.change(name, change)
    if rolled.fixed or not (saved := coasting.spendable(change.sheet, source)):
        return rolled.dice
    run.change(name, coasting.spend(change.sheet, source, saved))
    return die.plus(saved)
