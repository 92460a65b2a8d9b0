"""Which figures of a sheet still hold once its character has changed.

A fight makes thousands of sheets, and most differ only in what few figures follow from.
"""

from t13book.character.figures import tarot
from t13book.character.model.character import Character
from t13book.character.model.condition import Wound, trauma_codes

# Twists are left out, as they can strengthen a Monster Facet.
_STORES = frozenset(
    {"chi", "yin", "yang", "sway", "stress", "distress", "used", "coasting", "ledger", "spreads"}
)
_IN_PLAY = _STORES | {"wounds", "tarot", "kept", "enhanced"}
_OF_THE_SELF = ("type", "geometry", "iching", "readings", "unchanging_edges", "pool_limit", "_own")
_OF_ANNEXES = ("block", "personality", "size_annex", "annexes", "descendants", "sources", "_bare")
_OF_THE_PERSONALITY = ("max_chi", "chi_gain", "tao_gain")
_OF_WOUNDS = ("unconscious", "own_wounds")


def still_true(before: Character, after: Character) -> list[str]:
    """Name the cached figures of `before`'s sheet that are also those of `after`'s."""
    earlier = vars(before)
    changed = {name for name, now in vars(after).items() if now is not earlier[name]}
    if not changed <= _IN_PLAY:
        return []
    figures, hurt = [*_OF_THE_SELF], "wounds" in changed
    traumatised = hurt and trauma_codes(before.wounds) != trauma_codes(after.wounds)
    if not traumatised and changed.isdisjoint(("tarot", "kept")):
        figures.append("held")
    if not hurt:
        figures += _OF_WOUNDS
    struck = hurt and _on_annexes(before) != _on_annexes(after)
    lifted = "tarot" in changed and (_may_lift(before) or _may_lift(after))
    if not (struck or lifted or "enhanced" in changed):
        figures += _OF_ANNEXES + _OF_THE_PERSONALITY
    return figures


def _on_annexes(character: Character) -> list[Wound]:
    return [wound for wound in character.wounds if wound.struck or wound.slot]


def _may_lift(character: Character) -> bool:
    return any(tarot.bears(laid, tarot.lifts_hitches) for laid in character.tarot)
