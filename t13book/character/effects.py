"""What an Annex's Umbrals, Nimbeds, Edges, Glows and Tangle do, in words."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from t13book.character.model import Descendant
from t13book.core.words import counted, listed
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet

if TYPE_CHECKING:
    from t13book.character.annexes import AnnexSheet

NIMBED, EDGE, GLOW = 1, 2, 3
# What a second or third Umbral of a Facet would add, by how many are held.
_UNREACHED = {1: "two|three", 2: "three"}


def dragging(scores: int) -> tuple[int, int]:
    """Return the RT and GRT that Dragging Umbrals add, given the sum of their Scores."""
    return scores - 5 * (scores // 10), scores // 10


def effects(annex: "AnnexSheet") -> Iterator[tuple[str, str]]:
    for facet, count in Counter(annex.facets("Umbral")).items():
        umbral, left = facet.lore.umbral, annex.umbrals[facet]
        name = f"{umbral.name} Umbral" + f" ×{left or count}" * ((left or count) > 1)
        text = umbral.at(annex.block.base(facet))
        if left in _UNREACHED:
            text = re.sub(f"; with ({_UNREACHED[left]}), [^;.]*", "", text)
        yield name, text if left else "Lifted by an Edge."
    for facet, reach in annex.gifts.items():
        lore, boon = facet.lore, annex.block.effective(facet)
        stack = {"Nimbed": lore.nimbed, "Edge": lore.edge, "Glow": lore.glow}
        for kind, effect in list(stack.items())[:reach]:
            yield f"{effect.name} {kind}", effect.at(boon)
        if reach > GLOW:
            yield f"Further {facet} Nimbeds", f"+{counted(reach - GLOW, 'Success Level')}."
    if annex.annex.tangle:
        tangle = annex.block.role(annex.annex.tangle)[1].lore.tangle
        yield f"{tangle.name} Tangle", tangle.text + _auras(annex)
    if annex.holder and annex.holder is annex.annex:
        yield from _own_edges(annex.holder)


def _auras(annex: "AnnexSheet") -> str:
    """Sum what a Tangle's price is worked out from. Umbrals count without Scale."""
    parts = []
    for kind, boon in (("Umbral", annex.block.base), ("Nimbed", annex.block.effective)):
        if boons := [boon(facet) for facet in annex.facets(kind)]:
            scores = [reduce_whole(one) for one in boons]
            rungs = f"Boon {sum(boons)}, Score {sum(scores)}, Draw {sum(map(reduce_whole, scores))}"
            parts.append(f"{counted(len(boons), kind)} ({rungs})")
    return f" It has {listed(parts)}." if parts else " With neither, it does nothing."


def _own_edges(owned: Descendant) -> Iterator[tuple[str, str]]:
    """Yield the Edges and Glows that only Descendants have."""
    e, g = len(owned.edges), len(owned.glows)
    texts = {
        "Annex": ("Holds one more lesser Annex.",) * 2,
        "Better": (f"+{e} Score.", f"+{2 * e + 5 * g} Score."),
        "Diabolic": (f"+{2 * e} Score on Yang actions.", f"+{3 * e + 10 * g} on Yang actions."),
        "Divine": (f"+{2 * e} Score on Yin actions.", f"+{3 * e + 10 * g} on Yin actions."),
        "Effective": ("+1 Success Level once a Scene.", "+1 Success Level on every action."),
        "Fast": (f"{e} less RT and 1 less GRT.", f"At most 1 RT, and {g + 1} less GRT."),
        "Fortunate": ("Never rolls below its average.", "Always rolls its highest."),
        "Hardened": ("Holds one more Wound.", "Holds one more Wound for each Annex."),
        "Paid": ("Ignores one Umbral or Hitch.", "Ignores all its Umbrals and Hitches."),
        "Personal": (f"+{2 * e} Score for its owner, −{2 * e} for anyone else.",) * 2,
    }
    for name in dict.fromkeys([*owned.edges, *owned.glows]):
        if not Facet.called(name):
            glows = name in owned.glows
            text = texts[name][glows] if name in texts else "As the Referee describes it."
            yield f"{name} {'Glow' if glows else 'Edge'}", text
