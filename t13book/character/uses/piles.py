"""Monster Pools and Style Reserves, as far as they can be worked out with no table."""

from t13book.character.model.held import MONSTERS, Held
from t13book.character.sheet import Sheet
from t13book.character.uses import style_hooks
from t13book.character.uses.style_hooks import AtOnce
from t13book.core.hooks import Handling, Holdings, Hook
from t13book.rules.cards import MOST_CARDS

monster_start: Hook[[], int] = Hook("The cards that its Pool starts with.", Handling.CLAIMED)


def monsters(sheet: Sheet) -> dict[str, Held]:
    """Return someone's Monster Facets, by Facet."""
    if not sheet.block.monsters:
        return {}
    return {str(held.effect.key): held for held in sheet.held if held.effect.family is MONSTERS}


def monster_sizes(sheet: Sheet, cards: int | None = None) -> dict[str, int]:
    """Give each Monster Pool so many `cards` or, with no number, those that it starts with."""
    return {
        facet: sum(monster_start.each(Holdings([held]))) if cards is None else cards
        for facet, held in monsters(sheet).items()
    }


def at_once(style: Holdings, held: int) -> AtOnce:
    """Return how many of a Reserve's cards one use can play. A `most` of 0 means none."""
    limits = style_hooks.at_once.first(style, held) or AtOnce(1, held)
    most = min(limits.most, held, MOST_CARDS // 2)
    return limits._replace(most=most if most >= limits.least else 0)
