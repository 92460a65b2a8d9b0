"""The Wyrd Tarot cards that change what their target and their player think of each other."""

from collections.abc import Callable

from t13book.character.figures.tarot import Dealt
from t13book.character.social.actions import Party
from t13book.character.social.bonds import both_ways
from t13book.character.social.impressions import impression
from t13book.combat.state.fight_hooks import Fight, on_laid
from t13book.effects.tarot.sides import Side, sides
from t13book.rules.social import CONFIDANT, FOE, next_type


def _party(run: Fight, name: str, other: str) -> Party:
    sheet = run.who(name).sheet
    return Party(name, sheet, impression(sheet, run.who(other).sheet, other))


def _makes_views(found: list[Side], becomes: Callable[[int], int]) -> None:
    @on_laid.on(*found)
    def change_views(held: Dealt, run: Fight, name: str) -> None:
        player = held.laid.by
        if player == name or player not in run.board.combatants:
            text = f"Nobody else here played {held.name}, so the Referee says whom it is about."
            run.say(text, held.rule, prompt=True)
            return
        done = both_ways(_party(run, player, name), _party(run, name, player), becomes)
        run.change(player, done)
        run.put(name, sheet=done.listener)


_makes_views(sides("2D", worth=-1), lambda view: min(view, FOE))
_makes_views(sides(crossed="2D", worth=1), lambda view: next_type(view, up=True))
_makes_views(sides("2H", worth=1), lambda view: max(view, CONFIDANT))
_makes_views(sides(crossed="2H", worth=-1), lambda view: next_type(view, up=False))
