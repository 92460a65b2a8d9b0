"""What an Annex's Umbrals, Nimbeds, Edges, Glows and Tangle do, in words."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from t13book.character.descendant_edges import own_edges
from t13book.core.words import counted, listed
from t13book.rules.boons import reduce_whole

if TYPE_CHECKING:
    from t13book.character.annexes import AnnexSheet

NIMBED, EDGE, GLOW = 1, 2, 3
# What a second or third Umbral of a Facet would add, by how many are held.
_UNREACHED = {1: "two|three", 2: "three"}


def dragging(scores: int) -> tuple[int, int]:
    """Return the RT and GRT that Dragging Umbrals add, given the sum of their Scores."""
    return scores - 5 * (scores // 10), scores // 10


def effects(annex: "AnnexSheet") -> Iterator[tuple[str, str]]:
    for facet, count in (Counter(annex.facets("Umbral")) | annex.umbrals).items():
        umbral, left = facet.lore.umbral, annex.umbrals[facet]
        name = f"{umbral.name} Umbral" + f" ×{left or count}" * ((left or count) > 1)
        text = umbral.at(annex.umbral_boon(facet))
        if left in _UNREACHED:
            text = re.sub(f"; with ({_UNREACHED[left]}), [^;.]*", "", text)
        yield name, text if left else "Lifted by an Edge."
    for facet, reach in annex.gifts.items():
        lore, boon = facet.lore, annex.gift_boon(facet)
        stack = {"Nimbed": lore.nimbed, "Edge": lore.edge, "Glow": lore.glow}
        for kind, effect in list(stack.items())[:reach]:
            yield f"{effect.name} {kind}", effect.at(boon)
        if reach > GLOW:
            yield f"Further {facet} Nimbeds", f"+{counted(reach - GLOW, 'Success Level')}."
    if annex.annex.tangle:
        tangle = annex.block.role(annex.annex.tangle)[1].lore.tangle
        yield f"{tangle.name} Tangle", tangle.text + _auras(annex)
    for shade in annex.block.hindrance.tangles:
        tangle, ruins = shade.facet.lore.tangle, reduce_whole(reduce_whole(shade.bane))
        auras = _summed("Umbral", [annex.block.base(shade.facet)] * ruins)
        yield f"{tangle.name} Tangle, from {shade.hitch}", f"{tangle.text} It has {auras}."
    if annex.holder and annex.holder is annex.annex:
        yield from own_edges(annex, annex.holder)


def _auras(annex: "AnnexSheet") -> str:
    """Sum what a Tangle's price is worked out from. Umbrals count without Scale."""
    parts = []
    for kind, boon in (("Umbral", annex.block.base), ("Nimbed", annex.block.effective)):
        if boons := [boon(facet) for facet in annex.facets(kind)]:
            parts.append(_summed(kind, boons))
    return f" It has {listed(parts)}." if parts else " With neither, it does nothing."


def _summed(kind: str, boons: list[int]) -> str:
    scores = [reduce_whole(one) for one in boons]
    rungs = f"Boon {sum(boons)}, Score {sum(scores)}, Draw {sum(map(reduce_whole, scores))}"
    return f"{counted(len(boons), kind)} ({rungs})"
