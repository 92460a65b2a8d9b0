"""Which figures of a sheet still hold once its character has changed.

A fight makes thousands of sheets, and most differ only in what few figures follow from.
"""

from collections.abc import Mapping
from typing import Any

from t13book.character.figures import tarot
from t13book.character.figures.annexes import cripples
from t13book.character.figures.frames import Annexes
from t13book.character.model.character import Character
from t13book.character.model.condition import Wound, trauma_codes
from t13book.rules.wounds import WoundLevel

# Twists are left out, as they can strengthen a Monster Facet.
_STORES = frozenset({"chi", "yin", "yang", "sway", "ledger", "opening_balance"})
_HAND = frozenset({"hand", "hand_dealt"})
_OF_NO_FIGURE = _STORES | _HAND | {"stress", "distress", "used", "coasting", "spreads"}
_IN_PLAY = _OF_NO_FIGURE | {"wounds", "tarot", "kept", "enhanced"}
_OF_THE_SELF = ("type", "geometry", "iching", "readings", "unchanging_edges", "pool_limit", "_own")
_OF_ANNEXES = ("block", "personality", "size_annex", "annexes", "descendants", "_bare")
_BY_NAME = ("sources", "by_fold")
_OF_THE_PERSONALITY = ("max_chi", "chi_gain", "tao_gain")
_ON_FIGURES = (tarot.lifts_hitches, tarot.numbs, tarot.aggravates)
_OF_WOUNDS = ("unconscious", "own_wounds")


def carried(known: Mapping[str, Any], before: Character, after: Character) -> dict[str, Any]:
    """Return those of the figures `known` of `before` that are also true of `after`."""
    earlier = vars(before)
    changed = {name for name, now in vars(after).items() if now is not earlier[name]}
    if not changed <= _IN_PLAY:
        return {}
    names, hurt, dealt = [*_OF_THE_SELF], "wounds" in changed, "tarot" in changed
    traumatised = hurt and trauma_codes(before.wounds) != trauma_codes(after.wounds)
    if not traumatised and changed.isdisjoint(("tarot", "kept")):
        names.append("held")
    reshaped = (hurt and _reshapes(after)) or (dealt and (_reshapes(before) or _reshapes(after)))
    if not (hurt or reshaped):
        names += _OF_WOUNDS
    struck = hurt and _on_annexes(before) != _on_annexes(after)
    impaired = struck and _impairments(before) != _impairments(after)
    if not (impaired or reshaped or "enhanced" in changed):
        names += _OF_ANNEXES + _OF_THE_PERSONALITY + (() if struck else _BY_NAME)
    figures = {name: known[name] for name in names if name in known}
    if struck and "block" in figures:
        _show_wounds(figures, after)
    return figures


def _on_annexes(character: Character) -> list[Wound]:
    return [wound for wound in character.wounds if wound.struck or wound.slot]


def _impairments(character: Character) -> list[object]:
    """Return all that an Annex's figures read from Wounds."""
    return [
        (wound.struck, wound.slot, wound.acts_as, wound.kind, cripples(wound))
        for wound in _on_annexes(character)
        if wound.level >= WoundLevel.MAIMING
    ]


def _reshapes(character: Character) -> bool:
    """Whether any card, covered or not, is one that the figures of Annexes can follow from."""
    return tarot.any_bears(character, *_ON_FIGURES) or any(laid.on for laid in character.tarot)


def _show_wounds(figures: dict[str, Any], after: Character) -> None:
    """Have the Annexes that are carried over list the Wounds that lie on them now."""
    figures["block"] = figures["block"].showing(after)
    for name in ("personality", "size_annex"):
        if figures.get(name):
            figures[name] = figures[name].showing(after)
    for name, kind in (("annexes", Annexes), ("descendants", tuple)):
        if name in figures:
            figures[name] = kind([annex.showing(after) for annex in figures[name]])
    bare = figures.get("_bare", {})
    figures["_bare"] = {facet: annex.showing(after) for facet, annex in bare.items()}
